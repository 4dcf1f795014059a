// Drives the built table in Chromium. SCREENSHOTS names a folder for pictures.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { fullDeck, loadMatch, saveMatch, startMatch } from 'standard-deck-rules';
import { afterAll, inject, test } from 'vitest';
import { launchOptions } from '../../support/chromium';

const touch = { hasTouch: true, isMobile: true };
export const screens = {
  laptop: { viewport: { width: 1366, height: 657 } },
  phone: { viewport: { width: 360, height: 640 }, ...touch },
  small: { viewport: { width: 320, height: 568 }, ...touch },
  sideways: { viewport: { width: 844, height: 390 }, ...touch },
};

export const browser = await chromium.launch(launchOptions());
afterAll(() => browser.close());

/** A test on a fresh page of each screen named. Any error in the page fails it. */
export function check(name, steps, on = ['laptop']) {
  test.for(on)(`${name} (%s)`, async (screen, { onTestFinished }) => {
    const context = await browser.newContext({ ...screens[screen], reducedMotion: 'reduce' });
    onTestFinished(() => context.close());
    const errors = [];
    context.on('weberror', (thrown) => errors.push(thrown.error().message));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const page = await context.newPage();
    await page.goto(inject('url'));
    await steps(page, screen);
    assert.deepEqual(errors, []);
  });
}

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
/** The save that the browser holds for this tab's game. */
export const stored = (page) =>
  page.evaluate(
    () =>
      JSON.parse(localStorage.getItem(`card-table/${sessionStorage.getItem('card-table')}`))
        ?.text ?? null,
  );
/** Waits until another press of the same key or spot would no longer be taken for a double press. */
export const settled = (page) => page.locator('html:not([data-guard])').waitFor();
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const load = (page, text, name = 'match.json') =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

const axePath = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

async function accessibilityFaults(page) {
  if (!(await page.evaluate(`'axe' in window`))) await page.addScriptTag({ path: axePath });
  return page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

/** Checks that nothing sticks out sideways, and takes a picture if asked to. */
export async function glance(page, name) {
  const { width } = page.viewportSize();
  assert.ok(
    (await page.evaluate('document.documentElement.scrollWidth')) <= width,
    `${name} overflows`,
  );
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}-${width}.png`) });
}

/** A glance, and a check that axe finds no fault. */
export async function look(page, name) {
  await glance(page, name);
  assert.deepEqual(await accessibilityFaults(page), [], `${name} is not accessible`);
}

/** Looks at the page on each size of screen, where these controls must be in reach. Axe runs once. */
export async function lookAtEachSize(page, name, ...controls) {
  const usual = page.viewportSize();
  for (const { viewport } of [screens.sideways, screens.small]) {
    await page.setViewportSize(viewport);
    for (const control of controls) await control.click({ trial: true });
    await (viewport === screens.small.viewport ? look : glance)(page, name);
  }
  await page.setViewportSize(usual);
}

/** Runs in the page: the key that leads on towards a control, or none once it has the focus. */
function keyTowards(control) {
  const focused = control.ownerDocument.activeElement;
  if (focused === control) return null;
  const zoneOf = (element) =>
    element.dataset.zone ?? (element.matches('.pick') ? element.closest('.hand') : null);
  return zoneOf(control) && zoneOf(control) === zoneOf(focused) ? 'ArrowDown' : 'Tab';
}

/** Brings the focus to a control as a keyboard would: by Tab, and by the arrows among cards. */
export async function reach(page, control) {
  const element = await control.elementHandle();
  for (let presses = 0; presses < 100; presses++) {
    const key = await element.evaluate(keyTowards);
    if (!key) return;
    await page.keyboard.press(key);
  }
  assert.fail(`the keyboard cannot reach ${control}`);
}

export async function byKeyboard(page, control, key = 'Enter') {
  await reach(page, control);
  await settled(page);
  await page.keyboard.press(key);
}

/** A save on a deck with these cards on top. Its seat is by default the first that is to move. */
export function stackedSave(game, top, actions = [], seat = undefined) {
  const cards = top.split(' ');
  const deck = [...cards, ...fullDeck.filter((card) => !cards.includes(card))];
  const save = { ...JSON.parse(saveMatch(game, startMatch(game, { deck }))), actions };
  const { state } = loadMatch(game, JSON.stringify(save));
  return JSON.stringify({ ...save, seat: seat ?? game.activePlayers(state)[0] ?? game.players[0] });
}

export const play = (player, card) => ({ type: 'play', player, card });
