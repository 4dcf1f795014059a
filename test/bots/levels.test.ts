import { describe, expect, it } from 'vitest';
import { exampleGames } from '../../docs/examples/games';
import { createRandom, crisisIn4D, games, isFatal, variantOf } from '../../src';
import { botFor, compareBots, levels, playMatch, randomBot } from '../../src/bots';
import { sandbox } from '../support/definitions';
import { oneRoundOf } from '../support/examples';
import { HighCard } from '../support/high-card';
import { activeView } from './tables';

/** Ann picks a number, which is rated as given, and the game ends. She wins unless `loses` says so. */
const picking = (ratings, loses = () => false) =>
  sandbox(undefined, {
    actions: { pick: { number: ratings.map((_, at) => at) } },
    moves: () => ratings.map((_, number) => ({ type: 'pick', number })),
    apply: (table, { number }) =>
      table.end({ reason: 'stopped', winners: [loses(number) ? 'bob' : 'ann'] }),
    rateMove: (_, { number }) => ratings[number],
  });

function picksOf(game, level, count = 300) {
  const [bot, view] = [botFor(game, level), game.view(game.setup({ seed: 1 }), 'ann')];
  return Array.from({ length: count }, (_, seed) => bot(view, createRandom(seed)).number);
}
const distinct = (picks) => [...new Set(picks)].sort((a, b) => a - b);

describe('easy', () => {
  it('mostly makes the best move, and else one of the next best, at any scale of ratings', () => {
    const ratings = Array.from({ length: 40 }, (_, at) => -at);
    const picks = picksOf(picking(ratings), 'easy');
    expect(picks.filter((pick) => pick === 0).length).toBeGreaterThan(picks.length / 2);
    expect(distinct(picks)).toEqual([0, 1, 2, 3, 4]);
    for (const scale of [1e-9, 1e9])
      expect(picksOf(picking(ratings.map((rating) => rating * scale)), 'easy')).toEqual(picks);
  });

  it.for([
    ['past a tie for the best', [5, 5, 5, 1], [0, 1, 2, 3]],
    ['not to the worst of three', [3, 2, 1], [0, 1]],
    ['nowhere if all are alike', [0, 0], [0, 1]],
    ['from a move rated Infinity', [Infinity, 0, -Infinity], [0, 1]],
  ])('slips %s', ([, ratings, expected]) => {
    expect(distinct(picksOf(picking(ratings), 'easy'))).toEqual(expected);
  });

  it('seldom slips in a choice of yes or no, where the next best is the worst', () => {
    const slips = picksOf(picking([1, 0]), 'easy').filter(Boolean).length;
    expect(slips).toBeGreaterThan(300 / 10);
    expect(slips).toBeLessThan(300 / 3.5);
  });

  it('never gives up by a slip', () => {
    const game = picking([2, 1], (number) => number === 1);
    expect(distinct(picksOf(game, 'easy'))).toEqual([0]);
    expect(distinct(picksOf({ ...game }, 'easy', 30))).toEqual([0]);
  });

  it.for(games)('makes no fatal move that it can avoid in $name', (game) => {
    const easy = botFor(game, 'easy');
    let dangers = 0;
    const watched = (view, random) => {
      const action = easy(view, random);
      const fatal = view.legalMoves.filter((move) => isFatal(game, view, move));
      if (fatal.length > 0 && fatal.length < view.legalMoves.length) {
        dangers++;
        expect(fatal).not.toContainEqual(action);
      }
      return action;
    };
    for (let seed = 0; seed < 8; seed++) playMatch(game, { bots: watched, seed });
    expect(dangers).toBeGreaterThan(4);
  });

  it.for([crisisIn4D, variantOf(crisisIn4D, { id: 'same', moves: (_, moves) => moves })])(
    'beats random play in $id',
    (game) => {
      const bots = [botFor(game, 'easy'), randomBot(game)];
      const opponents = botFor(game, 'normal');
      const { gain } = compareBots(game, { bots, opponents, count: 30, seed: 1 });
      expect(gain.interval[0]).toBeGreaterThan(0);
    },
  );
});

describe.for(levels)('%s', (level) => {
  const count = level === 'hard' ? 3 : 100;

  it('takes no move rated -Infinity while it has another, even one that would win', () => {
    const game = picking([-Infinity, 1, 0, -Infinity], (number) => number % 3 > 0);
    for (const pick of picksOf(game, level, count)) expect([1, 2]).toContain(pick);
  });

  it('still moves when every move is rated -Infinity', () => {
    for (const pick of picksOf(picking([-Infinity, -Infinity]), level, count))
      expect([0, 1]).toContain(pick);
  });

  const everyGame = [...games, ...exampleGames, new HighCard()];
  const alike = ['crisis-in-4d', 'goofspiel', 'golf', new HighCard().id];
  it.for(level === 'hard' ? everyGame.filter(({ id }) => alike.includes(id)) : everyGame)(
    'makes the same move in two states of $id that look alike to it',
    { timeout: 60_000 },
    (game) => {
      const state = game.setup({ seed: 1, rules: oneRoundOf(game) });
      const view = activeView(game, state);
      const twin = game.view(game.sample(view, createRandom(2)), view.viewer);
      const bot = botFor(game, level);
      const move = bot(view, createRandom(3));
      expect(view.legalMoves).toContainEqual(move);
      expect(bot(twin, createRandom(3))).toEqual(move);
    },
  );

  it.for(level === 'hard' ? [...games, new HighCard()] : everyGame)(
    'finishes a game of $id',
    { timeout: 60_000 },
    (game) => {
      const options = { bots: botFor(game, level), seed: 1, rules: oneRoundOf(game) };
      expect(game.outcome(playMatch(game, options).state)).not.toBeNull();
    },
  );
});
