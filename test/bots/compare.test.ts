import { describe, expect, it } from 'vitest';
import { crisisIn4D } from '../../src';
import { compareBots, playMatch, randomBot } from '../../src/bots';
import { presentationOf } from '../../src/define';
import { codeOf } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { offering } from '../text/positions';
import { tables } from './tables';

const firstMove = (view) => view.legalMoves[0];

describe.each(tables)('$name', ({ game, rules }) => {
  const opponents = randomBot(game);

  it('gives a bot no gain over itself, and the value of its matches from every seat', () => {
    const bots = [firstMove, firstMove];
    const utility = (outcome, player) => JSON.stringify(outcome).indexOf(player);
    const teams = presentationOf(game)?.teams ?? game.players.map((player) => [player]);
    const arePartners = (...both) =>
      teams.some((team) => both.every((each) => team.includes(each)));
    const seated = (seat) =>
      Object.fromEntries(
        game.players.map((name) => [name, arePartners(name, seat) ? firstMove : opponents]),
      );
    const total = game.players
      .map((seat) =>
        utility(
          game.outcome(playMatch(game, { bots: seated(seat), rules, seed: 's/0' }).state),
          seat,
        ),
      )
      .reduce((a, b) => a + b);
    const value = total / game.players.length;
    expect(
      compareBots(game, { bots, opponents, count: 1, seed: 's', rules, utility }),
    ).toMatchObject({ count: 1, values: [value, value], gain: { mean: 0 } });
  });
});

it('gives a bot that draws on its stream no gain over itself', () => {
  const opponents = randomBot(crisisIn4D);
  const calls = [];
  const onProgress = (...call) => calls.push(call);
  const bots = [opponents, (view, random) => opponents(view, random)];
  const { gain } = compareBots(crisisIn4D, { bots, opponents, count: 20, seed: 1, onProgress });
  expect(gain.mean).toBe(0);
  expect(calls).toEqual(Array.from({ length: 20 }, (_, n) => [n + 1, 20]));
});

it('covers a known gain at least 95% of the time', () => {
  // The higher card against the lower, counted over 6 hands, each met by either of 2 cards.
  const game = new HighCard();
  const pack = ['2S', '5H', '9C', 'KD'];
  const inOrder = (cards) => pack.filter((card) => cards.includes(card));
  const shows = (place) => (view) =>
    view.legalMoves.find(({ card }) => card === inOrder(view.hand)[place]);
  const beats = (mine, theirs) =>
    pack.indexOf(mine) > pack.indexOf(theirs) && mine + theirs !== '9C2S';
  let truth = 0;
  for (const [at, low] of pack.entries())
    for (const high of pack.slice(at + 1))
      for (const theirs of pack.filter((card) => card !== low && card !== high))
        truth += (beats(high, theirs) - beats(low, theirs)) / 12;

  const options = { bots: [shows(1), shows(0)], opponents: randomBot(game), count: 30 };
  const covered = Array.from(
    { length: 200 },
    (_, seed) => compareBots(game, { ...options, seed }).gain.interval,
  ).filter(([low, high]) => low <= truth && truth <= high);
  // 190 are expected, give or take 3.
  expect(covered.length).toBeGreaterThanOrEqual(181);
  // The gain is 1/3, which 30 deals are enough to tell from none.
  expect(covered.filter(([low]) => low > 0).length).toBeGreaterThan(covered.length / 2);
});

describe('bots that seldom differ', () => {
  const game = offering({ win: {}, lose: {} }, [{ type: 'win' }, { type: 'lose' }], {
    players: ['ann'],
    apply: ({ end }, { type }) => end({ reason: 'done', winners: type === 'win' ? ['ann'] : [] }),
  });
  const winning = (deals) => (view) => view.legalMoves[deals-- > 0 ? 0 : 1];
  /** The interval when the first bot wins `wins` of the deals, and the second none. */
  const intervalOf = (wins, count, utility) =>
    compareBots(game, {
      bots: [winning(wins), winning(0)],
      opponents: firstMove,
      count,
      seed: 1,
      utility,
    }).gain.interval;

  function binomial(count, chance) {
    let odds = [1];
    for (let deal = 0; deal < count; deal++)
      odds = [...odds, 0].map((each, wins) => each * (1 - chance) + (odds[wins - 1] ?? 0) * chance);
    return odds;
  }

  it.each([1, 2, 5, 30, 60])('covers every true gain 95% of the time, in %i deals', (count) => {
    const intervals = Array.from({ length: count + 1 }, (_, wins) => intervalOf(wins, count));
    for (let percent = 0; percent <= 100; percent++) {
      const gain = percent / 100;
      const coverage = binomial(count, gain)
        .filter((_, wins) => intervals[wins][0] <= gain && gain <= intervals[wins][1])
        .reduce((sum, odds) => sum + odds, 0);
      expect(coverage).toBeGreaterThanOrEqual(0.95);
    }
  });

  it.each([
    ['wins', undefined, 1],
    ['points', ({ winners }) => 40 + 50 * winners.length, 50],
  ])('allows for a deal that it has not met, in %s', (_, utility, prize) => {
    // Thirty deals miss a one-in-ten event more than 4% of the time.
    const [low, high] = intervalOf(0, 30, utility);
    expect(Math.min(-low, high)).toBeGreaterThan(prize / 10);
    expect(intervalOf(30, 30, utility)[0]).toBeLessThan(prize * 0.8);
    expect(intervalOf(0, 1000, utility)[1]).toBeLessThan(prize / 100);
  });
});

it.each([
  { bots: firstMove },
  { bots: [firstMove] },
  { bots: [firstMove, 'random'] },
  { opponents: undefined },
  { opponents: { jack: firstMove } },
  { count: 0 },
  { seed: undefined },
  { utility: () => 'win' },
  { first: 1 },
])('refuses %o', (bad) => {
  const options = { bots: [firstMove, firstMove], opponents: firstMove, count: 1, seed: 1, ...bad };
  expect(codeOf(() => compareBots(crisisIn4D, options))).toBe('invalid-options');
});
