/**
 * For chat and terminals: the table as plain text, and moves as people type them.
 *
 * @module standard-deck-rules/text
 */

export { describeEvents } from './describe-events';
export { formatView } from './format-view';
export { formatMove, parseMove } from './moves';
export { printable } from './printable';
export type { TextOptions } from './voice/voice';
export { withNames } from './with-names';
