import { type AnyCard, fullDeck, isCard } from '../cards/card';
import { type CardReader, readCard } from '../cards/checked';
import { cardsLeftBy, inDeckOrder, readCards } from '../cards/deck';
import { formatCard } from '../cards/spelling';
import { isSameJson } from '../input/json';
import { type ErrorCode, fail, recoded } from '../input/rules-error';
import { readOneOf } from '../input/schema';
import { type Fields, isRecord, reject } from '../input/untrusted';
import { countOf, type Pack } from './definition/pack';
import type { AnyAction, AnyMove, FieldList, Kinds, Plan } from './definition/plan';
import type { Field } from './definition/types/layout';

// Actions and announcements: objects with a `type`, and the fields that the plan gives that type.

export function isCardList(kind: Field): kind is 'cards' | 'sequence' {
  return kind === 'cards' || kind === 'sequence';
}

export function isOfCards([, kind]: FieldList[number]): boolean {
  return kind === 'card' || isCardList(kind);
}

/** A field's cards as an action holds them: a set is sorted, in place. */
export function asHeld(kind: Field, cards: AnyCard[]): AnyCard[] {
  return kind === 'cards' ? inDeckOrder(cards) : cards;
}

/** Adds a clean copy of the fields of `given` to `result`, or refuses them with `code`. */
export function readFields<Result extends AnyMove>(
  result: Result,
  kinds: Kinds,
  pack: Pack,
  given: Fields,
  code: ErrorCode,
  cardReader: CardReader = readCard,
): Result {
  const fields = kinds.get(result.type) ?? readOneOf([...kinds.keys()], result.type, code, 'type');
  for (const [name, kind] of fields as Exclude<typeof fields, string>) {
    const value = given[name];
    (result as Record<string, unknown>)[name] =
      kind === 'card'
        ? cardReader(value, code, name, pack.hasJokers)
        : isCardList(kind)
          ? asHeld(kind, readList(pack, value, code, name, cardReader))
          : readPlain(kind, value, code, name);
  }
  return result;
}

function readPlain(
  kind: Exclude<Field, 'card' | 'cards' | 'sequence'>,
  value: unknown,
  code: ErrorCode,
  name: string,
): unknown {
  // As in JSON, there is no -0.
  const plain = value === 0 ? 0 : value;
  const isRight =
    typeof kind === 'string'
      ? kind === 'number'
        ? Number.isFinite(plain)
        : typeof plain === 'boolean'
      : kind.includes(plain as string);
  if (isRight) return plain;
  return reject(code, name, kind === 'boolean' ? [true, false] : kind, value);
}

/** Some cards, of which none is there more often than the pack has it. */
function readList(
  pack: Pack,
  value: unknown,
  code: ErrorCode,
  name: string,
  cardReader: CardReader,
): AnyCard[] {
  const most = Math.max(fullDeck.length, pack.cards.length);
  const list = readCards(value, code, name, cardReader, most, pack.hasJokers);
  const timesOf = (card: AnyCard): number => list.filter((each) => each === card).length;
  const card = list.find(
    (each, at) => list.indexOf(each) < at && timesOf(each) > countOf(pack, each),
  );
  if (!card) return list;
  const times = countOf(pack, card) > 1 ? 'more often than the game has it' : 'twice';
  return fail(code, `${name} lists ${formatCard(card)} ${times}`, {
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
  return readFields(
    { type: given.type as string, player },
    plan.actions,
    plan.pack,
    given,
    code,
    cardReader,
  );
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

/** The place of the first move from `start`, as the author gave it, that is this action, or -1. */
export function indexOfMove(
  plan: Plan,
  moves: readonly unknown[],
  action: AnyAction,
  start = 0,
): number {
  const { type } = action;
  const fields = type === plan.cardAction ? undefined : (plan.actions.get(type) ?? []);
  for (let index = start; index < moves.length; index++) {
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
    const isSame =
      field[1] === 'cards'
        ? isSameSet(move[name], action[name] as AnyCard[])
        : field[1] === 'sequence' && isSameJson(move[name], action[name]);
    if (!isSame) return false;
  }
  return true;
}

function isSameSet(given: unknown, set: readonly AnyCard[]): boolean {
  if (!Array.isArray(given) || given.length !== set.length) return false;
  if (!set.every((card) => given.includes(card))) return false;
  // The set is in order, so equal cards are neighbours.
  const repeats = set.some((card, at) => card === set[at + 1]);
  return !repeats || cardsLeftBy(given as AnyCard[], set).length === 0;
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
    if (isCardList(kind)) seen[name] = (action[name] as AnyCard[]).map(shown);
  }
  return seen as AnyAction;
}

/** The cards in an action's fields. */
export function cardsNamedBy(plan: Plan, action: AnyAction): AnyCard[] {
  const fields = plan.actions.get(action.type) ?? [];
  return fields.flatMap((field) =>
    isOfCards(field) ? (action[field[0]] as AnyCard | AnyCard[]) : [],
  );
}
