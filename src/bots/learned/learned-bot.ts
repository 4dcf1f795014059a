import { engineOf, refuseGame } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { GameTypes } from '../../core/types';
import { type AnyAction, type Plan, planOf } from '../../define/definition/plan';
import { type AnyView, memoryOf, pilesIn } from '../../define/view';
import { show } from '../../input/untrusted';
import { advisorFor, needAdvisor } from '../advisor';
import { type Bot, defineBot } from '../bot';
import { unpack } from '../network';
import { additionsHider, isKnownIn } from './as-trained';
import { notRuledOut, type RatedMoves } from './features';
import { type Model, readModel } from './model';
import { createPlayer } from './player';

/**
 * A bot that plays a defined game by a model from `train`. It answers at once, sees only a view, and
 * draws its move from `random`, so that where the best play is mixed, so is its own. It plays for the
 * game's `aim`, and a shared win counts as one over the number of winning sides.
 *
 * A variant is played as its original. A model survives all that its game gains, and
 * changes to the game's functions, though it may then play worse. It makes a move of a kind that it
 * never saw only if it has no other, or if the `rateMove` that it learned with puts that above all others.
 * It makes a move that `rateMove` rates `-Infinity` only if it has no other.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `game` is not a defined
 * game, or if the model is damaged, is of another game, or is of other players, teams or cards. So too
 * if the game has lost or changed a pile, an action, a field of `data` or the `rateMove` that it learned with.
 * @category Learning
 */
export function learnedBot<T extends GameTypes>(game: Game<T>, model: Model): Bot<T> {
  const engine = engineOf(game);
  const plan =
    planOf(engine.internals) ??
    refuseGame(
      game,
      `learnedBot needs a game made by defineGame; ${show(game.id)} is not one, so use expertBot or searchBot`,
    );
  const {
    model: { network },
    trained,
  } = readModel(plan, model, 'model');
  const asTrained = additionsHider(plan, trained);
  const play = createPlayer(trained, network, unpack(network.weights), network.sharpness);
  const advisor = network.isAdvised ? needAdvisor(engine) : advisorFor(engine);

  return defineBot(engine, (decision, random) => {
    const view = decision.view as GameTypes['view'] as AnyView;
    const all = decision.moves as readonly AnyAction[];
    if (all.length === 1) return all[0] as AnyAction;
    const ratings = advisor?.ratings(decision);
    const offered = network.isAdvised
      ? { moves: all, ratings }
      : { moves: notRuledOut(all, ratings), ratings: undefined };
    const options = trained === plan ? offered : familiar(trained, offered);
    if (options.moves.length === 1) return options.moves[0] as AnyAction;
    const sight = {
      seat: plan.players.indexOf(view.viewer),
      piles: pilesIn(plan, view),
      memory: memoryOf(plan, view),
      data: view.data,
      rules: view.rules as Record<string, unknown>,
      totals: view.totals,
    };
    return play(asTrained(sight), options, random);
  });
}

/** The moves to weigh, where some may be of a kind that the model never saw and so cannot judge. */
function familiar(trained: Plan, { moves, ratings }: RatedMoves): RatedMoves {
  const isKnown = moves.map((move) => isKnownIn(trained, move));
  const best = ratings && Math.max(...ratings);
  const isBest = moves.map((_, at) => ratings?.[at] === best);
  // The author's advice is what ends a patience that can go on for ever, by a new way to give up.
  const kept = isKnown.some((is, at) => is && isBest[at]) ? isKnown : isBest;
  return {
    moves: moves.filter((_, at) => kept[at]),
    ratings: ratings?.filter((_, at) => kept[at]),
  };
}
