import { expect, it } from 'vitest';
import { crisisIn4D, spaceStationEscape, variantOf } from '../../src';
import { abilitiesOf, encoding, expertBot, heuristicBot } from '../../src/bots';
import { defineGame } from '../../src/define';
import { train } from '../../src/learning';
import { findSuit } from '../learning/games';
import { codeOf } from '../support/helpers';
import { HighCard } from '../support/high-card';

const [plain, advised] = [defineGame(findSuit), defineGame({ ...findSuit, rateMove: () => 0 })];
const changed = (game) => ({ ...game, reducer: (...given) => game.reducer(...given) });
const varied = (game) => variantOf(game, { id: 'same', moves: (_, moves) => moves });
const calls = {
  heuristic: heuristicBot,
  expert: expertBot,
  encoding,
  training: (game) => train(game, { signal: AbortSignal.abort() }),
};

it.each([
  ['Crisis', crisisIn4D, 'heuristic expert encoding'],
  ['a variant of Escape', varied(spaceStationEscape), 'heuristic expert encoding'],
  ['a defined game', plain, 'training'],
  ['a renamed one with rules of thumb', { ...advised, name: 'Other' }, 'heuristic training'],
  ['a variant of one', varied(advised), 'heuristic training'],
  ['a spread copy', changed(advised), ''],
  ['a game written by hand', new HighCard(), ''],
])('says which calls accept %s', async (_, game, wanted) => {
  for (const [name, call] of Object.entries(calls)) {
    const isAccepted = await (async () => call(game))().then(Boolean, () => false);
    expect([name, abilitiesOf(game)[name], isAccepted]).toEqual([
      name,
      wanted.includes(name),
      wanted.includes(name),
    ]);
  }
});

it('refuses what is no game', () => {
  expect(codeOf(() => abilitiesOf({}))).toBe('invalid-options');
});
