import type { AnyCard } from '../cards/card';
import { createRandom, type Random, randomKey } from '../cards/random';
import { commonView } from '../core/gate';
import type { CommonView } from '../core/rulebook';
import type { GameTypes, GameView } from '../core/types';
import { fail } from '../input/rules-error';
import {
  type AnyAction,
  arrange,
  pileAt,
  type Piles,
  type Plan,
  type Scores,
} from './definition/plan';
import { memoryTextAt } from './ledger/journal';
import { Ledger } from './ledger/ledger';
import { blankMemory, type Memory } from './ledger/memory';
import { readMemory } from './ledger/memory-text';
import { anyWorld, type World, worldsOf } from './ledger/worlds';
import { copyData, createPosition } from './open';
import { firstPossible, impossible } from './play';
import { type DefinedPosition, hasTotals } from './position';
import { playersInTurn, playersToAct, randomAction } from './turns';

/** A defined game's view, without the types that an author sees. */
export interface AnyView extends GameView, Piles<AnyCard | null> {
  readonly data: unknown;
  readonly waiting: AnyAction | null;
  readonly isRoundEnd?: true;
  readonly totals: Scores;
  readonly roundsPlayed: number;
  readonly roundScores?: Scores;
  /** A caller may leave it out, to be given a blank one. */
  readonly memory?: string;
}

export function viewOf(
  plan: Plan,
  position: DefinedPosition,
  common: CommonView<GameTypes>,
): AnyView {
  const { viewer } = common;
  const { ledger } = position;
  const memory = memoryTextAt(plan, ledger.audit(), viewer);
  const { stack, piles, players } = arrange(plan, ({ seenBy }, pile) =>
    seenBy.includes(viewer)
      ? ledger.frozen(pile)
      : faceDown((ledger.piles[pile] as AnyCard[]).length),
  );
  const view = Object.assign(common, {
    hand: (players[viewer]?.hand ?? []) as AnyCard[],
    data: copyData(position.table.data),
    // A forfeit can end the game while actions wait.
    waiting: position.outcome
      ? null
      : (position.waiting.find((action) => action.player === viewer) ?? null),
    stack,
    piles,
    players,
    totals: hasTotals(position) ? { ...position.totals } : plan.noTotals,
    roundsPlayed: position.roundsPlayed,
    memory,
  });
  if (position.roundScores) Object.assign(view, { roundScores: { ...position.roundScores } });
  return view.outcome || view.activePlayers.length > 0 ? view : { ...view, isRoundEnd: true };
}

/** Views share one list of each length. */
const faceDownPiles: (readonly null[])[] = [];

function faceDown(length: number): readonly null[] {
  return (faceDownPiles[length] ??= Object.freeze(Array.from({ length }, () => null)));
}

export function pilesIn<Item>({ allPiles }: Plan, shaped: Piles<Item>): (readonly Item[])[] {
  return allPiles.map((spec) => pileAt(shaped, spec));
}

export function memoryOf(plan: Plan, view: AnyView): Memory {
  return view.memory === undefined
    ? blankMemory(plan, pilesIn(plan, view) as AnyCard[][], view.viewer)
    : readMemory(plan, view.memory, view.viewer);
}

export function sample(plan: Plan, view: AnyView, random: Random): DefinedPosition {
  if (view.isRoundEnd) fail('invalid-state', "play cannot go on from the view of a round's end");
  const position = placeHidden(plan, view, random, randomKey(random)) ?? impossible();
  return addWaiting(plan, position, view, random);
}

/** Always the same position for the same view. It meets `isPossible` if one of many tries does. */
export function standIn(plan: Plan, view: AnyView): DefinedPosition {
  const mustBePossible = plan.author.isPossible && !view.outcome && !view.isRoundEnd;
  const position =
    (mustBePossible && placeHidden(plan, view, createRandom(0), '')) ||
    positionIn(plan, view, anyWorld(plan.pack, memoryOf(plan, view)), '');
  position.viewer = view.viewer;
  // The rules are halfway through an action there, and cannot be asked whose turn it is.
  if (view.isRoundEnd) position.turn = { players: [], moves: [] };
  return addWaiting(plan, position, view, () => 0);
}

/** The stand-in for what a player knows of a position. */
export function standInFor(plan: Plan, position: DefinedPosition, player: string): DefinedPosition {
  const common = commonView(position, player, playersToAct(plan, position), []);
  return standIn(plan, viewOf(plan, position, common));
}

/** A search draws many worlds for one view, and the counting is done once. */
const samplers = /* @__PURE__ */ new WeakMap<AnyView, (random: Random) => World>();

function placeHidden(
  plan: Plan,
  view: AnyView,
  random: Random,
  shuffleKey: string,
): DefinedPosition | undefined {
  const drawWorld = samplers.get(view) ?? worldsOf(plan.pack, memoryOf(plan, view));
  samplers.set(view, drawWorld);
  const place = (): DefinedPosition => positionIn(plan, view, drawWorld(random), shuffleKey);
  return firstPossible(plan, place, (position) => position);
}

/** The position that has a view's cards and a world's. The other viewers remember nothing of its past. */
export function positionIn(
  plan: Plan,
  view: AnyView,
  world: World,
  shuffleKey: string,
): DefinedPosition {
  const { game, rules, actionCount, outcome, totals, roundsPlayed, roundScores } = view;
  const progress = {
    game,
    version: plan.version,
    rules,
    actionCount,
    outcome,
    waiting: [],
    shuffleKey,
    shuffleCount: 0,
    totals,
    roundsPlayed,
    roundScores,
  };
  const piles = plan.allPiles.map((spec, pile) => world[pile] ?? (pileAt(view, spec) as AnyCard[]));
  const memories = plan.viewers.map((viewer) =>
    viewer === view.viewer ? (view.memory ?? null) : null,
  );
  return createPosition(plan, progress, Ledger.open(plan, piles, memories), view.data);
}

/** Gives an action to each player of this turn who is no longer active. */
export function addWaiting(
  plan: Plan,
  position: DefinedPosition,
  view: AnyView,
  random: Random,
): DefinedPosition {
  if (position.outcome) return position;
  position.waiting = playersInTurn(plan, position)
    .filter((player) => !view.activePlayers.includes(player))
    .map(
      (player) =>
        (player === view.viewer && view.waiting) || randomAction(plan, position, player, random),
    );
  return position;
}
