import { type AnyCard, fullDeck, isCard } from '../cards/card';
import type { Kinds } from '../define/definition/plan';
import { isSameJson } from '../input/json';
import type { Fields } from '../input/untrusted';
import { type Kind, moveReader } from './defined-grammar';
import { printable, quoted, spellOut } from '../input/printable';
import type { Notation } from './style';
import { wordsIn } from './words';

/** Quoted names leave one reading, and text with no colon is no key. */
const beyondDoubt = (name: string): string => quoted(name).replace(/:/g, spellOut);

function spell(kinds: Kinds, move: Fields, spellName: (name: string) => string): string {
  const type = move.type as string;
  const fields = kinds.get(type) ?? [];
  const parts = fields.flatMap(([name, kind]) => {
    const value = move[name];
    const written =
      typeof kind === 'string'
        ? [value as AnyCard].flat().join(' ') || 'none'
        : spellName(String(value));
    return fields.length > 1 ? [spellName(name), written] : written;
  });
  return [spellName(type), ...parts].join(' ');
}

function valueInKey(kind: Kind, part: string): unknown {
  if (typeof kind !== 'string') return kind.find((choice) => String(choice) === part);
  if (kind === 'card') return isCard(part) ? part : undefined;
  const cards = part ? part.split(',') : [];
  return cards.every(isCard) ? cards : undefined;
}

function readKey(players: readonly string[], kinds: Kinds, text: string): Fields | undefined {
  const [player = '', type = '', ...parts] = text
    .split(':')
    .map((part) => part.replace(/%25|%3A/g, decodeURIComponent));
  const fields = kinds.get(type);
  if (!players.includes(player) || fields?.length !== parts.length) return undefined;
  const values = fields.map(
    ([name, kind], at) => [name, valueInKey(kind, parts[at] ?? '')] as const,
  );
  if (values.some(([, value]) => value === undefined)) return undefined;
  return { type, player, ...Object.fromEntries(values) };
}

/** A bound on the length of any move or key: at worst, a character is spelt out in six. */
function longestMove(players: readonly string[], kinds: Kinds): number {
  const roomFor = (names: readonly (string | number)[]): number =>
    6 * Math.max(...names.map((name) => String(name).length)) + 3;
  const roomForValue = (kind: Kind): number =>
    typeof kind === 'string' ? 4 * (kind === 'card' ? 1 : fullDeck.length) : roomFor(kind);
  const lengths = [...kinds].map(([type, fields]) =>
    fields.reduce(
      (sum, [name, kind]) => sum + roomFor([name]) + roomForValue(kind),
      roomFor([type]),
    ),
  );
  return roomFor(players) + Math.max(...lengths);
}

export function definedNotation(players: readonly string[], kinds: Kinds): Notation {
  const read = moveReader(kinds);

  /** The plainest spelling that can only be read as this move. */
  function write(action: object): string {
    const move = action as Fields;
    const isClear = (text: string): boolean => {
      if (text !== printable(text).replace(/\s+/g, ' ').trim()) return false;
      const [reading, other] = readKey(players, kinds, text) ? [] : read(wordsIn(text));
      return (
        !other &&
        Object.entries(reading ?? { type: null }).every(([name, value]) =>
          isSameJson(value, move[name]),
        )
      );
    };
    for (const spellName of [String, quoted]) {
      const text = spell(kinds, move, spellName);
      if (isClear(text)) return text;
    }
    return spell(kinds, move, beyondDoubt);
  }

  const [type, fields] = [...kinds][0] ?? ['', []];
  const someValues = fields.map(([name, kind]) => {
    return [name, typeof kind !== 'string' ? kind[0] : kind === 'card' ? '7H' : ['7H']] as const;
  });
  return {
    example: write({ type, ...Object.fromEntries(someValues) }),
    longest: longestMove(players, kinds),
    write,
    read,
    readKey: (text) => readKey(players, kinds, text),
  };
}
