// A bot of your own, for either game: flat Monte Carlo search on `sample` and `playout`.
import type { Game, GameTypes } from 'standard-deck-rules';
import { type Bot, playout } from 'standard-deck-rules/bots';

export function monteCarloBot<T extends GameTypes>(game: Game<T>, worldCount = 50): Bot<T> {
  return (view, random) => {
    // Every move is tried in the same imagined worlds, so that a lucky deal favours none of them.
    const worlds = Array.from({ length: worldCount }, () => game.sample(view, random));
    const scored = view.legalMoves.map((action) => {
      const outcomes = worlds.map((world) => playout(game, game.reducer(world, action), random));
      return {
        action,
        wins: outcomes.filter(({ winners }) => winners.includes(view.viewer)).length,
      };
    });
    return scored.reduce((best, next) => (next.wins > best.wins ? next : best)).action;
  };
}
