/**
 * The two games, with their cards, errors and matches.
 *
 * @module standard-deck-rules
 */

export { type Card, type Color, fullDeck, isCard, type Suit } from './cards/card';
export { colorOf, isFace, rankOf, suitOf } from './cards/checked';
export { createRandom, type Random, type Seed } from './cards/random';
export { formatCard, parseCard } from './cards/spelling';
export type { Game } from './core/game';
export type {
  GameAction,
  GameEvent,
  GameState,
  GameTypes,
  GameView,
  Outcome,
  SetupOptions,
  Viewer,
  ViewFor,
} from './core/types';
export { type ErrorCode, isRulesError, type Refusal, RulesError } from './errors/rules-error';
export { games, getGame } from './games';
export { crisisIn4D } from './games/crisis-in-4d';
export type { CrisisEvent } from './games/crisis-in-4d/events';
export type {
  CrisisAction,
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
export type { EscapeEvent } from './games/space-station-escape/events';
export type {
  EscapeAction,
  EscapeAttempt,
  EscapeCommitment,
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
export { advanceMatch, type Match, matchLog, rewindMatch, startMatch } from './match/match';
export { loadMatch, saveMatch } from './match/save';
