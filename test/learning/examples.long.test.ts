import { createRandom } from 'standard-deck-rules';
import { learnedBot } from 'standard-deck-rules/bots';
import { train } from 'standard-deck-rules/learning';
import { expect, it } from 'vitest';
import { exampleGames } from '../../docs/examples/games';
import { oneRoundOf } from '../support/examples';
import { viaJson } from '../support/helpers';

it.each(exampleGames)('trains on $name, and plays it from nothing but the view', async (game) => {
  const rules = oneRoundOf(game);
  const controller = new AbortController();
  let rounds = 0;
  const onProgress = () => ++rounds === 3 && controller.abort();
  const model = await train(game, { seed: 1, rules, signal: controller.signal, onProgress });
  expect(model.network.isAdvised).toBe(true);
  const bot = learnedBot(game, model);
  const random = createRandom(1);
  let state = game.setup({ seed: 1, rules });
  for (let step = 0; step < 40 && !state.outcome; step++) {
    const [player] = game.activePlayers(state);
    const view = game.view(state, player);
    const move = bot(view, createRandom(step));
    const twin = viaJson(game.view(game.sample(view, random), player));
    expect(bot(twin, createRandom(step))).toEqual(move);
    state = game.reducer(state, move);
  }
});
