/** How long one run of a loop has taken so far. */
interface Watch {
  readonly turn: number;
  readonly spent: number;
  readonly at: number;
}

/**
 * Makes the function that a guarded loop calls every few passes, and that throws once the loop has
 * run for `seconds`. Its text is copied into the author's module, so it may use only globals.
 */
export function createLoopWatch(seconds: number): (loop: number, last?: Watch) => Watch {
  const stopped = new Set<number>();
  let turn = 0;
  let isTurnEnding = false;
  return (loop, last) => {
    const at = performance.now();
    if (!isTurnEnding) {
      isTurnEnding = true;
      setTimeout(() => {
        isTurnEnding = false;
        turn++;
      });
    }
    // A loop that yields or awaits freezes nothing if the event loop has turned since.
    if (last?.turn !== turn) return { turn, spent: 0, at };
    // A long gap is more likely a breakpoint, or a sleep, than work.
    const spent = last.spent + Math.min(at - last.at, 1000);
    // A page comes back to a position several times as it draws, and must not wait in full each time.
    if (spent < seconds * (stopped.has(loop) ? 50 : 1000)) return { turn, spent, at };
    stopped.add(loop);
    throw new Error(
      `This loop seems to be endless. The table stopped it after ${seconds} seconds.`,
    );
  };
}
