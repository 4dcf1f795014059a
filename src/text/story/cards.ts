import { inWords } from '../../core/words';
import type { Plan, Spot } from '../../define/definition/plan';
import { capitalised, isPlural, labelOf, namePlace, namePlayer } from '../../define/labels';
import { does, nameCardList } from '../../define/phrases';
import { countOf } from '../page';
import { type Cards, isHand, isOpen, isSameRow, isStack, type Moving, type Showing } from './steps';

// Sentences for cards that move, or are shown, by the rules' own doing.

/** More cards than this are counted, if everyone has seen them already. */
const mostRecalled = 5;

function withVerb(cards: Cards, one: string, many: string): string {
  return `${capitalised(nameCardList(cards))} ${cards.length > 1 ? many : one}`;
}

/** A place in a sentence about a player: "their hand", if it is theirs. */
export function asOwn(plan: Plan, player: string, place: string): string {
  const owner = namePlace(plan, { pile: '', player });
  return place.startsWith(owner) ? `their ${place.slice(owner.length)}` : place;
}

/** One pile, or several of a row: "the columns", "Ann's slots 1 and 2". */
function namePlaces(plan: Plan, places: readonly Spot[]): string {
  const [first] = places as [Spot];
  if (places.length === 1) return namePlace(plan, first);
  const row = namePlace(plan, { pile: first.pile, player: first.player }).replace(/(?<!s)$/, 's');
  if (places.length === plan.spots.filter((spot) => isSameRow(spot, first)).length) return row;
  const numbers = places.map(({ index = 0 }) => String(index + 1));
  return `${row.replace(/^the /, '')} ${inWords(numbers)}`;
}

export function tellMove(plan: Plan, { from, to, cards: moved }: Moving): string {
  const cards = isOpen(plan, from) && moved.length > mostRecalled ? moved.map(() => null) : moved;
  const [source, goal] = [namePlace(plan, from), namePlace(plan, to)];
  const named = nameCardList(cards);
  if (isHand(to)) {
    const taker = to.player as string;
    if (isHand(from))
      return does(plan, from.player as string, `give ${named} to ${namePlayer(plan, taker)}`);
    return does(plan, taker, isStack(from) ? `draw ${named}` : `take ${named} from ${source}`);
  }
  if (from.seenBy.length === 0 && isOpen(plan, to)) {
    return `${withVerb(cards, 'is', 'are')} turned up ${to.index === undefined ? 'for' : 'in'} ${goal}`;
  }
  const isObvious = isHand(from) && from.player === to.player;
  return `${withVerb(cards, 'goes', 'go')}${isObvious ? '' : ` from ${source}`} to ${goal}`;
}

/** Two cards that change places. */
export function tellSwap(plan: Plan, one: Moving, other: Moving): string {
  const name = ({ cards, from }: Moving): string =>
    `${nameCardList(cards)} in ${namePlace(plan, from)}`;
  return `${capitalised(name(one))} is swapped with ${name(other)}`;
}

/** Moves into one pile, which is then shuffled. */
export function tellReshuffle(plan: Plan, moves: readonly Moving[]): string {
  const goal = namePlace(plan, (moves[0] as Moving).to);
  const sources = [...new Set(moves.map(({ from }) => from))];
  const [source] = sources as [Spot];
  // Some of a hand may stay behind, where a heap is understood to keep no more than its top card.
  if (sources.length === 1 && source.player === null && source.index === undefined) {
    const name = namePlace(plan, source);
    return `${capitalised(name)} ${isPlural(name) ? 'are' : 'is'} shuffled into ${goal}`;
  }
  const cards = moves.flatMap((move) => move.cards);
  const from = sources.length === 1 ? ` from ${namePlace(plan, source)}` : '';
  const told = cards.length > mostRecalled ? cards.map(() => null) : cards;
  return `${capitalised(nameCardList(told))}${from} ${cards.length > 1 ? 'are' : 'is'} shuffled into ${goal}`;
}

/** Moves from the stack to several piles of one name. */
export function tellDeal(plan: Plan, moves: readonly Moving[]): string {
  const goals = [...new Set(moves.map(({ to }) => to))];
  const [goal] = goals as [Spot];
  const cards = moves.flatMap((move) => move.cards);
  if (goals.every((spot) => isSameRow(spot, goal))) {
    return `${withVerb(cards.length > 13 ? cards.map(() => null) : cards, 'is', 'are')} dealt to ${namePlaces(plan, goals)}`;
  }
  const players = plan.players.filter((player) => goals.some((spot) => spot.player === player));
  const shares = new Set(
    players.map((player) =>
      moves.reduce((sum, move) => sum + (move.to.player === player ? move.cards.length : 0), 0),
    ),
  );
  const names = inWords(players.map((player) => namePlayer(plan, player)));
  const pile =
    isHand(goal) || goal.index !== undefined
      ? ''
      : ` for their ${labelOf(plan, 'piles', goal.pile)}`;
  if (shares.size > 1) return `${cards.length} cards are dealt to ${names}${pile}`;
  const who = players.length === plan.players.length ? 'Each player is' : `${names} are each`;
  return `${who} dealt ${countOf(cards.length / players.length, 'card')}${pile}`;
}

export function tellShowing(plan: Plan, { places, to, cards }: Showing): string {
  const [{ player: owner }] = places;
  const named = nameCardList(cards);
  const where = namePlaces(plan, places);
  const [only, ...others] = to ?? [];
  if (only !== undefined && others.length === 0 && (!isHand(places[0]) || only === owner)) {
    return does(plan, only, `look at ${named} in ${asOwn(plan, only, where)}`);
  }
  const audience = to
    ? ` to ${inWords(to.map((player) => namePlayer(plan, player))) || 'nobody'}`
    : '';
  if (owner !== null && isHand(places[0])) return does(plan, owner, `show ${named}${audience}`);
  return `${capitalised(named)} in ${where} ${cards.length > 1 ? 'are' : 'is'} shown${audience}`;
}
