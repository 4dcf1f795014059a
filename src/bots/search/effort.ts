// Work is counted and not timed, so that a search repeats.

/** What each kind of work costs, in units that take from a third to two microseconds in the classics. */
export const efforts = {
  world: 60,
  likelihood: 3,
  game: 40,
  action: 4,
  /** Of a game that was written by hand, with its moves. */
  actionByHand: 40,
  listedMove: 1,
  ratedMove: 2,
  recall: 130,
};

/** The effort of a decision: by default, and where it must be quick. */
export const budgets = { usual: 400_000, brief: 6000 };
