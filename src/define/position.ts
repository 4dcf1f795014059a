import type { AnyCard } from '../cards/card';
import type { BaseTable } from '../core/rulebook';
import type { GameTypes, PastShuffles, ScoredOutcome } from '../core/types';
import type { AnyAction, AnyTable, Piles, Scores } from './definition/plan';
import type { StoredMemories } from './ledger/journal';
import type { Ledger } from './ledger/ledger';
import type { Listing } from './open-moves/listing';

/** What a defined game's state holds besides its cards and `data`. */
export interface Progress extends Omit<BaseTable<GameTypes>, 'stack'> {
  outcome: ScoredOutcome | null;
  /** The simultaneous actions that are in, in the order of the players. */
  waiting: readonly AnyAction[];
  readonly shuffleKey: string;
  /** Only after `reshuffleMatch`. */
  readonly pastShuffles?: PastShuffles | undefined;
  shuffleCount: number;
  /** A state has these two once it `hasTotals`. */
  readonly totals?: Scores | undefined;
  readonly roundsPlayed?: number | undefined;
  /** What `table.score` has added in this round, if anything. It is replaced, and never changed. */
  roundScores?: Scores | undefined;
}

/** A defined game's state. */
export interface Stored extends Progress, Omit<Piles<AnyCard>, 'stack'> {
  stack: AnyCard[];
  readonly data: unknown;
  /** Absent from the oldest stored states, and after a migration. */
  readonly memory?: StoredMemories;
}

/** A defined game, opened for play. */
export interface DefinedPosition extends Progress {
  stack: AnyCard[];
  readonly totals: Record<string, number>;
  roundsPlayed: number;
  readonly ledger: Ledger;
  /** All that the author's functions get. It shows the ledger's piles, and holds the `data`. */
  table: AnyTable;
  /** Whether `deal` or `apply` is running. */
  isChanging: boolean;
  /** For a stand-in, whose view it stands in for. */
  viewer: string | undefined;
  /** While the author answers a player, whose memory `known` reads. */
  asker: string | undefined;
  /** Whether `known` has been asked since a playout last cleared this, for search's budget. */
  hasRecalled: boolean;
  /** The author's active players, each with their moves, once they have been asked for. */
  turn: Turn | undefined;
  /** Set once a playout has begun. It stores nothing, so it leaves some checks to real play. */
  playout: Playout | undefined;
}

interface Playout {
  /** Each list and object of the latest copy of `data`, for `isStillCopy`. */
  partsOfData: unknown[];
}

export interface Turn {
  readonly players: readonly string[];
  readonly moves: (Listing | undefined)[];
}

/** Whether a round has ended or anyone has scored, so that the totals mean something. */
export function hasTotals(progress: {
  readonly roundsPlayed: number;
  readonly roundScores?: Scores | undefined;
}): boolean {
  return progress.roundsPlayed > 0 || progress.roundScores !== undefined;
}

/** From now on, the position is only simulated. */
export function beginPlayout(position: DefinedPosition): void {
  position.playout = { partsOfData: [] };
}

/** Runs one of the author's answers to the player of an action. A stand-in answers its own viewer. */
export function answer<Result>(
  position: DefinedPosition,
  action: AnyAction,
  ask: ((table: AnyTable, action: AnyAction) => Result) | undefined,
): Result | undefined {
  return ask && asking(position, action.player, action, ask);
}

/** Runs a function of the author's in which `known` reads a viewer's memory. */
export function asking<About, Result>(
  position: DefinedPosition,
  viewer: string,
  about: About,
  ask: (table: AnyTable, about: About) => Result,
): Result {
  position.asker = position.viewer ?? viewer;
  try {
    return ask(position.table, about);
  } finally {
    position.asker = undefined;
  }
}
