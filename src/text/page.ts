import type { AnyCard } from '../cards/card';
import { formatCard } from '../cards/spelling';
import { printable } from '../input/printable';

/** A line, or the phrases of one, which are kept whole where they fit. Empty lines part sections. */
export type Line = string | readonly string[];

const pageWidth = 60;

/** Errs on the wide side: from Hangul up, all but dashes, quotes and suits take two columns. */
function widthOf(text: string): number {
  return text.replace(/[^ -\u10ff\u2010-\u2027♠-♧]/gu, '..').length;
}

function wrap(line: Line): string[] {
  if (typeof line === 'string' && widthOf(printable(line)) <= pageWidth) return [printable(line)];
  const phrases = (typeof line === 'string' ? [line] : line).map(printable);
  const indent = `${/^ {0,8}/.exec(phrases[0] ?? '')?.[0] ?? ''}  `;
  const fits = (text: string): boolean => widthOf(text) <= pageWidth;
  const lines: string[] = [];
  function add(piece: string, gap: string): void {
    const last = lines.pop();
    if (last === undefined) lines.push(piece);
    else if (fits(last + gap + piece)) lines.push(last + gap + piece);
    else lines.push(last, indent + piece);
  }
  for (const phrase of phrases) {
    for (const word of fits(indent + phrase)
      ? [phrase]
      : (phrase.match(/^ {0,8}[^ ]+|[^ ]+/g) ?? [])) {
      const pieces = fits(indent + word) ? [word] : Array.from(word);
      pieces.forEach((piece, index) => {
        add(piece, index === 0 ? ' ' : '');
      });
    }
  }
  return lines;
}

/** The only way out for a view's text: printable, and no wider than the page. */
export function page(lines: readonly Line[]): string {
  const text = lines.flatMap(wrap).map((line) => line.trimEnd());
  return text
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+|\n+$/g, '');
}

/** A label, then items with commas between them. */
export function listLine(label: string, items: readonly string[]): Line {
  const last = items.length - 1;
  return [
    `${label}:`,
    ...(last < 0 ? ['none'] : items.map((item, at) => (at < last ? `${item},` : item))),
  ];
}

/** Rows of short cells, in columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widthAt = (at: number): number => Math.max(...rows.map((row) => row[at]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widthAt(at)))
      .join('  ')
      .trimEnd(),
  );
}

export function nameCards(cards: readonly AnyCard[]): string {
  return cards.map(formatCard).join(' ') || 'none';
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
