// Work is counted and not timed, so that a search repeats.

/** What each kind of work costs, in units that take from a half to one and a half microseconds in the classics. */
export const efforts = {
  world: 60,
  likelihood: 3,
  game: 40,
  action: 4,
  listedMove: 1,
  ratedMove: 2,
  recall: 130,
};

/** The effort of a decision: by default, and where it must be quick. */
export const budgets = { usual: 400_000, brief: 2500 };
