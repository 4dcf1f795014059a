import { describe, expect, it } from 'vitest';
import * as library from '../../src';
import { mergeReports, randomBot, simulate } from '../../src/bots';
import { itPlaysAsReleased, readFixture } from './matches';

const { createRandom, saveMatch, startMatch } = library;
const stored = (name) => readFixture('0.1.0', name);

describe('cards', () => {
  const { fullDeck, facts, streams } = stored('cards');

  it('have the same order, spelling and values', () => {
    const readers = ['formatCard', 'rankOf', 'suitOf', 'colorOf', 'isFace'];
    const factsOf = (card) => readers.map((name) => library[name](card)).join(' ');
    expect(library.fullDeck).toEqual(fullDeck.split(' '));
    expect(library.fullDeck.map(factsOf)).toEqual(facts.split(', '));
  });

  it.each(streams)(
    'get the same random numbers from the seed $seed',
    ({ seed, first, thousandth }) => {
      const random = createRandom(seed);
      const draws = Array.from({ length: 1000 }, () => random());
      expect([draws.slice(0, 4), draws[999]]).toEqual([first, thousandth]);
    },
  );
});

describe.each(['crisis-in-4d', 'space-station-escape'])('%s', (id) => {
  const game = library.getGame(id);
  const release = stored(id);

  it('has the same name, players and default rules', () => {
    const { name, players, defaultRules } = release;
    expect(game).toMatchObject({ name, players: players.split(' '), defaultRules });
  });

  it.each(release.deals)('deals the same deck for the seed $seed', ({ seed, deck }) => {
    expect(startMatch(game, { seed }).deck.join(' ')).toBe(deck);
    expect(game.shuffle(createRandom(seed)).join(' ')).toBe(deck);
    expect(game.setup({ seed })).toEqual(game.setup({ deck: deck.split(' ') }));
  });

  it('merges stored reports with each other, and with a new one', () => {
    const [early, late] = release.reports;
    const { seed, first, count } = late;
    const fresh = simulate(game, { bots: randomBot(game), seed, first, count });
    expect(mergeReports([early, late])).toMatchObject(release.merged);
    expect(mergeReports([early, fresh])).toMatchObject(release.merged);
  });

  describe.each(release.matches)('seed $options.seed, which ends in $ending', (record) => {
    const { wholeMatches } = itPlaysAsReleased(game, release, record);

    it.each(wholeMatches)('writes the same save, byte for byte, from %s', (_, open) => {
      expect(saveMatch(game, open())).toBe(record.save);
    });
  });
});
