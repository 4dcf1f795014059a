import { crisisIn4D, rankOf, spaceStationEscape } from 'standard-deck-rules';
import { botFor, expertBot, heuristicBot, randomBot, simulate } from 'standard-deck-rules/bots';
import { describe, expect, it } from 'vitest';
import { valuesToCompare } from '../../../src/workbench/playtest/compare-flag';
import { playBatch } from '../../../src/workbench/playtest/playing/batch';
import { gamePlayer } from '../../../src/workbench/playtest/playing/play-game';
import { playSeries } from '../../../src/workbench/playtest/playing/series';
import { playtest } from '../../../src/workbench/playtest/playtest';
import { findingsOf, leftOutOf, warningsOf } from '../../../src/workbench/playtest/report/findings';
import { pageOf } from '../../../src/workbench/playtest/report/page';
import { HighCard } from '../../support/high-card';
import { cut } from './cut';

/** Plays on this thread, and is interrupted after `batches`. */
function venueFor(variants, { threads = 1, batches = Infinity, seconds } = {}) {
  const players = variants.map(gamePlayer);
  return {
    threads,
    play: async (batch) => (batches-- > 0 ? playBatch(players, batch, seconds) : undefined),
    fail(fault) {
      throw Object.assign(new Error(fault.text), fault);
    },
  };
}

const variantsOf = (game, rules) =>
  rules.map((each) => ({
    game,
    rules: each,
    label: JSON.stringify(each),
    declared: { endings: [], actions: [] },
    replayCommand: (seed) => seed,
  }));

async function run(game, { rules = [{}], ...options } = {}) {
  const variants = variantsOf(game, rules);
  const settings = { seed: 'test', bots: 'heuristic', games: 300, skill: false, ...options };
  const results = await playtest(venueFor(variants, options), variants, settings);
  return (
    results && { ...results, first: results.variants[0], said: findingsOf(results).join('\n') }
  );
}

const holds = ({ interval: [low, high] }, value) => low <= value && value <= high;
/** The second card has the first's rank 3 times in 51. */
const tie = 3 / 51;

