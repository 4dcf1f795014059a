import type { AnyCard } from '../../cards/card';
import { cardsLeftBy } from '../../cards/deck';
import { cardsNamedBy } from '../../define/actions';
import type { AnyAction, FieldList, Plan, Spot } from '../../define/definition/plan';
import { asWords, namePlace, namePlayer } from '../../define/labels';
import { isOfCards, nameCardList, nameMove } from '../../define/phrases';
import { asOwn } from './cards';
import { type Cards, isHand, isSameRow, isStack, type Moving, type Step } from './steps';

// An action and the moves that carry it out, as one order: "play 7♥", "take 8♣ from the discards".

/** Verbs whose cards are only spoken of, so that a card which moves next need not be one of them. */
const speaking = /^(announce|ask|call|challenge|claim|declare|guess|name|say)\b/;
/** Verbs that take the cards which move next as their object. */
const handling = /^(burn|discard|draw|flip|give|move|pick up|play|steal|take|turn( up| over)?)$/;

export interface Deed {
  /** Such as "play 7♥". */
  readonly order: string;
  /** The moves that it tells of. */
  readonly moves: readonly Moving[];
  /** The cards, if it does no more than draw them into the hand. */
  readonly drawn?: Cards;
}

/** `after` is what happens until the next action, less the moves that others have claimed. */
export function deedOf(plan: Plan, action: AnyAction, after: readonly Step[]): Deed {
  const moves = after.filter((step) => step.kind === 'moving');
  const named: Cards = cardsNamedBy(plan, action);
  const type = asWords(action.type);
  const [next] = after;
  if (named.length > 0) {
    const own = speaking.test(type) ? [] : movesOfNamed(action.player, named, moves);
    if (own.length > 0) return withNamedCards(plan, action, own);
  } else if (next?.kind === 'moving') {
    const { from, to } = next;
    const isTheirs =
      [from, to].some(({ player }) => player === action.player) ||
      (from.player ?? to.player) === null;
    if (handling.test(type) && isTheirs) return withObject(plan, action, next);
    if (type === 'fold' && from.player === action.player && to.seenBy.length === 0) {
      return { order: nameMove(plan, action), moves: [next] };
    }
  }
  return { order: nameMove(plan, action), moves: [] };
}

/**
 * The moves of an action's cards. Where the action hides them, they are taken to be the first to leave
 * the player's hand, or failing that another pile in their reach, if just so many do.
 */
function movesOfNamed(player: string, named: Cards, moves: readonly Moving[]): Moving[] {
  const inReach = moves.filter(({ from }) => !isStack(from) && (from.player ?? player) === player);
  const fromHand = inReach.filter(({ from }) => isHand(from));
  const candidates = named.includes(null)
    ? fromHand.length > 0
      ? fromHand
      : inReach
    : moves.filter(({ cards }) => cards.some((card) => named.includes(card)));
  const [first] = candidates;
  // In a tableau, one card stands for the run that lies on it.
  if (named.length === 1 && first?.from.index !== undefined) return [first];
  const own: Moving[] = [];
  const cards: Cards = [];
  for (const move of candidates) {
    if (cards.length >= named.length) break;
    own.push(move);
    cards.push(...move.cards);
  }
  const areOthers =
    !named.includes(null) && cardsLeftBy(named as AnyCard[], cards as AnyCard[]).length > 0;
  return cards.length === named.length && !areOthers ? own : [];
}

function withNamedCards(plan: Plan, action: AnyAction, moves: readonly Moving[]): Deed {
  const [move, other] = moves as [Moving, ...Moving[]];
  const cards = moves.flatMap((each) => each.cards);
  const all = plan.actions.get(action.type) ?? [];
  const filled = all.filter(
    ([name, kind]) => kind === 'card' || (kind === 'cards' && (action[name] as Cards).length > 0),
  );
  if (filled.length > 1) {
    // Nothing says which of several fields a card was in.
    const isNews = cardsNamedBy(plan, action).some((card) => !card) && cards.some(Boolean);
    return { order: nameMove(plan, action) + (isNews ? `: ${nameCardList(cards)}` : ''), moves };
  }
  const seen = { ...action, [(filled[0] as FieldList[0])[0]]: cards };
  const goal = other ? undefined : goalOf(plan, action.player, move);
  if (!goal) return { order: nameMove(plan, seen), moves };
  const fields = otherFields(plan, action, move);
  const object = nameCardList(cards);
  const order = nameMove(plan, seen, fields).replace(object, () => `${object} to ${goal}`);
  return { order, moves };
}

/** Where cards go, unless the rules of the action would tell anyone that. */
function goalOf(plan: Plan, player: string, { to }: Moving): string | undefined {
  if (to.index !== undefined) return ownPlace(plan, player, to);
  if (to.player === null || to.player === player) return undefined;
  return isHand(to) ? namePlayer(plan, to.player) : namePlace(plan, to);
}

function ownPlace(plan: Plan, player: string, place: Spot): string {
  return asOwn(plan, player, namePlace(plan, place));
}

/** The fields that say more than which cards go from where to where. */
function otherFields(plan: Plan, action: AnyAction, { from, to, cards }: Moving): FieldList {
  return (plan.actions.get(action.type) ?? []).filter((field) => {
    if (isOfCards(field)) return true;
    const [name] = field;
    const value = action[name];
    const isPlace = [from, to].some(
      ({ pile, player, index }) =>
        value === pile ||
        value === player ||
        (index !== undefined && (value === index || value === index + 1)),
    );
    return !(
      isPlace ||
      /^(from|to|onto)$/.test(name) ||
      (name === 'count' && value === cards.length)
    );
  });
}

function withObject(plan: Plan, action: AnyAction, move: Moving): Deed {
  const { player } = action;
  const { from, to, cards } = move;
  const type = asWords(action.type);
  const fields = otherFields(plan, action, move);
  const isObvious = isStack(from) || (from.player === player && from.index === undefined);
  const source = isHand(from)
    ? namePlayer(plan, from.player as string)
    : ownPlace(plan, player, from);
  const goal =
    goalOf(plan, player, move) ??
    (isSameRow(from, to) || type !== 'move' ? undefined : namePlace(plan, to));
  const route = (isObvious ? '' : ` from ${source}`) + (goal ? ` to ${goal}` : '');
  const rest = nameMove(plan, action, fields)
    .slice(type.length)
    .replace(/^ (?!\()/, ', ');
  const isDraw = type === 'draw' && !route && !rest && isStack(from) && isHand(to);
  return {
    order: `${type} ${nameCardList(cards)}${route}${rest}`,
    moves: [move],
    ...(isDraw && { drawn: cards }),
  };
}
