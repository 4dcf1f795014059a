/**
 * Test any game against the laws that every game obeys.
 *
 * @module standard-deck-rules/testing
 */

export { checkGame, type CheckOptions, type CheckReport } from './check-game';
export { BrokenLawError } from './broken-law-error';
export type { LawId } from './law-ids';
export type { Tell } from './laws/telling';
