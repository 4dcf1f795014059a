import * as v from 'valibot';
import { listOf, type Schema } from '../input/schema';
import { type AnyCard, type Card, fullDeck, isAnyCard, isCard } from './card';

export function card(): Schema<Card> {
  return v.custom<Card>(isCard, 'card');
}

export function cards(most: number = fullDeck.length): Schema<Card[]> {
  return listOf(card(), most);
}

export function anyCard(): Schema<AnyCard> {
  return v.custom<AnyCard>(isAnyCard, 'card');
}
