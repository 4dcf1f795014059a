import type { AnyCard } from '../cards/card';
import { readJson } from '../input/json';
import { type AnyTable, type Named, pileAt, type Plan } from './definition/plan';
import { byPlayer } from './helpers';
import { storedMemoriesAt } from './ledger/journal';
import { changedByHand, Ledger } from './ledger/ledger';
import { type DefinedPosition, hasTotals, type Progress, type Stored } from './position';
import { createTable } from './table';

// From a state to a position, and back.

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** A position that owns `ledger`, and a copy of `data`. */
export function createPosition(
  plan: Plan,
  progress: Progress,
  ledger: Ledger,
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
    pastShuffles: progress.pastShuffles,
    shuffleCount: progress.shuffleCount,
    totals: { ...(progress.totals ?? plan.noTotals) },
    roundsPlayed: progress.roundsPlayed ?? 0,
    roundScores: progress.roundScores,
    stack: ledger.piles[0] as AnyCard[],
    ledger,
    table: undefined as unknown as AnyTable,
    isChanging: false,
    viewer: undefined,
    asker: undefined,
    hasRecalled: false,
    turn: undefined,
    playout: undefined,
  };
  position.table = createTable(plan, position, copyData(data));
  return position;
}

export function copyData(data: unknown, parts?: unknown[]): unknown {
  return readJson(data, 'invalid-definition', 'table.data', parts);
}

export function open(plan: Plan, state: Stored): DefinedPosition {
  const piles = plan.allPiles.map((spec) => pileAt(state, spec));
  return createPosition(plan, state, Ledger.open(plan, piles, state.memory), state.data);
}

export function copy(plan: Plan, position: DefinedPosition): DefinedPosition {
  const twin = createPosition(plan, position, position.ledger.copy(), position.table.data);
  twin.viewer = position.viewer;
  return twin;
}

export function close(plan: Plan, position: DefinedPosition, before?: Stored): Stored {
  const { game, version, rules, actionCount, outcome, waiting, ledger, table } = position;
  if (!plan.allPiles.every((spec, pile) => pileAt(table, spec) === ledger.piles[pile])) {
    changedByHand();
  }
  const memory = storedMemoriesAt(plan, ledger.audit());
  const state: Writable<Stored> = {
    game,
    version,
    rules,
    actionCount,
    outcome,
    stack: table.stack as AnyCard[],
    piles: table.piles,
    players: table.players,
    data: table.data,
    waiting,
    shuffleKey: position.shuffleKey,
    shuffleCount: position.shuffleCount,
    memory,
  };
  if (hasTotals(position)) {
    state.totals = position.totals;
    state.roundsPlayed = position.roundsPlayed;
  }
  if (position.roundScores) state.roundScores = position.roundScores;
  if (position.pastShuffles) state.pastShuffles = position.pastShuffles;
  if (before) {
    shareUntouched(plan, ledger, state, before);
    ledger.restart(memory);
  }
  return state;
}

/** Gives `state` the parts of `before` in which no card has moved, which saves comparing them. */
function shareUntouched(plan: Plan, ledger: Ledger, state: Writable<Stored>, before: Stored): void {
  if (ledger.isUntouched(0)) state.stack = before.stack;
  const owners = plan.allPiles
    .filter((_, pile) => pile > 0 && !ledger.isUntouched(pile))
    .map(({ player }) => player);
  if (!owners.includes(null)) state.piles = before.piles;
  state.players = owners.some((owner) => owner !== null)
    ? byPlayer(
        plan.players,
        (player) =>
          (owners.includes(player) ? state : before).players[player] as Named<readonly AnyCard[]>,
      )
    : before.players;
}
