import { type Random, readRandom } from '../../cards/random';
import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { GameTypes, NoInfer } from '../../core/types';
import { readOption, wholeNumber } from '../../input/schema';
import { readSettings } from '../../input/settings';
import { readDecision } from '../bot';
import { readAim, type SearchAim } from './aim';
import { type MoveValue, startSearch } from './search';

/**
 * An aim, and the stream from which worlds are imagined.
 *
 * @category Search
 */
export interface AnalyzeOptions<T extends GameTypes = GameTypes> extends SearchAim<T> {
  /** The same view and stream give the same analysis. */
  readonly random: Random;
}

/**
 * A search that can be paused.
 *
 * @category Search
 */
export interface Analysis<T extends GameTypes = GameTypes> {
  /** Simulates this many more games. How they are sliced makes no difference to the result. */
  step(this: void, iterations: number): void;
  /** Every one of the view's `legalMoves`, best first. */
  moves(this: void): readonly MoveValue<T>[];
  /** The action that {@link searchBot} would now take. A move whose lead may be luck can stand above it. */
  best(this: void): T['action'];
}

/**
 * Starts a Monte Carlo search of a player's moves, for hints, win chances and reviews. It imagines
 * worlds that fit the view, tries the moves in the same worlds, and plays each game out with the
 * policy in every seat, the viewer's too. So a value is what a move is worth if all play on like that.
 *
 * The first 500 games go to the moves that the game's heuristic thinks worth a search. Worlds
 * follow a definition's `likelihood`. A move that would replace the heuristic's also gets a few games
 * against each plain reply of the next rival, such as a double, which count in no move's figures.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { analyze } from 'standard-deck-rules/bots';
 *
 * const view = game.view(game.setup(), 'jack');
 * const analysis = analyze(game, view, { random: Math.random });
 * for (let slice = 0; slice < 10; slice++) analysis.step(100); // draw a frame between slices
 * for (const { action, value } of analysis.moves()) console.log(game.describeAction(view, action), value);
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` or `invalid-state`;
 * `game-over` or `not-your-turn` if the viewer has no move.
 * @category Search
 */
export function analyze<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  options: NoInfer<AnalyzeOptions<T>>,
): Analysis<T> {
  const engine = engineOf(game);
  const given = readSettings('options', ['random', 'utility', 'policy'], options);
  const random = readRandom(given.random);
  const aim = readAim(engine, given);
  const search = startSearch(engine, readDecision(engine, view), aim, random);
  return {
    step(iterations) {
      for (let left = readOption(wholeNumber(0), iterations, 'iterations'); left > 0; left--)
        search.simulateOne();
    },
    moves: search.moves,
    best: search.best,
  };
}
