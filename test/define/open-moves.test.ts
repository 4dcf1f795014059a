import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  createRandom,
  fullDeck,
  loadMatch,
  parseView,
  saveMatch,
  startMatch,
  undoMatch,
  variantOf,
} from '../../src';
import {
  createSimulator,
  heuristicBot,
  learnedBot,
  playMatch,
  playout,
  randomBot,
  searchBot,
} from '../../src/bots';
import { between, combinations, movesFor, someOf } from '../../src/define';
import { train } from '../../src/learning';
import { advanceRoom, createRoom } from '../../src/room';
import { checkGame } from '../../src/testing';
import { codeOf } from '../support/helpers';
import { lay, offering, openGame, raise, startOf } from '../support/open-game';

const sent = (value) => JSON.parse(JSON.stringify(value));
const raises = (...to) => offering(() => movesFor('raise', { to }));
const amounts = (moves) => moves.flatMap(({ to }) => to ?? []);
const unlisted = lay(['AS', '7S', '2H', 'QH']);

describe('between', () => {
  it('is spelt out up to 500, and past that by 20 with both ends', () => {
    expect(amounts(raises(between(1, 500)).listed)).toEqual(
      Array.from({ length: 500 }, (_, at) => at + 1),
    );
    const widest = Number.MAX_SAFE_INTEGER;
    for (const [least, most] of [
      [1, 501],
      [-widest, widest],
    ]) {
      const { listed, accepts } = raises(between(least, most));
      expect([listed.length, listed[0].to, listed[19].to]).toEqual([20, least, most]);
      expect(listed.every(accepts)).toBe(true);
    }
  });

  it('stands for the whole numbers in its range, and no others', () => {
    const { accepts } = raises(between(200, 18_000_000));
    const tried = [199, 200, 200.5, 777, 18_000_000, 18_000_001, '777'];
    expect(tried.filter((to) => accepts({ type: 'raise', to }))).toEqual([200, 777, 18_000_000]);
  });

  it('repeats no value that is listed beside it, or in another range', () => {
    expect(amounts(raises(3, between(1, 4), between(4, 5), 9).listed)).toEqual([3, 1, 2, 4, 5, 9]);
  });
});

describe('someOf', () => {
  it('lists all 385 sets of up to four of ten cards, though one is listed in another order', () => {
    const { listed } = offering((hand) =>
      movesFor('lay', { cards: [['2S', 'AS'], someOf(hand.slice(0, 10), 1, 4)] }),
    );
    const sets = [1, 2, 3, 4].flatMap((count) => combinations(fullDeck.slice(0, 10), count));
    expect(listed.map(({ cards }) => String(cards)).sort()).toEqual(sets.map(String).sort());
  });

  it('samples a large hand, and accepts any set of its cards in any order', () => {
    const { listed, accepts } = offering((hand) => movesFor('lay', { cards: someOf(hand, 2, 20) }));
    expect(listed.length).toBeLessThanOrEqual(20);
    expect([listed[0].cards.length, listed.at(-1).cards.length]).toEqual([2, 20]);
    const tried = [['QH', 'AS'], ['AS'], ['AS', 'KC'], ['AS', 'AS'], fullDeck.slice(0, 21)];
    expect(tried.map((cards) => accepts(lay(cards)))).toEqual([true, false, false, false, false]);
  });

  it('stands for the empty set, and for nothing if cards are too few', () => {
    const { listed } = offering(() =>
      movesFor('lay', { cards: [someOf(['AS'], 0, 9), someOf(['2S'], 2, 3)] }),
    );
    expect(listed.map(({ cards }) => cards)).toEqual([[], ['AS']]);
  });

  it('takes equal cards as one choice, and every order in a sequence', () => {
    const listedBy = (type) => {
      const game = openGame({
        cards: [...fullDeck, ...fullDeck],
        moves: () => [{ type, cards: someOf(['AS', '2S', 'AS'], 2, 2) }],
      });
      return game.legalMoves(game.setup({ seed: 1 })).map(({ cards }) => cards.join(' '));
    };
    expect(listedBy('lay')).toEqual(['AS AS', 'AS 2S']);
    expect(listedBy('stack')).toEqual(['AS AS', 'AS 2S', '2S AS']);
  });

  it('counts the mixes of several open fields, and keeps the others fixed', () => {
    const { listed, accepts } = offering((hand) => [
      { type: 'claim', cards: someOf(hand, 2, 2), count: between(1, 3), as: 'high' },
    ]);
    expect([listed.length, listed[0].count, listed[19].count]).toEqual([20, 1, 3]);
    const claim = { type: 'claim', cards: ['AS', 'QH'], count: 3, as: 'high' };
    expect([claim, { ...claim, as: 'low' }, { ...claim, count: 5 }].map(accepts)).toEqual([
      true,
      false,
      false,
    ]);
  });
});

it('lists fewer of each where a turn would pass 10,000 moves', () => {
  const ranges = Array.from({ length: 30 }, (_, at) => between(1000 * at, 1000 * at + 499));
  const { listed, accepts } = raises(...ranges);
  expect([listed.length, accepts(raise(29_001))]).toEqual([600, true]);
});

it.each([
  () => between(5, 4),
  () => between(0.5, 4),
  () => between(1, Infinity),
  () => between('1', 2),
  () => someOf(['AS'], -1, 1),
  () => someOf(['AS'], 2, 1),
  () => someOf(['ace'], 1, 1),
  () => someOf(undefined, 1, 1),
  () => offering(() => [{ type: 'lay', cards: between(1, 2) }]),
  () => offering(() => [{ type: 'raise', to: someOf(['AS'], 1, 1) }]),
  () => offering(() => [{ type: 'lay', cards: someOf(['AS', 'AS'], 1, 2) }]),
  () => offering(() => [{ type: 'lay', cards: someOf([], 1, 2) }]),
  () => offering(() => [{ type: 'claim', cards: [], count: between(3, 5), as: 'low' }]),
])('blames the definition for bad range %#', (use) => {
  expect(codeOf(use)).toBe('invalid-definition');
});

