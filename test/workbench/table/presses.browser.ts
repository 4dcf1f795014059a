// The page's clock stands still here, so a second press is always a quick one.
import assert from 'node:assert/strict';
import { advanceMatch } from 'standard-deck-rules';
import { freecell } from 'standard-deck-rules/games/freecell';
import { klondike } from 'standard-deck-rules/games/klondike';
import { onTestFinished } from 'vitest';
import { startTable } from './command';
import { actionsOf, bar, cardIn, inputs, pileAt, saveOf, sitDown } from './driver';
import { button, check, settled, stored } from './harness';
import { nearlyWon, openingOfKlondike } from './patiences';
import { newProject } from './project';
import {
  crisisSave,
  dialog,
  escapeSave,
  eventually,
  hasFocus,
  hintButton,
  holdWorker,
  lastChance,
  moveButton,
  open,
  result,
  saved,
} from './shell';

async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

const ownMoves = async (page) => {
  const { actions, seat } = await saved(page);
  return actions.filter(({ player }) => player === seat).length;
};

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A raw click or tap. A second one misses by a little, as a hand does. */
const pressAt = (page, screen, [x, y], miss = 0) =>
  screen === 'phone'
    ? page.touchscreen.tap(x + 3 * miss, y + 2 * miss)
    : page.mouse.click(x + miss, y);

/** Presses `first` twice, with `next` brought under the second press whatever the layout is. */
async function assertCountsOnce(page, screen, first, next, pause = 0) {
  const spot = await middleOf(first);
  await pressAt(page, screen, spot);
  await next.evaluate((element, [x, y]) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const translate = `${x - left - width / 2}px ${y - top - height / 2}px`;
    Object.assign(element.style, { translate, position: 'relative', zIndex: 30 });
    element.closest('dialog')?.style.setProperty('overflow', 'visible');
    globalThis.presses = 0;
    element.addEventListener('click', () => globalThis.presses++);
  }, spot);
  await page.clock.runFor(pause);
  await pressAt(page, screen, spot, 3);
  assert.equal(await page.evaluate('presses'), 0);

  await page.clock.runFor(1500);
  await pressAt(page, screen, spot, 3);
  await eventually(() => page.evaluate('presses')).toBe(1);
}

check(
  'a second press 0.7 s after Commit spends no round',
  async (page, screen) => {
    await open(page, escapeSave());
    await page.getByLabel('Fast bots').check();
    await button(page, '7 of hearts').click();
    await eventually(async () => (await saved(page)).actions.length).toBe(1);
    await page.evaluate('scrollTo(0, 0)');
    await stopClock(page);
    await assertCountsOnce(page, screen, moveButton(page), moveButton(page), 700);
    assert.equal(await ownMoves(page), 2);
  },
  ['laptop', 'phone'],
);

check('a double press on Collapse does not pass', async (page, screen) => {
  await open(page, crisisSave());
  await button(page, 'ace of spades').click();
  await stopClock(page);
  await assertCountsOnce(page, screen, moveButton(page), button(page, /^Pass/));
});

check('a double press on the last move does not press Play again', async (page, screen) => {
  await open(page, escapeSave(lastChance));
  await stopClock(page);
  await assertCountsOnce(page, screen, moveButton(page), button(page, 'Play again'));
});

check('a double press on Deal chooses no card', async (page, screen) => {
  await stopClock(page);
  await assertCountsOnce(
    page,
    screen,
    button(page, 'Deal'),
    page.locator('.play [aria-pressed]').first(),
  );
});

check('a double press on Resign does not answer its question', async (page, screen) => {
  await open(page, crisisSave());
  await stopClock(page);
  await assertCountsOnce(page, screen, button(page, 'Resign'), button(page, 'Yes, resign'));
});

check('a double press that closes a dialog does not reach the table', async (page, screen) => {
  await open(page, escapeSave());
  await stopClock(page);
  await button(page, 'Rules').click();
  await page.clock.runFor(500);
  await assertCountsOnce(page, screen, button(page, 'Close'), moveButton(page));
});

check(
  'a slow double-click counts once',
  async (page) => {
    await open(page, escapeSave());
    await page.getByLabel('Fast bots').check();
    await button(page, '7 of hearts').click();
    await stopClock(page);
    await moveButton(page).click();
    await eventually(async () => (await saved(page)).actions.length).toBe(3);
    await page.clock.runFor(1600);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    assert.equal(await ownMoves(page), 1);
  },
  ['laptop'],
);

check('a held or repeated Enter counts once', async (page) => {
  await holdWorker(page, 'move');
  await open(page, escapeSave(lastChance));
  await stopClock(page);
  await moveButton(page).press('Enter');
  await hasFocus(result(page));
  const ended = await stored(page);
  await button(page, 'Undo').focus();
  for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
  assert.equal(await stored(page), ended);

  await page.clock.runFor(1500);
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down('Enter');
    await page.clock.runFor(600);
  }
  await page.keyboard.up('Enter');
  assert.equal(await ownMoves(page), 1);
});

check(
  'quick play counts: another place, a card twice, or after another key',
  async (page, screen) => {
    await open(page, crisisSave());
    await stopClock(page);
    const press = async (control) => pressAt(page, screen, await middleOf(control));
    const ace = button(page, 'ace of spades');
    for (const pressed of ['true', 'false', 'true']) {
      await press(ace);
      await ace.and(page.locator(`[aria-pressed=${pressed}]`)).waitFor();
    }
    await press(moveButton(page));
    await press(button(page, 'jack of hearts'));
    await button(page, 'Undo').press('Enter');
    await hintButton(page).waitFor();
    assert.equal(await ownMoves(page), 0);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await dialog(page, /^How to play/).waitFor();
  },
);

