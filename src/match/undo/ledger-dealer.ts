import type { AnyCard } from '../../cards/card';
import { randomKey } from '../../cards/random';
import type { Engine, Position } from '../../core/engine/engine';
import type { Steps } from '../../core/steps';
import type { GameTypes, PastShuffles, Setup } from '../../core/types';
import type { Plan } from '../../define/definition/plan';
import { copy } from '../../define/open';
import { afterShuffle } from '../../define/past-shuffles';
import type { DefinedPosition } from '../../define/position';
import { trace } from '../../define/trace';
import { isSameJson } from '../../input/json';
import { openingOf } from '../replay';
import type { Match } from '../types';
import { type Dealer, type Terms, withCards } from './dealer';
import { Layers } from './layers';

/** Deals a defined game's match again, layer by layer, if its cards can be traced. */
export function* dealerByLedger<T extends GameTypes>(
  engine: Engine<T>,
  plan: Plan,
  match: Match<T>,
  terms: Terms<T>,
): Steps<Dealer<T> | undefined> {
  const { random } = terms;
  const layers = new Layers(plan, match.deck, terms);
  const opening = openingOf(engine, match);
  if (!(yield* trace(plan, opening, match.actions, layers))) return undefined;
  const { rules } = opening;
  const shuffleKey = randomKey(random);
  const keys = keysUntil(layers.shuffleCount, [
    ...(opening.pastShuffles?.keys ?? []),
    { key: opening.shuffleKey as string, until: Infinity },
  ]);
  const { first, settledActions } = layers;

  function setupOf(dealt: AnyCard[][]): Setup<T> {
    const deck = first === 0 ? (dealt.shift() as AnyCard[]) : opening.deck;
    const setup = { deck, rules, shuffleKey };
    if (dealt.length === 0) return setup;
    const orders = { ...opening.pastShuffles?.orders };
    dealt.forEach((order, at) => (orders[layers.shuffleCount - dealt.length + at] = order));
    return { ...setup, pastShuffles: { keys, orders } };
  }

  return {
    cost: 1 + layers.shuffleCount - first,
    groups: () => layers.groups(),
    propose(part) {
      const setup = setupOf(layers.dealAgain(part));
      const renamed = new Map<number, T['action']>();
      for (const [index, replacements] of layers.replacements()) {
        renamed.set(index, withCards(match.actions[index] as T['action'], replacements));
      }
      return { setup, renamed };
    },
    adopt: () => layers.adopt(),
    keep(replacement, actionCount) {
      layers.keep(replacement, actionCount);
    },
    settled:
      settledActions > 0
        ? { count: settledActions, resume: (position, setup) => resumed(plan, position, setup) }
        : undefined,
    *shorten(setup, actions) {
      if (!setup.pastShuffles) return setup;
      return yield* withFewestOrders(plan, { ...setup, shuffleKey }, keys, actions);
    },
  };
}

/** A copy of a position, whose later shuffles are those of another deal. */
function resumed<T extends GameTypes>(
  plan: Plan,
  position: Position<T>,
  { shuffleKey, pastShuffles }: Setup<T>,
): Position<T> {
  const twin = copy(plan, position as object as DefinedPosition);
  return Object.assign(twin, { shuffleKey, pastShuffles }) as object as Position<T>;
}

/** The keys that serve the first `count` shuffles, and no others. */
function keysUntil(count: number, keys: PastShuffles['keys']): PastShuffles['keys'] {
  return keys
    .filter((_, at) => (keys[at - 1]?.until ?? 0) < count)
    .map(({ key, until }) => ({ key, until: Math.min(until, count) }));
}

/** The same match, with an order on record only where a shuffle's key gives another. */
function* withFewestOrders<T extends GameTypes>(
  plan: Plan,
  setup: Setup<T> & { readonly shuffleKey: string },
  keys: PastShuffles['keys'],
  actions: readonly T['action'][],
): Steps<Setup<T>> {
  const { deck, rules, shuffleKey } = setup;
  const byKeys = { shuffleKey, pastShuffles: { keys, orders: {} } };
  const orders: Record<number, AnyCard[]> = {};
  let count = 0;
  const traced = yield* trace(plan, setup, actions, {
    onEntry(entry, _, piles) {
      if (entry.type !== 'shuffled') return;
      const before = piles[entry.pile]?.map((piece) => deck[piece] as AnyCard) ?? [];
      const isByKey = isSameJson(afterShuffle(byKeys, count, before), entry.order);
      if (!isByKey) orders[count] = [...entry.order].reverse();
      count++;
    },
  });
  if (!traced) return setup;
  const pastShuffles = { keys: keysUntil(count, keys), orders };
  return { deck, rules, shuffleKey, ...(count > 0 && { pastShuffles }) };
}
