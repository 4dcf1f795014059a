import type { PlainAction } from '../felt/types';
import { type Choice, markedWith, movesFor, nothing, picking, targetsOf } from './choice';
import { markOfPlace } from './marks';
import { whyNotThere, whyUnused } from './reasons';
import { handOf, type Lying, rankMarkOf, seatMark, type Spot, stock } from './spots';
import type { Turn } from './turn';

/** What comes of a press. */
export interface Answer {
  readonly choice: Choice;
  /** The move to make now. */
  readonly move?: PlainAction | undefined;
  /** Why nothing came of it, as a sentence without its capital and full stop. */
  readonly refusal?: string | undefined;
}

export const making = (move: PlainAction): Answer => ({ choice: nothing, move });

/** The card at a spot, if it is face up. */
export function lyingAt(turn: Turn, { pile, key }: Spot): Lying | undefined {
  if (key === undefined) return undefined;
  if (pile === undefined) return turn.usable.get(key);
  const card = turn.piles.get(pile)?.cards.find((each) => each.key === key)?.card;
  return card ? { card, key, pile } : undefined;
}

/** The marks that a press on a spot could mean. */
export function marksAt(turn: Turn, spot: Spot): string[] {
  if (spot.seat !== undefined) return [seatMark(spot.seat)];
  const place = turn.piles.get(spot.pile ?? '')?.place;
  if (!place) return [];
  const held = spot.pile === handOf(turn.view.viewer) && lyingAt(turn, spot);
  return [...(held ? [rankMarkOf(held.card)] : []), markOfPlace(place, turn.view.viewer)];
}

/** The move of a card that has one use, and is no part of a set. */
export function soleUseOf(turn: Turn, lying: Lying): PlainAction | undefined {
  const [move, another] = turn.movesOf([lying]);
  return move && !another && !turn.isSet(move) && !turn.partnersOf([lying])[0] ? move : undefined;
}

/** Sends the picked cards to one of their destinations. If several moves go there, the bar asks which. */
export function aimAt(turn: Turn, { cards, hint }: Choice, mark: string): Answer {
  if (hint && turn.aimsOf(hint).includes(mark)) return making(hint);
  const choice = { cards, marks: [mark] };
  const [move, another] = movesFor(turn, choice);
  return move && !another ? making(move) : { choice };
}

/**
 * Answers one press. It makes a move only if that is all that the press can mean. Where the press may
 * be meant otherwise, `mayPlay` is false, and it only picks.
 */
export function press(turn: Turn, shown: Choice, spot: Spot, mayPlay = true): Answer {
  const lying = lyingAt(turn, spot);
  if (!turn.canMove) return { choice: nothing, refusal: lying && 'it is not your turn' };
  const isUsable = lying !== undefined && turn.usable.has(lying.key);
  const marks = marksAt(turn, spot);
  // A hint's set can be changed card by card. Any other hint gives way to what is pressed.
  const isKept = !shown.hint || (shown.cards.length > 0 && turn.isSet(shown.hint));
  const choice = isKept ? { cards: shown.cards, marks: shown.marks } : nothing;

  const aims = shown.cards.length > 0 ? targetsOf(turn, { ...shown, hint: undefined }) : null;
  const aim = marks.find((mark) => aims?.has(mark));
  if (aim !== undefined) {
    const isForPicking =
      isUsable &&
      ([...shown.cards, ...turn.partnersOf(shown.cards)].some(({ key }) => key === lying.key) ||
        !targetsOf(turn, shown).has(aim));
    return isForPicking ? pressCard(turn, choice, lying, false) : aimAt(turn, shown, aim);
  }
  if (isUsable) return pressCard(turn, choice, lying, mayPlay);
  const mark = marks.find((each) => markedWith(turn, [each]).length > 0);
  if (mark !== undefined) return pressMark(turn, choice, mark, mayPlay);

  const [held, another] = choice.cards;
  if (held && !another && turn.isPatience && spot.pile !== undefined && spot.pile !== held.pile)
    return { choice: nothing, refusal: whyNotThere(turn, held, spot.pile) };
  return { choice: shown, refusal: lying && whyUnused(turn, lying) };
}

function pressCard(turn: Turn, choice: Choice, lying: Lying, mayPlay: boolean): Answer {
  const { cards } = choice;
  const [first, second] = cards;
  const others = cards.filter(({ key }) => key !== lying.key);
  const sole = soleUseOf(turn, lying);
  // With a card in hand, a press in another pile may have been meant as its destination.
  if (sole && mayPlay && !second && (!first || first.pile === lying.pile)) return making(sole);
  if (others.length < cards.length) return { choice: { cards: picking(turn, others), marks: [] } };
  if (turn.partnersOf(cards).some(({ key }) => key === lying.key))
    return { choice: { cards: [...cards, lying], marks: [] } };
  // One card gives way to another, but a slip does not undo several.
  if (!second) return { choice: { cards: [lying], marks: [] } };
  const isFull = turn.partnersOf(cards).length === 0;
  const refusal = isFull
    ? 'no more cards can join these, so put one back first'
    : 'that card does not go with the ones that you have picked';
  return { choice, refusal };
}

function pressMark(turn: Turn, choice: Choice, mark: string, mayPlay: boolean): Answer {
  const before = choice.cards.length > 0 ? [] : choice.marks;
  const others = before.filter((each) => each !== mark);
  const kindOf = (each: string): unknown => {
    const place = turn.piles.get(each)?.place;
    return place ? place.player === turn.view.viewer : each.split(':')[0];
  };
  // A second rank, seat or rival's pile takes the place of the first.
  const kept =
    [others, others.filter((each) => kindOf(each) !== kindOf(mark))].find(
      (marks) => markedWith(turn, [...marks, mark]).length > 0,
    ) ?? [];
  const marks = [...kept, mark];

  const [only, another] = markedWith(turn, marks);
  const isPlain = choice.cards.length === 0 && kept.length === others.length;
  const isWhole = only && !another && only.marks.length === marks.length;
  const isOnePile = marks.filter((each) => turn.piles.has(each)).length <= 1;
  if (isWhole && isOnePile && mayPlay && (isPlain || mark === stock)) return making(only.move);
  return { choice: { cards: [], marks: others.length < before.length ? others : marks } };
}
