/**
 * Test any game against the laws that every game obeys.
 *
 * @module standard-deck-rules/testing
 */

export { checkGame, type CheckReport } from './check-game';
export type { CheckOptions } from './options';
export { BrokenLawError } from './broken-law-error';
export type { LawId } from './law-ids';
export type { Tell } from './laws/telling';
