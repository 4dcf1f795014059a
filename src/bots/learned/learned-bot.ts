import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { AnyGameTypes } from '../../core/types';
import { type AnyAction, planOf } from '../../define/definition/plan';
import { type AnyView, memoryOf, pilesIn } from '../../define/view';
import { fail } from '../../input/rules-error';
import { show } from '../../input/untrusted';
import { needAdvisor } from '../advisor';
import { type Bot, defineBotAsOriginal } from '../bot';
import { unpack } from '../network';
import { type Model, readModel } from './model';
import { createPlayer } from './player';

/**
 * A bot that plays a defined game by a model from `train`. It answers at once, sees only a view, and
 * draws its move from `random`, so that where the best play is mixed, so is its own. It plays for the
 * game's `aim`, and a shared win counts as one over the number of winning sides.
 *
 * A changed copy of a game is played as its original. A model survives new wording, new house rules
 * and changes to the game's functions, though it may then play worse.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `game` is not a defined
 * game, or if the model is damaged, is of another game, or is of other players, teams, cards, piles,
 * actions or fields of `data`. So too if it learned with a `rateMove` that the game no longer has.
 * @category Learning
 */
export function learnedBot<T extends AnyGameTypes>(game: Game<T>, model: Model): Bot<T> {
  const engine = engineOf(game);
  const plan =
    planOf(engine.origin) ??
    fail(
      'invalid-options',
      `learnedBot needs a game made by defineGame; ${show(game.id)} is not one, so use expertBot or searchBot`,
    );
  const { network } = readModel(plan, model, 'model');
  const play = createPlayer(plan, network, unpack(network.weights), network.sharpness);
  const advisor = network.isAdvised ? needAdvisor(engine) : undefined;

  return defineBotAsOriginal(engine, (decision, random) => {
    const view = decision.view as AnyGameTypes['view'] as AnyView;
    const moves = decision.moves as readonly AnyAction[];
    if (moves.length === 1) return moves[0] as AnyAction;
    const sight = {
      seat: plan.players.indexOf(view.viewer),
      piles: pilesIn(plan, view),
      memory: memoryOf(plan, view),
      data: view.data,
      rules: view.rules as Record<string, unknown>,
      totals: view.totals ?? plan.noTotals,
    };
    return play(sight, { moves, ratings: advisor?.ratings(decision) }, random);
  });
}
