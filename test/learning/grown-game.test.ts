import { createRandom, suitOf } from 'standard-deck-rules';
import { learnedBot } from 'standard-deck-rules/bots';
import { defineGame, movesFor } from 'standard-deck-rules/define';
import { train } from 'standard-deck-rules/learning';
import { describe, expect, it } from 'vitest';
import { errorOf } from '../support/helpers';

const places = [1, 2];
const first = {
  id: 'grown',
  players: ['solo'],
  cards: ['2S', '3S', '4S', '2H', '3H', '4H'],
  piles: { up: 'everyone', slot: { seenBy: 'everyone', count: 2 } },
  data: { wanted: 'spades', tries: 0 },
  actions: { put: { card: 'card', to: places }, lay: { cards: 'cards' } },
  endings: ['done'],
  deal({ draw, players, piles }) {
    draw(players.solo.hand, 3);
    draw(piles.slot[0]);
    draw(piles.up);
  },
  activePlayers: () => ['solo'],
  moves: ({ players }) => [
    ...movesFor('put', { card: players.solo.hand, to: places }),
    { type: 'lay', cards: players.solo.hand.slice(0, 1) },
  ],
  apply: ({ end, data }, { card, to }) =>
    end({ reason: 'done', winners: to === 1 && suitOf(card) === data.wanted ? ['solo'] : [] }),
};
const trained = await train(defineGame(first), { games: 300, seed: 1 });
const keysOnly = { ...trained.network, items: undefined };

const alsoOffering =
  (...more) =>
  (table) => [...more, ...first.moves(table)];
const givingUp = {
  actions: { 'give-up': {}, ...first.actions },
  moves: alsoOffering({ type: 'give-up' }),
};
const withPlaceZero = {
  actions: { ...first.actions, put: { card: 'card', to: [0, ...places] } },
  moves: (table) => alsoOffering({ type: 'put', card: table.players.solo.hand[0], to: 0 })(table),
};
const gains = {
  'an action': givingUp,
  'a value of a field': withPlaceZero,
  'an order to its cards': { actions: { ...first.actions, lay: { cards: 'sequence' } } },
  'a field of an action': {
    actions: { ...first.actions, lay: { cards: 'cards', isLoud: 'boolean' } },
    moves: (table) => first.moves(table).map((move) => ({ ...move, isLoud: false })),
  },
  piles: { piles: { burnt: 'nobody', ...first.piles }, playerPiles: { won: 'owner' } },
  'a pile in a row': { piles: { ...first.piles, slot: { seenBy: 'everyone', count: 3 } } },
  'fields of data that name a suit': { data: { trumps: 'hearts', ...first.data, log: [] } },
  'a rule, an ending and a version': {
    rules: { fast: true },
    endings: ['quit', 'done'],
    version: 2,
  },
};
gains['all of that'] = {
  ...Object.assign({}, ...Object.values(gains)),
  actions: { ...givingUp.actions, put: withPlaceZero.actions.put, lay: { cards: 'sequence' } },
  moves: (table) => [{ type: 'give-up' }, ...withPlaceZero.moves(table)],
};

function movesIn(changes, model) {
  const game = defineGame({ ...first, ...changes });
  const bot = learnedBot(game, model);
  return Array.from({ length: 100 }, (_, seed) => {
    const { type, card, to } = bot(game.view(game.setup({ seed }), 'solo'), createRandom(seed));
    return [type, card, to];
  });
}

describe.each([
  ['a model', trained],
  ['a model with only the keys of its layout', { ...trained, network: keysOnly }],
])('%s', (_, model) => {
  it.each(Object.entries(gains))('plays as before once its game gains %s', (_, changes) => {
    expect(movesIn(changes, model)).toEqual(movesIn({}, model));
  });

  it('makes a new move where it has no other', () => {
    const actions = { ...first.actions, stop: {}, go: {} };
    const moves = () => [{ type: 'stop' }, { type: 'go' }];
    const made = movesIn({ actions, moves }, model).map(([type]) => type);
    expect(new Set(made)).toEqual(new Set(['stop', 'go']));
  });

  it('trains on with what its game has gained', async () => {
    const game = defineGame({ ...first, ...gains['all of that'] });
    const further = await train(game, { from: model, games: 2, seed: 1 });
    expect(further.games).toBe(302);
    expect(errorOf(() => learnedBot(defineGame(first), further)).message).toMatch(/no longer has/);
  });

  it.each([
    [{ piles: { slot: first.piles.slot, down: 'everyone' } }, /piles have changed/],
    [{ piles: { ...first.piles, up: 'nobody' } }, /piles have changed/],
    [{ actions: { ...first.actions, put: { card: 'card', to: [1, 3] } } }, /actions have changed/],
    [{ actions: { ...first.actions, lay: { cards: 'number' } } }, /actions have changed/],
    [{ data: { trumps: 'spades', tries: 0 } }, /data have changed/],
  ])('is refused for a game changed by %o', (changes, cause) => {
    const { code, message } = errorOf(() =>
      learnedBot(defineGame({ ...first, ...changes }), model),
    );
    expect([code, message]).toEqual(['invalid-options', expect.stringMatching(cause)]);
  });
});

it('gives up only where the rules of thumb that it learned with prefer that to all else', async () => {
  const model = await train(defineGame({ ...first, rateMove: () => 0 }), { games: 5, seed: 1 });
  const timesAt = (rating) =>
    movesIn(
      { ...givingUp, rateMove: (_, { type }) => (type === 'give-up' ? rating : 0) },
      model,
    ).filter(([type]) => type === 'give-up').length;
  expect([-1, 0, 1].map(timesAt)).toEqual([0, 0, 100]);
});
