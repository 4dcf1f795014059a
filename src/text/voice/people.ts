import { findCard, findJoker } from '../../cards/spelling';
import { printable } from '../../input/printable';
import { readSettings } from '../../input/settings';
import { reject } from '../../input/untrusted';

const longestName = 200;

/** Words that the sentences use for somebody else. */
const reserved = /^(you|your|yours|nobody|everyone|both|each player|the dealer|a card)$/;

/** Joiners drive no terminal, and some scripts and emoji need them. */
function cleaned(name: string): string {
  return name
    .trim()
    .split(/(?<=[^\0-\x7f])([\u200c\u200d])(?=[^\0-\x7f])/)
    .map((part, at) => (at % 2 === 1 ? part : printable(part)))
    .join('');
}

/** The names that were given, safe to print, by seat. A blank one counts as none. */
export function readPeople(players: readonly string[], names: unknown): Map<string, string> {
  const people = new Map<string, string>();
  for (const [player, name] of Object.entries(readSettings('options.names', players, names))) {
    if (name === null) continue;
    if (typeof name !== 'string' || name.length > longestName) {
      const expected = `text of at most ${longestName} characters, or null`;
      reject('invalid-options', `options.names.${player}`, expected, name);
    }
    if (name.trim() !== '') people.set(player, cleaned(name));
  }
  return people;
}

function folded(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

function isCardName(name: string): boolean {
  // "Ah" and "Ad" are likelier to be people.
  const isWord = /^\p{L}\p{Ll}$/u.test(name);
  return !isWord && (findCard(name) ?? findJoker(name)) !== undefined;
}

/** What to call each seat. A name that could be taken for anything else gets its seat: "Sam (North)". */
export function distinctNames(
  labels: ReadonlyMap<string, string>,
  people: ReadonlyMap<string, string>,
): Map<string, string> {
  const shown = new Map([...labels, ...people]);
  const bare = (name: string): string => folded(name).replace(/^the /, '');
  const isUnclear = ([player, name]: readonly [string, string]): boolean =>
    shown.get(player) === name &&
    (reserved.test(folded(name)) ||
      isCardName(name) ||
      [...shown].some(([other, each]) => other !== player && bare(each) === bare(name)));
  // A name may also be what another has just become.
  for (let unclear; (unclear = [...people].filter(isUnclear)).length > 0;) {
    for (const [player, name] of unclear) shown.set(player, `${name} (${labels.get(player)})`);
  }
  return shown;
}
