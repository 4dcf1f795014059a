import { type Card, deckIndex } from '../../cards/card';
import type { CardReader } from '../../cards/checked';
import { readCards } from '../../cards/deck';
import { type Fields, readChoice, reject } from '../../errors/untrusted';
import type { EscapeAction, EscapePlayer } from './types';

/** Sorts a few cards into `fullDeck`'s order, in place. */
export function inDeckOrder(cards: Card[]): Card[] {
  // An insertion sort: `sort` takes longer to start than this does to finish.
  for (let next = 1; next < cards.length; next++) {
    const card = cards[next] as Card;
    let place = next;
    for (; place > 0 && deckIndex(cards[place - 1] as Card) > deckIndex(card); place--) {
      cards[place] = cards[place - 1] as Card;
    }
    cards[place] = card;
  }
  return cards;
}

export function readAction(
  { type, round, own, against }: Fields,
  player: EscapePlayer,
  readCard: CardReader,
): EscapeAction {
  return {
    type: readChoice('malformed-action', 'type', ['commit'] as const, type),
    player,
    round: Number.isInteger(round)
      ? (round as number)
      : reject('malformed-action', 'round', 'a whole number', round),
    own: inDeckOrder(readCards(own, 'malformed-action', 'own', readCard)),
    against: inDeckOrder(readCards(against, 'malformed-action', 'against', readCard)),
  };
}

export function actionKey({ player, round, own, against }: EscapeAction): string {
  return `${player}:${round}:${own.join()}/${against.join()}`;
}
