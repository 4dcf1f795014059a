import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { train } from 'standard-deck-rules/learning';
import { describe, expect, it } from 'vitest';
import { crazyEights } from '../fixtures/release-0.2.0/games/crazy-eights';
import { escape } from '../fixtures/release-0.2.0/games/escape';
import { movesBy } from './model-play';

describe.each([crazyEights(2), escape])('a model of $id in format 1', (game) => {
  const file = new URL(`../fixtures/model-1/${game.id}.json.gz`, import.meta.url);
  const { model, moves } = JSON.parse(gunzipSync(readFileSync(file)).toString());

  it('makes the moves that it made when it was stored', () => {
    expect(movesBy(game, model)).toEqual(moves);
  });

  it('can be trained further', async () => {
    const further = await train(game, { from: model, games: 2, seed: 1 });
    expect(further.games).toBe(model.games + 2);
  });
});
