// Plays the manual's React table in Chromium, from the code as it stands in the page.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { createRandom } from 'standard-deck-rules';
import { afterAll, expect, test } from 'vitest';
import { launchOptions } from '../support/chromium';
import { writeSnippets } from './snippets';

/** An app round the table, whose bots are seeded and do not pause. */
const app = `
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createRandom } from 'standard-deck-rules';
import { classics } from 'standard-deck-rules/games';
import { Table } from './Table';

const later = setTimeout;
window.setTimeout = (task) => later(task);
window.deal = (id, rules) => {
  Math.random = createRandom(1);
  const game = classics.find((each) => each.id === id);
  const table = <Table game={game} start={game.setup({ seed: 1, rules })} you={game.players[0]} />;
  createRoot(document.querySelector('div')).render(<StrictMode>{table}</StrictMode>);
};`;

const folder = writeSnippets('react', ['Table.tsx']);
const { outputFiles } = await build({
  stdin: { contents: app, loader: 'tsx', resolveDir: folder },
  bundle: true,
  write: false,
  jsx: 'automatic',
  tsconfigRaw: {},
});
rmSync(folder, { recursive: true });
const browser = await chromium.launch(launchOptions());
afterAll(() => browser.close());

/** Makes one move by the page's controls alone, and gives the words of its last button. */
async function makeMove(move, pick, preferred) {
  const press = (button) => button.dispatchEvent('click');
  const types = await move.getByRole('group').getByRole('button').allTextContents();
  const type = preferred.find((each) => types.includes(each)) ?? pick(types);
  await press(move.getByRole('button', { name: type, exact: true }));
  const send = move.locator('> button', { hasNotText: 'Start again' });
  for (let presses = 0; presses < 8 && (await send.count()) === 0; presses++) {
    const field = move.getByRole('group').first();
    const box = field.getByRole('spinbutton');
    if (await box.count()) {
      const [least, most] = [await box.getAttribute('min'), await box.getAttribute('max')];
      await box.fill(String(Math.min(Number(least) + 7, Number(most))));
      await box.press('Enter');
      await box.waitFor({ state: 'detached' });
    } else await press(pick(await field.getByRole('button').all()));
  }
  const words = await send.textContent();
  await send.click();
  return words;
}

test.for([
  ['hearts', { oneRound: true }, [], /^(Give|Pass)\D*(\w+[♠♥♦♣]\W*(and )?){3}/],
  ['holdem-4', { oneRound: true }, ['raise'], /^Raise to \d+/],
  ['golf', {}, ['play'], /^Play/],
  ['cheat-4', {}, ['accept'], /^Lay .* as one/],
  ['cabo-3', { oneRound: true }, ['draw', 'replace'], /^Replace/],
])('plays %s to its end', async ([id, rules, preferred, expected], { onTestFinished }) => {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.setContent('<div></div>');
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate((given) => globalThis.deal(...given), [id, rules]);

  const random = createRandom(1);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const [move, outcome] = [
    page.getByRole('region', { name: 'Your move' }),
    page.getByRole('heading'),
  ];
  const made = [];
  while (made.length < 300) {
    await move.or(outcome).waitFor();
    if (await outcome.count()) break;
    made.push(await makeMove(move, pick, preferred));
    if (process.env.SCREENSHOTS && made.length === 1) {
      await move.or(outcome).waitFor();
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/react-${id}.png`, fullPage: true });
    }
  }
  expect(await outcome.textContent()).toMatch(/\w/);
  expect(made).toContainEqual(expect.stringMatching(expected));
  expect(await page.getByRole('log').textContent()).toMatch(/\w/);
  expect(errors).toEqual([]);
});
