// The one setting for all games. It follows the count of decisions and never the clock, so that a run
// repeats, and is as good as it can be whenever it is stopped.

/** A fresh model imitates the rules of thumb for this many rounds. */
export const imitationRounds = 7;

/** Rounds start small, so that a short run learns too. */
export function decisionsInRound(decisionsSoFar: number): number {
  const early = Math.min(2048, Math.max(256, decisionsSoFar / 8));
  return Math.min(8192, Math.max(early, decisionsSoFar / 200));
}

export function batchSizeFor(decisions: number): number {
  return Math.min(512, Math.max(32, decisions / 16));
}

export function rateAt(decisions: number): number {
  return 2e-3 / Math.sqrt(1 + decisions / 500_000);
}

/**
 * The reward for entropy. It is greatest where a player has few decisions, so that such a game stays
 * mixed enough to bluff, and it falls by half as training goes on.
 */
export function bonusAt(decisions: number, decisionsInEpisode: number): number {
  const start = 0.3 / Math.min(decisionsInEpisode, 30) ** 1.3;
  return start / Math.sqrt(1 + Math.min(3, decisions / 200_000));
}

/** Training plays loosely, to explore. The more decisions a deal has, the more slips cost, so a model plays tighter. */
export function sharpnessFor(decisionsOfAll: number): number {
  return Math.min(3, Math.max(1, Math.round(decisionsOfAll) / 3));
}

/** This leaves room to try other moves. With more, bold ones fail in loose play and are given up. */
export const imitationBonus = 0.25;

/**
 * A model is a running mean of the weights, over about the last sixth of training. That evens out
 * noise, and the circles in which self-play goes round a mixed strategy.
 */
export function shareInMean(decisionsInLesson: number, decisions: number): number {
  return Math.min(1, (8 * decisionsInLesson) / decisions);
}
