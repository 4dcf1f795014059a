// A fair undo in games that shuffle in play, peek, or say what a hand lacks.
import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  createRandom,
  loadMatch,
  reshuffleMatch,
  revealedSince,
  rewindMatch,
  saveMatch,
  startMatch,
  variantOf,
} from '../../src';
import { defineGame } from '../../src/define';
import { topUp as definition } from '../fixtures/format-2/top-up';
import { inOrder, sandbox, threeCards } from '../support/definitions';
import { errorOf, viaJson } from '../support/helpers';
import { expectFair, toldOf } from './tables';

const topUp = defineGame(definition);

/** The match after this many more actions, each the first that is legal. */
function playOn(game, match, count) {
  return count === 0
    ? match
    : playOn(game, advanceMatch(game, match, game.legalMoves(match.state)[0]), count - 1);
}

const played = (game, count) => playOn(game, startMatch(game, { deck: inOrder }), count);
/** Top Up shuffles its six discards in its 6th and 12th actions. */
const toppedUp = (count, game = topUp) => playOn(game, startMatch(game, { seed: 1 }), count);

function reshuffles(game, match, count, players) {
  const random = createRandom(1);
  return Array.from({ length: count }, () => reshuffleMatch(game, match, random, players).state);
}

describe.each([
  ['a defined game', topUp],
  ['a variant', variantOf(topUp, { id: 'same' })],
])('after a shuffle in play, in %s', (_, game) => {
  const match = toppedUp(13, game);
  const twin = reshuffleMatch(game, match, createRandom(1));

  it('keeps every view and log, at every point', () => {
    expect(twin.state.stack).not.toEqual(match.state.stack);
    expect(twin.shuffleKey).not.toBe(match.shuffleKey);
    for (const count of [0, 6, 12, 13]) {
      const [now, before] = [twin, match].map((each) => rewindMatch(game, each, count));
      expect(toldOf(game, now)).toEqual(toldOf(game, before));
    }
  });

  it('keeps its record through a save, JSON, a rewind and a raw state', () => {
    const text = saveMatch(game, twin);
    expect(JSON.parse(text).version).toBe(3);
    expect(loadMatch(game, text)).toEqual(twin);
    const early = rewindMatch(game, viaJson(twin), 2);
    expect(playOn(game, loadMatch(game, saveMatch(game, early)), 11)).toEqual(twin);
    const replayed = (state, actions) =>
      actions.reduce((each, action) => game.reducer(viaJson(each), action), state);
    expect(replayed(early.state, twin.actions.slice(2))).toEqual(twin.state);
    const { deck, shuffleKey, pastShuffles } = twin;
    expect(replayed(game.setup({ deck, shuffleKey, pastShuffles }), twin.actions)).toEqual(
      twin.state,
    );
  });

  it('records an order only for the shuffle that changed, and shows it to nobody', () => {
    expect(twin.pastShuffles).toEqual({
      keys: [{ key: match.shuffleKey, until: 2 }],
      orders: { 1: expect.any(Array) },
    });
    expect(JSON.stringify(toldOf(game, twin))).not.toMatch(/pastShuffles|orders/);
  });

  it('drops the record when it is dealt again before any shuffle', () => {
    const fresh = reshuffleMatch(game, rewindMatch(game, twin, 2));
    expect(fresh).not.toHaveProperty('pastShuffles');
    expect(JSON.parse(saveMatch(game, fresh)).version).toBe(2);
  });
});

