import type { AnyCard } from '../../cards/card';
import { cardsLeftBy } from '../../cards/deck';
import { cardsNamedBy, isOfCards } from '../../define/actions';
import type { AnyAction, FieldList, Plan } from '../../define/definition/plan';
import { asWords, namePlayer } from '../../define/labels';
import { nameCardList, nameFields, nameMove } from '../../define/phrases';
import { nameCardAt, namePlaces } from './places';
import {
  type Cards,
  isHand,
  isSameRow,
  isStack,
  isSwap,
  movesFrom,
  type Moving,
  type Step,
} from './steps';

// An action and the steps that carry it out, as one order: "play 7♥", "take 8♣ from the discards".

/** Verbs whose cards are only spoken of, so that a card which moves next need not be one of them. */
const speaking = /^(announce|ask|call|challenge|claim|declare|guess|name|say)\b/;
/** Verbs that take the cards which move next as their object. */
const handling = /^(burn|discard|draw|flip|give|move|pick up|play|steal|take|turn( up| over)?)$/;

export interface Deed {
  /** Such as "play 7♥". */
  readonly order: string;
  /** The steps that it tells of. */
  readonly told: readonly Step[];
  /** The cards, if it does no more than draw them into the hand. */
  readonly drawn?: Cards;
}

/**
 * `after` is what happens until the next action, less the steps that others have told of. `before` is the
 * step that came just before the action.
 */
export function deedOf(plan: Plan, action: AnyAction, after: readonly Step[], before?: Step): Deed {
  const named: Cards = cardsNamedBy(plan, action);
  const deed =
    named.length > 0
      ? withNamedCards(plan, action, named, after)
      : withEffect(plan, action, after, before);
  return deed ?? { order: nameMove(plan, action), told: [] };
}

/**
 * The moves of an action's cards. Where the action hides them, they are taken to be the first to leave
 * the player's hand, or failing that another pile in their reach, if just so many do.
 */
function movesOfNamed(player: string, named: Cards, after: readonly Step[]): Moving[] {
  const moves = after.filter((step) => step.kind === 'moving');
  const inReach = moves.filter(({ from }) => !isStack(from) && (from.player ?? player) === player);
  const fromHand = inReach.filter(({ from }) => isHand(from));
  const likeliest = fromHand.length > 0 ? fromHand : inReach;
  const isHidden = named.includes(null);
  const candidates = isHidden
    ? likeliest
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
  const areOthers = !isHidden && cardsLeftBy(named as AnyCard[], cards as AnyCard[]).length > 0;
  return cards.length === named.length && !areOthers ? own : [];
}

function withNamedCards(
  plan: Plan,
  action: AnyAction,
  named: Cards,
  after: readonly Step[],
): Deed | undefined {
  const type = asWords(action.type);
  const told = speaking.test(type) ? [] : movesOfNamed(action.player, named, after);
  const [move, other] = told;
  if (!move) return undefined;
  const cards = told.flatMap((each) => each.cards);
  const object = nameCardList(cards);
  const [[name], another] = (plan.actions.get(action.type) ?? []).filter(
    (field) => isOfCards(field) && [action[field[0]]].flat().length > 0,
  ) as [FieldList[0], ...FieldList];
  if (another) {
    // Nothing says which of several fields a card was in.
    const isNews = named.includes(null) && cards.some(Boolean);
    return { order: nameMove(plan, action) + (isNews ? `: ${object}` : ''), told };
  }
  const seen = { ...action, [name]: cards };
  if (other || !goalOf(plan, action, move)) return { order: nameMove(plan, seen), told };
  const order = nameMove(plan, seen, otherFields(plan, action, move));
  return { order: order.replace(object, () => object + routeOf(plan, action, move)), told };
}

