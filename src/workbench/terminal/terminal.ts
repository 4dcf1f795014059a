import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { printable } from 'standard-deck-rules/text';
import type { Io } from './screen';
import { wrap } from './wrap';

const widest = 80;
const interrupted = 130;

/** Where readline echoes keys. It drops the usual controls itself, but would pass on these. */
function createEcho(): Writable {
  const echo = new Writable({
    write(chunk: Buffer, _encoding, done) {
      process.stdout.write(chunk.toString().replace(/[\x80-\x9f\p{Cf}]/gu, ''));
      done();
    },
  });
  return Object.defineProperty(echo, 'columns', { get: () => process.stdout.columns });
}

/** The process's own input and output, whether a person is typing or a file is piped in. */
export function openTerminal(): Io & { close(): void } {
  const { stdin, stdout, stderr } = process;
  const terminal = isatty(stdin.fd) && isatty(stdout.fd);
  const reader = createInterface({
    input: stdin,
    output: createEcho(),
    terminal,
    crlfDelay: Infinity,
  });
  // The iterator queues lines that come early, which `question` would drop.
  const lines: AsyncIterator<string, undefined> = reader[Symbol.asyncIterator]();
  let queued = 0;
  reader.on('line', () => queued++);
  let isOpen = true;
  reader.on('close', () => (isOpen = false));
  reader.on('SIGINT', () => {
    stdout.write('\n');
    process.exit(interrupted);
  });

  const fitted = (line: string): string =>
    `${wrap(line, Math.min(stdout.columns || widest, widest))}\n`;
  return {
    write: (line) => stdout.write(fitted(line)),
    // Not wrapped, since it may be a path, a line of code or a command to copy.
    warn: (line) => stderr.write(`${line}\n`),
    async read(prompt) {
      const isTypedHere = stdin.isTTY && queued === 0;
      reader.setPrompt(prompt);
      if (isOpen) reader.prompt(true);
      else stdout.write(prompt);
      const { done, value } = await lines.next();
      queued--;
      if (done) stdout.write('\n');
      else if (!isTypedHere) stdout.write(`${printable(value)}\n`);
      return done ? null : value;
    },
    close: () => {
      reader.close();
    },
  };
}
