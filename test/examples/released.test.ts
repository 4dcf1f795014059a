// The examples have changed since 0.2.0, and must still open what they wrote then.
import { readFileSync } from 'node:fs';
import { advanceMatch, loadMatch, matchResult } from 'standard-deck-rules';
import { describe, expect, it } from 'vitest';
import { crazyEights } from '../../src/classics/crazy-eights';
import { withoutForfeits } from '../../src/core/forfeit/stored';
import { expectedResult } from '../released/forfeits';
import { shortGames } from '../support/examples';

const games = [
  crazyEights(2),
  crazyEights(7),
  ...shortGames.filter(({ id }) => id !== 'crazy-eights-4'),
];

/** A state of 0.2.0 has no memory, while a save regains it by its replay. */
const position = (state) => ({ ...withoutForfeits(state), memory: undefined });

describe.each(games)('what $id wrote in 0.2.0', (game) => {
  const { matches } = JSON.parse(
    readFileSync(`test/fixtures/release-0.2.0/${game.id}.json`, 'utf8'),
  );

  it.each(matches)('opens as a save and as a state, from seed $options.seed', (old) => {
    const match = loadMatch(game, old.save);
    // Spades has since gained teams, so an old forfeit is marked as that of one player alone.
    const mark = game.id === 'spades' ? { isAlone: true } : {};
    const forfeits = old.result.forfeits.map((forfeit) => ({ ...forfeit, ...mark }));
    expect(matchResult(game, match)).toEqual(expectedResult({ ...old.result, forfeits }));
    expect(position(game.parseState(old.lastState))).toEqual(position(match.state));
  });

  const playedOut = matches.filter(({ result }) => result.forfeits.length === 0);
  it.each(playedOut)('plays on to the same end, from seed $options.seed', (old) => {
    const rest = JSON.parse(old.save).actions.slice(old.rawMatch.actions.length);
    const state = rest.reduce((now, action) => game.reducer(now, action), old.rawMatch.state);
    expect(game.outcome(state)).toEqual(old.result.outcome);
    const match = rest.reduce((now, action) => advanceMatch(game, now, action), old.rawMatch);
    expect(position(match.state)).toEqual(position(state));
  });
});
