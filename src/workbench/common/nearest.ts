import { distance } from 'fastest-levenshtein';
import { folded } from './text';

/** The choice that `typed` looks like a slip for, if there is one. */
export function nearest(typed: string, choices: readonly string[]): string | undefined {
  const slips = (choice: string): number => distance(folded(typed), folded(choice));
  const most = typed.length < 4 ? Math.floor(typed.length / 3) : Math.max(2, typed.length / 4);
  return choices.filter((choice) => slips(choice) <= most).sort((a, b) => slips(a) - slips(b))[0];
}

/** A sentence to add to a refusal, with its space before it, or nothing. */
export const didYouMean = (near: string | undefined): string =>
  near === undefined ? '' : ` Did you mean ${near}?`;