describe('fairness', () => {
  it('puts a stack of shuffled discards, all seen before, into every order alike', () => {
    const undone = rewindMatch(topUp, toppedUp(10), 8);
    expectFair(
      reshuffles(topUp, undone, 300).map(({ stack }) => stack.join()),
      24,
    );
  });

  it('makes a shuffle that was undone come out afresh', () => {
    const game = threeCards();
    const undone = rewindMatch(game, playOn(game, startMatch(game, { seed: 1 }), 3), 2);
    const next = (state) => game.reducer(state, { type: 'turn', player: 'solo' }).piles.shown;
    expectFair(reshuffles(game, undone, 120).map(next).map(String), 6);
  });

  it('mixes what an earlier shuffle left outside a later one', () => {
    const game = sandbox(({ shuffle, draw, stack, piles }) => {
      shuffle(stack);
      draw(piles.closed, 2);
      shuffle(stack);
    });
    const orders = reshuffles(game, played(game, 1), 300).map(({ stack, piles }) =>
      [stack, piles.closed].join(),
    );
    expectFair(orders, 24);
  });

  it('leaves a card that was peeked at, unless that was by a player who is not kept', () => {
    const game = sandbox(({ shuffle, reveal, stack }) => {
      shuffle(stack);
      reveal(stack[1], 'bob');
    });
    const match = played(game, 1);
    const stacks = reshuffles(game, match, 120).map(({ stack }) => stack);
    expect(new Set(stacks.map((stack) => stack[1]))).toEqual(new Set([match.state.stack[1]]));
    expectFair(stacks.map(String), 6);
    expectFair(
      reshuffles(game, match, 120, ['ann']).map(({ stack }) => stack[1]),
      6,
    );
  });

  it("deals a bot's hand evenly among those that lack what it was said to", () => {
    const game = sandbox(({ lacks, players }) => lacks(players.bob.hand, ['5S', '6S']));
    const hands = reshuffles(game, played(game, 1), 240, ['ann']).map(({ players }) =>
      players.bob.hand.join(),
    );
    expect(hands.join()).not.toMatch(/[A256]S/);
    expectFair(hands, 4 * 3);
  });

  it('leaves a bot the card that it has laid face down, and no other', () => {
    const game = sandbox(undefined, {
      actions: { lay: { card: 'card' } },
      activePlayers: () => ['bob'],
      moves: ({ players }) => players.bob.hand.map((card) => ({ type: 'lay', card })),
      apply: ({ move, piles }, { card }) => move(card, piles.closed),
    });
    const states = reshuffles(game, played(game, 1), 100, ['ann']);
    expect(new Set(states.flatMap(({ piles }) => piles.closed))).toEqual(new Set(['3S']));
    expectFair(
      states.map(({ players }) => players.bob.hand[0]),
      5,
    );
  });
});

describe('revealedSince, by the ledger', () => {
  it('takes a card that was shuffled away and shown again for news', () => {
    const game = threeCards();
    const match = playOn(game, startMatch(game, { seed: 1 }), 2);
    expect(revealedSince(game, match, 1)).toEqual({ solo: match.state.piles.shown });
  });

  it('takes one that was put away and came back unshuffled for none', () => {
    const game = sandbox(({ move, draw, stack, players }) => {
      move('AS', stack);
      draw(players.ann.hand);
    });
    expect(revealedSince(game, played(game, 1), 0)).toEqual({ ann: [], bob: [] });
  });

  it('counts a peek for its player alone, and what a hand lacks for nobody', () => {
    const game = sandbox(({ lacks, reveal, players }) => {
      lacks(players.bob.hand, ['5S', '6S']);
      reveal('8S', 'bob');
    });
    expect(revealedSince(game, played(game, 1), 0)).toEqual({ ann: [], bob: ['8S'] });
  });
});

describe('a save of format 3', () => {
  const twin = reshuffleMatch(topUp, toppedUp(7), createRandom(1));
  const save = JSON.parse(saveMatch(topUp, twin));
  const { keys, orders } = save.pastShuffles;
  const load = (pastShuffles) => loadMatch(topUp, JSON.stringify({ ...save, pastShuffles }));

  it('takes its cards in any spelling', () => {
    expect(load({ keys, orders: { 0: orders[0].map((card) => card.toLowerCase()) } })).toEqual(
      twin,
    );
  });

  it.each([
    undefined,
    [],
    { keys },
    { keys: [...keys, ...keys], orders },
    { keys, orders: { first: orders[0] } },
    { keys, orders: { 0: ['1X'] } },
  ])('is refused with pastShuffles of %j', (damaged) => {
    expect(errorOf(() => load(damaged))).toMatchObject({
      code: 'invalid-save',
      message: expect.stringContaining('pastShuffles'),
    });
  });

  it('shuffles by its key when other moves bring other cards to a recorded shuffle', () => {
    const early = rewindMatch(topUp, twin, 5);
    const other = topUp.legalMoves(early.state)[1];
    expect(advanceMatch(topUp, early, other).state.stack).toEqual(
      advanceMatch(topUp, toppedUp(5), other).state.stack,
    );
  });
});
