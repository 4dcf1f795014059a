import { type ErrorCode, fail } from '../input/rules-error';
import { guarded, reject } from '../input/untrusted';
import { type AnyCard, type Card, fullDeck, isJoker, packIndex } from './card';
import { type CardReader, readCard } from './checked';
import { type Random, randomIndex } from './random';
import { formatCard } from './spelling';

/** A uniformly shuffled copy (Fisher-Yates). The deal for a seed depends on the order of draws. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const chosen = randomIndex(last + 1, random);
    const item = result[chosen] as Item;
    result[chosen] = result[last] as Item;
    result[last] = item;
  }
  return result;
}

/** The rest of a pack, in its order, less every copy of these cards. */
export function cardsOtherThan<Each extends AnyCard = Card>(
  cards: readonly AnyCard[],
  pack: readonly Each[] = fullDeck as readonly Each[],
): Each[] {
  const taken = new Set(cards);
  return [...pack].filter((card) => !taken.has(card));
}

/** The rest of a list, in its order, less one copy for each of these cards. */
export function cardsLeftBy<Each extends AnyCard>(
  cards: readonly AnyCard[],
  list: readonly Each[],
): Each[] {
  const owed = new Map<AnyCard, number>();
  for (const card of cards) owed.set(card, (owed.get(card) ?? 0) + 1);
  return [...list].filter((card) => {
    const count = owed.get(card) ?? 0;
    owed.set(card, count - 1);
    return count <= 0;
  });
}

export function findDuplicate<Item>(items: readonly Item[]): Item | undefined {
  return items.find((item, index) => items.indexOf(item) < index);
}

/** Refuses `cards` unless they are the whole pack, each as often as it has it. */
export function checkWholeDeck(
  cards: readonly AnyCard[],
  code: ErrorCode,
  what: string,
  pack: readonly AnyCard[] = fullDeck,
): void {
  const [missing] = cardsLeftBy(cards, pack);
  if (!missing && cards.length === pack.length) return;
  const extra = cardsLeftBy(pack, cards);
  const doubled = extra.find((card) => pack.includes(card));
  const [stranger] = cardsOtherThan(pack, extra);
  const repeats = findDuplicate(pack) !== undefined;
  const faults = [
    doubled && `${formatCard(doubled)} is there ${repeats ? 'too often' : 'twice'}`,
    stranger && `${formatCard(stranger)} is not in this game`,
    missing && `${formatCard(missing)} is missing`,
  ].filter(Boolean);
  const whole = `the ${pack.length} cards ${repeats ? 'of this game' : 'once each'}`;
  fail(code, `${what} must hold ${whole}; ${faults.join(' and ')}`, {
    problem: 'wrong-cards',
    count: pack.length,
    card: doubled ?? stranger ?? missing,
    doubled: doubled ?? null,
    stranger: stranger ?? null,
    missing: missing ?? null,
  });
}

/** Copies a caller's list of cards. One longer than `most` is refused unread. */
export function readCards(
  value: unknown,
  code: ErrorCode,
  what: string,
  readCard: CardReader,
  most?: number,
): Card[];
export function readCards(
  value: unknown,
  code: ErrorCode,
  what: string,
  readCard: CardReader,
  most: number,
  takesJokers: boolean,
): AnyCard[];
export function readCards(
  value: unknown,
  code: ErrorCode,
  what: string,
  readCard: CardReader,
  most = fullDeck.length,
  takesJokers = false,
): AnyCard[] {
  if (!Array.isArray(value) || value.length > most) reject(code, what, 'cards', value);
  const cards: AnyCard[] = [];
  for (let index = 0; index < value.length; index++) {
    cards.push(readCard(value[index], code, [what, index], takesJokers));
  }
  return cards;
}

/** Eight decks, with their jokers. */
export const largestPack = 8 * 54;

/** A deck that is too long is still read, so that a message can name the card typed twice. */
export const longestDeck = 2 * largestPack;

/** Copies a caller's deck. */
export function readDeck(value: unknown, pack: readonly AnyCard[] = fullDeck): AnyCard[] {
  return guarded('invalid-deck', 'deck', () => {
    const deck = readCards(
      value,
      'invalid-deck',
      'deck',
      readCard,
      longestDeck,
      pack.some(isJoker),
    );
    checkWholeDeck(deck, 'invalid-deck', 'deck', pack);
    return deck;
  });
}

/** Takes a card out of a list, in place, keeping the order of the rest. An absent one changes nothing. */
export function removeCard(cards: Card[], card: Card): void {
  // Several times faster than `indexOf` and `splice` on a list as short as a hand.
  let carried = cards.pop();
  for (let index = cards.length - 1; carried !== card && index >= 0; index--) {
    const next = cards[index];
    cards[index] = carried as Card;
    carried = next;
  }
  if (carried !== card && carried) cards.unshift(carried);
}

/** Sorts a few cards into `fullDeck`'s order, in place. */
export function inDeckOrder<Each extends AnyCard>(cards: Each[]): Each[] {
  // An insertion sort: `sort` takes longer to start than this does to finish.
  for (let next = 1; next < cards.length; next++) {
    const card = cards[next] as Each;
    let place = next;
    for (; place > 0 && packIndex(cards[place - 1] as Each) > packIndex(card); place--) {
      cards[place] = cards[place - 1] as Each;
    }
    cards[place] = card;
  }
  return cards;
}