describe('a playtest', () => {
  it('finds pure luck fair, and skill worth nothing in it', async () => {
    const { first, said } = await run(cut(), { games: 1000 });
    const { skill } = await run(cut(), { games: 20, skill: true });
    expect(first.sides.map(({ wins }) => holds(wins, (1 + tie) / 2))).toEqual([true, true]);
    expect(first.sides[0].prize.mean + first.sides[1].prize.mean).toBeCloseTo(1);
    expect(holds(first.sharedWin, tie)).toBe(true);
    expect(holds(first.sides[0].score, 7)).toBe(true);
    expect(first.scores).toMatchObject({ least: 1, most: 13 });
    expect(first.length).toMatchObject({ mean: 2, least: 2, most: 2 });
    expect(first.forced.mean).toBe(1);
    expect(skill.map(({ gain }) => gain.mean)).toEqual([0, 0]);
    expect(said).toMatch(
      /It looks fair: .* no seat is more than [34][.\d]* percentage points .* matters from 5.3/,
    );
  });

  it('finds a game rigged for the first seat', async () => {
    const { first, said } = await run(cut(), { rules: [{ headStart: 13 }], games: 20 });
    expect(first.sides.map(({ edge }) => edge)).toEqual(['ahead', 'behind']);
    expect(said).toContain('The first seat (A) wins 100%, which is more than luck');
  });

  it('does not judge even a rigged game by three deals', async () => {
    const { said } = await run(cut(), { rules: [{ headStart: 13 }], games: 3 });
    expect(said).toContain('Too few games to say whether it is fair');
  });

  it('counts a team as one side, and takes one player or eight', async () => {
    const teams = ['ac', 'bd'].map((team) => [...team]);
    const paired = await run(cut(4, { teams }), { rules: [{ headStart: 13 }], games: 20 });
    expect(paired.said).toContain('The first team (A & C) wins 100%');
    expect(paired.first.sharedWin.count).toBe(0);
    expect((await run(cut(1), { games: 5, skill: true })).said).toMatch(/The player wins 100% /);
    expect((await run(cut(8), { games: 5 })).first.sides).toHaveLength(8);
  });

  it('sees what rules of thumb gain, and that search can gain no more', async () => {
    const results = await run(cut(), { rules: [{ mayConcede: true }], skill: true });
    const [thumb, search] = results.skill;
    // Whoever concedes wins only if both do. Whoever cuts wins unless the other cuts higher.
    expect(holds(thumb.gain, 1 / 2 + (1 + tie) / 4 - (1 / 2 + (1 + tie) / 8))).toBe(true);
    expect([thumb.gain.isReal, search.gain.isReal]).toEqual([true, false]);
    expect(results.first.choices.stages.map(({ mean }) => mean)).toEqual(Array(10).fill(2));
    expect(results.said).toContain('Actions offered but never chosen: "concede".');
    expect(warningsOf(results)).toEqual([]);
  });

  it('warns of random bots, and of rules of thumb that are no better', async () => {
    const random = await run(cut(2, { rateMove: undefined }), { bots: 'random', games: 4 });
    expect(warningsOf(random)[0]).toContain('too weak to trust');
    const foolish = cut(2, { rateMove: (_, { type }) => Number(type === 'concede') });
    const results = await run(foolish, { rules: [{ mayConcede: true }], games: 40, skill: true });
    expect(warningsOf(results)[0]).toContain('not shown to do better than random play');
  });

  it('finds nothing in a rule with no effect, and just what another changes', async () => {
    const { comparisons, said } = await run(cut(), {
      rules: [{}, { idle: true }, { headStart: 2 }],
    });
    const [idle, start] = comparisons;
    expect(idle.changes.filter(({ mean, isReal }) => mean !== 0 || isReal)).toEqual([]);
    expect(said).toContain('nothing changed on any of 300 deals');
    const real = start.changes.filter(({ isReal }) => isReal);
    expect(real.map(({ measure }) => measure)).toEqual([
      'Wins for A',
      'Wins for B',
      'Points for A',
    ]);
    // Deal by deal, the luck of the cards cancels.
    expect(real[2]).toMatchObject({ mean: 2, interval: [2, 2] });
  });

  it.each([
    [crisisIn4D, 'random', randomBot],
    [crisisIn4D, 'heuristic', heuristicBot],
    [spaceStationEscape, 'expert', expertBot],
    [spaceStationEscape, 'easy', (game) => botFor(game, 'easy')],
    [new HighCard(), 'random', randomBot],
  ])('plays the games that simulate does: %#', async (game, bots, make) => {
    const { first } = await run(game, { bots, games: 30 });
    const report = simulate(game, { bots: make(game), count: 30, seed: 'test' });
    expect(first.sides.map(({ wins }) => wins.count)).toEqual(
      Object.values(report.wins).map(({ count }) => count),
    );
    expect(first.length.mean).toBe(report.length.mean);
  });

  it('ends a budget at the same deal, however many threads there are', async () => {
    const seatings = [{ variant: 0, lineups: [['random', 'random']] }];
    const series = {
      seed: 'test',
      seatings,
      most: 1000,
      budget: 1e6,
      workOfDeal: 40_000,
      later: 0,
    };
    for (const threads of [1, 5]) {
      const numbers = [];
      const venue = venueFor([{ game: cut(), rules: {} }], { threads });
      await playSeries(venue, series, (_, number) => numbers.push(number));
      expect(numbers).toEqual([...Array(25).keys()]);
    }
  });

  it('reports on the games before an interruption', async () => {
    const stopped = await run(cut(), { batches: 3, skill: true });
    expect(stopped).toMatchObject({ isInterrupted: true, games: 3, skill: [] });
    expect(stopped.variants).toEqual((await run(cut(), { games: 3 })).variants);
    expect(await run(cut(), { batches: 0 })).toBeNull();
  });

  it('does not call a game fair while its intervals allow a gap that matters', async () => {
    // With a head start of 1, A wins or ties about 60% of games, and B about 47%.
    for (let seed = 0; seed < 10; seed++) {
      const { said } = await run(cut(), { rules: [{ headStart: 1 }], games: 100, seed: `${seed}` });
      expect(said).toMatch(
        /may be as much as [\d.]+ percentage points from an even share|which is more than luck/,
      );
      expect(said).not.toMatch(/looks fair|That is small/);
    }
  });

  it('rests a difference in points on the deals that had scores in both, and says so', async () => {
    // The first card scores its rank and the head start, if that comes to more than 10.
    const game = cut(2, {
      apply(table) {
        table.draw(table.players.a.shown);
        const a = rankOf(table.players.a.shown[0]) + table.rules.headStart;
        table.end({ reason: 'highest', winners: ['a'], ...(a > 10 && { scores: { a, b: 0 } }) });
      },
    });
    const results = await run(game, { rules: [{}, { headStart: 5 }] });
    const scored = results.first.scoredGames;
    const change = results.comparisons[0].changes.find(({ measure }) => measure === 'Points for A');
    expect(Math.abs(scored - (300 * 3) / 13)).toBeLessThan(25);
    expect(change).toMatchObject({ deals: scored, mean: 5 });
    expect(change.values[1] - change.values[0]).toBeCloseTo(5);
    expect(results.said).toContain(`on the ${scored} of 300 deals that had scores in both`);
    expect(pageOf(results)).toContain(`Points for A, on the ${scored} of 300 deals`);
  });

  it('measures skill in each variant, on more deals for more --games', async () => {
    // This venue has search play as the rules of thumb do, and says that their games are long.
    const contestsFor = async (games) => {
      const variants = variantsOf(cut(), [{}, { mayConcede: true }]);
      const { play, ...venue } = venueFor(variants);
      const quick = async ({ seatings, ...batch }) => {
        const plain = (lineup) => lineup.map((bot) => bot.replace(/search.*/, 'heuristic'));
        const each = seatings.map((one) => ({ ...one, lineups: one.lineups.map(plain) }));
        const { deals } = await play({ ...batch, seatings: each });
        return { deals: deals.map((deal) => deal.map((record) => ({ ...record, length: 100 }))) };
      };
      const options = { seed: 'test', bots: 'heuristic', games, skill: true };
      return (await playtest({ ...venue, play: quick }, variants, options)).skill;
    };
    const [few, many] = [await contestsFor(100), await contestsFor(400)];
    const labels = ['{}', '{}', '{"mayConcede":true}', '{"mayConcede":true}'];
    expect(many.map(({ variant }) => variant)).toEqual(labels);
    many.forEach(({ deals }, at) => expect(deals).toBeGreaterThanOrEqual(2 * few[at].deals));
    expect(few[1].deals).toBeGreaterThan(0);
    expect(few[1].deals).toBeLessThan(50);
    expect([many[0].gain.isReal, many[2].gain.isReal]).toEqual([false, true]);
  });

  /** The numbers of the deals on which A cuts a king. */
  const kingsIn = (count) =>
    [...Array(count).keys()].filter((number) => {
      const game = cut();
      const state = game.reducer(game.setup({ seed: `test/${number}` }), {
        type: 'cut',
        player: 'a',
      });
      return rankOf(game.view(state, 'a').players.a.shown[0]) === 13;
    });

  it('reports on the other deals when some never end', async () => {
    const kings = kingsIn(100);
    const results = await run(cut(), { rules: [{ afterKing: 'stall' }], games: 100 });
    expect(results).toMatchObject({ games: 100 - kings.length, isInterrupted: false });
    expect(results.leftOut).toMatchObject({ deals: kings.length, replay: `test/${kings[0]}` });
    const said = leftOutOf(results.leftOut, results.games);
    expect(said).toContain(`never ended on ${kings.length} of 100 deals`);
    expect(pageOf(results)).toContain(said);
  });

  it('does not call a game fair that the deals left out could tip', async () => {
    const allWin = (table) => {
      table.draw(table.players.a.shown);
      if (rankOf(table.players.a.shown[0]) < 12)
        table.end({ reason: 'highest', winners: ['a', 'b'] });
    };
    const { said } = await run(cut(2, { apply: allWin }));
    expect(said).toContain('to say whether it is fair');
  });

  it('cuts off an endless loop, and reports on the deals before the third', async () => {
    const kings = kingsIn(100);
    const options = { rules: [{ afterKing: 'loop' }], games: 100, skill: true, seconds: 0.01 };
    const results = await run(cut(), options);
    expect(results).toMatchObject({ games: kings[2] - 2, isInterrupted: true, skill: [] });
    expect(results.leftOut).toMatchObject({
      deals: 3,
      replay: `test/${kings[0]}`,
      reason: expect.stringContaining('endless loop'),
    });
  });

  it('stops if no game ever ends, with a seed', async () => {
    await expect(run(cut(), { rules: [{ isEndless: true }] })).rejects.toMatchObject({
      seed: 'test/0',
      text: expect.stringContaining('has not ended after 20 actions'),
    });
  });

  it("writes a page that needs nothing else, and keeps the author's text as text", async () => {
    const name = '<script>"&';
    const game = cut(2, { name, labels: { players: { a: name } } });
    const page = pageOf(await run(game, { games: 1, rules: [{}, { headStart: 1 }], skill: true }));
    expect(page).toContain('<h1>Playtest of &lt;script&gt;&quot;&amp;</h1>');
    expect(page).not.toMatch(/<script|href=|src=|url\(|NaN|Infinity|undefined/);
  });
});

describe('--compare on a house rule', () => {
  const values = (typed, rules = {}, game = cut()) => valuesToCompare(game, rules, typed);

  it('takes a switch, a list, or the choices, with the value in force first', () => {
    expect(values('IDLE')).toEqual(['idle=false', 'idle=true']);
    expect(values('idle', { idle: true })).toEqual(['idle=true', 'idle=false']);
    expect(values('headStart=3, 1,3')).toEqual(['headStart=3', 'headStart=1']);
    expect(values('headStart=5')).toEqual(['headStart=0', 'headStart=5']);
    const game = cut(2, { ruleChoices: { headStart: [2, 0] } });
    expect(values('headStart', {}, game)).toEqual(['headStart=0', 'headStart=2']);
    expect(values('other.ts')).toBeUndefined();
  });

  it.each(['headStart', 'headStart=0', 'headStart=1,1'])('asks for values, given %s', (typed) => {
    expect(() => values(typed)).toThrow('as in --compare "headStart=0,1"');
  });
});
