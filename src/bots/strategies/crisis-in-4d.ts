import { type Card, cardSuit, isAce, isFaceCard, type Suit } from '../../cards/card';
import {
  destinationOf,
  isFreeDiscard,
  isOfCollapsedSuit,
  travellerOf,
} from '../../games/crisis-in-4d/effects';
import { moves } from '../../games/crisis-in-4d/moves';
import {
  collapsesToWin,
  collapsing,
  type CrisisTable,
  isAlive,
  lastDay,
  players,
  standsIn,
  scientistOf,
} from '../../games/crisis-in-4d/table';
import type { CrisisAction, CrisisPlayer, CrisisTypes } from '../../games/crisis-in-4d/types';
import type { Strategy } from './strategy';

// The plan: stay alive; keep aces, and your own face cards to flee with; send rivals into a
// dimension whose ace you hold, and collapse it.

const life = 1000;
const victory = 100;

export const crisisStrategy: Strategy<CrisisTypes, CrisisTable> = {
  rateMoves: (table, player) => moves(table, player).map((action) => rate(table, action)),
};

function rate(table: CrisisTable, action: CrisisAction): number {
  if (action.type === 'pass') return 0;
  const { player: me, card } = action;
  if (action.type === 'discard' && isFreeDiscard(table, card)) return 20;
  const cost = worthKeeping(table, me, card);
  if (action.type === 'discard') return -cost;
  if (isAce(card)) return rateCollapse(table, me, cardSuit(card)) - cost;
  const traveller = travellerOf(card, me);
  const gain =
    traveller === me ? rateJump(table, me, card) : rateSending(table, me, traveller, card);
  return gain - cost;
}

function worthKeeping(table: CrisisTable, me: CrisisPlayer, card: Card): number {
  if (isOfCollapsedSuit(table, card)) return 0;
  if (isAce(card)) return 8;
  if (!isFaceCard(card)) return destinationOf(card).day === lastDay ? 0.5 : 1;
  const traveller = travellerOf(card, me);
  if (traveller === me) return 7;
  return isAlive(table, traveller) ? 2 : 0;
}

function holdsAce(table: CrisisTable, me: CrisisPlayer, suit: Suit): boolean {
  return scientistOf(table, me).hand.some((card) => isAce(card) && cardSuit(card) === suit);
}

function rivalsIn(table: CrisisTable, me: CrisisPlayer, dimension: Suit): number {
  let rivals = 0;
  for (const player of players) if (player !== me && standsIn(table, player, dimension)) rivals++;
  return rivals;
}

/** Whether I could leave this dimension by a quick action. */
function canFlee(table: CrisisTable, me: CrisisPlayer, dimension: Suit): boolean {
  return scientistOf(table, me).hand.some(
    (card) =>
      isFaceCard(card) &&
      travellerOf(card, me) === me &&
      cardSuit(card) !== dimension &&
      !isOfCollapsedSuit(table, card),
  );
}

/** Whether a player goes out in this turn unless they are moved. */
function isDoomed(table: CrisisTable, player: CrisisPlayer): boolean {
  if (table.mustJump && table.turn === player) return true;
  return table.responder !== null && scientistOf(table, player).dimension === collapsing(table);
}

function rateCollapse(table: CrisisTable, me: CrisisPlayer, dimension: Suit): number {
  const inside = standsIn(table, me, dimension);
  if (inside && !canFlee(table, me, dimension)) return -life;
  if (table.collapsed.length + 1 === collapsesToWin) return 2 * victory;
  // On day 10 a collapse is a last hope: it gives a rival's quick action the chance to move me.
  if (table.mustJump) return victory;
  const lastChance = table.stack.length === 0 ? 6 : 0;
  return 4 + 12 * rivalsIn(table, me, dimension) + lastChance - (inside ? 5 : 0);
}

/** How good a dimension is to stand in. Nobody else can collapse one whose ace I hold. */
function shelter(table: CrisisTable, me: CrisisPlayer, dimension: Suit): number {
  const company = rivalsIn(table, me, dimension) > 0;
  if (holdsAce(table, me, dimension)) return company ? -2 : 2;
  return company ? 1 : 0;
}

/** How good a day is to stand on. */
function clock(table: CrisisTable, day: number): number {
  if (day === lastDay) return -4;
  return table.rules.daysPass ? -0.04 * day * day : 0;
}

function rateJump(table: CrisisTable, me: CrisisPlayer, card: Card): number {
  const from = scientistOf(table, me);
  const to = destinationOf(card);
  const change = shelter(table, me, to.dimension) - shelter(table, me, from.dimension);
  return (isDoomed(table, me) ? life : 0) + change + clock(table, to.day) - clock(table, from.day);
}

function rateSending(
  table: CrisisTable,
  me: CrisisPlayer,
  rival: CrisisPlayer,
  card: Card,
): number {
  if (isDoomed(table, rival)) return -victory;
  const { dimension, day } = scientistOf(table, rival);
  const trap = (suit: Suit): number => (holdsAce(table, me, suit) ? 6 : 0);
  // A quick action is not replaced, and day 1 is a gift to someone on day 10.
  const waste = table.responder !== null && !table.rules.quickActionDraw ? 5 : 0;
  return trap(cardSuit(card)) - trap(dimension) - (day === lastDay ? 2 : 0) - waste;
}
