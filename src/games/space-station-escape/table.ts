import type { Card } from '../../cards/card';
import type { BaseTable } from '../../core/rulebook';
import type {
  EscapeCommitment,
  EscapePlayer,
  EscapeRoundResult,
  EscapeRules,
  EscapeTypes,
} from './types';

export const players: readonly EscapePlayer[] = ['agent', 'scientist'];
export const rounds = 5;
export const obstacleCount = 10;
export const fullHand = 5;
export const mostCommitted = 3;

export interface Runner {
  position: number;
  /** All five, reached or not. */
  obstacles: readonly Card[];
  hand: Card[];
  /** Its cards stay in `hand` until they are shown. */
  commitment: EscapeCommitment | null;
}

export interface EscapeTable extends BaseTable<EscapeTypes> {
  round: number;
  wounded: boolean;
  readonly players: Readonly<Record<EscapePlayer, Runner>>;
  /** These hold the discarded cards too. */
  results: EscapeRoundResult[];
}

export function byPlayer<Entry>(
  make: (player: EscapePlayer) => Entry,
): Record<EscapePlayer, Entry> {
  return { agent: make('agent'), scientist: make('scientist') };
}

/** `table.players[player]`, without the slow look-up by a computed name. */
export function runnerOf({ players }: EscapeTable, player: EscapePlayer): Runner {
  return player === 'agent' ? players.agent : players.scientist;
}

/** A table before the deal. */
export function emptyTable(rules: EscapeRules): EscapeTable {
  return {
    game: 'space-station-escape',
    version: 1,
    rules,
    actionCount: 0,
    outcome: null,
    stack: [],
    round: 1,
    wounded: false,
    players: byPlayer(() => ({ position: 0, obstacles: [], hand: [], commitment: null })),
    results: [],
  };
}

export function copy(table: EscapeTable): EscapeTable {
  return {
    game: table.game,
    version: table.version,
    rules: table.rules,
    actionCount: table.actionCount,
    outcome: table.outcome,
    // Only a refill changes the stack.
    stack: table.rules.refillHands ? [...table.stack] : table.stack,
    round: table.round,
    wounded: table.wounded,
    players: byPlayer((player) => {
      const { position, obstacles, hand, commitment } = runnerOf(table, player);
      return { position, obstacles, hand: [...hand], commitment };
    }),
    results: [...table.results],
  };
}

export function opponentOf(player: EscapePlayer): EscapePlayer {
  return player === 'agent' ? 'scientist' : 'agent';
}

/** The obstacle that a player faces in this round. */
export function obstacleOf(table: EscapeTable, player: EscapePlayer): Card {
  return runnerOf(table, player).obstacles[table.round - 1] as Card;
}

export function cardsOf({ own, against }: EscapeCommitment): Card[] {
  return [...own, ...against];
}
