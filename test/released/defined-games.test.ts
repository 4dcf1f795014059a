import { describe, expect, it, vi } from 'vitest';
import * as library from '../../src';
import { withoutForfeits } from '../../src/core/forfeit/stored';
import { crazyEights } from '../fixtures/release-0.2.0/games/crazy-eights';
import { crisis } from '../fixtures/release-0.2.0/games/crisis';
import { escape } from '../fixtures/release-0.2.0/games/escape';
import { golf } from '../fixtures/release-0.2.0/games/golf';
import { goofspiel } from '../fixtures/release-0.2.0/games/goofspiel';
import { spades } from '../fixtures/release-0.2.0/games/spades';
import { expectedResult, playedToday } from './forfeits';
import { itPlaysAsReleased, readFixture } from './matches';

// The definitions import the package by name, which would give them the last build.
vi.mock('standard-deck-rules', () => import('../../src'));
vi.mock('standard-deck-rules/define', () => import('../../src/define'));

const { createRandom, loadMatch, matchResult, reshuffleMatch, rewindMatch, saveMatch } = library;
const games = [crazyEights(2), crazyEights(7), crisis, escape, golf, goofspiel, spades];

describe.each(games)('$id', (game) => {
  const release = readFixture('0.2.0', game.id);

  describe.each(release.matches)('seed $options.seed, which ends in $ending', (record) => {
    const { expectAnswers, wholeMatches } = itPlaysAsReleased(game, release, record);

    // A save may gain fields, so it is held to what it says, and not to its bytes.
    it.each(wholeMatches)('reaches the same end, and saves it, from %s', (source, open) => {
      const { deck, shuffleKey, actions, forfeits } = JSON.parse(record.save);
      const match = open();
      const result = source === 'the loaded save' ? record.result : playedToday(record.result);
      for (const each of [match, loadMatch(game, saveMatch(game, match))]) {
        expect(each).toMatchObject({ deck, shuffleKey, actions });
        expect(each.forfeits ?? []).toEqual(forfeits);
        expect(matchResult(game, each)).toMatchObject(expectedResult(result));
        expectAnswers(withoutForfeits(each.state), actions.length);
      }
    });

    it.each(record.reshuffledAt)('can still be reshuffled after %i actions', (count) => {
      const { rawMatch } = record;
      const match =
        count === rawMatch.actions.length ? rawMatch : rewindMatch(game, rawMatch, count);
      const twin = reshuffleMatch(game, match, createRandom(1));
      expect(twin.shuffleKey).not.toBe(match.shuffleKey);
      expectAnswers(withoutForfeits(twin.state), count);
    });
  });
});
