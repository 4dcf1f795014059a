import { type Card, deckIndex, fullDeck, isCard } from '../cards/card';
import type { Table } from '../core/rulebook';
import type { GameTypes, ScoredOutcome } from '../core/types';
import { readJson } from '../input/json';
import { createTable } from './table';
import {
  type AnyAction,
  type AnyTable,
  misuse,
  pileAt,
  type Piles,
  type Plan,
} from './definition/plan';

/** What a defined game's state holds besides its piles and `data`. */
interface Progress extends Omit<Table<GameTypes>, 'stack'> {
  outcome: ScoredOutcome | null;
  /** The simultaneous actions that are in, in the order of the players. */
  waiting: readonly AnyAction[];
  readonly shuffleKey: string;
  shuffleCount: number;
}

/** A defined game's state. */
export interface Stored extends Progress, Omit<Piles<Card>, 'stack'> {
  stack: Card[];
  readonly data: unknown;
}

/** A defined game's table, opened for play. */
export interface DefinedPosition extends Progress {
  stack: Card[];
  /** The cards of each of the plan's `spots`. */
  readonly lists: readonly Card[][];
  /** All that the author's functions get. It shares `lists`, and holds the `data`. */
  table: AnyTable;
  /** Whether `deal` or `apply` is running. */
  isChanging: boolean;
  /** The author's active players, each with their moves, once they have been asked for. */
  turn: Turn | undefined;
  /** In a playout, which stores nothing, the parts of the latest copy of `data`. */
  dataParts: unknown[] | undefined;
}

export interface Turn {
  readonly players: readonly string[];
  readonly moves: (readonly unknown[] | undefined)[];
}

/** A table that owns `lists`, and a copy of `data`. */
export function createPosition(
  plan: Plan,
  progress: Progress,
  lists: Card[][],
  data: unknown,
): DefinedPosition {
  const position: DefinedPosition = {
    game: progress.game,
    version: progress.version,
    rules: progress.rules,
    actionCount: progress.actionCount,
    outcome: progress.outcome,
    waiting: progress.waiting,
    shuffleKey: progress.shuffleKey,
    shuffleCount: progress.shuffleCount,
    stack: lists[0] as Card[],
    lists,
    table: undefined as unknown as AnyTable,
    isChanging: false,
    turn: undefined,
    dataParts: undefined,
  };
  position.table = createTable(plan, position, copyData(data));
  return position;
}

export function copyData(data: unknown, parts?: unknown[]): unknown {
  return readJson(data, 'invalid-definition', 'table.data', parts);
}

export function open(plan: Plan, state: Stored): DefinedPosition {
  const lists = plan.spots.map((spot) => [...pileAt(state, spot)]);
  return createPosition(plan, state, lists, state.data);
}

export function copy(plan: Plan, position: DefinedPosition): DefinedPosition {
  const lists = position.lists.map((list) => list.slice());
  return createPosition(plan, position, lists, position.table.data);
}

export function close(plan: Plan, position: DefinedPosition): Stored {
  const { game, version, rules, actionCount, outcome, waiting, shuffleKey, shuffleCount } =
    position;
  const { stack, piles, players, data } = position.table;
  checkUntouched(plan, position);
  return {
    game,
    version,
    rules,
    actionCount,
    outcome,
    stack: stack as Card[],
    piles,
    players,
    data,
    waiting,
    shuffleKey,
    shuffleCount,
  };
}

/** Types keep an author from changing a pile by hand. This catches one who has no types. */
function checkUntouched(plan: Plan, { lists, table }: DefinedPosition): void {
  const isFound = new Uint8Array(fullDeck.length);
  let count = 0;
  for (const list of lists) {
    count += list.length;
    for (const card of list) if (isCard(card)) isFound[deckIndex(card)] = 1;
  }
  const isWhole =
    count === plan.cards.length &&
    plan.cards.every((card) => isFound[deckIndex(card)]) &&
    plan.spots.every((spot, index) => pileAt(table, spot) === lists[index]);
  if (!isWhole)
    misuse(
      'a pile was changed by hand; cards move only by table.move and table.draw',
      'changed-by-hand',
    );
}
