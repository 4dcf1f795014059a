// Each game in mid-play, on the smallest phone and on a laptop.
import assert from 'node:assert/strict';
import { formatCard, fullDeck, matchLog } from 'standard-deck-rules';
import { pilesOf } from 'standard-deck-rules/define';
import { expect } from 'vitest';
import { exampleGames } from '../../../docs/examples/games';
import { make, nameOf, saveOf, sitDown } from './driver';
import { check, glance, look, screens } from './harness';
import { layoutFaults } from './layout';
import { midGame } from './positions';

async function assertNoSecrets(page, game, match, seat) {
  const html = await page.locator('.play').innerHTML();
  const view = game.view(match.state, seat);
  const certain = pilesOf(game, view).map((pile) => pile.certain);
  const known = JSON.stringify([view, certain, matchLog(game, match, seat)]);
  for (const card of fullDeck.filter((each) => !known.includes(`"${each}"`))) {
    // A bid in Bridge is written as a card is.
    const written = game.id === 'bridge' && /^[2-7]/.test(card) ? [] : [formatCard(card)];
    for (const spelling of [`"${nameOf(card)}"`, ...written, `"${card}"`])
      assert.ok(!html.includes(spelling), `${card} is hidden, and in the page of ${game.id}`);
  }
}

/** The table takes a few frames to find its shape in a window of a new size. */
async function expectFit(page, shape, message) {
  const felt = page.locator(`.felt[data-shape=${shape}]`);
  await expect.poll(() => felt.evaluate(layoutFaults), { message, timeout: 30_000 }).toEqual([]);
}

check(
  'every game fits, passes axe, keeps its secrets, and takes a move',
  async (page, screen) => {
    const shape = screen === 'small' ? 'narrow' : 'wide';
    const memory = page.getByRole('switch');
    for (const game of exampleGames) {
      const { match, seat, next } = midGame(game);
      await sitDown(page, game, saveOf(game, match, seat));
      await memory.check();
      await assertNoSecrets(page, game, match, seat);
      await expectFit(page, shape, `${game.id}, remembering`);
      await memory.uncheck();
      if (screen === 'small') {
        await page.setViewportSize(screens.sideways.viewport);
        await expectFit(page, 'low', `${game.id}, sideways`);
        await glance(page, game.id);
        await page.setViewportSize(screens.small.viewport);
      }
      await expectFit(page, shape, game.id);
      await look(page, game.id);
      await make(page, game, next, { by: screen === 'small' ? 'touch' : 'keys' });
    }
  },
  ['small', 'laptop'],
);
