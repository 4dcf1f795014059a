/**
 * What an interface needs beyond a game's own methods, with no DOM and no framework.
 *
 * @module standard-deck-rules/ui
 */

export { roundEndOf } from './round-end';
