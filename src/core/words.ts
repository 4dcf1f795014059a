import type { AnyCard, Card } from '../cards/card';
import { formatCard } from '../cards/spelling';
import type { Refusal } from '../input/rules-error';
import { refuse } from './details';

// English that the games share.

/** "a", "a and b", "a, b and c". */
export function inWords(items: readonly string[], link: 'and' | 'or' = 'and'): string {
  return [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(` ${link} `);
}

/** "Ann and Ben win: higher score (Ann and Ben 9, Cat 4)". */
export function describeWin(winners: readonly string[], why: string, scores?: string): string {
  const verb = winners.length > 1 ? 'win' : 'wins';
  return `${inWords(winners) || 'Nobody'} ${verb}: ${why}${scores ? ` (${scores})` : ''}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function nameCard(card: AnyCard | null): string {
  return card === null ? 'a card' : formatCard(card);
}

export function notInHand(player: string, card: Card): Refusal {
  const message = `the ${player} does not hold ${formatCard(card)}; choose a card in hand`;
  return refuse('card-not-in-hand', message, { player, card });
}
