// Crisis in 4D (docs/crisis-in-4d.md) as a definition: copy it, give it an id, and change a rule.
import { type Card, isFace, rankOf, RulesError, type Suit, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  byPlayer,
  dealRound,
  defineGame,
  movesFor,
  nextPlayer,
} from 'standard-deck-rules/define';
import type { ReadonlyTable, Table } from 'standard-deck-rules/define';

const players = ['jack', 'queen', 'king'] as const;
type Player = (typeof players)[number];

const data = {
  order: [...players],
  turn: anyOf(...players),
  /** Whose quick action it is, during a collapse. */
  responder: anyOf(null, ...players),
  /** The turn began on the last day, and its player has not been moved since. */
  mustJump: false,
  at: byPlayer(players, (): { dimension: Suit; day: number } => ({ dimension: 'spades', day: 1 })),
  out: Array<Player>(),
};

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);
const numbers = { handSize: 4, days: 10, collapsesToWin: 3 };
const switches = { daysPass: false, quickActionDraw: false, freeDiscards: false };
const layout = {
  id: 'crisis-variant',
  players,
  rules: { order: 'jack,queen,king', ...switches, ...numbers },
  ruleChoices: { handSize: upTo(17), days: upTo(20).slice(1), collapsesToWin: upTo(3) },
  // `discarding` holds a card only within an action, so that a rule can speak of that card alone.
  piles: { aces: 'everyone', discarding: 'nobody' },
  playerPiles: { faceUp: 'everyone', faceDown: 'owner' },
  actions: { play: { card: 'card' }, discard: { card: 'card' }, pass: {} },
  endings: ['last-survivor', 'dimensions-closed', 'no-survivors', 'time-crash'],
  data,
} as const;
type Crisis = typeof layout;

export const crisis = defineGame({
  ...layout,
  name: 'Crisis in 4D (variant)',
  version: 2, // Version 1 had no house rules for its numbers, and no pile `discarding`.
  migrate: (old) => ({
    ...old,
    rules: { ...old.rules, ...numbers },
    piles: { ...old.piles, discarding: [] },
  }),

  deal(table) {
    const order = (table.data.order = readOrder(table.rules.order));
    dealRound(table, order, table.rules.handSize);
    table.data.turn = order[0] ?? 'jack';
  },
  activePlayers: ({ data }) => [data.responder ?? data.turn],
  moves(table, player) {
    const { hand } = table.players[player];
    const isQuick = table.data.responder !== null;
    const plays = hand.filter((card) => (!isQuick || isFace(card)) && canPlay(table, player, card));
    const others = isQuick ? movesFor('pass') : movesFor('discard', { card: hand });
    return [...movesFor('play', { card: plays }), ...others];
  },
  apply(table, action) {
    if (action.type === 'pass') endQuickAction(table, action.player);
    else if (action.type === 'discard') discard(table, action.player, action.card);
    else play(table, action.player, action.card);
  },

  isOut: (table, player) => !isAlive(table, player),
  absentMove(table, player) {
    const { hand } = table.players[player];
    // A card of a collapsed suit may go face up, and give itself away.
    const card = hand.find((held) => !hasCollapsed(table, suitOf(held))) ?? hand[0];
    return card && !table.data.responder ? { type: 'discard', card } : { type: 'pass' };
  },
  explainRefusal({ data, players }, action) {
    if (action.type === 'pass') return;
    if (!players[action.player].hand.includes(action.card))
      return { reason: 'not-held', message: 'you do not hold that card' };
    const message = `play a ${data.responder ? 'face ' : ''}card of an open dimension, for someone alive`;
    return { reason: data.responder ? 'not-a-quick-action' : 'cannot-play', message };
  },
  // Stay alive, keep aces and your own face cards, and collapse a rival's dimension.
  rateMove(table, action) {
    if (action.type === 'pass') return 0;
    const { type, player, card } = action;
    const cost = worthKeeping(table, player, card);
    if (type === 'discard') return isFreeDiscard(table, card) ? 20 : -cost;
    return (rankOf(card) === 1 ? rateCollapse : rateJump)(table, player, card) - cost;
  },

  goal: 'Be the last alive, or outlive the collapses that end the game.',
  shortRules: ({ days, daysPass, freeDiscards, quickActionDraw }) => [
    `Play or discard a card, then draw.${freeDiscards ? ' If you discard a collapsed suit, go again.' : ''} A number card takes you to that day in its suit’s dimension, and a face card takes that character to day 1. Leave day ${days}, the last, within a turn, or you are out.${daysPass ? ' After each round of turns, everyone moves a day on.' : ''}`,
    `An ace collapses its dimension. Each player may play one face card${quickActionDraw ? ' and draw' : ''}, and all still there are out.`,
  ],
  labels: { piles: { faceDown: 'face-down cards', faceUp: 'face-up cards' } },
  roles: { aces: 'fan', faceUp: 'fan', faceDown: 'fan' },
  facts: ({ data }) => ({ 'A dimension is collapsing': data.responder !== null }),
  playerFacts: ({ data: { at, out } }, player) =>
    out.includes(player) ? { Out: true } : { Dimension: at[player].dimension, Day: at[player].day },
});

