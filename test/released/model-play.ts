import { createRandom } from 'standard-deck-rules';
import { learnedBot } from '../../src/bots';

/** The moves that a model makes in every seat of some games, as one word for each, up to `most` a game. */
export function movesBy(game, model, most = Infinity) {
  const bot = learnedBot(game, model);
  return [1, 2, 3].map((seed) => {
    const [random, made] = [createRandom(seed), []];
    for (let state = game.setup({ seed }); !state.outcome && made.length < most;) {
      const [player] = game.activePlayers(state);
      const move = bot(game.view(state, player), random);
      made.push(Object.values(move).join(':'));
      state = game.reducer(state, move);
    }
    return made.join(' ');
  });
}
