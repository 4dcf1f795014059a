import { fork } from 'node:child_process';
import { once } from 'node:events';
import { kill } from './redis.js';

/** Starts a process that hosts Hearts on the loopback, with these options of `hostRooms`. */
export async function startHost(options) {
  const file = new URL('hearts-host.js', import.meta.url);
  const child = fork(file, [JSON.stringify({ port: 0, ...options })], {
    execArgv: [],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(child, 'exit').then(() => {
    throw new Error(`The host ended:\n${output}`);
  });
  const nextMessage = async () => (await Promise.race([ended, once(child, 'message')]))[0];
  return {
    url: await nextMessage(),
    output: () => output,
    /** Its `resourceUsage()`. This rejects, with its output, if the process has ended. */
    usage() {
      child.send('usage', () => undefined);
      return nextMessage();
    },
    kill: () => kill(child),
    pause: () => child.kill('SIGSTOP'),
    resume: () => child.kill('SIGCONT'),
  };
}
