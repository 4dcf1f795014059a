// Runs the built command as a user would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const cli = fileURLToPath(new URL('../../../dist/workbench/cli.js', import.meta.url));

/** Starts `table` or `serve`, and waits until it serves or ends. With no `--port` it takes any. */
export async function startTable(args = [], cwd = undefined, command = 'table') {
  const env = { ...process.env, INIT_CWD: cwd };
  const child = spawn(process.execPath, [cli, command, '--port', '0', ...args], { cwd, env });
  const ended = once(child, 'close').then(([status]) => status);
  let printed = '';
  const serving = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        const address = /http:\S+(?=\n)/.exec((printed += text));
        if (address) resolve(address[0]);
      });
    }
  });
  return {
    url: await Promise.race([serving, ended.then(() => undefined)]),
    printed: () => printed,
    ended,
    stop: () => (child.kill(), ended),
  };
}
