import { expect, it } from 'vitest';
import { createRandom, variantOf } from '../../src';
import { analyze, createSimulator, heuristicBot, searchBot } from '../../src/bots';
import { sandbox } from '../support/definitions';

// Ann holds A♠ and 2♠ in both deals, so her view is the same.
const decks = [
  ['AS', '2S', '3S', '4S', '5S', '6S', '7S', '8S'],
  ['AS', '2S', '8S', '7S', '6S', '5S', '4S', '3S'],
];

const paths = {
  heuristicMove: (game, state) => createSimulator(game, state).heuristicMove('ann'),
  playOut: (game, state) => createSimulator(game, state).playOut(createRandom(1), 'heuristic'),
  "a clone's playOut": (game, state) =>
    createSimulator(game, state).clone().playOut(createRandom(1), 'heuristic'),
  'a playOut by heuristicBot': (game, state) =>
    createSimulator(game, state).playOut(createRandom(1), heuristicBot(game)),
  analyze: (game, state) =>
    analyze(game, game.view(state, 'ann'), { random: createRandom(1) }).step(3),
  searchBot: (game, state) =>
    searchBot(game, { iterations: 1 })(game.view(state, 'ann'), createRandom(1)),
};

it.each(Object.entries(paths))('%s shows rateMove nothing of the true hidden cards', (_, path) => {
  const seen = [];
  const peeking = sandbox(undefined, {
    rateMove({ players, stack }, { type }) {
      seen.push([...players.bob.hand, ...stack].join());
      return Number(type === 'stop');
    },
  });
  const copy = variantOf(peeking, { id: 'same', moves: (_, moves) => moves });
  for (const game of [peeking, copy]) {
    const [first, second] = decks.map((deck) => {
      path(game, game.setup({ deck }));
      return seen.splice(0);
    });
    expect(first).not.toEqual([]);
    expect(second).toEqual(first);
  }
});
