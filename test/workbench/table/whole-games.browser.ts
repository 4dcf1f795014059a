// A whole game of each kind, by each kind of input.
import { loadMatch } from 'standard-deck-rules';
import { expect } from 'vitest';
import { actionsOf, bar, make, saveOf, sitDown } from './driver';
import { check, stored } from './harness';
import { eventually, result } from './shell';
import { shortGames } from './short-games';

const screenFor = { mouse: 'laptop', touch: 'phone', keys: 'laptop' };

for (const [kind, { game, seat, start, actions, outcome }] of Object.entries(shortGames)) {
  const movesOf = (list, player) =>
    list.filter((action) => action.player === player).map(game.actionKey);

  for (const [by, screen] of Object.entries(screenFor)) {
    check(
      `a game of ${kind}, by ${by}`,
      async (page) => {
        await page.evaluate(`localStorage['card-table-fast-bots'] = true`);
        await page.reload();
        await sitDown(page, game, saveOf(game, start, seat), actions);
        let turns = 0;
        for (const [at, action] of actions.entries()) {
          if (action.player !== seat) continue;
          await eventually(async () => (await actionsOf(page)).length).toBeGreaterThanOrEqual(at);
          // No gesture so far has made a move more.
          expect(movesOf(await actionsOf(page), seat)).toEqual(movesOf(actions.slice(0, at), seat));
          await make(page, game, action, { by, drags: turns++ % 2 === 1 });
        }

        await result(page).getByRole('heading', { name: 'You win!' }).waitFor();
        const match = loadMatch(game, await stored(page));
        expect(game.outcome(match.state)).toMatchObject(outcome);
        // Only a patience has moves beyond the script: those that finish it.
        const played = kind === 'patience' ? match.actions.slice(0, actions.length) : match.actions;
        for (const player of game.players)
          expect(movesOf(played, player)).toEqual(movesOf(actions, player));
        expect(await bar(page).locator('[data-move]').count()).toBe(0);
      },
      [screen],
    );
  }
}
