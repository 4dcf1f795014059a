import type { Engine } from '../core/engine/engine';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes } from '../core/types';
import { oneOf, readOption } from '../input/schema';
import { abilitiesOf } from './abilities';
import { beginnerBot } from './beginner';
import { type Bot, defineSlowBot, thinkingOf } from './bot';
import { expertBot } from './expert/expert-bot';
import { briefSearchBot, searchBot } from './search/search-bot';
import { heuristicBot } from './simple-bots';
import { onwardMove } from './solo/onward-move';
import { plannedMove } from './solo/planned-move';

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

/**
 * An opponent for any game. It sees only a view, and works to a fixed budget, so the same view and
 * stream give the same move. Later releases may play better.
 *
 * | Level | Plays |
 * | --- | --- |
 * | `easy` | as `normal`, with a beginner's slips to one of the next-best moves |
 * | `normal` | by the game's rules of thumb, or without them by a brief search |
 * | `hard` | as the expert in a built-in game, by a plan in a patience with no hidden card, and otherwise by search |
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
  const bot = chooserFor(engine, readOption(oneOf(levels), level, 'level'));
  if (!engine.internals?.book.plan) return bot;

  // A defined game may be one to plan, or one whose moves go round in circles.
  return defineSlowBot(engine, function* (decision, random) {
    const planned = level === 'hard' ? yield* plannedMove(engine, decision) : undefined;
    if (planned) return planned;
    const { view, moves } = decision;
    const offered = moves === view.legalMoves ? view : { ...view, legalMoves: moves };
    return onwardMove(engine, decision, yield* thinkingOf(bot, offered, random), random);
  });
}

function chooserFor<T extends GameTypes>(engine: Engine<T>, level: Level): Bot<T> {
  const { game, internals } = engine;
  const { heuristic, expert } = abilitiesOf(game);
  switch (level) {
    case 'easy':
      return beginnerBot(engine, chooserFor(engine, 'normal'));
    case 'normal':
      return heuristic ? heuristicBot(game) : briefSearchBot(game);
    case 'hard':
      // The expert does not know a variant's rules.
      return expert && !internals?.book.original ? expertBot(game) : searchBot(game);
  }
}
