import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  /** `share` runs from 0 to 1. */
  show(share: number, note: string): void;
  stop(): void;
}

/** A bar with the time left, on standard error. In a log or a pipe it is a line every ten seconds. */
export function startProgress(): Progress {
  const began = Date.now();
  const bar = new SingleBar(
    {
      format: '{bar} {percentage}% {left} {note}',
      barsize: 20,
      clearOnComplete: true,
      noTTYOutput: true,
      notTTYSchedule: 10_000,
    },
    Presets.shades_classic,
  );
  bar.start(1, 0, { left: '', note: 'starting' });
  return {
    show(share, note) {
      const seconds = Math.ceil((((Date.now() - began) / 1000) * (1 - share)) / share);
      bar.update(Math.min(share, 1), {
        note,
        left: share > 0 && share < 1 ? `${seconds} s left ·` : '',
      });
    },
    stop: () => {
      bar.stop();
    },
  };
}