const both = ['laptop', 'phone'];
const handOn = (screen) => inputs[screen === 'phone' ? 'touch' : 'mouse'];
const stockOf = (page) => pileAt(page, { pile: 'stack' });
const column = (page, number) => pileAt(page, { pile: 'column', index: number - 1 });
const movesMade = async (page) =>
  (await actionsOf(page)).map(({ type, card, to }) => [type, card, to].filter(Boolean).join(' '));
const sitAtKlondike = (page) =>
  sitDown(page, klondike, saveOf(klondike, openingOfKlondike(klondike), 'player'));

check(
  'in Klondike, a card and then its destination make one move, and quick draws all count',
  async (page, screen) => {
    await sitAtKlondike(page);
    await stopClock(page);
    const stock = await stockOf(page).boundingBox();
    const { press } = handOn(screen);
    await press(page, cardIn(page, '5H'));
    await press(page, cardIn(page, '6S'));
    assert.deepEqual(await movesMade(page), ['build 5H 2']);

    await press(page, cardIn(page, 'AS'));
    await press(page, cardIn(page, '2H'));
    const spot = await middleOf(stockOf(page));
    for (let draws = 0; draws < 3; draws++) await pressAt(page, screen, spot);
    assert.deepEqual((await movesMade(page)).slice(1), ['build AS 5', 'draw', 'draw', 'draw']);
    assert.deepEqual(await stockOf(page).boundingBox(), stock);
  },
  both,
);

check(
  'a double press sends a card home, and never makes two moves',
  async (page, screen) => {
    await sitAtKlondike(page);
    await stopClock(page);
    for (const card of ['AS', '6S']) {
      const spot = await middleOf(cardIn(page, card));
      await pressAt(page, screen, spot);
      await pressAt(page, screen, spot, 1);
    }
    assert.deepEqual(await movesMade(page), ['found AS', 'build 6S 3']);
    await page.clock.runFor(600);
    await assertCountsOnce(page, screen, cardIn(page, '5H'), button(page, 'Undo'));
  },
  both,
);

check(
  'a run is dragged with its card, and goes back from a wrong place',
  async (page, screen) => {
    await sitAtKlondike(page);
    const { drag } = handOn(screen);
    await drag(page, cardIn(page, '5H'), column(page, 6));
    await bar(page).getByText('does not go on 10♣').waitFor();
    await eventually(() => page.evaluate('document.getAnimations().length')).toBe(0);
    await drag(page, cardIn(page, '5H'), column(page, 2));
    await drag(page, cardIn(page, '6S'), column(page, 3));
    assert.deepEqual(await movesMade(page), ['build 5H 2', 'build 6S 3']);
    await cardIn(column(page, 3), '5H').waitFor();
  },
  both,
);

check('Escape puts a card back, and the focus outlasts a move', async (page) => {
  await sitAtKlondike(page);
  await inputs.keys.press(page, cardIn(page, 'AS'));
  await page.locator('[data-card=AS][aria-pressed=true]').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('[data-card=AS][aria-pressed=false]').waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Space');
  assert.deepEqual(await movesMade(page), ['build 6S 3']);
  await hasFocus(column(page, 2).getByRole('button'));
});

check('a won game finishes itself, and waits after an undo', async (page) => {
  await sitDown(page, freecell, saveOf(freecell, nearlyWon(freecell), 'player'));
  await inputs.mouse.press(page, cardIn(page, '3C'));
  await result(page).waitFor({ timeout: 120_000 });
  assert.equal((await actionsOf(page)).length, 53);
  await stopClock(page);
  await button(page, 'Undo').click();
  await page.clock.runFor(5000);
  assert.equal((await actionsOf(page)).length, 52);
  await button(page, 'Finish').click();
  await page.clock.runFor(1000);
  await result(page).waitFor();
});

check('online, presses on the stock all count though the host has yet to answer', async (page) => {
  const host = await startTable(['golf'], newProject().folder, 'serve');
  onTestFinished(async () => void (await host.stop()));
  await page.goto(host.url);
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Make the table').click();
  await button(page, 'Start').waitFor();
  await settled(page);
  await button(page, 'Start').click();
  await stockOf(page).locator('[role=button]').waitFor();
  await settled(page);
  const spot = await middleOf(stockOf(page));
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    const held = [];
    performance.now = () => 0;
    WebSocket.prototype.send = function (data) {
      held.push([this, structuredClone(data)]);
    };
    globalThis.deliver = () => {
      WebSocket.prototype.send = send;
      for (const [socket, data] of held) socket.send(data);
    };
  });
  for (let draws = 0; draws < 3; draws++) await page.mouse.click(...spot);
  await page.evaluate('deliver()');
  await eventually(() => stockOf(page).getAttribute('aria-label')).toMatch(/\b13 cards/);
});

check('giving up is asked for twice', async (page) => {
  let match = openingOfKlondike(klondike);
  const find = (...types) =>
    klondike.legalMoves(match.state).find(({ type }) => types.includes(type));
  for (let moves = 0; moves < 500 && !find('give-up'); moves++)
    match = advanceMatch(klondike, match, find('draw', 'redeal'));
  await sitDown(page, klondike, saveOf(klondike, match, 'player'));
  await button(page, 'Give up').dblclick();
  await hasFocus(button(page, 'Keep playing'));
  assert.equal((await actionsOf(page)).length, match.actions.length);
  await settled(page);
  await button(page, 'Yes, give up').click();
  await result(page).waitFor();
});
