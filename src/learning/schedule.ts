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
  return 3e-3 / Math.sqrt(1 + decisions / 500_000);
}

/** The reward for entropy is shared among a player's decisions, so a short game stays mixed enough to bluff. */
export function bonusFor(decisionsInEpisode: number): number {
  return 0.3 / Math.min(decisionsInEpisode, 30);
}

/** A bonus this large leaves room to try other moves than the favourite. */
export const imitationBonus = 0.6;

/**
 * A model is a running mean of the weights, over about the last sixth of training. That evens out
 * noise, and the circles in which self-play goes round a mixed strategy.
 */
export function shareInMean(decisionsInLesson: number, decisions: number): number {
  return Math.min(1, (8 * decisionsInLesson) / decisions);
}
