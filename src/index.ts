/**
 * The two games, with their cards, errors and matches.
 *
 * @module standard-deck-rules
 */

export {
  type Card,
  type Color,
  fullDeck,
  isCard,
  isJoker,
  type Joker,
  type Suit,
} from './cards/card';
export { colorOf, isFace, rankOf, suitOf } from './cards/checked';
export { createRandom, type Random, type Seed } from './cards/random';
export { formatCard, parseCard } from './cards/spelling';
export type { ActionOf, EventOf, Game, PlayerOf, RulesOf, ViewOf } from './core/game';
export type {
  GameTypes,
  Forfeited,
  ForfeitOutcome,
  GameAction,
  GameEvent,
  GameState,
  GameView,
  Outcome,
  SetupOptions,
  Viewer,
  ViewFor,
} from './core/types';
export type { VariantOptions, VariantTypes } from './define/variant/types';
export { variantOf } from './define/variant/variant-of';
export { type ErrorCode, isRulesError, type Refusal, RulesError } from './input/rules-error';
export { games, getGame } from './games';
export { crisisIn4D } from './games/crisis-in-4d';
export type {
  CrisisAction,
  CrisisEvent,
  CrisisJump,
  CrisisLocation,
  CrisisOutcome,
  CrisisPlayer,
  CrisisPreview,
  CrisisRules,
  CrisisSeat,
  CrisisState,
  CrisisTypes,
  CrisisView,
} from './games/crisis-in-4d/types';
export { spaceStationEscape } from './games/space-station-escape';
export type {
  EscapeAction,
  EscapeAttempt,
  EscapeCommitment,
  EscapeEvent,
  EscapeOutcome,
  EscapePlayer,
  EscapePreview,
  EscapeRoundResult,
  EscapeRules,
  EscapeSeat,
  EscapeState,
  EscapeTypes,
  EscapeView,
} from './games/space-station-escape/types';
export { advanceMatch, matchLog, rewindMatch, startMatch } from './match/match';
export { loadMatch, saveMatch } from './match/save';
export type { Forfeit, Match, MatchResult } from './match/types';
export {
  type ErrorDetails,
  type Fault,
  hasCode,
  type SaveFault,
  type TextFault,
} from './core/details';
export { isOut } from './core/is-out';
export { parseView } from './core/parse-view';
export { isFatal } from './games/is-fatal';
export { explainEscape } from './games/space-station-escape/explain';
export type {
  EscapeExplanation,
  EscapeGear,
  EscapeRoundReport,
  EscapeTally,
  EscapeWorth,
} from './games/space-station-escape/explanation';
export { stackDeck, type StackOptions } from './match/stack-deck/stack-deck';
export { forfeitMatch, matchResult } from './match/forfeit';
export { reshuffleMatch } from './match/undo/reshuffle';
export { revealedSince } from './match/undo/revealed';
export { type Redeal, undoMatch, type UndoOptions } from './match/undo/undo';
