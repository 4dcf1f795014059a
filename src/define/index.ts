/**
 * Define a game of your own: write the rules, and get a whole `Game`.
 *
 * @module standard-deck-rules/define
 */

export { defineGame, type GameDefinition } from './define-game';
export { groupsByRank, runsOf, subsetsOf, suits } from './groups';
export {
  anyOf,
  byPlayer,
  combinations,
  highRankOf,
  movesFor,
  nextPlayer,
  winnersOf,
} from './helpers';
export type { Between, SomeOf } from './open-moves/types';
export { between, someOf } from './open-moves/values';
export { giveUpAfter, type GivingUp, nth, topOf } from './patience';
export { pilesOf } from './piles-of';
export {
  type Display,
  displayOf,
  type Fact,
  type Presentation,
  presentationOf,
} from './presentation';
export { dealRound, fillHand, partnerOf, seatsFrom } from './seats';
export { playableCards, playToTrick, type Ranking, trickWinner, wouldWin } from './tricks';
export type { Definition, Facts, Role, StoredState } from './definition/types/definition';
export type { Field, Layout, Row } from './definition/types/layout';
export type { Pile, ReadonlyTable, Table } from './definition/types/table';
export type {
  Announcement,
  DefinedAction,
  DefinedEvent,
  DefinedOutcome,
  DefinedTypes,
  DefinedView,
  KnownPile,
  Move,
  OpenMove,
  Place,
} from './definition/types/results';
