// What chat users and language models put around a move.

/** Each takes off one layer. The first that changes the text is used. */
const layers: readonly (readonly [pattern: RegExp, rest: string])[] = [
  // Marks that cannot be seen, which come with pasted text.
  [/[\u200B-\u200F\u2060\uFEFF]/g, ''],
  [/^```(?:\w*\r?\n)?([^]*)```$/, '$1'],
  // One mark at a time, since a name may end in one. A question is no move.
  [/[.!,;:…。！]$/, ''],
  [/^(?:[-*•>]\s|\/|(?:my )?(?:move|action|answer):|I(?:['’]ll| will)?\s)/i, ''],
  // The first span in emphasis, code marks, quotes or brackets, be it the whole move or a part.
  [
    /(^|[\s,])(?:(\*{1,3}|_{1,3}|`{1,2}|["'])(\S.*?)\2|[“„‘«「([](.+?)[”“’»」)\]])(?=$|[\s,:])/,
    '$1$3$4',
  ],
  // After a label, as in `wild card: 8H suit=clubs`.
  [/:\s|=/g, ' '],
];

const mostLayers = 24;

/**
 * The text as typed, and then with one more layer off each time. A game's names may hold any of these
 * marks, so the first form that reads as a move is the one meant.
 */
export function* unwrappings(text: string): Generator<string> {
  yield text;
  let rest = text.trim();
  for (let count = 0; count < mostLayers; count++) {
    const layer = layers.find(([pattern]) => rest.search(pattern) >= 0);
    if (!layer) return;
    yield (rest = rest.replace(...layer).trim());
  }
}
