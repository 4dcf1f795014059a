import { type Card, cardSuit, isAce, isFaceCard, type Suit } from '../../../cards/card';
import type { Random } from '../../../cards/random';
import { bestRated } from '../../../core/best-rated';
import type { Rated } from '../../../core/strategy';
import { destinationOf, isFreeDiscard, isOfCollapsedSuit, travellerOf } from '../effects';
import { moves } from '../moves';
import {
  collapsesToWin,
  collapsing,
  type CrisisTable,
  isAlive,
  lastDay,
  playerAfter,
  scientistOf,
} from '../table';
import type { CrisisAction, CrisisPlayer, CrisisTypes } from '../types';

// The plan: stay alive; keep aces, and your own face cards to flee with; send rivals into a
// dimension whose ace you hold, and collapse it.

const life = 1000;
const victory = 100;

/** What a player notices before choosing. Sets of suits are bits, since search does this often. */
interface Outlook {
  readonly table: CrisisTable;
  readonly me: CrisisPlayer;
  /** The suits whose ace I hold. */
  readonly aces: number;
  /** The open suits in which I hold my own face card. */
  readonly exits: number;
  /** Where each rival stands, or 0 if they are out. */
  readonly rivals: readonly [number, number];
}

function bitOf(suit: Suit): number {
  return suit === 'spades' ? 1 : suit === 'hearts' ? 2 : suit === 'diamonds' ? 4 : 8;
}

function lookAround(table: CrisisTable, me: CrisisPlayer): Outlook {
  let aces = 0;
  let exits = 0;
  for (const card of scientistOf(table, me).hand) {
    if (isAce(card)) aces |= bitOf(cardSuit(card));
    else if (isOwnFace(card, me) && !isOfCollapsedSuit(table, card)) exits |= bitOf(cardSuit(card));
  }
  const next = playerAfter(table, me);
  const rivals = [whereIs(table, next), whereIs(table, playerAfter(table, next))] as const;
  return { table, me, aces, exits, rivals };
}

function whereIs(table: CrisisTable, player: CrisisPlayer): number {
  return isAlive(table, player) ? bitOf(scientistOf(table, player).dimension) : 0;
}

export function isOwnFace(card: Card, me: CrisisPlayer): boolean {
  return isFaceCard(card) && travellerOf(card, me) === me;
}

export function rateMoves(table: CrisisTable, player: CrisisPlayer): number[] {
  const outlook = lookAround(table, player);
  return moves(table, player).map((action) => rate(outlook, action));
}

export function worthSearching(
  table: CrisisTable,
  rated: Rated<CrisisTypes>[],
): Rated<CrisisTypes>[] {
  const hasWayOut = rated.some(({ rating }) => rating > life / 2);
  return rated.filter((move) => {
    const { action, rating } = move;
    // An ace is no way out, but a quick action or the end of the game may follow it.
    const isAcePlay = action.type === 'play' && isAce(action.card);
    const isFatal = rating < (hasWayOut && !isAcePlay ? life / 2 : -life / 2);
    const bestOfKind = rated
      .filter((other) => kindOf(table, other.action) === kindOf(table, action))
      .reduce((a, b) => (b.rating > a.rating ? b : a));
    return !isFatal && move === bestOfKind;
  });
}

/** Moves of one kind come to much the same, so only the best of them is worth a search. */
function kindOf(table: CrisisTable, action: CrisisAction): string {
  if (action.type !== 'play') return action.type;
  const { card } = action;
  return isAce(card) || isFaceCard(card) || table.rules.daysPass ? card : cardSuit(card);
}

export function favouriteMove(
  table: CrisisTable,
  player: CrisisPlayer,
  random: Random,
): CrisisAction {
  const outlook = lookAround(table, player);
  const actions = moves(table, player);
  const ratings = actions.map((action) => rate(outlook, action));
  return actions[bestRated(ratings, random)] as CrisisAction;
}

function rate(outlook: Outlook, action: CrisisAction): number {
  if (action.type === 'pass') return 0;
  const { table, me } = outlook;
  const { card } = action;
  const cost = worthKeeping(table, me, card);
  if (action.type === 'discard') return isFreeDiscard(table, card) ? 20 : -cost;
  if (isAce(card)) return rateCollapse(outlook, cardSuit(card)) - cost;
  const traveller = travellerOf(card, me);
  return (
    (traveller === me ? rateJump(outlook, card) : rateSending(outlook, traveller, card)) - cost
  );
}

function worthKeeping(table: CrisisTable, me: CrisisPlayer, card: Card): number {
  if (isOfCollapsedSuit(table, card)) return 0;
  if (isAce(card)) return 8;
  if (!isFaceCard(card)) return destinationOf(card).day === lastDay ? 0.5 : 1;
  if (isOwnFace(card, me)) return 7;
  return isAlive(table, travellerOf(card, me)) ? 2 : 0;
}

/** Whether a player goes out in this turn unless they are moved. */
function isDoomed(table: CrisisTable, player: CrisisPlayer): boolean {
  if (table.mustJump && table.turn === player) return true;
  return table.responder !== null && scientistOf(table, player).dimension === collapsing(table);
}

function rivalsIn({ rivals }: Outlook, suit: number): number {
  return Number(rivals[0] === suit) + Number(rivals[1] === suit);
}

function rateCollapse(outlook: Outlook, dimension: Suit): number {
  const { table, me, exits } = outlook;
  const suit = bitOf(dimension);
  const internals = whereIs(table, me) === suit;
  if (internals && (exits & ~suit) === 0) return -life;
  if (table.collapsed.length + 1 === collapsesToWin) return 2 * victory;
  // On day 10 a collapse is a last hope: it gives a rival's quick action the chance to move me.
  if (table.mustJump) return victory;
  const lastChance = table.stack.length === 0 ? 6 : 0;
  return 4 + 12 * rivalsIn(outlook, suit) + lastChance - (internals ? 5 : 0);
}

/** How good a place is to stand in. Nobody else can collapse a dimension whose ace I hold. */
function shelter(outlook: Outlook, dimension: Suit, day: number): number {
  const suit = bitOf(dimension);
  const company = rivalsIn(outlook, suit) > 0;
  const safety = outlook.aces & suit ? (company ? -2 : 2) : Number(company);
  if (day === lastDay) return safety - 4;
  return outlook.table.rules.daysPass ? safety - 0.04 * day * day : safety;
}

function rateJump(outlook: Outlook, card: Card): number {
  const { table, me } = outlook;
  const from = scientistOf(table, me);
  const to = destinationOf(card);
  const gain = shelter(outlook, to.dimension, to.day) - shelter(outlook, from.dimension, from.day);
  return isDoomed(table, me) ? life + gain : gain;
}

function rateSending({ table, aces }: Outlook, rival: CrisisPlayer, card: Card): number {
  if (isDoomed(table, rival)) return -victory;
  const { dimension, day } = scientistOf(table, rival);
  const trapped = (aces & bitOf(cardSuit(card)) ? 6 : 0) - (aces & bitOf(dimension) ? 6 : 0);
  // A quick action is not replaced, and day 1 is a gift to someone on day 10.
  const waste = table.responder !== null && !table.rules.quickActionDraw ? 5 : 0;
  return trapped - (day === lastDay ? 2 : 0) - waste;
}