/** An action that names no card, with those that it turns out to concern. */
function withEffect(
  plan: Plan,
  action: AnyAction,
  after: readonly Step[],
  before?: Step,
): Deed | undefined {
  const { player } = action;
  const type = asWords(action.type);
  const at = (move: Moving): string => nameCardAt(plan, move.cards, [move.from], player);
  if (/^(look|peek|spy)$/.test(type)) {
    const look = after.find((step) => step.kind === 'showing' && String(step.to) === player);
    if (look?.kind !== 'showing') return undefined;
    return { order: `look at ${nameCardAt(plan, look.cards, look.places, player)}`, told: [look] };
  }
  if (/^(exchange|swap)$/.test(type)) {
    const start = after.findIndex((step, index) => isSwap(step, after[index + 1]));
    const [one, other] = movesFrom(after, start);
    return one && other && { order: `swap ${at(one)} with ${at(other)}`, told: [one, other] };
  }
  const [move, next] = movesFrom(after, 0);
  if (!move) return undefined;
  const { from, to, cards } = move;
  if (type === 'replace' && next?.to === from) {
    const put = nameCardList(isPickedUp(next, before) ? before.cards : next.cards);
    return { order: `replace ${at(move)} with ${put}`, told: [move, next] };
  }
  // These verbs say what becomes of the cards.
  if (from.player === player && (type === 'book' || (type === 'fold' && to.seenBy.length === 0))) {
    return { order: nameMove(plan, action), told: [move] };
  }
  if (type === 'deal' && isStack(from) && to.player === null) {
    const told = movesFrom(after, 0, (each) => isStack(each.from) && isSameRow(each.to, to));
    const goals = namePlaces(plan, [...new Set(told.map((each) => each.to))]);
    return { order: `deal ${nameCardList(told.flatMap((each) => each.cards))} to ${goals}`, told };
  }
  const owners = [from.player, to.player];
  if (
    !handling.test(type) ||
    !(owners.includes(player) || owners.every((owner) => owner === null))
  ) {
    return undefined;
  }
  const rest = nameFields(plan, otherFields(plan, action, move), action).replace(/^ (?!\()/, ', ');
  const details = routeOf(plan, action, move) + rest;
  const isDraw = type === 'draw' && !details && isStack(from) && isHand(to);
  return {
    order: `${type} ${nameCardList(cards)}${details}`,
    told: [move],
    ...(isDraw && { drawn: cards }),
  };
}

/** Whether a hidden card that leaves a hand, though nobody chose it, is the one that has just come in. */
function isPickedUp({ from, cards }: Moving, before: Step | undefined): before is Moving {
  if (before?.kind !== 'moving' || before.to !== from || !isHand(from)) return false;
  return before.cards.length === 1 && cards.length === 1 && cards[0] === null;
}

/** Where cards go, unless the action says as much by itself. */
function goalOf(plan: Plan, { type, player }: AnyAction, { to }: Moving): string | undefined {
  const isPlain = to.index === undefined && (to.player ?? player) === player && type !== 'move';
  if (isPlain) return undefined;
  const isOthersHand = isHand(to) && to.player !== player;
  return isOthersHand ? namePlayer(plan, to.player as string) : namePlaces(plan, [to], player);
}

/** " from column 2 to column 4", less what goes without saying. */
function routeOf(plan: Plan, action: AnyAction, move: Moving): string {
  const { type, player } = action;
  const { from } = move;
  const goal = goalOf(plan, action, move);
  const isPlain = isStack(from) || (from.player === player && from.index === undefined);
  const source = isHand(from)
    ? namePlayer(plan, from.player as string)
    : namePlaces(plan, [from], player);
  return (
    (isPlain ? '' : ` from ${source}`) +
    (goal ? ` ${type === 'build' ? 'onto' : 'to'} ${goal}` : '')
  );
}

/** The fields that say more than which cards go from where to where. */
function otherFields(plan: Plan, action: AnyAction, { from, to, cards }: Moving): FieldList {
  return (plan.actions.get(action.type) ?? []).filter((field) => {
    const [name] = field;
    const value = action[name];
    const isPlace = [from, to].some(
      ({ pile, player, index }) =>
        value === pile || value === player || (index !== undefined && name === pile),
    );
    const isCount = name === 'count' && value === cards.length;
    return isOfCards(field) || !(isPlace || isCount || /^(from|to|onto)$/.test(name));
  });
}