it('says the range in a refusal, and blames only a card that no move has', () => {
  const { game, state } = startOf(openGame());
  expect(game.whyIllegal(state, raise(7)).message).toMatch(
    /^Ann cannot raise to 7 now; the legal moves are: raise to any number from 200 to 18000000; lay any 1 to 4 of A♠, 2♠.* and Q♥; pass$/,
  );
  const few = offering((hand) => movesFor('lay', { cards: someOf(hand, 1, 3) }));
  const blamed = (cards) => few.game.whyIllegal(few.state, lay(cards)).details.card;
  expect([blamed(fullDeck.slice(0, 25)), blamed(['AS', 'KC'])]).toEqual([undefined, 'KC']);
});

describe('an action that legalMoves leaves out', () => {
  const { game, state, view, listed } = startOf(openGame());

  it('waits in a stored state or view of a simultaneous turn', () => {
    const together = startOf(openGame({ activePlayers: () => ['ann', 'bob'] }));
    for (const action of [raise(777), unlisted]) {
      expect(listed).not.toContainEqual(action);
      const next = together.game.reducer(together.state, action);
      expect(together.game.parseState(sent(next)).waiting).toEqual([action]);
      const seen = sent(together.game.view(next, 'ann'));
      expect(parseView(together.game, seen).waiting).toEqual(action);
      for (const forged of [raise(7), lay(['2S', 'AS']), lay(['AS', 'AS'])]) {
        const stored = { ...sent(next), waiting: [forged] };
        expect(codeOf(() => together.game.parseState(stored))).toBe('invalid-state');
      }
    }
  });

  it('is saved, loaded and kept by an undo', () => {
    let match = startMatch(game, { deck: fullDeck });
    for (const action of [unlisted, raise(777, 'bob'), raise(999)])
      match = advanceMatch(game, match, action);
    expect(loadMatch(game, saveMatch(game, match)).state).toEqual(match.state);
    expect(undoMatch(game, match, 2).actions).toEqual([unlisted, raise(777, 'bob')]);
  });

  it('is taken by a room and a simulator', () => {
    let room = createRoom(game);
    const ask = (person, request) => {
      const step = advanceRoom(game, sent(room), person, request, 0);
      ({ room } = step);
      return step.deliveries.find(({ to }) => to === person).update;
    };
    ask('one', { type: 'sit', seat: 'ann' });
    ask('two', { type: 'sit', seat: 'bob' });
    const { revision } = ask('one', { type: 'start' });
    expect(ask('one', { type: 'act', action: raise(777), revision }).view.data.raised.ann).toBe(
      777,
    );

    const simulator = createSimulator(game, state);
    simulator.apply(raise(777));
    expect(simulator.view('bob').data.raised.ann).toBe(777);
  });

  it('can be offered to a bot in a narrowed view, and is rated', () => {
    const narrowed = { ...view, legalMoves: [raise(400), raise(999), raise(5000)] };
    expect(parseView(game, sent(narrowed)).legalMoves).toEqual(narrowed.legalMoves);
    expect(heuristicBot(game)(narrowed, createRandom(1))).toEqual(raise(999));
    expect(narrowed.legalMoves).toContainEqual(searchBot(game)(narrowed, createRandom(1)));
    expect(codeOf(() => parseView(game, { ...view, legalMoves: [raise(7)] }))).toBe(
      'invalid-state',
    );
  });

  it("is legal in a variant as the variant's filter has it", () => {
    const variant = (moves) => startOf(variantOf(game, { id: 'variant', moves }));
    const capped = variant((_, moves) => moves.filter(({ to = 0 }) => to <= 1000));
    const tried = [raise(199), raise(1000), raise(1001), raise(18_000_000), unlisted];
    expect(tried.map(capped.accepts)).toEqual([false, true, false, false, true]);
    expect(variant((_, moves) => moves.slice(-1)).accepts(raise(777))).toBe(false);
    expect(variant((_, moves) => moves.slice(0, 1)).accepts(raise(777))).toBe(false);
    checkGame(capped.game, { runs: 2 });
  });
});

it('is played by every bot, and learned', async () => {
  const game = openGame();
  const model = sent(await train(game, { games: 20, seed: 1 }));
  for (const bot of [randomBot(game), heuristicBot(game), learnedBot(game, model)])
    expect(playMatch(game, { bots: { ann: bot, bob: bot }, seed: 1 }).actions).toHaveLength(4);
  expect(playout(game, game.setup({ seed: 1 }), createRandom(1)).reason).toBe('done');
});

describe('checkGame', () => {
  it('passes a sound game, and a spread copy of it', () => {
    expect(checkGame(openGame(), { runs: 3, strict: true }).runs).toBe(3);
    expect(checkGame({ ...openGame() }, { runs: 2 }).runs).toBe(2);
  });

  it('finds a crash at a value that is not listed', () => {
    const game = openGame({
      moves: () => [{ type: 'raise', to: between(0, 19_000) }],
      apply({ end }, { to }) {
        if (to % 1000 !== 0) throw new Error('no chips for that');
        end({ reason: 'done', winners: [] });
      },
    });
    expect(amounts(startOf(game).listed).every((to) => to % 1000 === 0)).toBe(true);
    expect(() => checkGame(game, { runs: 3 })).toThrow('no chips for that');
  });
});