function readOrder(text: string): Player[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.length !== players.length || !players.every((player) => names.includes(player))) {
    const message = 'rules.order must name each player once, as in "queen,king,jack"';
    throw new RulesError('invalid-options', message);
  }
  return [...players].sort((a, b) => names.indexOf(a) - names.indexOf(b));
}

const isAlive = ({ data }: ReadonlyTable<Crisis>, player: Player) => !data.out.includes(player);
const living = (table: ReadonlyTable<Crisis>) => players.filter((player) => isAlive(table, player));

const hasCollapsed = ({ piles }: ReadonlyTable<Crisis>, suit: Suit) =>
  piles.aces.some((ace) => suitOf(ace) === suit);

/** A jack, queen or king moves that character. A number card moves its player. */
const travellerOf = (card: Card, player: Player) =>
  (isFace(card) && players[rankOf(card) - 11]) || player;

const dayOf = ({ rules }: ReadonlyTable<Crisis>, card: Card) =>
  isFace(card) ? 1 : Math.min(rankOf(card), rules.days);

const canPlay = (table: ReadonlyTable<Crisis>, player: Player, card: Card) =>
  !hasCollapsed(table, suitOf(card)) && isAlive(table, travellerOf(card, player));

const isFreeDiscard = (table: ReadonlyTable<Crisis>, card: Card) =>
  table.rules.freeDiscards && hasCollapsed(table, suitOf(card));

function play(table: Table<Crisis>, player: Player, card: Card): void {
  const { data } = table;
  const { hand, faceUp } = table.players[player];
  if (rankOf(card) === 1) {
    table.move(card, table.piles.aces);
    data.responder = player;
    return;
  }
  const traveller = travellerOf(card, player);
  table.move(card, faceUp);
  data.at[traveller] = { dimension: suitOf(card), day: dayOf(table, card) };
  if (traveller === data.turn) data.mustJump = false;

  if (!data.responder) return endTurn(table);
  if (table.rules.quickActionDraw) table.draw(hand);
  endQuickAction(table, player);
}

function discard(table: Table<Crisis>, player: Player, card: Card): void {
  const { hand, faceUp, faceDown } = table.players[player];
  const isFree = isFreeDiscard(table, card);
  if (isFree || !table.rules.freeDiscards || table.piles.aces.length === 0) {
    table.move(card, isFree ? faceUp : faceDown);
  } else {
    // Going face down tells everyone that this card, unlike those beneath it, is of no collapsed suit.
    const { discarding } = table.piles;
    table.move(card, discarding);
    table.lacks(discarding, (other) => isFreeDiscard(table, other));
    table.move(discarding, faceDown);
  }
  if (isFree) table.draw(hand);
  if (!isFree || hand.length === 0) endTurn(table);
}

function endQuickAction(table: Table<Crisis>, player: Player): void {
  const next = nextPlayer(table.data.order, player);
  if (next === table.data.turn) endCollapse(table);
  else if (isAlive(table, next)) table.data.responder = next;
  else endQuickAction(table, next);
}

