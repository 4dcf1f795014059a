// What 0.3.0 stored of each game must open, and play on, to the result that it had then.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { advanceMatch, getGame, loadMatch, matchResult, saveMatch } from 'standard-deck-rules';
import { describe, expect, it } from 'vitest';
import { exampleGames } from '../../docs/examples/games';
import { cabo } from '../../docs/examples/games/cabo';
import { crazyEights } from '../../docs/examples/games/crazy-eights';
import { goFish } from '../../docs/examples/games/go-fish';
import { holdem } from '../../docs/examples/games/holdem';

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

  // Later releases may add to a result, and give an outcome to a match that forfeits cut short.
  const expectResult = (match, result) => {
    if (result === null) expect(matchResult(game, match)).toBeNull();
    else {
      const { outcome, ...others } = result;
      expect(matchResult(game, match)).toMatchObject(others);
      if (outcome && result.forfeits.length === 0)
        expect(game.outcome(match.state)).toEqual(outcome);
      else if (outcome) expect(game.outcome(match.state).scores).toEqual(outcome.scores);
    }
  };

  it('opens as a save, as that save saved again, and as a raw match', () => {
    const loaded = loadMatch(game, old.save);
    expect(loaded.actions).toEqual(old.match.actions);
    expect(loadMatch(game, saveMatch(game, loaded))).toEqual(loaded);
    expectResult(loaded, old.result);
    const last = rest.reduce((now, action) => advanceMatch(game, now, action), old.match);
    expectResult(last, finalResult);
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
