import { expect } from 'vitest';
import { press } from './author';
import { button, check, settled } from './harness';
import { releasedStores } from './released-stores';
import { dialog, result } from './shell';

function headlineOf({ winners, resigned }, seat) {
  if (resigned) return 'You resigned';
  if (winners.includes(seat)) return 'You win!';
  return winners.length > 0 ? 'You lose' : 'Game over';
}

// The quick tests open every store's games, so those of a built-in game, a sized one and a patience are enough here.
const sample = releasedStores.filter(({ id }) => /escape|holdem|klondike/.test(id));

for (const store of sample) {
  check(`the games of ${store.id} that 0.3.0 stored open as they were`, async (page) => {
    await page.evaluate((kept) => {
      Object.assign(localStorage, kept.localStorage);
      Object.assign(sessionStorage, kept.sessionStorage);
    }, store);
    await page.reload();
    await page.locator('.play').waitFor();
    const entryAt = (key) => JSON.parse(store.localStorage[key]);
    const keys = Object.keys(store.expected).sort(
      (a, b) => entryAt(b).playedAt - entryAt(a).playedAt,
    );
    const rows = dialog(page, 'Your games').getByRole('listitem');

    for (const [at, key] of keys.entries()) {
      await settled(page);
      await button(page, 'Your games').click();
      expect(await rows.nth(at).locator('small').first().textContent()).toBe(store.rows[at]);
      await settled(page);
      await button(rows.nth(at), 'Open').click();
      await page.locator('.play').waitFor();
      await press(page, 'Rules');
      await page.keyboard.press('Escape');
      const expected = store.expected[key];
      const { seat } = JSON.parse(entryAt(key).text);
      expect(await result(page).getByRole('heading').allTextContents()).toEqual(
        expected.winners ? [headlineOf(expected, seat)] : [],
      );
    }
    expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(store.localStorage);
  });
}