function endCollapse(table: Table<Crisis>): void {
  table.data.responder = null;
  for (const player of living(table)) {
    if (hasCollapsed(table, table.data.at[player].dimension)) knockOut(table, player);
  }
  const winners = living(table);
  const areClosed = table.piles.aces.length === table.rules.collapsesToWin;
  if (winners.length === 0) table.end({ reason: 'no-survivors', winners });
  else if (winners.length === 1) table.end({ reason: 'last-survivor', winners });
  else if (areClosed) table.end({ reason: 'dimensions-closed', winners });
  else endTurn(table);
}

function endTurn(table: Table<Crisis>): void {
  const { turn, mustJump } = table.data;
  if (mustJump && isAlive(table, turn)) {
    knockOut(table, turn);
    const winners = living(table);
    if (winners.length === 1) return table.end({ reason: 'last-survivor', winners });
  }
  if (isAlive(table, turn)) table.draw(table.players[turn].hand);

  const isEmptyHanded = (player: Player) => table.players[player].hand.length === 0;
  if (table.stack.length > 0 || !players.every(isEmptyHanded)) beginNextTurn(table);
  else table.end({ reason: 'time-crash', winners: [] });
}

function beginNextTurn(table: Table<Crisis>): void {
  const { data } = table;
  do {
    data.turn = nextPlayer(data.order, data.turn);
    if (table.rules.daysPass && data.turn === data.order[0]) passDay(table);
  } while (!isAlive(table, data.turn));
  data.mustJump = data.at[data.turn].day === table.rules.days;
  if (table.players[data.turn].hand.length === 0) endTurn(table);
}

function passDay(table: Table<Crisis>): void {
  for (const player of living(table)) {
    const place = table.data.at[player];
    place.day = Math.min(place.day + 1, table.rules.days);
  }
}

function knockOut(table: Table<Crisis>, player: Player): void {
  const { hand, faceDown } = table.players[player];
  table.move(hand, faceDown);
  table.data.out.push(player);
}

function worthKeeping(table: ReadonlyTable<Crisis>, me: Player, card: Card): number {
  if (!canPlay(table, me, card)) return 0;
  if (!isFace(card)) return rankOf(card) === 1 ? 8 : 1;
  return travellerOf(card, me) === me ? 7 : 2;
}

function rateCollapse(table: ReadonlyTable<Crisis>, me: Player, ace: Card): number {
  const inside = living(table).filter((player) => table.data.at[player].dimension === suitOf(ace));
  const isExit = (card: Card) =>
    isFace(card) && travellerOf(card, me) === me && suitOf(card) !== suitOf(ace);
  const canFlee = table.players[me].hand.some((card) => isExit(card) && canPlay(table, me, card));
  if (inside.includes(me) && !canFlee) return -1000;
  if (table.piles.aces.length + 1 === table.rules.collapsesToWin) return 200;
  return inside.reduce((gain, player) => gain + (player === me ? -5 : 12), 4);
}

function rateJump(table: ReadonlyTable<Crisis>, me: Player, card: Card): number {
  const traveller = travellerOf(card, me);
  const { dimension, day } = table.data.at[traveller];
  const isLate = table.data.mustJump && table.data.turn === traveller;
  const rescue = isLate || hasCollapsed(table, dimension) ? 1000 : 0;
  const hasAce = (suit: Suit) =>
    table.players[me].hand.some((held) => rankOf(held) === 1 && suitOf(held) === suit);
  // A dimension whose ace I hold is a trap for a rival, and a shelter for me while I am alone in it.
  if (traveller !== me) return 6 * (+hasAce(suitOf(card)) - +hasAce(dimension)) - rescue;
  const rivals = living(table).filter((player) => player !== me);
  function safety(suit: Suit, on: number): number {
    const isShared = rivals.some((rival) => table.data.at[rival].dimension === suit);
    return (hasAce(suit) ? (isShared ? -2 : 2) : +isShared) - (on === table.rules.days ? 4 : 0);
  }
  return rescue + safety(suitOf(card), dayOf(table, card)) - safety(dimension, day);
}
