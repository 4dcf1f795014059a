import { type AnyCard, type Card, fullDeck, isFaceCard, isJoker } from '../../cards/card';
import { readCard } from '../../cards/checked';
import { cardsOtherThan, readCards } from '../../cards/deck';
import { formatCard } from '../../cards/spelling';
import type { Game } from '../../core/game';
import type { GameTypes } from '../../core/types';
import type { AnyPlace } from '../../define/definition/plan';
import { fail } from '../../input/rules-error';
import { readSettings } from '../../input/settings';
import { type Fields, guarded, reject } from '../../input/untrusted';
import { keyOfPile } from './dealing';

/** Some cards that are asked for, in the pile of a `Dealing` that `what` names. */
export interface Wish {
  readonly what: string;
  readonly cards: readonly AnyCard[];
  /** Whether they come first in that pile and in order, or may be anywhere in it. */
  readonly isOrdered: boolean;
}

/** What a caller gave for each shared pile, with a row taken apart. */
function listsForPiles(allPiles: readonly AnyPlace[], value: unknown): [string, unknown][] {
  // The first is the stack.
  const shared = allPiles.slice(1).filter(({ player }) => player === null);
  const names = [...new Set(shared.map(({ pile }) => pile))];
  if (names.length === 0 && Object.keys(readSettings('piles', undefined, value)).length > 0)
    fail('invalid-options', 'piles needs a defined game that has shared piles');
  const given = readSettings('piles', names, value);
  return names
    .filter((name) => name in given)
    .flatMap((name): [string, unknown][] => {
      const places = shared.filter(({ pile }) => pile === name);
      const what = `piles.${name}`;
      const lists = places[0]?.index === undefined ? [given[name]] : given[name];
      return guarded('invalid-options', what, () => {
        if (!Array.isArray(lists) || lists.length > places.length)
          reject('invalid-options', what, `a list of at most ${places.length} piles`, lists);
        return places.map((place, at): [string, unknown] => {
          const cards: unknown = lists[at];
          return [keyOfPile(place), cards === undefined ? [] : cards];
        });
      });
    });
}

/** The wishes in a caller's options, if the pack has the cards for them. */
export function readWishes<T extends GameTypes>(
  game: Game<T>,
  given: Fields,
  pack: readonly AnyCard[],
  allPiles: readonly AnyPlace[] = [],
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
  const piles = listsForPiles(allPiles, given.piles).map(([what, value]) => {
    const bottomFirst = wish(what, value, true);
    return { ...bottomFirst, cards: [...bottomFirst.cards].reverse() };
  });
  const wishes = [...byPlayer('hands', false), wish('draws', draws, true), ...obstacles, ...piles];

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
