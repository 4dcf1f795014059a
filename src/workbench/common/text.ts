export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b and c". */
export const listed = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(items);

/** "a, b or c". */
export const eitherOf = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

/** "1 card", "1,200 games". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;

export const indented = (line: string): string => `  ${line}`;

/** Without case or accents, for matching what a person types. */
export const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The choice that was typed, by its own name or by its name in the person's language. */
export function pick<Choice extends string>(
  choices: readonly Choice[],
  typed: string,
  translate: (choice: Choice) => string = String,
): Choice | undefined {
  return choices.find((choice) => [choice, translate(choice)].map(folded).includes(folded(typed)));
}

/** What a person typed, cut to a length that can be said back. */
export const excerpt = (text: string): string =>
  text.length > 32 ? `${text.slice(0, 32)}…` : text;

/** Rows of cells, lined up. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}
