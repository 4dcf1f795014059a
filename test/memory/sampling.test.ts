import { describe, expect, it } from 'vitest';
import { spades } from '../../src/classics/spades';
import { createRandom, fullDeck, suitOf } from '../../src';
import { createSimulator, heuristicBot, playout } from '../../src/bots';
import { defineGame, pilesOf } from '../../src/define';
import { cards, pick, viaJson } from '../support/helpers';
import { checkNeverWrong } from './promises';
import { after, deck, knowledge, step, stepGame, viewers } from './worked';

const samplesOf = (game, state, viewer, count = 100) => {
  const [view, random] = [game.view(state, viewer), createRandom(1)];
  return Array.from({ length: count }, () => game.sample(view, random));
};

describe('every sample', () => {
  const players = ['north', 'east', 'south', 'west'];
  const leftOf = (player) => players[(players.indexOf(player) + 1) % 4];
  /** Deals `size` cards to each of four players, who name cards of their hands. */
  const fourHands = (size, rules) =>
    defineGame({
      id: 'four-hands',
      players,
      piles: { up: 'everyone', down: 'nobody' },
      actions: { play: { cards: 'cards' } },
      endings: ['none'],
      data: { turn: 'north' },
      deal(table) {
        for (const player of players) table.draw(table.players[player].hand, size);
      },
      activePlayers: ({ data }) => [data.turn],
      moves: (table, player) => [{ type: 'play', cards: table.players[player].hand.slice(0, 3) }],
      ...rules,
    });
  const playFirst = (game, count, options = { deck: fullDeck }) => {
    let state = game.setup(options);
    for (let done = 0; done < count; done++) state = game.reducer(state, game.legalMoves(state)[0]);
    return state;
  };

  it("keeps the three cards that I passed in the receiver's hand", () => {
    const game = fourHands(13, {
      activePlayers: () => players,
      apply(table, ...passes) {
        for (const pass of passes) table.move(pass.cards, table.players[leftOf(pass.player)].hand);
      },
    });
    const [start, state] = [0, 4].map((count) => playFirst(game, count));
    for (const player of players) {
      const passed = start.players[player].hand.slice(0, 3);
      for (const sample of samplesOf(game, state, player, 25)) {
        expect(sample.players[leftOf(player)].hand).toEqual(expect.arrayContaining(passed));
      }
    }
  });

  it('keeps the upcard that my opponent took in their hand', () => {
    const game = fourHands(10, {
      apply({ draw, move, piles, players }) {
        draw(piles.up);
        move(piles.up[0], players.north.hand);
        move('AS', piles.up);
      },
    });
    for (const sample of samplesOf(game, playFirst(game, 1), 'east')) {
      expect(sample.players.north.hand).toContain(fullDeck[40]);
    }
  });

  it('keeps cards that were played face up and turned down out of the hands', () => {
    const game = fourHands(13, {
      apply({ move, piles }, action) {
        move(action.cards, piles.up);
        move(piles.up, piles.down);
      },
    });
    for (const sample of samplesOf(game, playFirst(game, 2), 'east')) {
      expect(sample.piles.down).toEqual(cards('AS 2S 3S 4S 5S 6S'));
    }
  });

  it('gives nobody a suit that they have shown out of in Spades, whose state stays within 4 kB', () => {
    const random = createRandom(1);
    const voids = [];
    for (let state = spades.setup({ seed: 1, rules: { oneRound: true } }); !state.outcome;) {
      const action = pick(spades.legalMoves(state), random);
      const [led] = state.piles.trick;
      if (led && suitOf(led) !== suitOf(action.card)) voids.push([action.player, suitOf(led)]);
      state = spades.reducer(state, action);
      expect(JSON.stringify(state).length).toBeLessThanOrEqual(4000);
      if (state.outcome) break;
      for (const sample of samplesOf(spades, state, 'north', 5)) {
        const holds = ([player, suit]) => sample.players[player].hand.map(suitOf).includes(suit);
        expect(voids.filter(holds)).toEqual([]);
      }
    }
    expect(voids.length).toBeGreaterThan(3);
  });

  it.each(viewers)("has %s's view, and gives the others no false memory", (viewer) => {
    const { game, state } = after([
      (t) => t.reveal('AH', ['bob']),
      (t) => t.reveal('5S', ['ann']),
      (t) => t.move('3S', t.closed),
      (t) => t.lacks(t.cyd, ['2H', '3H']),
    ]);
    for (const sample of samplesOf(game, state, viewer, 20)) {
      const opened = game.parseState(viaJson(sample));
      expect(game.view(opened, viewer)).toEqual(game.view(state, viewer));
      for (const other of viewers) checkNeverWrong(pilesOf(game, game.view(opened, other)), sample);
    }
  });

  it('meets isPossible as well as the memory', () => {
    const isPossible = ({ players }) => !players.cyd.hand.includes('4S');
    const { game, state } = after([(t) => t.reveal('5S')], { isPossible });
    for (const { players } of samplesOf(game, state, 'ann')) {
      expect(['5S', '4S'].map((card) => players.cyd.hand.includes(card))).toEqual([true, false]);
    }
  });
});

