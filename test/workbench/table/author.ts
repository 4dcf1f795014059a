// What the tests of an author's own file share.
import { expect, onTestFinished } from 'vitest';
import { browser, button, screens, settled } from './harness';
import { eventually, moveCount } from './shell';

export async function sitAt(project, ...args) {
  const table = await project.serve(...args);
  expect(table.url, table.printed()).toBeDefined();
  const context = await browser.newContext({ ...screens.laptop, reducedMotion: 'reduce' });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  await page.goto(table.url);
  return { page, table };
}

export const title = (page, name) =>
  page.getByRole('heading', { name, level: 1, exact: true }).waitFor();
export const fault = (page) => page.locator('.fault');

export async function press(page, name) {
  await settled(page);
  await button(page, name).click();
}

/** Makes a move, and waits for the bot's. */
export async function playRound(page, move = 'Lay') {
  await page.getByLabel('Fast bots').check();
  const before = await moveCount(page);
  await press(page, move);
  await eventually(() => moveCount(page)).toBe(before + 2);
}

/** Saves a file, and waits for the page to load again. */
export async function reloadBy(page, save) {
  const reloaded = page.waitForEvent('load');
  save();
  await reloaded;
}

export async function expectFault({ page, table }, ...parts) {
  for (const part of parts) {
    await fault(page).filter({ hasText: part }).waitFor();
    await eventually(table.printed).toContain(part);
  }
}
