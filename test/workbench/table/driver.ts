// Makes any move of a defined game at the table, through real input events.
import assert from 'node:assert/strict';
import { loadMatch, rankOf, saveMatch, suitOf } from 'standard-deck-rules';
import { placesOf, routeOf } from 'standard-deck-rules/ui';
import { expect } from 'vitest';
import { load, reach, stored } from './harness';

export const nameOf = (card) =>
  `${{ 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' }[rankOf(card)] ?? rankOf(card)} of ${suitOf(card)}`;

export const pileAt = (page, { pile, player, index }) =>
  page.locator(`[data-pile="${[pile, player, index].join('|')}"]`);
export const cardIn = (within, card) => within.locator(`[role=button][data-card="${card}"]`).last();
export const bar = (page) => page.getByRole('region', { name: 'Your move' });
export const actionsOf = async (page) => JSON.parse(await stored(page)).actions;
export const atRest = (page) => page.locator('[data-moving]').waitFor({ state: 'detached' });

export const saveOf = (game, match, seat) =>
  JSON.stringify({ ...JSON.parse(saveMatch(game, match)), seat });

/** Runs in the page: each bot makes its next move of the script, and with none left it sits still. */
function followScript(script) {
  Worker.prototype.postMessage = ({ kind, view }, [port]) => {
    if (kind !== 'move') return;
    const { text } = JSON.parse(localStorage[`card-table/${sessionStorage['card-table']}`]);
    const isOwn = ({ player }) => player === view.viewer;
    const answer = script.filter(isOwn)[JSON.parse(text).actions.filter(isOwn).length];
    if (answer) port.postMessage({ answer });
  };
}

/** Loads a save. The bots make their moves of `script`, a list of all actions, and no others. */
export async function sitDown(page, game, save, script = []) {
  await page.evaluate(followScript, script);
  await load(page, save);
  await page.waitForFunction(`document.querySelector('input[type=file]').value === ''`);
  await page.getByRole('heading', { name: game.name, level: 1, exact: true }).waitFor();
}

/** Runs in the page: the middle of the part of an element that shows, or null if it is covered. */
function spotOn(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const shows = ([x, y]) => element.contains(element.ownerDocument.elementFromPoint(x, y));
  const grid = [];
  for (let across = 1; across < 12; across++) {
    for (let down = 1; down < 12; down++)
      grid.push([left + (width * across) / 12, top + (height * down) / 12]);
  }
  const points = grid.filter(shows);
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const middle = [mean(0), mean(1)];
  return points.length > 0 && shows(middle) ? middle : (points[0] ?? null);
}

/** Cards overlap, so a person aims at what they can see of one. */
async function aimAt(control) {
  let spot = await control.evaluate(spotOn);
  if (!spot) {
    await control.scrollIntoViewIfNeeded();
    spot = await control.evaluate(spotOn);
  }
  assert.ok(spot, `${control} is covered`);
  return spot;
}

const nextFrame = (page) => page.evaluate('new Promise(requestAnimationFrame)');

async function drag(page, from, to, { down, move, up }) {
  const [[x, y], [endX, endY]] = [await aimAt(from), await aimAt(to)];
  await down(x, y);
  for (const share of [0.25, 0.5, 0.95, 1]) {
    await move(x + share * (endX - x), y + share * (endY - y));
    await nextFrame(page);
    if (share === 0.5) await page.locator('[data-dragged]').first().waitFor({ state: 'attached' });
  }
  await up();
  await page.locator('[data-dragged]').first().waitFor({ state: 'detached' });
}

/** The ways to press a control, and where it can be done, to drag one to another. */
export const inputs = {
  mouse: {
    press: async (page, control) => page.mouse.click(...(await aimAt(control))),
    drag: (page, from, to) =>
      drag(page, from, to, {
        down: (x, y) => page.mouse.move(x, y).then(() => page.mouse.down()),
        move: (x, y) => page.mouse.move(x, y),
        up: () => page.mouse.up(),
      }),
  },
  touch: {
    press: async (page, control) => page.touchscreen.tap(...(await aimAt(control))),
    async drag(page, from, to) {
      const devtools = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
      await drag(page, from, to, {
        down: (x, y) => touch('touchStart', { x, y }),
        move: (x, y) => touch('touchMove', { x, y }),
        up: () => touch('touchEnd'),
      });
      await devtools.detach();
    },
  },
  keys: {
    async press(page, control) {
      await reach(page, control);
      await page.keyboard.press('Enter');
    },
  },
};

/**
 * Makes one of the person's moves `by` 'mouse', 'touch' or 'keys', and checks that it is their next
 * in the stored match. If it `drags`, a lone card is dragged to where it goes.
 */
export async function make(page, game, action, { by = 'mouse', drags = false } = {}) {
  const input = inputs[by];
  const press = (control) => input.press(page, control);
  const match = loadMatch(game, await stored(page));
  const view = game.view(match.state, action.player);
  const made = async () =>
    (await actionsOf(page))
      .slice(match.actions.length)
      .find(({ player }) => player === action.player);
  const route = routeOf(game, view, action);
  const pileControl = (place) => pileAt(page, place).locator('[role=button]').last();

  async function finish() {
    const button = page.locator(`[data-move=${JSON.stringify(game.actionKey(action))}]`).first();
    const amount = bar(page).getByRole('textbox');
    const number = Object.values(action).find((value) => typeof value === 'number');
    if (number !== undefined && (await amount.count()) > 0) {
      await (by === 'keys' ? reach(page, amount) : press(amount));
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(String(number));
    }
    await press(button);
  }

  await atRest(page);
  // A press on the heels of the last move would be taken for the second half of a double click.
  await page.keyboard.press('Escape');
  const rival = Object.values(action).find(
    (to) => to !== action.player && game.players.includes(to),
  );
  if (action.rank && rival) {
    const hand = pileAt(page, { pile: 'hand', player: action.player });
    await press(hand.locator(`[data-card^="${action.rank}"]`).first());
    await press(page.locator(`[data-seat="${rival}"]`));
  } else if (!route) {
    // Some moves, such as a fold, point at a pile and yet have only a button.
    for (const control of placesOf(game, view, action).map(pileControl))
      if ((await control.count()) > 0) await press(control);
  } else {
    const named = action.cards ?? [action.card ?? route.cards[0]];
    const controls = named.map((card) => cardIn(pileAt(page, route.from), card));
    if (drags && input.drag && !action.cards) {
      await input.drag(page, controls[0], pileAt(page, route.to));
    } else {
      for (const control of controls) await press(control);
      // In a patience a person names the destination, even of a card that has gone there already.
      if (game.players.length === 1) await atRest(page).then(() => press(pileControl(route.to)));
    }
  }
  if (!(await made())) await finish();
  await expect.poll(made, { timeout: 30_000 }).toBeDefined();
  expect(game.actionKey(await made())).toBe(game.actionKey(action));
}
