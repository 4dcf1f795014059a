import type { Card } from '../cards/card';
import { cardsOtherThan, shuffled } from '../cards/deck';
import { createRandom, type Random, randomKey } from '../cards/random';
import { commonView } from '../core/gate';
import type { CommonView } from '../core/rulebook';
import type { GameTypes, GameView } from '../core/types';
import { type AnyAction, arrange, pileAt, type Piles, type Plan } from './definition/plan';
import { firstPossible, impossible } from './play';
import { playersInTurn, playersToAct, randomAction } from './turns';
import { copyData, createPosition, type DefinedPosition } from './position';

/** A defined game's view, without the types that an author sees. */
export interface AnyView extends GameView, Piles<Card | null> {
  readonly data: unknown;
  readonly waiting: AnyAction | null;
}

export function viewOf(
  plan: Plan,
  position: DefinedPosition,
  common: CommonView<GameTypes>,
): AnyView {
  const { viewer } = common;
  const { stack, piles, players } = arrange(plan, ({ seenBy }, index) => {
    const cards = position.lists[index] as Card[];
    return seenBy.includes(viewer) ? cards.slice() : cards.map(() => null);
  });
  return Object.assign(common, {
    hand: [...((players[viewer]?.hand ?? []) as Card[])],
    data: copyData(position.table.data),
    waiting: position.waiting.find((action) => action.player === viewer) ?? null,
    stack,
    piles,
    players,
  });
}

export function sample(plan: Plan, view: AnyView, random: Random): DefinedPosition {
  const position = placeHidden(plan, view, random, randomKey(random)) ?? impossible();
  return addWaiting(plan, position, view, random);
}

/** Always the same table for the same view. It meets `isPossible` if one of many tries does. */
export function standIn(plan: Plan, view: AnyView): DefinedPosition {
  const mustBePossible = plan.author.isPossible && !view.outcome;
  const position =
    (mustBePossible && placeHidden(plan, view, createRandom(0), '')) ||
    fill(plan, view, unseenIn(plan, view), '');
  return addWaiting(plan, position, view, () => 0);
}

/** The stand-in for what a player knows of a table. */
export function standInFor(plan: Plan, position: DefinedPosition, player: string): DefinedPosition {
  const common = commonView(position, player, playersToAct(plan, position), []);
  return standIn(plan, viewOf(plan, position, common));
}

export function cardsIn<Item>({ spots }: Plan, shaped: Piles<Item>): Item[] {
  return ([] as Item[]).concat(...spots.map((spot) => pileAt(shaped, spot)));
}

function unseenIn(plan: Plan, view: AnyView): Card[] {
  return cardsOtherThan(cardsIn(plan, view) as Card[], plan.cards);
}

function placeHidden(
  plan: Plan,
  view: AnyView,
  random: Random,
  shuffleKey: string,
): DefinedPosition | undefined {
  const unseen = unseenIn(plan, view);
  const place = (): DefinedPosition => fill(plan, view, shuffled(unseen, random), shuffleKey);
  return firstPossible(plan, place, (position) => position);
}

/** A table with the view's cards, and one of `unseen` for each `null`. */
function fill(plan: Plan, view: AnyView, unseen: Card[], shuffleKey: string): DefinedPosition {
  const { game, rules, actionCount, outcome } = view;
  const progress = {
    game,
    version: plan.version,
    rules,
    actionCount,
    outcome,
    waiting: [],
    shuffleKey,
    shuffleCount: 0,
  };
  const lists = plan.spots.map((spot) =>
    [...pileAt(view, spot)].map((card) => card ?? (unseen.pop() as Card)),
  );
  return createPosition(plan, progress, lists, view.data);
}

/** Gives an action to each player of this turn who is no longer active. */
function addWaiting(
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
