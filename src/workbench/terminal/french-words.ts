// Nouns and their agreement.
import { type Card, formatCard, rankOf, type Suit, suitOf } from 'standard-deck-rules';

const allOf = new Intl.ListFormat('fr');
const anyOf = new Intl.ListFormat('fr', { type: 'disjunction' });
export const and = (items: readonly string[]): string => allOf.format(items);
export const or = (items: readonly string[]): string => anyOf.format(items);

export const quoted = (text: string): string => `« ${text} »`;

/** In French, 0 and 1 are both singular. */
export const count = (number: number, noun: string): string =>
  `${number} ${noun}${number > 1 ? 's' : ''}`;

const seats = new Map([
  ['jack', { noun: 'valet', article: 'le ' }],
  ['queen', { noun: 'dame', article: 'la ' }],
  ['king', { noun: 'roi', article: 'le ' }],
  ['agent', { noun: 'agent', article: "l'" }],
  ['scientist', { noun: 'savant', article: 'le ' }],
  ['spectator', { noun: 'spectateur', article: 'le ' }],
]);

export const seatName = (player: string): string => seats.get(player)?.noun ?? player;

/** "le valet", "la dame", "l'agent". */
export const the = (player: string): string =>
  `${seats.get(player)?.article ?? ''}${seatName(player)}`;

/** "du valet", "de la dame". */
export const ofThe = (player: string): string => `de ${the(player)}`.replace(/^de le /, 'du ');

/** "au valet", "à la dame". */
export const toThe = (player: string): string => `à ${the(player)}`.replace(/^à le /, 'au ');

/** A participle that agrees with a player: "éliminé", "éliminée". */
export const agreeing = (participle: string, player: string): string =>
  seats.get(player)?.article === 'la ' ? `${participle}e` : participle;

export const suitNames: Readonly<Record<Suit, string>> = {
  spades: 'pique',
  hearts: 'cœur',
  diamonds: 'carreau',
  clubs: 'trèfle',
};

const rankNames = new Map([
  [1, "l'as"],
  [11, 'le valet'],
  [12, 'la dame'],
  [13, 'le roi'],
]);

/** "le 7 de cœur", "l'as de pique". */
export const theCard = (card: Card): string =>
  `${rankNames.get(rankOf(card)) ?? `le ${rankOf(card)}`} de ${suitNames[suitOf(card)]}`;

/** Cards by name, or by number if they are hidden. */
export function theCards(cards: readonly (Card | null)[]): string {
  const hidden = cards.filter((card) => card === null).length;
  const named = cards.filter((card) => card !== null).map(theCard);
  return and(hidden === 0 ? named : [...named, hidden === 1 ? 'une carte' : `${hidden} cartes`]);
}

/** For a board, where names would be too long. */
export const symbols = (cards: readonly Card[]): string =>
  cards.map(formatCard).join(' ') || 'aucune carte';

export const cardNotation =
  'Une carte se tape en lettres anglaises. Valeurs : A as, 2 à 10, J valet, Q dame, K roi. Couleurs : S pique ♠, H cœur ♥, D carreau ♦, C trèfle ♣.';
