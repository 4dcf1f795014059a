import { capitalised } from '../../core/words';
import type { Plan, PileSpec } from '../../define/definition/plan';
import { isPlural, labelOf, namePlace, namePlayer, namePlayers } from '../../define/labels';
import { cardsGo, cardsWithVerb, does, nameAudience, nameCardList } from '../../define/phrases';
import { countOf } from '../page';
import { theirOf } from '../voice/marks';
import { nameCardAt, namePlaces } from './places';
import { isHand, isOpen, isSameRow, isStack, type Moving, type Showing } from './steps';

// Sentences for cards that move, or are shown, by the rules' own doing.

/** More cards than this are counted, if everyone has seen them already. */
const mostRecalled = 5;

/** A pile such as the upcard, which is called after the card in it. */
const isOneCard = (name: string): boolean => /(\b|up)card$|^the card\b/.test(name);

/** A shared pile such as a dummy, whose cards all stay in sight and so need no list. */
const isLaidOut = (plan: Plan, pile: PileSpec): boolean =>
  pile.player === null && isOpen(plan, pile) && plan.roles[pile.pile] === 'fan';

export function tellMove(plan: Plan, { from, to, cards: moved }: Moving): string {
  const cards = isOpen(plan, from) && moved.length > mostRecalled ? moved.map(() => null) : moved;
  const named = nameCardList(cards);
  const [giver, taker] = [from.player, to.player];
  const [source, goal] = [namePlace(plan, from), namePlace(plan, to)];
  if (giver !== null && to.player === null && /discard/.test(to.pile)) {
    const whence = isHand(from) ? '' : ` from ${namePlaces(plan, [from], giver)}`;
    return does(plan, giver, `discard ${named}${whence}`);
  }
  if (from.seenBy.length === 0 && isOpen(plan, to)) {
    const where = isOneCard(goal) ? '' : ` ${to.index === undefined ? 'for' : 'in'} ${goal}`;
    return `${cardsWithVerb(cards, 'is', 'are')} turned up${where}`;
  }
  if (giver !== null && isHand(from) && isLaidOut(plan, to) && moved.length > mostRecalled) {
    return does(plan, giver, `lay ${countOf(moved.length, 'card')} face up in ${goal}`);
  }
  if (taker === null || (giver === null && !isHand(to) && !isOpen(plan, from))) {
    if (isOneCard(source) && isOneCard(goal)) return `${capitalised(named)} becomes ${goal}`;
    return cardsGo(cards, source, goal);
  }
  if (isHand(from) && giver !== null) {
    const receiver = isHand(to) ? namePlayer(plan, taker) : goal;
    const order =
      giver === taker
        ? `put ${named} in ${namePlaces(plan, [to], taker)}`
        : `give ${named} to ${receiver}`;
    return does(plan, giver, order);
  }
  if (giver !== null && !isHand(to)) return cardsGo(cards, source, goal);
  if (isStack(from)) return does(plan, taker, `draw ${named}`);
  if (from.pile === 'trick') return does(plan, taker, `take ${source}`);
  const taken = isOneCard(source)
    ? `${source}, ${named}`
    : `${named} from ${namePlaces(plan, [from], taker)}`;
  return does(plan, taker, `take ${taken}`);
}

/** Two cards that change places. */
export function tellSwap(plan: Plan, one: Moving, other: Moving): string {
  const name = ({ cards, from }: Moving): string => nameCardAt(plan, cards, [from]);
  return `${capitalised(name(one))} is swapped with ${name(other)}`;
}

/** Moves into one pile, which is then shuffled. */
export function tellReshuffle(plan: Plan, moves: readonly Moving[]): string {
  const goal = namePlace(plan, (moves[0] as Moving).to);
  const sources = [...new Set(moves.map(({ from }) => from))];
  const [source] = sources as [PileSpec];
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
  const [goal] = goals as [PileSpec];
  const cards = moves.flatMap((move) => move.cards);
  if (goals.every((spec) => isSameRow(spec, goal))) {
    return `${cardsWithVerb(cards.length > 13 ? cards.map(() => null) : cards, 'is', 'are')} dealt to ${namePlaces(plan, goals)}`;
  }
  const players = plan.players.filter((player) => goals.some((spec) => spec.player === player));
  const shares = new Set(
    players.map((player) =>
      moves.reduce((sum, move) => sum + (move.to.player === player ? move.cards.length : 0), 0),
    ),
  );
  const names = namePlayers(plan, players);
  const isEveryone = players.length === plan.players.length;
  const pile =
    isHand(goal) || goal.index !== undefined
      ? ''
      : ` for ${isEveryone ? 'their' : theirOf(plan, players)} ${labelOf(plan, 'piles', goal.pile)}`;
  if (shares.size > 1) return `${cards.length} cards are dealt to ${names}${pile}`;
  const who = isEveryone ? 'Each player is' : `${names} are each`;
  return `${who} dealt ${countOf(cards.length / players.length, 'card')}${pile}`;
}

export function tellShowing(plan: Plan, { places, to, cards }: Showing): string {
  const [{ player: owner }] = places;
  const [only, other] = to ?? [];
  if (only !== undefined && other === undefined && (!isHand(places[0]) || only === owner)) {
    return does(plan, only, `look at ${nameCardAt(plan, cards, places, only)}`);
  }
  const audience = nameAudience(plan, to);
  if (owner === null) {
    return `${capitalised(nameCardAt(plan, cards, places))} ${cards.length > 1 ? 'are' : 'is'} shown${audience}`;
  }
  const shown = isHand(places[0]) ? nameCardList(cards) : nameCardAt(plan, cards, places, owner);
  return does(plan, owner, `show ${shown}${audience}`);
}
