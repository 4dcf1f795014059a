import type { AnyCard } from '../../cards/card';
import { cardsLeftBy, inDeckOrder, shuffled } from '../../cards/deck';
import { type Random, randomIndex, readRandom } from '../../cards/random';
import type { Engine } from '../../core/engine/engine';
import { engineOf, refuseGame } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { GameTypes, CardIn, NoInfer, SetupOptions } from '../../core/types';
import { planOf } from '../../define/definition/plan';
import { specialDealOf } from '../../games/special-deals';
import { isSameJson } from '../../input/json';
import { fail } from '../../input/rules-error';
import { readSettings } from '../../input/settings';
import { show } from '../../input/untrusted';
import { type Dealing, dealingOf, dealingsOf } from './dealing';
import { readWishes, type Wish } from './wishes';

/**
 * What a stacked deck must bring about. A card may be asked for as often as the deck has it.
 * Whatever is left out is dealt uniformly.
 *
 * @category Cards
 */
export interface StackOptions<T extends GameTypes = GameTypes> {
  /** Cards that a player must be dealt: some or all of their hand, in no particular order. */
  readonly hands?:
    { readonly [Player in T['player']]?: readonly CardIn<T>[] | undefined } | undefined;
  /** The top of the stack after the deal, in the order of drawing. */
  readonly draws?: readonly CardIn<T>[] | undefined;
  /**
   * In a defined game, the shared piles after the deal, each with its top card last. A shorter list sets
   * only the top of its pile. A row takes a list for each of its first piles.
   */
  readonly piles?: PilesWished<T['view'], CardIn<T>> | undefined;
  /** In Space Station Escape, a player's first obstacles, in order. */
  readonly obstacles?:
    { readonly [Player in T['player']]?: readonly CardIn<T>[] | undefined } | undefined;
  /** The rules that you will play under, since they can change the deal. */
  readonly rules?: SetupOptions<T>['rules'];
}

/** Cards in the shape of a view's shared piles. */
type PilesWished<View, Each> = View extends { readonly piles: infer Piles }
  ? {
      readonly [Name in keyof Piles]?:
        | (Piles[Name] extends readonly (string | null)[]
            ? readonly Each[]
            : readonly (readonly Each[])[])
        | undefined;
    }
  : Readonly<Record<string, readonly Each[] | readonly (readonly Each[])[] | undefined>>;

const mostTries = 10_000;

/**
 * A valid `deck` for a puzzle, a tutorial or a test.
 *
 * A match keeps its deck, so one that starts from this saves and rewinds like any other. A pile
 * that the deal shuffles or gathers cannot be set. In a game written by hand only `hands` can, and
 * only if no card repeats.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game, stackDeck } from 'standard-deck-rules';
 *
 * const deck = stackDeck(game, { hands: { jack: ['AS', 'JH'] }, draws: ['10C'] }, Math.random);
 * console.log(game.view(game.setup({ deck }), 'jack').hand); // has A♠ and J♥
 * ```
 * @throws {@link RulesError} `invalid-options`, with the reason, for what cannot be had.
 * @category Cards
 */
export function stackDeck<T extends GameTypes>(
  game: Game<T>,
  options: NoInfer<StackOptions<T>>,
  random: Random,
): readonly CardIn<T>[] {
  const engine = engineOf(game);
  const given = readSettings('options', ['hands', 'draws', 'piles', 'obstacles', 'rules'], options);
  const { deck: pack, rules } = engine.readSetup({ seed: 0, rules: given.rules });
  const stream = readRandom(random);
  const wishes = readWishes(game, given, pack, planOf(engine.internals)?.allPiles);
  const routes = routesFor(engine, rules, wishes);
  const rooms = wishes.map((_, index) =>
    Math.max(...routes.map((route) => route[index]?.length ?? 0)),
  );
  const asked = wishes.flatMap(({ cards }) => cards);
  const rest = cardsLeftBy(asked, inDeckOrder([...pack]));
  const special = specialDealOf(engine.internals?.book);

  for (let tries = 0; tries < mostTries; tries++) {
    const route = routes[randomIndex(routes.length, stream)] as number[][];
    const placed = placeWishes(wishes, route, rooms, stream);
    if (!placed) continue;
    const others = special?.fill(rest, [...placed.keys()], stream) ?? shuffled(rest, stream);
    const deck = pack.map((_, place) => placed.get(place) ?? (others.shift() as AnyCard));
    const dealt = dealingOf(engine, { deck, rules });
    if (dealt && isSameJson(routeOf(dealt, wishes), route)) return deck;
  }
  return fail(
    'invalid-options',
    `none of ${mostTries} decks gave that: the game refuses such a deal, or deals those cards elsewhere`,
  );
}

/** For each wish, the places in the deck that a deal gives it to choose from. */
function routeOf(dealing: Dealing, wishes: readonly Wish[]): number[][] {
  return wishes.map(({ what, cards, isOrdered }) => {
    const places = dealing.get(what) ?? [];
    return isOrdered ? places.slice(0, cards.length) : places;
  });
}

/**
 * The different routes that have room for the wishes. A deal that looks at its cards has several, and
 * a deck follows exactly one, so that picking among them evenly keeps every deck equally likely.
 */
function routesFor<T extends GameTypes>(
  engine: Engine<T>,
  rules: T['rules'],
  wishes: readonly Wish[],
): number[][][] {
  let dealings = dealingsOf(engine, rules);
  for (const { what, cards } of wishes) {
    const room = Math.max(...dealings.map((dealing) => dealing.get(what)?.length ?? -1));
    if (room < 0) {
      const reason = 'its deal shuffles that pile, or the library cannot see one';
      refuseGame(engine.game, `${what} cannot be set in ${show(engine.game.id)}; ${reason}`);
    }
    if (room < cards.length) {
      fail(
        'invalid-options',
        `${what} has ${cards.length} cards, and the deal has room for ${room}`,
      );
    }
    dealings = dealings.filter((dealing) => (dealing.get(what)?.length ?? 0) >= cards.length);
  }
  const routes = dealings.map((dealing) => routeOf(dealing, wishes));
  return [...new Map(routes.map((route) => [JSON.stringify(route), route])).values()];
}

/**
 * The wished cards by their places on a route. A hand's are drawn as if it had the most room that
 * any route gives it, and may miss, so that a route with a small hand is not favoured.
 */
function placeWishes(
  wishes: readonly Wish[],
  route: readonly number[][],
  rooms: readonly number[],
  random: Random,
): Map<number, AnyCard> | undefined {
  const placed = new Map<number, AnyCard>();
  for (const [index, { cards, isOrdered }] of wishes.entries()) {
    const places = Array.from({ length: rooms[index] as number }, (_, at) => route[index]?.[at]);
    const chosen = isOrdered ? places : shuffled(places, random);
    for (const [at, card] of cards.entries()) {
      const place = chosen[at];
      if (place === undefined) return undefined;
      placed.set(place, card);
    }
  }
  return placed;
}
