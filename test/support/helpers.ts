import { expect } from 'vitest';
import { fullDeck, isRulesError } from '../../src';

/** A trip through JSON: an equal value that is unfrozen and new to the library. */
export const viaJson = (value) => JSON.parse(JSON.stringify(value));

export const cards = (text = '') => text.split(' ').filter(Boolean);

export const pick = (items, random) => items[Math.floor(random() * items.length)];

export function shuffle(items, random) {
  return items
    .map((item) => [random(), item])
    .sort((a, b) => a[0] - b[0])
    .map(([, item]) => item);
}

/** Every object and list inside a value, itself included. */
export function objectsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

export function deepFreeze(value) {
  objectsIn(value).forEach(Object.freeze);
  return value;
}

const deck = new Set(fullDeck);
const letters = { '♠': 'S', '♥': 'H', '♦': 'D', '♣': 'C' };

/** Every card that a value names, as data or in the words of a message. */
export function cardsNamedIn(value) {
  const text = JSON.stringify(value).replace(/[♠♥♦♣]/g, (symbol) => letters[symbol]);
  return (text.match(/\b\w{2,3}\b/g) ?? []).filter((word) => deck.has(word));
}

/** The `RulesError` that a call throws. Anything else fails the test. */
export function errorOf(call) {
  try {
    call();
  } catch (error) {
    if (isRulesError(error)) return error;
    throw error;
  }
  return expect.unreachable('the call was accepted');
}

export const codeOf = (call) => errorOf(call).code;

/** Pearson's statistic for counts that should all be alike. */
export function chiSquare(counts) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
}

/** What `chiSquare` stays under, for this many fair counts, with five deviations to spare. */
export const fairLimit = (cells) => cells - 1 + 5 * Math.sqrt(2 * (cells - 1));

export function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
