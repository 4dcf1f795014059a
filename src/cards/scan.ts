import { isNested } from '../input/untrusted';
import { type AnyCard, isAnyCard } from './card';
import { readTypedCard } from './spelling';

/** Visits each text in some JSON. `enter` names the place under a key; a list's items share theirs. */
function scan(
  json: unknown,
  place: string,
  enter: (key: string, place: string) => string,
  visit: (text: string, place: string) => void,
): void {
  if (typeof json === 'string') {
    visit(json, place);
  } else if (Array.isArray(json)) {
    for (const item of json) scan(item, place, enter, visit);
  } else if (isNested(json)) {
    for (const key of Object.keys(json)) scan(json[key], enter(key, place), enter, visit);
  }
}

/** The fields that hold players' names, which may be spelt as cards are. */
const nameFields = ['player', 'viewer', 'activePlayers', 'winners'];

/** The cards that are whole values in some JSON, in order, each once. */
export function cardsIn(json: unknown, players: readonly unknown[] = []): AnyCard[] {
  const found = new Set<AnyCard>();
  const note = (text: string, field: string): void => {
    if (isAnyCard(text) && !(nameFields.includes(field) && players.includes(text))) found.add(text);
  };
  scan(json, '', (key) => key, note);
  return [...found];
}

const cardInWords =
  /(?<![A-Za-z0-9])(?:(?:10|[2-9AJQK])(?:[SHDC](?![A-Za-z0-9])|[♠♥♦♣♤♡♢♧])|(?:[RB]J|(?:[Rr]ed|[Bb]lack) [Jj]oker)(?![A-Za-z0-9]))/g;

/** The cards that some JSON names, by path: as values, as keys and in words, as in `7H`, `7♥` or `red joker`. */
export function mentionsIn(json: unknown, root: string): Map<string, AnyCard[]> {
  const found = new Map<string, AnyCard[]>();
  const note = (text: string, path: string): void => {
    for (const word of isAnyCard(text) ? [text] : (text.match(cardInWords) ?? [])) {
      if (!found.has(path)) found.set(path, []);
      found
        .get(path)
        ?.push(isAnyCard(word) ? word : readTypedCard(word, 'invalid-card', 'card', true));
    }
  };
  const enter = (key: string, path: string): string => {
    if (!isAnyCard(key)) return `${path}.${key}`;
    note(key, path);
    return path;
  };
  scan(json, root, enter, note);
  return found;
}

export function cardsNamedIn(json: unknown): AnyCard[] {
  return [...mentionsIn(json, '').values()].flat();
}
