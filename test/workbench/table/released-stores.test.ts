import { loadMatch, matchResult } from 'standard-deck-rules';
import { expect, test } from 'vitest';
import { gameWithId } from '../../../src/workbench/common/catalogue';
import { releasedStores } from './released-stores';

test.for(releasedStores)('the stored games of $id keep their cards and results', (store) => {
  const game = gameWithId(store.id);
  expect(Object.keys(store.expected).length).toBeGreaterThan(3);
  for (const [key, expected] of Object.entries(store.expected)) {
    const { text } = JSON.parse(store.localStorage[key]);
    const match = loadMatch(game, text);
    const { hand, totals } = game.view(match.state, JSON.parse(text).seat);
    expect({
      moves: match.actions.length,
      hand,
      totals,
      winners: matchResult(game, match)?.winners ?? null,
      resigned: Boolean(match.forfeits?.length),
    }).toEqual(expected);
  }
});
