// Under fake timers, and on hosts such as Cloudflare Workers, the clock stands still while code runs.
// Browsers that resist fingerprinting only make it coarse. Until it ticks, the two look alike.

/** Few searches are quicker than this, so this many games are sure of about a millisecond. */
const gamesPerMillisecond = 100;
/** The longest wait, in milliseconds, for a first tick. The coarsest browser's is no longer. */
const longestTick = 100;
/** A clock that has ticked is unlikely to stop, so it is given this much longer. */
const trustInTicks = 10;

/** Gives a function to ask, before each simulated game, whether there is time left. */
export function startTimer(milliseconds: number): () => boolean {
  let last = Date.now();
  const deadline = last + milliseconds;
  let gamesLeft = gamesPerMillisecond * Math.min(milliseconds, longestTick);
  return () => {
    const now = Date.now();
    if (now !== last) [last, gamesLeft] = [now, gamesPerMillisecond * longestTick * trustInTicks];
    return now < deadline && gamesLeft-- > 0;
  };
}
