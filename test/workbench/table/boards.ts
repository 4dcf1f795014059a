// What the tests of both boards share.
import assert from 'node:assert/strict';
import { forfeitMatch, getGame, loadMatch, saveMatch } from 'standard-deck-rules';
import { load, look } from './harness';

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const hand = (page) => region(page, 'Your hand');

/** Loads a save in the first seat, with the bots held still so that the position stays as saved. */
export async function open(page, save, changes = {}) {
  await page.evaluate('Worker.prototype.postMessage = () => {}');
  const saved = JSON.parse(save);
  const [seat] = getGame(saved.game).players;
  await load(page, JSON.stringify({ ...saved, seat, ...changes }));
  await hand(page).waitFor();
}

/** The save after the first seat has resigned, which no view shows. */
export const resigned = (game, save) =>
  saveMatch(game, forfeitMatch(game, loadMatch(game, save), game.players[0], 'resigned'));

/** Waits until an element has each of these texts. */
export async function says(element, ...texts) {
  for (const text of texts) await element.filter({ hasText: text }).waitFor();
}

/** The words that a screen reader adds to a control's name. */
export const description = (control) =>
  control.evaluate((element) =>
    (element.getAttribute('aria-describedby') ?? '')
      .split(' ')
      .map((id) => element.ownerDocument.getElementById(id)?.textContent)
      .join(' ')
      .trim(),
  );

export async function assertNoControls(page) {
  assert.equal(await hand(page).locator('button, input').count(), 0);
  assert.equal(await page.locator('[data-focus-home]').count(), 1);
}

/** Runs in the page: the elements that are partly off screen, covered, or too small for their text. */
function outOfSight(elements) {
  return elements
    .filter((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [x, top + 1],
        [x, bottom - 1],
        [left + 1, y],
        [right - 1, y],
      ];
      const panel = element.closest('.panel');
      const shows = (point) => panel.contains(element.ownerDocument.elementFromPoint(...point));
      return !edges.every(shows) || element.scrollHeight > element.clientHeight + 1;
    })
    .map((element) => element.outerHTML.slice(0, 100));
}

const otherPhones = [
  { width: 390, height: 664 },
  { width: 740, height: 360 },
];

/** Runs steps at the page's own size, and for a phone also on a wider one and on one on its side. */
async function atEachSize(page, steps) {
  const own = page.viewportSize();
  for (const size of own.width < 400 ? [...otherPhones, own] : [own]) {
    await page.setViewportSize(size);
    await page.waitForFunction(`innerWidth === ${size.width}`);
    await steps(size);
  }
}

/** Checks that the hand, its buttons and what else is `needed` show in full, with no scrolling. */
export async function assertInSight(page, name, needed) {
  await atEachSize(page, async ({ width }) => {
    await page.evaluate('scrollTo(0, 0)');
    const elements = page.locator(`.yours :is(button, label, output, small), ${needed}`);
    const faults = await elements.filter({ visible: true }).evaluateAll(outOfSight);
    if (faults.length > 0 || width !== 390) await look(page, name);
    assert.deepEqual(faults, [], `${name} is not in sight at ${width}`);
  });
}

/** Checks that a button keeps its place and size through each of these steps. */
export async function assertSteady(page, control, steps) {
  await atEachSize(page, async () => {
    const before = await control.boundingBox();
    for (const step of steps) {
      await step();
      for (const [measure, now] of Object.entries(await control.boundingBox()))
        assert.ok(Math.abs(now - before[measure]) < 1, `a button's ${measure} changed`);
    }
  });
}

export async function assertFocusHome(page, firstCard) {
  await page.keyboard.press('Tab');
  await page.locator('[data-focus-home]').focus();
  const outline = (element) =>
    element.ownerDocument.defaultView.getComputedStyle(element).outlineStyle;
  assert.equal(await hand(page).evaluate(outline), 'solid');
  await page.keyboard.press('Tab');
  await firstCard.and(page.locator(':focus')).waitFor();
}
