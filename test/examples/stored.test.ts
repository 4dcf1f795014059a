// What 0.3.0 stored of each game must open, and play on, to the result that it had then.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { advanceMatch, getGame, loadMatch, matchResult, saveMatch } from 'standard-deck-rules';
import { describe, expect, it } from 'vitest';
import { exampleGames } from '../../docs/examples/games';
import { cabo } from '../../src/classics/cabo';
import { crazyEights } from '../../src/classics/crazy-eights';
import { goFish } from '../../src/classics/go-fish';
import { holdem } from '../../src/classics/holdem';
import { expectedResult } from '../released/forfeits';

const sizes = [cabo(2), crazyEights(2), crazyEights(7), goFish(2), holdem(2), holdem(3), holdem(6)];
const games = [...exampleGames, ...sizes];
const stored = gunzipSync(readFileSync('test/fixtures/release-0.3.0/matches.jsonl.gz'))
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

it('has every save format', () => {
  expect(new Set(stored.map(({ save }) => JSON.parse(save).version))).toEqual(new Set([1, 2, 3]));
});

describe.each(stored)('$game: $name', (old) => {
  const game = games.find(({ id }) => id === old.game) ?? getGame(old.game);
  const { rest = [], finalResult = old.result } = old;

  it('opens as a save, as that save saved again, and as a raw match', () => {
    const loaded = loadMatch(game, old.save);
    expect(loaded.actions).toEqual(old.match.actions);
    expect(loadMatch(game, saveMatch(game, loaded))).toEqual(loaded);
    for (const match of [loaded, old.match])
      expect(matchResult(game, match)).toEqual(expectedResult(old.result));
    const last = rest.reduce((now, action) => advanceMatch(game, now, action), old.match);
    const result = matchResult(game, last);
    // Had a leaver come first, nobody would have won. A match that ends today goes to those who stayed.
    const hasHeirs =
      !old.result && finalResult.winners.length === 0 && finalResult.outcome?.winners[0];
    if (!hasHeirs) return expect(result).toEqual(expectedResult(finalResult));
    expect(result.outcome.reason).toBe('forfeit');
    expect(result.outcome.scores).toEqual(finalResult.outcome.scores);
    expect(result.winners).not.toEqual([]);
    for (const { player } of result.forfeits) expect(result.winners).not.toContain(player);
  });

  it('opens as a raw state, with its cards and memories', () => {
    const state = game.parseState(old.match.state);
    const { stack, piles, players, memory } = old.match.state;
    expect([state.stack, state.piles, state.players]).toEqual([stack, piles, players]);
    expect(state.memory).toEqual(memory);
    expect(game.view(state, game.players[0]).memory).toEqual(old.memory);
    if (finalResult.forfeits.length > 0) return;
    const last = rest.reduce((now, action) => game.reducer(now, action), state);
    expect(game.outcome(last)).toEqual(finalResult.outcome);
  });
});
