import { isJoker, suitOf } from 'standard-deck-rules';
import type { AnyCard } from './types';

const suitName = (card: AnyCard | null | undefined): string =>
  !card || isJoker(card) ? '' : suitOf(card);

/** The lengths of lines that keep each run of a suit whole. A run may be too long for one. */
function bySuit(cards: readonly (AnyCard | null)[], most: number): number[] {
  const starts = [...cards.keys()].filter(
    (at) => at === 0 || suitName(cards[at]) !== suitName(cards[at - 1]),
  );
  const runs = starts.map((start, at) => (starts[at + 1] ?? cards.length) - start);
  return runs.reduce<number[]>((lines, run) => {
    const joined = (lines.at(-1) ?? most) + run;
    return joined <= most ? lines.with(-1, joined) : [...lines, run];
  }, []);
}

/**
 * How many cards go in each line of a fan, with at most `most` in any. Cards that are sorted by suit
 * break between suits, if that takes no more lines.
 */
export function linesOf(cards: readonly (AnyCard | null)[], most: number): number[] {
  const count = Math.max(Math.ceil(cards.length / most), 1);
  const isSorted = bySuit(cards, 0).length === new Set(cards.map(suitName)).size;
  const suited = bySuit(cards, most);
  if (isSorted && suited.length === count && suited.every((line) => line <= most)) return suited;
  return Array.from({ length: count }, (_, line) => Math.ceil((cards.length - line) / count));
}
