import { type Card, isCard } from '../cards/card';
import { type CardReader, readCard } from '../cards/checked';
import { findDuplicate, inDeckOrder, readCards } from '../cards/deck';
import { formatCard } from '../cards/spelling';
import { type ErrorCode, fail, recoded } from '../input/rules-error';
import { finiteNumber, oneOf, read } from '../input/schema';
import { type Fields, isRecord, reject } from '../input/untrusted';
import type { AnyAction, AnyMove, FieldList, Kinds, Plan } from './definition/plan';
import type { Field } from './definition/types/layout';

// Actions and announcements: objects with a `type`, and the fields that the plan gives that type.

/** Adds a clean copy of the fields of `given` to `result`, or refuses them with `code`. */
export function readFields<Result extends AnyMove>(
  result: Result,
  kinds: Kinds,
  given: Fields,
  code: ErrorCode,
  cardReader: CardReader = readCard,
): Result {
  const fields =
    kinds.get(result.type) ?? read(oneOf([...kinds.keys()]), result.type, code, 'type');
  for (const [name, kind] of fields as Exclude<typeof fields, string>) {
    (result as Record<string, unknown>)[name] = readField(
      kind,
      given[name],
      code,
      name,
      cardReader,
    );
  }
  return result;
}

function readField(
  kind: Field | 'number',
  value: unknown,
  code: ErrorCode,
  name: string,
  cardReader: CardReader,
): unknown {
  if (kind === 'card') return cardReader(value, code, name);
  if (kind !== 'cards') {
    if (value && typeof kind !== 'string' && kind.includes(value as string)) return value;
    const plain = read(kind === 'number' ? finiteNumber() : oneOf(kind), value, code, name);
    // As in JSON, there is no -0.
    return plain === 0 ? 0 : plain;
  }
  const set = readCards(value, code, name, cardReader);
  const card = findDuplicate(set);
  if (!card) return inDeckOrder(set);
  return fail(code, `${name} lists ${formatCard(card)} twice`, {
    problem: 'repeated-card',
    field: name,
    card,
  });
}

/** A clean copy of a caller's action. */
export function readDefinedAction(
  plan: Plan,
  given: Fields,
  player: string,
  cardReader?: CardReader,
  code: ErrorCode = 'malformed-action',
): AnyAction {
  return readFields({ type: given.type as string, player }, plan.actions, given, code, cardReader);
}

/** A move that the author gave, as an action of `player`. */
export function actionFrom(plan: Plan, move: unknown, player: string): AnyAction {
  const type = plan.cardAction;
  if (type && (move as AnyMove | undefined)?.type === type) {
    const { card } = move as AnyMove;
    if (isCard(card)) return { type, player, card };
  }
  try {
    if (!isRecord(move)) reject('malformed-action', 'it', 'object', move);
    return readDefinedAction(plan, move, player);
  } catch (error) {
    // Every simulated move passes here, so the prefix is made only for one that is at fault.
    return recoded('invalid-definition', `a move of ${player}: `, () => {
      throw error;
    });
  }
}

/** The place of the first of these moves, as the author gave them, that is this action, or -1. */
export function indexOfMove(plan: Plan, moves: readonly unknown[], action: AnyAction): number {
  const { type } = action;
  const fields = type === plan.cardAction ? undefined : (plan.actions.get(type) ?? []);
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index] as AnyMove | undefined;
    if (move?.type !== type) continue;
    if (fields ? hasFields(move, action, fields) : move.card === action.card) return index;
  }
  return -1;
}

function hasFields(move: AnyMove, action: AnyAction, fields: FieldList): boolean {
  for (const field of fields) {
    const name = field[0];
    if (move[name] === action[name]) continue;
    if (field[1] !== 'cards' || !isSameSet(move[name], action[name] as Card[])) return false;
  }
  return true;
}

function isSameSet(given: unknown, set: readonly Card[]): boolean {
  return (
    Array.isArray(given) && given.length === set.length && set.every((card) => given.includes(card))
  );
}

/** The player, the type and each field, with colons between them and none within. */
export function keyOf(plan: Plan, action: AnyAction): string {
  let key = `${escaped(action.player)}:${escaped(action.type)}`;
  for (const [name] of plan.actions.get(action.type) ?? []) key += `:${escaped(action[name])}`;
  return key;
}

function escaped(part: unknown): string {
  const words = String(part);
  return /[%:]/.test(words) ? words.replace(/[%:]/g, encodeURIComponent) : words;
}

/** An action as a viewer sees it: unless it is theirs, with `null` for each card. */
export function asSeenBy(plan: Plan, action: AnyAction, viewer: string): AnyAction {
  const seen: Record<string, unknown> = { ...action };
  const shown = (card: unknown): unknown => (viewer === action.player ? card : null);
  for (const [name, kind] of plan.actions.get(action.type) ?? []) {
    if (kind === 'card') seen[name] = shown(action[name]);
    if (kind === 'cards') seen[name] = (action[name] as Card[]).map(shown);
  }
  return seen as AnyAction;
}

/** The cards in an action's fields. */
export function cardsNamedBy(plan: Plan, action: AnyAction): Card[] {
  const fields = plan.actions.get(action.type) ?? [];
  return fields.flatMap(([name, kind]) =>
    kind === 'card' || kind === 'cards' ? (action[name] as Card | Card[]) : [],
  );
}
