import type { AnyCard } from '../cards/card';
import { findDuplicate } from '../cards/deck';
import { hasCode } from '../core/details';
import type { Engine, Position } from '../core/engine/engine';
import type { GameTypes, Setup } from '../core/types';
import { type Plan, planOf } from '../define/definition/plan';
import { planBeneath } from '../define/plan-beneath';
import { isPossible } from '../define/play';
import { trace } from '../define/trace';
import { isSameJson } from '../input/json';
import { forBuiltIn } from './built-in';
import type { EscapeTable } from './space-station-escape/table';

/** Where a deal sent the deck: the places of the cards in `hands.<player>`, `draws` and `obstacles.<player>`. */
export type Dealing = ReadonlyMap<string, number[]>;

export function hasObstacles<T extends GameTypes>({ internals }: Engine<T>): boolean {
  return (
    forBuiltIn(internals?.book, { 'crisis-in-4d': false, 'space-station-escape': true }) ?? false
  );
}

/** Keys to try a deal with, if it cannot be traced: enough that no shuffle leaves a pile the same by luck. */
const otherKeys = 24;

/**
 * What the game does with a deck, or `undefined` if it refuses it. A pile that the deal shuffles is
 * left out, since it depends on the `shuffleKey` too.
 */
export function dealingOf<T extends GameTypes>(
  engine: Engine<T>,
  setup: Setup<T>,
): Dealing | undefined {
  const plan = engine.isDirect ? planOf(engine.internals) : undefined;
  const traced = plan && traceDeal(plan, setup);
  if (traced) return traced;
  const dealt = dealOnce(engine, setup);
  if (dealt && findDuplicate(setup.deck)) return confirmedByPlan(engine, setup, dealt.places);
  for (let key = 0; dealt?.hasShuffled && dealt.places.size > 0 && key < otherKeys; key++) {
    const other = dealOnce(engine, { ...setup, shuffleKey: String(key) });
    for (const [what, places] of other?.places ?? []) {
      if (!isSameJson(places, dealt.places.get(what))) dealt.places.delete(what);
    }
  }
  return dealt?.places;
}

/** Equal cards hide where a changed game sends each place, so its plan is asked, and believed where it agrees. */
function confirmedByPlan<T extends GameTypes>(
  engine: Engine<T>,
  setup: Setup<T>,
  dealt: Dealing,
): Dealing {
  const plan = planBeneath(engine);
  const cardsAt = (places: readonly number[] = []): unknown => places.map((at) => setup.deck[at]);
  const traced = [...((plan && traceDeal(plan, setup)) ?? [])];
  return new Map(
    traced.filter(([what, places]) => isSameJson(cardsAt(places), cardsAt(dealt.get(what)))),
  );
}

/** The ledger's account of a deal, if it has one and the game allows the deal. */
function traceDeal(plan: Plan, setup: Setup<GameTypes>): Dealing | undefined {
  const mixed = new Set<number>();
  const dealt = trace(plan, setup, [], {
    onEntry({ type }, pieces) {
      if (type === 'shuffled' && pieces.length > 1) for (const piece of pieces) mixed.add(piece);
    },
  });
  if (!dealt || !isPossible(plan, dealt.position)) return undefined;
  const placesIn = (pile: number): number[] => [...(dealt.piles[pile] ?? [])];
  const piles = new Map(
    plan.allPiles.flatMap(({ pile, player }, at): [string, number[]][] =>
      pile === 'hand' && player !== null ? [[`hands.${player}`, placesIn(at)]] : [],
    ),
  ).set('draws', placesIn(0).reverse());
  return new Map([...piles].filter(([, places]) => !places.some((place) => mixed.has(place))));
}

function dealOnce<T extends GameTypes>(
  engine: Engine<T>,
  setup: Setup<T>,
): { places: Map<string, number[]>; hasShuffled: boolean } | undefined {
  let position: Position<T>;
  try {
    position = engine.deal(setup);
  } catch (error) {
    if (hasCode(error, 'invalid-deck')) return undefined;
    throw error;
  }
  const { players } = engine.game;
  const piles = new Map(
    players.map((player) => [`hands.${player}`, engine.view(position, player).hand]),
  );
  const state = engine.close(position);
  // A game written by hand does not show its stack.
  const table = engine.internals?.gate.admitState(state);
  if (table) piles.set('draws', [...table.stack].reverse());
  if (hasObstacles(engine)) {
    const runners = Object.entries((table as unknown as EscapeTable).players);
    for (const [player, { obstacles }] of runners) piles.set(`obstacles.${player}`, obstacles);
  }
  const placeOf = (card: AnyCard): number => setup.deck.indexOf(card);
  return {
    places: new Map([...piles].map(([what, cards]) => [what, cards.map(placeOf)])),
    hasShuffled: Boolean((state as { shuffleCount?: number }).shuffleCount),
  };
}

/** Enough decks to meet the turns that a deal takes more often than about once in a hundred. */
const probes = 256;
const lastDealings = /* @__PURE__ */ new WeakMap<object, { rules: unknown; dealings: Dealing[] }>();

/** The different things that the game does with many fair decks. */
export function dealingsOf<T extends GameTypes>(engine: Engine<T>, rules: T['rules']): Dealing[] {
  const last = lastDealings.get(engine.game);
  if (last && isSameJson(last.rules, rules)) return last.dealings;
  const found = new Map<string, Dealing>();
  for (let seed = 0; seed < probes; seed++) {
    const dealing = dealingOf(engine, engine.readSetup({ seed, rules }));
    if (dealing) found.set(JSON.stringify([...dealing]), dealing);
  }
  const dealings = [...found.values()];
  lastDealings.set(engine.game, { rules, dealings });
  return dealings;
}
