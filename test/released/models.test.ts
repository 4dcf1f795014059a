import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { train } from 'standard-deck-rules/learning';
import { describe, expect, it } from 'vitest';
import { ginRummy } from '../../src/classics/gin-rummy';
import { holdem } from '../../src/classics/holdem';
import { klondike } from '../../src/classics/klondike';
import { spider } from '../../src/classics/spider';
import { crazyEights } from '../fixtures/release-0.2.0/games/crazy-eights';
import { escape } from '../fixtures/release-0.2.0/games/escape';
import { movesBy } from './model-play';

describe.each([
  ...[crazyEights(2), escape].map((game) => ({ game, folder: 'model-1', most: Infinity })),
  // These are today's games, which have gained actions, rules and endings since.
  ...[holdem(2), ginRummy, klondike, spider].map((game) => ({
    game,
    folder: 'models-0.3.0',
    most: 30,
  })),
])('a model of $game.id in format 1', ({ game, folder, most }) => {
  const file = new URL(`../fixtures/${folder}/${game.id}.json.gz`, import.meta.url);
  const { model, moves } = JSON.parse(gunzipSync(readFileSync(file)).toString());

  it('makes the moves that it made when it was stored', () => {
    expect(movesBy(game, model, most)).toEqual(moves);
  });

  it('can be trained further', async () => {
    const further = await train(game, { from: model, games: 2, seed: 1 });
    expect(further.games).toBe(model.games + 2);
  });
});
