import type { AnyCard } from '../../cards/card';
import { inDeckOrder } from '../../cards/deck';
import { mostMoves } from '../../core/limits';
import type { Opening, Range } from '../../core/openings';
import { isRecord, show } from '../../input/untrusted';
import { actionFrom, indexOfMove, isCardList } from '../actions';
import { type AnyAction, type AnyMove, misuse, type Plan } from '../definition/plan';
import type { Field } from '../definition/types/layout';
import { isOpen, type Listing } from './listing';
import { everyValue, isInRange, sizeOf, spreadValues } from './ranges';
import { nameOpening } from './words';

/**
 * An open move is listed whole if it stands for no more actions than the first number, and otherwise by
 * as many as the second. The later pairs are for a turn with so many that it would pass `mostMoves`.
 */
const allowances = [
  [500, 20],
  [20, 20],
  [2, 2],
] as const;

interface Checked {
  readonly base: AnyAction;
  readonly fields: readonly (readonly [name: string, kind: Field, range: Range])[];
  readonly size: number;
}

/** Puts plain moves in the place of open ones. A move that is also listed stands where it first comes. */
export function spellOut(plan: Plan, moves: readonly unknown[], player: string): Listing {
  const checked = moves.map((move) => readOpenMove(plan, move, player));
  const plain = moves.filter((_, at) => !checked[at]);
  const lengthUnder = ([whole, spread]: readonly [number, number]): number =>
    checked.reduce((sum, each) => sum + (!each ? 1 : each.size > whole ? spread : each.size), 0);
  const [whole, spread] =
    allowances.find((each) => lengthUnder(each) <= mostMoves) ?? allowances[2];

  const listing = new Set<unknown>();
  const openings: Opening[] = [];
  checked.forEach((open, at) => {
    if (!open) listing.add(moves[at]);
    else if (open.size > 0) {
      const listed = open.size > whole ? someActions(open, spread) : everyAction(open);
      const alike = plain.filter((move) => (move as AnyMove | undefined)?.type === open.base.type);
      for (const action of listed) listing.add(alike[indexOfMove(plan, alike, action)] ?? action);
      openings.push(openingOf(plan, open, listed));
    }
  });
  return Object.assign([...listing], { openings });
}

/** `undefined` for a move that is not open. */
function readOpenMove(plan: Plan, move: unknown, player: string): Checked | undefined {
  if (!isRecord(move) || !Object.values(move).some(isOpen)) return undefined;
  const fields: Checked['fields'][number][] = [];
  const closed = { ...move };
  for (const [name, kind] of plan.actions.get(move.type as string) ?? []) {
    const value = move[name];
    if (!isOpen(value)) continue;
    const { least, most, cards } = value;
    if (!fits(value, kind)) {
      const what = cards ? 'someOf' : `between(${least}, ${most})`;
      misuse(`a move of ${player}: the field ${show(name)} cannot hold ${what}`);
    }
    closed[name] = cards ?? least;
    const range = cards
      ? { least, most: Math.min(most, cards.length), cards: inDeckOrder<AnyCard>([...cards]) }
      : { least, most };
    fields.push([name, kind, range]);
  }
  const base = actionFrom(plan, closed, player);
  const size = fields.some(([, , { least, most }]) => least > most)
    ? 0
    : fields.reduce((product, [, kind, range]) => product * sizeOf(range, kind), 1);
  return { base, fields, size };
}

function fits(range: Range, kind: Field): boolean {
  if (range.cards) return isCardList(kind);
  if (typeof kind === 'string') return kind === 'number';
  return new Set(kind.filter((choice) => isInRange(range, choice))).size === sizeOf(range, kind);
}

function everyAction({ base, fields }: Checked): AnyAction[] {
  let actions = [base];
  for (const [name, kind, range] of fields) {
    const values = everyValue(range, kind);
    actions = actions.flatMap((action) => values.map((value) => withField(action, name, value)));
  }
  return actions;
}

/** The first has every open field at its least, and the last at its most. */
function someActions({ base, fields }: Checked, count: number): AnyAction[] {
  let actions = Array.from({ length: count }, () => base);
  for (const [name, kind, range] of fields) {
    const values = spreadValues(range, kind, count);
    actions = actions.map((action, at) => withField(action, name, values[at]));
  }
  return actions;
}

function withField(action: AnyAction, name: string, value: unknown): AnyAction {
  // A computed key in the literal is several times as slow.
  const next: Record<string, unknown> = { ...action };
  next[name] = value;
  return next as AnyAction;
}

function openingOf(plan: Plan, { fields, size }: Checked, listed: AnyAction[]): Opening {
  const first = listed[0] as AnyAction;
  const ranges = Object.fromEntries(fields.map(([name, , range]) => [name, range]));
  return {
    first,
    ranges,
    isSampled: size > listed.length,
    listed,
    allows(action: AnyAction) {
      if (action.type !== first.type) return false;
      if (!fields.every(([name, , range]) => isInRange(range, action[name]))) return false;
      const filled = fields.reduce((move, [name]) => withField(move, name, action[name]), first);
      return indexOfMove(plan, [filled], action) === 0;
    },
    inWords() {
      return nameOpening(plan, first, this.ranges);
    },
  };
}
