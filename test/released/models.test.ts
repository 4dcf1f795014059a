import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { learnedBot, playMatch } from 'standard-deck-rules/bots';
import { train } from 'standard-deck-rules/learning';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { needAdvisor } from '../../src/bots/advisor';
import { ginRummy } from '../../src/classics/gin-rummy';
import { holdem } from '../../src/classics/holdem';
import { klondike } from '../../src/classics/klondike';
import { spider } from '../../src/classics/spider';
import { engineOf } from '../../src/core/engine/engine-of';
import { crazyEights } from '../fixtures/release-0.2.0/games/crazy-eights';
import { escape } from '../fixtures/release-0.2.0/games/escape';
import { movesBy } from './model-play';

const read = (name) =>
  JSON.parse(
    gunzipSync(readFileSync(new URL(`../fixtures/${name}.json.gz`, import.meta.url))).toString(),
  );
const storedRatings = read('model-ratings/ratings');

/** A model reads its game's ratings, and a classic's rules of thumb may improve. */
function rateAsWhenStored(game) {
  const left = [...storedRatings[game.id]];
  const spy = vi.spyOn(needAdvisor(engineOf(game)), 'ratings');
  spy.mockImplementation(() => left.shift());
  onTestFinished(() => spy.mockRestore());
}

describe.each([
  ...[crazyEights(2), escape].map((game) => ({ game, folder: 'model-1', most: Infinity })),
  // These are today's games, which have gained actions, rules and endings since.
  ...[holdem(2), ginRummy, klondike, spider].map((game) => ({
    game,
    folder: 'models-0.3.0',
    most: 30,
  })),
])('a model of $game.id in format 1', ({ game, folder, most }) => {
  const { model, moves } = read(`${folder}/${game.id}`);

  it('makes the moves that it made when it was stored', () => {
    if (game.id in storedRatings) rateAsWhenStored(game);
    expect(movesBy(game, model, most)).toEqual(moves);
  });

  it('plays a deal to its end, with the rules of thumb as they are now', () => {
    const rules = 'oneRound' in game.defaultRules ? { oneRound: true } : {};
    const { state } = playMatch(game, { bots: learnedBot(game, model), seed: 1, rules });
    expect(game.outcome(state)).not.toBeNull();
  });

  it('can be trained further', async () => {
    const further = await train(game, { from: model, games: 2, seed: 1 });
    expect(further.games).toBe(model.games + 2);
    expect(further.result.gain.mean).not.toBeNaN();
  });
});
