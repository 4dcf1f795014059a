import { type AnyCard, fullDeck, isAnyCard, isCard } from '../cards/card';
import type { Opening } from '../core/openings';
import { isCardList } from '../define/actions';
import type { Kinds, Plan } from '../define/definition/plan';
import type { Field } from '../define/definition/types/layout';
import { isSameJson } from '../input/json';
import type { Fields } from '../input/untrusted';
import { readBareJokers } from './bare-jokers';
import { moveReader } from './defined-grammar';
import { printable, quoted, spellOut } from '../input/printable';
import type { Notation } from './style';
import { wordsIn } from './words';

const samples = { card: '7H', cards: ['7H'], sequence: ['7H'], number: 1, boolean: true };

/** Quoted names leave one reading, and text with no colon is no key. */
const beyondDoubt = (name: string): string => quoted(name).replace(/:/g, spellOut);

/** A card, some cards, a number or a boolean. */
function spellValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return [value as AnyCard | number].flat().join(' ') || 'none';
}

function spell(kinds: Kinds, move: Fields, spellName: (name: string) => string): string {
  const type = move.type as string;
  const fields = kinds.get(type) ?? [];
  const parts = fields.flatMap(([name, kind]) => {
    const value = move[name];
    const written = typeof kind === 'string' ? spellValue(value) : spellName(String(value));
    return fields.length > 1 ? [spellName(name), written] : written;
  });
  return [spellName(type), ...parts].join(' ');
}

/** An open move, with its cards in this order: "raise 4 to 200", "lay any 1 to 4 of 2C 7H KS". */
export function writeOpening(
  { actions }: Plan,
  { first, ranges }: Opening,
  order: readonly AnyCard[],
): string {
  const phrases = Object.entries(ranges).map(([name, { least, most, cards }]) => {
    const span = least === most ? `${least}` : `${least} to ${most}`;
    const shown = cards && [...cards].sort((a, b) => order.indexOf(a) - order.indexOf(b));
    return [name, shown ? `any ${span} of ${shown.join(' ')}` : span] as const;
  });
  return spell(actions, { ...first, ...Object.fromEntries(phrases) }, String);
}

function valueInKey({ pack }: Plan, kind: Field, part: string): unknown {
  if (typeof kind !== 'string') return kind.find((choice) => String(choice) === part);
  if (kind === 'boolean') return [true, false].find((value) => String(value) === part);
  if (kind === 'number') {
    return [Number(part)].find((value) => Number.isFinite(value) && String(value) === part);
  }
  const isOne = pack.hasJokers ? isAnyCard : isCard;
  if (kind === 'card') return isOne(part) ? part : undefined;
  const cards = part ? part.split(',') : [];
  return cards.every(isOne) ? cards : undefined;
}

function readKey(plan: Plan, text: string): Fields | undefined {
  const { players, actions: kinds } = plan;
  const [player = '', type = '', ...parts] = text
    .split(':')
    .map((part) => part.replace(/%25|%3A/g, decodeURIComponent));
  const fields = kinds.get(type);
  if (!players.includes(player) || fields?.length !== parts.length) return undefined;
  const values = fields.map(
    ([name, kind], at) => [name, valueInKey(plan, kind, parts[at] ?? '')] as const,
  );
  if (values.some(([, value]) => value === undefined)) return undefined;
  return { type, player, ...Object.fromEntries(values) };
}

/** A bound on the length of any move or key: at worst, a character is spelt out in six. */
function longestMove({ players, actions: kinds, pack }: Plan): number {
  const roomFor = (names: readonly (string | number)[]): number =>
    6 * Math.max(...names.map((name) => String(name).length)) + 3;
  const roomForValue = (kind: Field): number =>
    isCardList(kind)
      ? 4 * Math.max(fullDeck.length, pack.cards.length)
      : roomFor(typeof kind === 'string' ? [-Number.MAX_VALUE] : kind);
  const lengths = [...kinds].map(([type, fields]) =>
    fields.reduce(
      (sum, [name, kind]) => sum + roomFor([name]) + roomForValue(kind),
      roomFor([type]),
    ),
  );
  return roomFor(players) + Math.max(...lengths);
}

export function definedNotation(plan: Plan): Notation {
  const kinds = plan.actions;
  const read = moveReader(plan);

  /** The plainest spelling that can only be read as this move. */
  function write(action: object): string {
    const move = action as Fields;
    const isClear = (text: string): boolean => {
      if (text !== printable(text).replace(/\s+/g, ' ').trim()) return false;
      const [reading, other] = readKey(plan, text) ? [] : read(wordsIn(text));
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
    return [name, typeof kind !== 'string' ? kind[0] : samples[kind]] as const;
  });
  return {
    example: write({ type, ...Object.fromEntries(someValues) }),
    longest: longestMove(plan),
    write,
    read(words, view) {
      const moves = read(words);
      return moves.length > 0 ? moves : readBareJokers(plan, read, words, view);
    },
    readKey: (text) => readKey(plan, text),
  };
}
