import { type AnyCard, isAnyCard } from '../cards/card';
import type { GameEvent } from '../core/types';
import { inWords, nameCard } from '../core/words';

// Shortens a log in a game's own words, of which nothing is known but where they name a card.

/** A sentence, and the cards that it stands for if it tells of a card that is moved or shown. */
export interface Line {
  readonly sentence: string;
  /** The words before and after the card. */
  readonly frame: readonly string[];
  readonly cards: (AnyCard | null)[];
}

export function lineOf(sentence: string, { type, card }: GameEvent & { card?: unknown }): Line {
  if (!['card-moved', 'card-revealed'].includes(type) || (card !== null && !isAnyCard(card))) {
    return { sentence, frame: [], cards: [] };
  }
  const frame = sentence.split(new RegExp(nameCard(card), 'i'));
  return { sentence, frame: frame.length === 2 ? frame : [], cards: [card] };
}

function continues(line: Line, next: Line): boolean {
  const [[first], [card]] = [line.cards, next.cards];
  if (first === undefined || card === undefined || (first === null) !== (card === null)) {
    return false;
  }
  return line.frame.length > 0
    ? line.frame.every((words, index) => words === next.frame[index])
    : line.sentence === next.sentence;
}

function merged({ sentence, frame: [before, after], cards }: Line): string {
  if (cards.length < 2) return sentence;
  const named = cards[0] === null ? `${cards.length} cards` : inWords(cards.map(nameCard));
  if (before) return `${before}${named}${after ?? ''}`;
  return cards[0] === null || after === undefined
    ? `${sentence} (${cards.length} times)`
    : `${sentence}; likewise ${inWords(cards.slice(1).map(nameCard))}`;
}

/** One sentence for each run of lines that differ only in their card. */
export function withoutRepeats(given: readonly Line[]): string[] {
  const lines: Line[] = [];
  for (const line of given) {
    const last = lines[lines.length - 1];
    if (last && continues(last, line)) last.cards.push(...line.cards);
    else lines.push(line);
  }
  return lines.map(merged);
}
