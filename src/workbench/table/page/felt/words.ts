import { formatCard, isCard, isJoker } from 'standard-deck-rules';
import { capital } from '../../../common/text';
import type { AnyCard } from './types';

/** A name from code as words: "spadesBroken" and "spades-broken" are both "spades broken". */
const spaced = (name: string): string =>
  name
    .replace(
      /(\p{Ll})(\p{Lu})(?=\p{Ll})/gu,
      (_, end: string, start: string) => `${end} ${start.toLowerCase()}`,
    )
    .replace(/(?<=.)[-_]+(?=.)/g, ' ');

export const labelOf = (name: string): string => capital(spaced(name));

export const isAnyCard = (value: unknown): value is AnyCard => isCard(value) || isJoker(value);

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Any JSON in a few words. */
export function inWords(value: unknown): string {
  if (isAnyCard(value)) return formatCard(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object' || value === null)
    return String((value as string | number | boolean | null | undefined) ?? '') || 'none';
  const parts = Array.isArray(value)
    ? value.map(bracketed)
    : Object.entries(value).map(([name, part]) => `${spaced(name)} ${bracketed(part)}`);
  return parts.join(', ') || 'none';
}

function bracketed(value: unknown): string {
  const hasParts = typeof value === 'object' && Object.keys(value ?? {}).length > 0;
  return hasParts ? `(${inWords(value)})` : inWords(value);
}
