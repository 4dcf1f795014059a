import { counted } from '../../../common/text';
import type { DrawnPile } from './piles';

/** A pile as a screen reader hears it. */
export function spokenName({ label, cards }: DrawnPile): string {
  const hidden = cards.filter(({ card, isGlimpsed }) => !card || isGlimpsed).length;
  if (hidden === 0) return `${label}, ${counted(cards.length, 'card')}`;
  const which = hidden === cards.length ? '' : `, ${hidden}`;
  return `${label}, ${counted(cards.length, 'card')}${which} face down`;
}
