import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes } from '../core/types';
import { oneOf, readOption } from '../input/schema';
import { abilitiesOf } from './abilities';
import { beginnerBot } from './beginner';
import type { Bot } from './bot';
import { expertBot } from './expert/expert-bot';
import { searchBot } from './search/search-bot';
import { heuristicBot } from './simple-bots';

/**
 * How well a bot from {@link botFor} plays.
 *
 * @category Bots
 */
export type Level = 'easy' | 'normal' | 'hard';

/**
 * Every {@link Level}, weakest first, for a menu. Every game has all three.
 *
 * @category Bots
 */
export const levels: readonly Level[] = /* @__PURE__ */ Object.freeze(['easy', 'normal', 'hard']);

/** How many games `normal` simulates for a move, in a game with no rules of thumb. */
const briefSearch = 20;

/**
 * The best bot that the library has for any game at a level. Later releases may play better.
 *
 * | Level | Plays |
 * | --- | --- |
 * | `easy` | as `normal`, with a beginner's slips to one of the next-best moves |
 * | `normal` | by the game's rules of thumb, or without them by a brief search |
 * | `hard` | as the expert in a built-in game, and otherwise by search |
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { botFor } from 'standard-deck-rules/bots';
 *
 * console.log(botFor(game, 'hard')(game.view(game.setup(), 'jack'), Math.random));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad game or level.
 * @category Bots
 */
export function botFor<T extends GameTypes>(game: Game<T>, level: Level): Bot<T> {
  const engine = engineOf(game);
  const { heuristic, expert } = abilitiesOf(game);
  switch (readOption(oneOf(levels), level, 'level')) {
    case 'easy':
      return beginnerBot(engine, botFor(game, 'normal'));
    case 'normal':
      return heuristic ? heuristicBot(game) : searchBot(game, { iterations: briefSearch });
    case 'hard':
      // The expert does not know a variant's rules.
      return expert && !engine.internals?.book.original ? expertBot(game) : searchBot(game);
  }
}
