import type { Card, Suit } from '../../cards/card';
import type { BaseTable } from '../../core/rulebook';
import type { CrisisLocation, CrisisPlayer, CrisisRules, CrisisSeat, CrisisTypes } from './types';

export const players: readonly CrisisPlayer[] = ['jack', 'queen', 'king'];
export const fullHand = 4;
export const startingDimension: Suit = 'spades';
export const lastDay = 10;
export const collapsesToWin = 3;

export interface Scientist {
  dimension: Suit;
  day: number;
  knockedOutBy: CrisisSeat['knockedOutBy'];
  hand: Card[];
  faceUp: Card[];
  faceDown: Card[];
}

export interface CrisisTable extends BaseTable<CrisisTypes> {
  /** Whose turn began last. */
  turn: CrisisPlayer;
  /** Who is asked for a quick action, while the last of `collapsed` falls in. */
  responder: CrisisPlayer | null;
  mustJump: boolean;
  /** These stand for their aces too. */
  collapsed: Suit[];
  readonly players: Readonly<Record<CrisisPlayer, Scientist>>;
}

export function byPlayer<Entry>(
  make: (player: CrisisPlayer) => Entry,
): Record<CrisisPlayer, Entry> {
  return { jack: make('jack'), queen: make('queen'), king: make('king') };
}

/** `table.players[player]`, without the slow look-up by a computed name. */
export function scientistOf({ players }: CrisisTable, player: CrisisPlayer): Scientist {
  return player === 'jack' ? players.jack : player === 'queen' ? players.queen : players.king;
}

export function copy(table: CrisisTable): CrisisTable {
  // The rules never change, but the order is read every turn, and a frozen list is slow to read.
  const { order, daysPass, quickActionDraw, freeDiscards } = table.rules;
  return {
    game: table.game,
    version: table.version,
    rules: { order: [...order], daysPass, quickActionDraw, freeDiscards },
    actionCount: table.actionCount,
    outcome: table.outcome,
    stack: [...table.stack],
    turn: table.turn,
    responder: table.responder,
    mustJump: table.mustJump,
    collapsed: [...table.collapsed],
    players: byPlayer((player) => {
      const { dimension, day, knockedOutBy, hand, faceUp, faceDown } = scientistOf(table, player);
      return {
        dimension,
        day,
        knockedOutBy,
        hand: [...hand],
        faceUp: [...faceUp],
        faceDown: [...faceDown],
      };
    }),
  };
}

/** The one player who may act, while the game is on. */
export function actor(table: CrisisTable): CrisisPlayer {
  return table.responder ?? table.turn;
}

export function isAlive(table: CrisisTable, player: CrisisPlayer): boolean {
  return scientistOf(table, player).knockedOutBy === null;
}

export function survivors(table: CrisisTable): CrisisPlayer[] {
  return players.filter((player) => isAlive(table, player));
}

export function standsIn(table: CrisisTable, player: CrisisPlayer, dimension: Suit): boolean {
  return scientistOf(table, player).dimension === dimension && isAlive(table, player);
}

export function occupants(table: CrisisTable, dimension: Suit): CrisisPlayer[] {
  return players.filter((player) => standsIn(table, player, dimension));
}

export function locationOf({ dimension, day }: Scientist): CrisisLocation {
  return { dimension, day };
}

/** The dimension that is falling in, during quick actions. */
export function collapsing({ collapsed }: CrisisTable): Suit {
  return collapsed[collapsed.length - 1] as Suit;
}

/** The next in turn order, alive or not. */
export function playerAfter(table: CrisisTable, player: CrisisPlayer): CrisisPlayer {
  const { order } = table.rules;
  return player === order[0] ? order[1] : player === order[1] ? order[2] : order[0];
}

export const defaultRules: CrisisRules = {
  order: ['jack', 'queen', 'king'],
  daysPass: false,
  quickActionDraw: false,
  freeDiscards: false,
};

/** A table before the deal. */
export function emptyTable(rules: CrisisRules): CrisisTable {
  return {
    game: 'crisis-in-4d',
    version: 1,
    rules,
    actionCount: 0,
    outcome: null,
    stack: [],
    turn: rules.order[0],
    responder: null,
    mustJump: false,
    collapsed: [],
    players: byPlayer(() => ({
      dimension: startingDimension,
      day: 1,
      knockedOutBy: null,
      hand: [],
      faceUp: [],
      faceDown: [],
    })),
  };
}
