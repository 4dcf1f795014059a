import { type AnyCard, type Card, fullDeck, isFaceCard, isJoker } from '../cards/card';
import { readCard } from '../cards/checked';
import { cardsLeftBy, cardsOtherThan, inDeckOrder, readCards, shuffled } from '../cards/deck';
import { type Random, randomIndex, readRandom } from '../cards/random';
import { formatCard } from '../cards/spelling';
import type { Engine } from '../core/engine/engine';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes, CardIn, NoInfer, SetupOptions } from '../core/types';
import { isSameJson } from '../input/json';
import { fail } from '../input/rules-error';
import { readSettings } from '../input/settings';
import { type Fields, guarded, show } from '../input/untrusted';
import { type Dealing, dealingOf, dealingsOf, hasObstacles } from './dealing';
import { shuffleWithObstacles } from './space-station-escape/setup';
import { obstacleCount } from './space-station-escape/table';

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
  /** In Space Station Escape, a player's first obstacles, in order. */
  readonly obstacles?:
    { readonly [Player in T['player']]?: readonly CardIn<T>[] | undefined } | undefined;
  /** The rules that you will play under, since they can change the deal. */
  readonly rules?: SetupOptions<T>['rules'];
}

/** Some cards that are asked for, in the pile of a {@link Dealing} that `what` names. */
interface Wish {
  readonly what: string;
  readonly cards: readonly AnyCard[];
  /** Whether they come first in that pile and in order, or may be anywhere in it. */
  readonly isOrdered: boolean;
}

const mostTries = 10_000;

/**
 * A valid `deck` for a puzzle, a tutorial or a test.
 *
 * A match keeps its deck, so one that starts from this saves and rewinds like any other. A pile
 * that the deal shuffles or gathers cannot be set.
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
  const given = readSettings('options', ['hands', 'draws', 'obstacles', 'rules'], options);
  const { deck: pack, rules } = engine.readSetup({ seed: 0, rules: given.rules });
  const stream = readRandom(random);
  const wishes = readWishes(game, given, pack);
  const routes = routesFor(engine, rules, wishes);
  const rooms = wishes.map((_, index) =>
    Math.max(...routes.map((route) => route[index]?.length ?? 0)),
  );
  const asked = wishes.flatMap(({ cards }) => cards);
  const rest = cardsLeftBy(asked, inDeckOrder([...pack]));

  for (let tries = 0; tries < mostTries; tries++) {
    const route = routes[randomIndex(routes.length, stream)] as number[][];
    const placed = placeWishes(wishes, route, rooms, stream);
    if (!placed) continue;
    const others = hasObstacles(engine)
      ? fillAroundObstacles(rest as Card[], placed, stream)
      : shuffled(rest, stream);
    const deck = pack.map((_, place) => placed.get(place) ?? (others.shift() as AnyCard));
    const dealt = dealingOf(engine, { deck, rules });
    if (dealt && isSameJson(routeOf(dealt, wishes), route)) return deck;
  }
  return fail(
    'invalid-options',
    `none of ${mostTries} decks gave that: the game refuses such a deal, or deals those cards elsewhere`,
  );
}

function readWishes<T extends GameTypes>(
  game: Game<T>,
  given: Fields,
  pack: readonly AnyCard[],
): Wish[] {
  const most = Math.max(fullDeck.length, pack.length);
  const wish = (what: string, value: unknown, isOrdered: boolean): Wish => ({
    what,
    cards: guarded('invalid-options', what, () =>
      readCards(value, 'invalid-options', what, readCard, most, pack.some(isJoker)),
    ),
    isOrdered,
  });
  const byPlayer = (name: string, isOrdered: boolean): Wish[] => {
    const lists = readSettings(name, game.players, given[name]);
    return game.players
      .filter((player) => player in lists)
      .map((player) => wish(`${name}.${player}`, lists[player], isOrdered));
  };
  const { draws = [] } = given;
  const obstacles = byPlayer('obstacles', true);
  const wishes = [...byPlayer('hands', false), wish('draws', draws, true), ...obstacles];

  const asked = wishes.flatMap(({ cards }) => cards);
  const refuseCard = (card: AnyCard | undefined, fault: string): void => {
    if (card) fail('invalid-options', `${formatCard(card)} ${fault}`, { card });
  };
  const timesIn = (cards: readonly AnyCard[], card: AnyCard): number =>
    cards.filter((each) => each === card).length;
  const extra = asked.find(
    (card, at) => timesIn(asked.slice(0, at), card) >= Math.max(1, timesIn(pack, card)),
  );
  const copies = extra ? timesIn(pack, extra) : 0;
  refuseCard(
    extra,
    copies > 1 ? `is asked for too often: the game has ${copies}` : 'is asked for twice',
  );
  refuseCard(cardsOtherThan(pack, asked)[0], 'is not in this game');
  refuseCard(
    obstacles.flatMap(({ cards }) => cards).find((card) => isFaceCard(card as Card)),
    'is a face card, and cannot be an obstacle',
  );
  return wishes.filter(({ cards }) => cards.length > 0);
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
      fail('invalid-options', `${what} cannot be set in ${show(engine.game.id)}: ${reason}`);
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

/** The cards for the free places of an Escape deck, in order, with no face card for an obstacle. */
function fillAroundObstacles(
  rest: readonly Card[],
  placed: ReadonlyMap<number, AnyCard>,
  random: Random,
): Card[] {
  const open = obstacleCount - [...placed.keys()].filter((place) => place < obstacleCount).length;
  const plain = rest.filter((card) => !isFaceCard(card)).length;
  if (plain < open) {
    fail('invalid-options', `that leaves ${plain} aces and number cards for ${open} obstacles`);
  }
  return shuffleWithObstacles(rest, open, random);
}