describe('a simulator', () => {
  const steps = [(t) => t.reveal('AH'), (t) => t.draw(t.bob), (t) => t.move('3S', t.closed)];
  const game = stepGame(steps);
  const start = game.setup({ deck });

  it('remembers as the reducer does, and apart from its clone', () => {
    const simulator = createSimulator(game, start);
    const clone = simulator.clone();
    let state = start;
    for (let taken = 0; taken < steps.length; taken++) {
      simulator.apply(step);
      state = game.reducer(state, step);
      expect(simulator.view('cyd')).toEqual(game.view(state, 'cyd'));
    }
    expect(simulator.state()).toEqual(state);
    expect(clone.state()).toEqual(start);
  });

  it('keeps to the memory of the view that it starts from', () => {
    const view = game.view(game.reducer(start, step), 'cyd');
    for (let seed = 0; seed < 20; seed++) {
      const simulator = createSimulator(game, view, createRandom(seed));
      simulator.apply(step);
      expect(simulator.state().players.bob.hand[2]).toBe('AH');
      expect(knowledge(game, simulator.state(), 'cyd').bob.certain).toEqual(['AH']);
    }
  });

  it('holds no false memory after a random playout', () => {
    const simulator = createSimulator(game, game.reducer(start, step));
    simulator.playOut(createRandom(1));
    const end = game.parseState(viaJson(simulator.state()));
    for (const viewer of viewers) checkNeverWrong(pilesOf(game, simulator.view(viewer)), end);
  });

  it('refuses a false lacks in a playout too', () => {
    const lying = stepGame([(t) => t.lacks(t.bob, ['3S'])]);
    expect(() => playout(lying, lying.setup({ deck }), createRandom(1))).toThrow(/lacks/);
  });
});

describe('rules of thumb that call known', () => {
  /** The stack is shuffled, ann peeks at its top, that card goes face down, and she must name it. */
  const game = stepGame([], {
    actions: { step: {}, guess: { card: 'card' } },
    moves: ({ piles }) =>
      piles.closed.length === 0
        ? [{ type: 'step' }]
        : deck.map((card) => ({ type: 'guess', card })),
    apply({ shuffle, reveal, draw, end, stack, piles }, { type, card }) {
      if (type === 'guess')
        return end({ reason: 'stopped', winners: card === piles.closed[0] ? ['ann'] : [] });
      shuffle(stack);
      reveal(stack.at(-1), ['ann']);
      draw(piles.closed);
    },
    rateMove: ({ known, piles }, { card }) => Number(known(piles.closed).certain.includes(card)),
  });
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];

  it('remember what was shown during a heuristic playout, from a state or a view', () => {
    for (const seed of seeds) {
      const [state, random] = [game.setup({ seed }), createRandom(seed)];
      for (const source of [state, game.view(state, 'ann'), game.view(state, 'bob')]) {
        expect(createSimulator(game, source, random).playOut(random, 'heuristic').winners).toEqual([
          'ann',
        ]);
      }
    }
  });

  it('guide the heuristic bot', () => {
    for (const seed of seeds) {
      const state = game.reducer(game.setup({ seed }), step);
      const { card } = heuristicBot(game)(game.view(state, 'ann'), createRandom(seed));
      expect(card).toBe(state.piles.closed[0]);
    }
  });
});
