import {
  type Card,
  formatCard,
  type GameEvent,
  isCard,
  isJoker,
  type Joker,
} from 'standard-deck-rules';
import type { DefinedEvent } from 'standard-deck-rules/define';
import type { Tell } from './telling';

type Cards = readonly (Card | Joker)[];

/** A line of a round's end: stretches of its sentence, and cards to draw. */
export type WhyLine = readonly (string | Cards)[];

const libraryEvents: Record<DefinedEvent['type'] | 'forfeited', true> = {
  committed: true,
  acted: true,
  'card-moved': true,
  'card-revealed': true,
  'cards-lacking': true,
  'cards-gathered': true,
  shuffled: true,
  'totals-changed': true,
  'round-ended': true,
  forfeited: true,
  'game-over': true,
};

const isAnnouncement = ({ type }: GameEvent): boolean => !Object.hasOwn(libraryEvents, type);
const isPlayingCard = (value: unknown): value is Card | Joker => isCard(value) || isJoker(value);
const isShownToAll = (event: GameEvent): boolean =>
  event.type === 'card-revealed' && 'to' in event && event.to === null;

/** The cards of each field that has some. */
const cardsIn = (event: GameEvent): Cards[] =>
  Object.values(event)
    .map((value: unknown) => [value].flat(2).filter(isPlayingCard))
    .filter((cards) => cards.length > 0);

/** A sentence in which each list of these cards gives way to the cards themselves. */
function withCards(sentence: string, cards: Cards): WhyLine {
  if (cards.length === 0) return [sentence];
  const byName = new Map(cards.map((card) => [formatCard(card), card]));
  const name = `(?:${[...byName.keys()].join('|')})`;
  return sentence
    .split(new RegExp(`(${name}(?:(?:,| and)? ${name})*)`))
    .map((part, at) =>
      at % 2 === 0
        ? part
        : [...part.matchAll(new RegExp(name, 'g'))].flatMap(([each]) => byName.get(each) ?? []),
    )
    .filter((part) => part.length > 0);
}

/** Cards that the sentence does not name follow it. */
function linesOf(tell: Tell, announcement: GameEvent): WhyLine[] {
  const fields = cardsIn(announcement);
  return tell([announcement]).map((sentence) => {
    const unnamed = fields.map((cards) =>
      cards.filter((card) => !sentence.includes(formatCard(card))),
    );
    return [...withCards(sentence, fields.flat()), ...unnamed.filter(({ length }) => length > 0)];
  });
}

/**
 * Why a defined game's round ended as it did: the announcements among its `closing` events, or failing
 * those, the cards that were shown. An announcement of a kind that was made `earlier` in the round too,
 * and that cards then follow, is the routine of play, as the last trick is.
 */
export function whyOf(
  tell: Tell,
  earlier: readonly GameEvent[],
  closing: readonly GameEvent[],
): WhyLine[] {
  const routine = new Set(earlier.map(({ type }) => type));
  const lastMove = closing.findLastIndex(({ type }) => type === 'card-moved');
  const lines = closing
    .filter((event, at) => isAnnouncement(event) && (at > lastMove || !routine.has(event.type)))
    .flatMap((announcement) => linesOf(tell, announcement));
  if (lines.length > 0) return lines;
  const shown = closing.filter(isShownToAll);
  return tell(shown).map((sentence) => withCards(sentence, shown.flatMap(cardsIn).flat()));
}
