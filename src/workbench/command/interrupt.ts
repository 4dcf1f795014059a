import { constants } from 'node:os';

/**
 * A signal that aborts on the first Ctrl-C, `kill` or closing of the terminal, so that a command can
 * keep what it has. A second one ends it.
 */
export function untilInterrupted(): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      // npm passes on a Ctrl-C that the terminal has already sent, so one press can come twice.
      if (first > 0 && Date.now() - first > 500) process.exit(128 + constants.signals[name]);
      first ||= Date.now();
      controller.abort();
    });
  }
  return controller.signal;
}
