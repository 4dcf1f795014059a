// Play in a stock Firefox, which FIREFOX names or the PATH has. Without one it is skipped.
// Puppeteer drives it, since Playwright needs a build of its own.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { launch } from 'puppeteer-core';
import { loadMatch, saveMatch, spaceStationEscape as game } from 'standard-deck-rules';
import { inject, test } from 'vitest';
import { shortGames } from './short-games';

const executablePath =
  process.env.FIREFOX ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ['firefox', 'firefox-esr'].map((name) => join(folder, name)))
    .find(existsSync);

const button = (label) => `//button[text()="${label}"][not(@aria-disabled="true")]`;
const result = '//*[@aria-label="Result"]';

const find = (page, path) => page.waitForSelector(`xpath/${path}`);
const textOf = async (page, path) =>
  (await find(page, path)).evaluate(({ textContent }) => textContent);

/** Clicks once the click would not be taken for the second half of a double-click. */
async function press(page, path) {
  await page.waitForSelector('html:not([data-guard])');
  await page.locator(`xpath/${path}`).click();
}

/** Commits one card in each round. */
async function playToEnd(page) {
  while ((await textOf(page, `${button('Hint')} | ${result}`)) === 'Hint') {
    await press(page, '//*[@class="play"]//button[@aria-pressed="false"]');
    await press(page, '//*[@class="play"]//button[contains(@class, "move")]');
  }
}

const storedSave = async (page) =>
  JSON.parse(await page.evaluate(`localStorage['card-table/' + sessionStorage['card-table']]`))
    .text;

/** Clicks a card of a patience home, and drags the next there, while cards travel. */
async function clickAndDrag(page) {
  const { game: klondike, start, actions, seat } = shortGames.patience;
  const save = JSON.stringify({ ...JSON.parse(saveMatch(klondike, start)), seat });
  await page.evaluate((text) => localStorage.setItem('card-table', text), save);
  await page.reload();
  async function middleOf(selector) {
    const element = await page.waitForSelector(`.felt:not([data-moving]) ${selector}`);
    const { x, y, width, height } = await element.boundingBox();
    return [x + width / 2, y + height / 2];
  }
  await page.mouse.click(...(await middleOf('[data-playable][data-card=AS]')));
  await page.mouse.move(...(await middleOf('[data-playable][data-card="2S"]')));
  const home = await middleOf('[data-pile="foundation||0"]');
  await page.mouse.down();
  await page.mouse.move(...home, { steps: 8 });
  await page.waitForSelector('[data-dragged]');
  await page.mouse.up();
  await middleOf('[data-pile="foundation||0"] [data-card="2S"]');
  assert.deepEqual(JSON.parse(await storedSave(page)).actions, actions.slice(0, 2));
}

test.skipIf(!executablePath)('a whole game, and a drag, in Firefox', async ({ onTestFinished }) => {
  const defaultViewport = { width: 1366, height: 657 };
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.goto(inject('url'));

  await press(page, `//input[@value="${game.id}"]`);
  await press(page, '//input[@value="easy"]');
  await press(page, button('Deal'));
  await press(page, '//label[.="Fast bots"]');
  await playToEnd(page);
  await page.reload();
  const { state } = loadMatch(game, await storedSave(page));
  const { winners } = game.outcome(state);
  assert.equal((await textOf(page, result)).includes('You win'), winners.includes('agent'));
  await clickAndDrag(page);
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, 'firefox.png') });
  assert.deepEqual(errors, []);
});
