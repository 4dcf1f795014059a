import { readSeed, type Seed } from '../../cards/random';
import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import { secretOptions, setupOptions } from '../../core/setup';
import type { GameTypes, NoInfer, SetupOptions } from '../../core/types';
import { readSettings } from '../../input/settings';
import { replay } from '../../match/replay';
import type { Match } from '../../match/types';
import { runGame } from './run-game';
import { type Bots, readSeats } from './seats';

/**
 * Who plays a match, and how it is dealt.
 *
 * @category Simulation
 */
export interface PlayOptions<T extends GameTypes = GameTypes> extends SetupOptions<T> {
  /** The players. */
  readonly bots: Bots<T>;
  /** Drives the bots, and also deals unless there is a `deck`. Without it, every match differs. */
  readonly seed?: Seed | undefined;
}

/**
 * Lets bots play a match to its end. Each is handed its own view, and a random stream of its own
 * that says nothing of the deal.
 *
 * @example
 * ```ts
 * import { spaceStationEscape as game } from 'standard-deck-rules';
 * import { heuristicBot, playMatch, searchBot } from 'standard-deck-rules/bots';
 *
 * const bots = { agent: searchBot(game), scientist: heuristicBot(game) };
 * console.log(game.outcome(playMatch(game, { bots, seed: 42 }).state));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` or `invalid-deck`;
 * or, if a bot returns an illegal action, the refusal's code with a message that names the player
 * and the action. What a bot itself throws is passed on.
 * @category Simulation
 */
export function playMatch<T extends GameTypes>(
  game: Game<T>,
  options: NoInfer<PlayOptions<T>>,
): Match<T> {
  const engine = engineOf(game);
  const given = readSettings('options', ['bots', ...setupOptions, ...secretOptions], options);
  const seats = readSeats<T>(game.players, given.bots, 'bots');
  const seed = given.seed === undefined ? undefined : readSeed(given.seed);
  const { deck, rules, shuffleKey, pastShuffles } = given;
  const setup = engine.readSetup({
    seed: deck === undefined ? seed : undefined,
    deck,
    rules,
    shuffleKey,
    pastShuffles,
  });
  return replay(engine, setup, runGame(engine, setup, seats, seed, 0));
}
