import type { Card } from '../cards/card';
import { formatCard } from '../cards/spelling';
import { fail, type Refusal } from '../errors/rules-error';

// English that the games share.

/** "a", "a and b", "a, b and c". */
export function inWords(items: readonly string[]): string {
  return [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(' and ');
}

export function nameCard(card: Card | null): string {
  return card === null ? 'a card' : formatCard(card);
}

export function notInHand(player: string, card: Card): Refusal {
  return {
    code: 'card-not-in-hand',
    message: `the ${player} does not hold ${formatCard(card)}; choose a card in hand`,
  };
}

/**
 * Events and outcomes have no schema, which would cost every bundle for the sake of a label.
 * One of an unknown kind gives no text, and one that lacks a field shows it; both are refused.
 */
export function describeSafely(what: string, describe: () => string): string {
  try {
    const text = describe();
    if (text.length < 500 && !/undefined|null|NaN|\[object/.test(text)) return text;
  } catch {
    // Refused below.
  }
  return fail('invalid-options', `this is no ${what} of this game; pass one that the game gave`);
}
