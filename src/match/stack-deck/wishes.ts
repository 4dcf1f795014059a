import { type AnyCard, type Card, fullDeck, isFaceCard, isJoker } from '../../cards/card';
import { readCard } from '../../cards/checked';
import { cardsOtherThan, readCards } from '../../cards/deck';
import { formatCard } from '../../cards/spelling';
import type { Game } from '../../core/game';
import type { GameTypes } from '../../core/types';
import { fail } from '../../input/rules-error';
import { readSettings } from '../../input/settings';
import { type Fields, guarded } from '../../input/untrusted';

/** Some cards that are asked for, in the pile of a `Dealing` that `what` names. */
export interface Wish {
  readonly what: string;
  readonly cards: readonly AnyCard[];
  /** Whether they come first in that pile and in order, or may be anywhere in it. */
  readonly isOrdered: boolean;
}

/** The wishes in a caller's options, if the pack has the cards for them. */
export function readWishes<T extends GameTypes>(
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
