import { hasCode } from 'standard-deck-rules';
import { listedMoves } from 'standard-deck-rules/ui';
import { choicesAfter, isRange, type Range } from '../../../common/choices';
import type { PlainAction } from '../felt/types';
import { readAmount } from './amounts';
import { type Choice, movesFor } from './choice';
import { byType, cardsOf, type Fields, fieldsOf, takesCards, valuesIn } from './fields';
import { mostListed } from './reach';
import type { Turn } from './turn';

/** A field that is set before the rest, as the lot in a bid of any amount. */
export interface Setting {
  readonly field: string;
  readonly values: readonly unknown[];
  readonly value: unknown;
}

export interface Amount extends Range {
  readonly field: string;
  /** The only numbers allowed, if the author listed them all. */
  readonly steps: readonly number[] | null;
  /** Those that the author listed beside a range. */
  readonly usual: readonly number[];
}

/** How the bar offers the moves of one type. */
export interface Offer {
  readonly type: string;
  readonly settings: readonly Setting[];
  readonly form: 'buttons' | 'chips' | 'amounts';
  /** The moves that the settings leave. With amounts, any of them is a model for the rest. */
  readonly moves: readonly [PlainAction, ...PlainAction[]];
  /** For chips: one row, or a grid, with a gap for each move that is not legal. */
  readonly rows: readonly (readonly (PlainAction | null)[])[];
  readonly amounts: readonly Amount[];
}

/** What fits a phone. */
const grid = { columns: 8, rows: 6 };
const mostUsual = 5;
/** Fewer numbers than this are chips, even in a range. */
const leastForSlider = 5;

/** The moves for the bar: those of the choice, and those that are not chosen on the table. */
export function movesOnOffer(turn: Turn, choice: Choice): PlainAction[] {
  const chosen = movesFor(turn, choice);
  const isAlone = ({ type }: PlainAction): boolean =>
    turn.cardless.filter(({ move }) => move.type === type).length === 1;
  const standing = turn.cardless
    .filter(({ move, marks }) => marks.length === 0 || isAlone(move))
    .map(({ move }) => move);
  return [...chosen.filter((move) => !standing.includes(move)), ...standing];
}

/** `wanted` has the settings that the person has changed, by the type of move. */
export function offersOf(
  turn: Turn,
  choice: Choice,
  wanted: Readonly<Record<string, Fields>> = {},
): Offer[] {
  return byType(movesOnOffer(turn, choice)).map((moves) => {
    const [{ type }] = moves;
    return offerOf(turn, moves, {
      ...(choice.hint?.type === type && choice.hint),
      ...wanted[type],
    });
  });
}

function offerOf(turn: Turn, moves: Offer['moves'], wanted: Fields): Offer {
  const [first] = moves;
  const { type } = first;
  const kinds = turn.kinds[type] ?? {};
  const plain = { type, moves, settings: [], rows: [], amounts: [] };
  const varying = fieldsOf(first).filter((field) => valuesIn(moves, field).length > 1);
  const amounts = varying.flatMap((field) => amountOf(turn, moves, field, varying) ?? []);
  const others = varying.filter((field) => amounts.every((each) => each.field !== field));
  const [lead, second, third] = others;

  if (lead === undefined) return { ...plain, amounts, form: amounts[0] ? 'amounts' : 'buttons' };
  if (!amounts[0]) {
    if (others.some((field) => takesCards(kinds[field]))) return { ...plain, form: 'buttons' };
    if (second === undefined) return { ...plain, form: 'chips', rows: [moves] };
    const rows = third === undefined && gridOf(turn, moves, lead, second);
    if (rows) return { ...plain, form: 'chips', rows };
  }

  const values = valuesIn(moves, lead);
  const isSame = (one: unknown, other: unknown): boolean =>
    JSON.stringify(one) === JSON.stringify(other);
  const value = values.find((each) => isSame(each, wanted[lead])) ?? values[0];
  const left = moves.filter((move) => isSame(move[lead], value)) as [PlainAction];
  const rest = offerOf(turn, left, wanted);
  return { ...rest, settings: [{ field: lead, values, value }, ...rest.settings] };
}

/** The field with more values runs across. All that an author lists keep their places, if they fit. */
function gridOf(turn: Turn, moves: Offer['moves'], ...fields: string[]): Offer['rows'] | null {
  const [across, down] = fields
    .map((field) => {
      const kind = turn.kinds[moves[0].type]?.[field];
      const isShort = typeof kind === 'object' && kind.length <= grid.columns;
      return { field, values: isShort ? kind : valuesIn(moves, field) };
    })
    .sort((a, b) => b.values.length - a.values.length);
  if (!across || !down || across.values.length > grid.columns || down.values.length > grid.rows)
    return null;
  return down.values.map((row) =>
    across.values.map(
      (column) =>
        moves.find((move) => move[down.field] === row && move[across.field] === column) ?? null,
    ),
  );
}

function amountOf(
  { game, view }: Turn,
  moves: Offer['moves'],
  field: string,
  varying: readonly string[],
): Amount | null {
  const numbers = valuesIn(moves, field) as number[];
  if (!numbers.every(Number.isInteger)) return null;
  const fixed = Object.entries(moves[0]).filter(([name]) => !varying.includes(name));
  const range = choicesAfter(game, view, Object.fromEntries(fixed)).choices[field];
  const rising = (list: readonly number[]): number[] => list.toSorted((a, b) => a - b);
  if (!isRange(range)) {
    const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
    const isLong = numbers.length > mostListed;
    return isLong ? { field, least, most, steps: rising(numbers), usual: [] } : null;
  }
  // Beside a card, a few numbers are places to put it.
  const fewest = cardsOf(moves[0]).length > 0 ? mostListed : leastForSlider;
  if (range.most - range.least < fewest) return null;
  const alike = listedMoves(game, view).filter((move) =>
    fixed.every(([name, value]) => JSON.stringify(move[name]) === JSON.stringify(value)),
  );
  const usual = rising(valuesIn(alike, field) as number[]).filter(
    (value) => value > range.least && value < range.most,
  );
  const every = Math.ceil(usual.length / mostUsual);
  return { ...range, field, steps: null, usual: usual.filter((_, at) => at % every === 0) };
}

/** The move with the amounts that were typed, by their fields, or else why there is none. */
export function moveWith(
  { game, view }: Turn,
  { moves, amounts }: Offer,
  typed: Readonly<Record<string, string>>,
): PlainAction | string {
  let [move] = moves;
  for (const amount of amounts) {
    const value = readAmount(typed[amount.field] ?? String(amount.least), amount);
    if (typeof value === 'string') return value;
    move = { ...move, [amount.field]: value };
  }
  const refusal = game.whyIllegal(view, move);
  if (!refusal) return move;
  return (
    (hasCode(refusal, 'illegal-move') && refusal.details.explanation) ||
    'that amount is not allowed'
  );
}
