import { describe, expect, it } from 'vitest';
import {
  colorOf,
  formatCard,
  fullDeck,
  isCard,
  isFace,
  parseCard,
  rankOf,
  suitOf,
} from '../../src';
import { codeOf } from '../support/helpers';

const ranks = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const suits = [
  ['S', 'spades', 'black', '♠'],
  ['H', 'hearts', 'red', '♥'],
  ['D', 'diamonds', 'red', '♦'],
  ['C', 'clubs', 'black', '♣'],
];

it('lists the 52 cards by suit and rank, frozen', () => {
  expect(fullDeck).toEqual(suits.flatMap(([letter]) => ranks.map((rank) => rank + letter)));
  expect(Object.isFrozen(fullDeck)).toBe(true);
});

it.each(suits)('knows every card of suit %s', (letter, suit, color, symbol) => {
  ranks.forEach((rank, index) => {
    const card = rank + letter;
    const facts = [isCard, rankOf, suitOf, colorOf, isFace, formatCard].map((fact) => fact(card));
    expect(facts).toEqual([true, index + 1, suit, color, 'JQK'.includes(rank), rank + symbol]);
    expect(parseCard(formatCard(card))).toBe(card);
    expect(parseCard(card.toLowerCase())).toBe(card);
  });
});

it.each(['10h', 'TH', '', 'constructor', 7, null, ['AS']])('takes %j for no card', (value) => {
  expect(isCard(value)).toBe(false);
  for (const fact of [rankOf, suitOf, colorOf, isFace, formatCard]) {
    expect(codeOf(() => fact(value))).toBe('invalid-card');
  }
});

describe('parseCard', () => {
  it.each(['10h', ' TH ', 'th', '10♥', '10♥\uFE0F', '10♥\uFE0E', '10 ♡', '\t10H\r\n', '10\u00A0H'])(
    'reads %j',
    (text) => expect(parseCard(text)).toBe('10H'),
  );

  it('reads outlined suits', () => {
    expect(['A♤', 'A♢', 'A♧'].map(parseCard)).toEqual(['AS', 'AD', 'AC']);
  });

  it.each([
    '',
    'H',
    '10',
    '1H',
    '11H',
    '010H',
    'H10',
    '10HH',
    'AS 2S',
    'Aſ',
    10,
    undefined,
    ['AS'],
  ])('refuses %j', (text) => expect(codeOf(() => parseCard(text))).toBe('invalid-card'));
});
