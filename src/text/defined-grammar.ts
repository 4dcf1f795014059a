import type { AnyCard } from '../cards/card';
import { findCard, findJoker, findSuit } from '../cards/spelling';
import { asHeld } from '../define/actions';
import type { Plan } from '../define/definition/plan';
import type { Field } from '../define/definition/types/layout';
import type { Fields } from '../input/untrusted';
import { nameFinder, type NameFinder } from './names';
import {
  cardAt,
  type CardFinder,
  isOneOf,
  listsAt,
  numbersAt,
  type Reading,
  type Word,
} from './words';

interface Slot {
  readonly name: string;
  readonly findName: NameFinder<string>;
  readonly findValue: NameFinder<unknown>;
}

/** Finds a choice by its name or number, or failing that by another way to write its suit. */
function choiceFinder(choices: readonly (string | number)[]): NameFinder<unknown> {
  const findName = nameFinder(choices);
  const suited = choices
    .map((choice) => [choice, findSuit(String(choice))] as const)
    .filter(([, suit]) => suit);
  // Among other choices, a letter may stand for something else: `c` for `call`.
  const isClear = (name: string | number): boolean =>
    suited.length === choices.length || !/^[a-z]$/i.test(String(name));
  return (words, start) => {
    const numbers = numbersAt(words, start).filter(([value]) => choices.includes(value));
    const named = [...findName(words, start), ...numbers];
    const typed = words[start]?.text ?? '';
    if (named.length > 0 || suited.length === 0 || !isClear(typed)) return named;
    return suited
      .filter(([choice, suit]) => suit === findSuit(typed) && isClear(choice))
      .map(([choice]) => [choice, start + 1]);
  };
}

function valueFinder(kind: Field, find: CardFinder<AnyCard>): NameFinder<unknown> {
  if (typeof kind !== 'string') return choiceFinder(kind);
  if (kind === 'number') return numbersAt;
  if (kind === 'boolean') {
    return (words, start) => {
      const isTrue = isOneOf(words[start], 'yes', 'y', 'true');
      return isTrue || isOneOf(words[start], 'no', 'n', 'false') ? [[isTrue, start + 1]] : [];
    };
  }
  if (kind === 'card') {
    return (words, start) => {
      const reading = cardAt(words, start, find);
      return reading ? [reading] : [];
    };
  }
  return (words, start) =>
    listsAt(words, start, find).map(([cards, end]) => [asHeld(kind, cards), end]);
}

/** The first two that differ, which is enough to show that a text is ambiguous. */
export function firstTwo(readings: readonly Fields[]): Fields[] {
  const [first, ...rest] = readings;
  if (!first) return [];
  const differs = (other: Fields): boolean =>
    Object.keys(first).some((name) => String(first[name]) !== String(other[name]));
  const second = rest.find(differs);
  return second ? [first, second] : [first];
}

/** Ways to fill every slot from all the words after `start`: by name in any order, or bare in order. */
function fill(
  all: readonly Slot[],
  words: readonly Word[],
  start: number,
  byName: boolean,
): Fields[] {
  // Lists of cards side by side can be cut in very many ways, so no remainder is read twice.
  const known = new Map<string, Fields[]>();
  function from(slots: readonly Slot[], at: number): Fields[] {
    if (slots.length === 0) return at === words.length ? [{}] : [];
    const key = `${at} ${slots.map((slot) => all.indexOf(slot)).join()}`;
    const readings =
      known.get(key) ??
      firstTwo(
        (byName ? slots : slots.slice(0, 1)).flatMap((slot) => {
          const starts = byName ? slot.findName(words, at).map(([, end]) => end) : [at];
          const values = starts.flatMap((each): Reading<unknown>[] => slot.findValue(words, each));
          const others = slots.filter((other) => other !== slot);
          return values.flatMap(([value, end]) =>
            from(others, end).map((rest) => ({ [slot.name]: value, ...rest })),
          );
        }),
      );
    known.set(key, readings);
    return readings;
  }
  return from(all, start);
}

/** Reads a defined game's moves. Names may be anything, so it tries every way to read the words. */
export function moveReader({ actions: kinds, pack }: Plan): (words: readonly Word[]) => Fields[] {
  const find: CardFinder<AnyCard> = pack.hasJokers
    ? (text) => findCard(text) ?? findJoker(text)
    : findCard;
  const findType = nameFinder([...kinds.keys()]);
  const slotsByType = new Map(
    [...kinds].map(([type, fields]) => [
      type,
      fields.map(([name, kind]) => ({
        name,
        findName: nameFinder([name]),
        findValue: valueFinder(kind, find),
      })),
    ]),
  );
  return (words) =>
    firstTwo(
      findType(words, 0).flatMap(([type, end]) =>
        [true, false]
          .flatMap((byName) => fill(slotsByType.get(type) ?? [], words, end, byName))
          .map((fields) => ({ type, ...fields })),
      ),
    );
}
