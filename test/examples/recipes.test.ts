import { configureStore } from '@reduxjs/toolkit';
import { crisisIn4D, games } from 'standard-deck-rules';
import { compareBots, heuristicBot, playMatch, randomBot } from 'standard-deck-rules/bots';
import { describe, expect, it } from 'vitest';
import { treeSearchBot } from '../../docs/examples/recipes/bot';
import { table } from '../../docs/examples/recipes/redux';

it('the Redux slice keeps a refusal, and plays a game as the reducer does', () => {
  const game = crisisIn4D;
  const { dispatch, getState } = configureStore({ reducer: { table: table.reducer } });
  const view = () => table.selectors.selectView(getState(), 'jack');
  dispatch(table.actions.dealt(game.setup({ seed: 1 })));
  const opening = view();

  dispatch(table.actions.acted({ type: 'pass', player: 'jack' }));
  expect(getState().table.refusal.code).toBe('cannot-pass');
  expect(view()).toBe(opening);

  const match = playMatch(game, { bots: randomBot(game), seed: 1 });
  for (const action of match.actions) dispatch(table.actions.acted(action));
  expect(getState().table).toEqual({ state: match.state, refusal: null });
});

describe('the tree search', () => {
  it.each(games)('plays $name to the end', (game) => {
    const match = playMatch(game, { bots: treeSearchBot(game, 10), seed: 1 });
    expect(game.outcome(match.state)).not.toBeNull();
  });

  it('wins Crisis more often than heuristicBot does', () => {
    const opponents = heuristicBot(crisisIn4D);
    const bots = [treeSearchBot(crisisIn4D, 150), opponents];
    const { gain } = compareBots(crisisIn4D, { bots, opponents, count: 24, seed: 1 });
    expect(gain.mean).toBeGreaterThan(0);
  });
});
