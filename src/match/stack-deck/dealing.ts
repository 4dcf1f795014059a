import type { AnyCard } from '../../cards/card';
import { hasCode } from '../../core/details';
import type { Engine, Position } from '../../core/engine/engine';
import { finish } from '../../core/steps';
import type { GameTypes, Setup } from '../../core/types';
import { type AnyPlace, type Plan, planOf } from '../../define/definition/plan';
import { isPossible } from '../../define/play';
import { trace } from '../../define/trace';
import { specialDealOf } from '../../games/special-deals';
import { isSameJson } from '../../input/json';
import { canFollowByFace } from '../undo/scenes';

/**
 * Where a deal sent the deck: the places of the cards in `hands.<player>`, `draws`, `obstacles.<player>`,
 * and, top first, in `piles.<name>` and `piles.<name>.<index>`.
 */
export type Dealing = ReadonlyMap<string, number[]>;

export function keyOfPile({ pile, index }: AnyPlace): string {
  return index === undefined ? `piles.${pile}` : `piles.${pile}.${index}`;
}

/**
 * What the game does with a deck, or `undefined` if it refuses it. A pile that the deal shuffles is
 * left out, since it depends on the `shuffleKey` too.
 */
export function dealingOf<T extends GameTypes>(
  engine: Engine<T>,
  setup: Setup<T>,
): Dealing | undefined {
  const plan = planOf(engine.internals);
  return (plan && dealingByLedger(plan, setup)) ?? dealingByFaces(engine, setup);
}

/** The ledger's account of a deal, if it has one and the game allows the deal. */
function dealingByLedger(plan: Plan, setup: Setup<GameTypes>): Dealing | undefined {
  const mixed = new Set<number>();
  const dealt = finish(
    trace(plan, setup, [], {
      onEntry({ type }, pieces) {
        if (type === 'shuffled' && pieces.length > 1) for (const piece of pieces) mixed.add(piece);
      },
    }),
  );
  if (!dealt || !isPossible(plan, dealt.position)) return undefined;
  const placesIn = (pile: number): number[] => [...(dealt.piles[pile] ?? [])];
  const piles = new Map(
    plan.allPiles.flatMap((spec, at): [string, number[]][] => {
      if (spec.player === null)
        return [[at === 0 ? 'draws' : keyOfPile(spec), placesIn(at).reverse()]];
      return spec.pile === 'hand' ? [[`hands.${spec.player}`, placesIn(at)]] : [];
    }),
  );
  return new Map([...piles].filter(([, places]) => !places.some((place) => mixed.has(place))));
}

/** Where there is no ledger, each card's face tells its place, unless cards repeat or were shuffled. */
function dealingByFaces<T extends GameTypes>(
  engine: Engine<T>,
  setup: Setup<T>,
): Dealing | undefined {
  let position: Position<T>;
  try {
    position = engine.deal(setup);
  } catch (error) {
    if (hasCode(error, 'invalid-deck')) return undefined;
    throw error;
  }
  const { players } = engine.game;
  const piles = players.map((player): [string, readonly AnyCard[]] => [
    `hands.${player}`,
    engine.view(position, player).hand,
  ]);
  const state = engine.close(position);
  if (!canFollowByFace({ deck: setup.deck, state })) return new Map();
  // A game written by hand does not show its stack.
  if (engine.internals) {
    const table = engine.internals.gate.admitState(state);
    piles.push(['draws', [...table.stack].reverse()]);
    piles.push(...(specialDealOf(engine.internals.book)?.piles(table) ?? []));
  }
  const placeOf = (card: AnyCard): number => setup.deck.indexOf(card);
  return new Map(piles.map(([what, cards]) => [what, cards.map(placeOf)]));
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
