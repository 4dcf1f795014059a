import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { crisisIn4D, loadMatch, saveMatch, startMatch } from 'standard-deck-rules';
import { menuGames } from '../../../src/workbench/common/games';
import { button, check, load, look, play, see, stored } from './harness';
import {
  assertOnScreen,
  changed,
  crisisSave,
  dialog,
  escapeSave,
  eventually,
  hasFocus,
  heldQuestions,
  hintButton,
  holdWorker,
  moveButton,
  moveCount,
  open,
  playSeven,
  saved,
} from './shell';

const oneRound = [play('jack', '7H'), play('queen', '2D'), play('king', '3D')];
const title = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.locator('.play').waitFor();
  return tab;
}

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

check('a game survives a reload, and a trip through a file', async (page) => {
  await open(page, changed(crisisSave(), { strength: 'easy' }));
  await holdWorker(page, 'move');
  await playSeven(page);
  await page.reload();
  await hintButton(page).waitFor();
  const before = await stored(page);
  const file = await downloaded(page, button(page, 'Save'));
  assert.deepEqual(loadMatch(crisisIn4D, file).actions[0], play('jack', '7H'));
  await open(page, file);
  assert.equal(await stored(page), before);
  assert.equal((await saved(page)).strength, 'easy');
});

check(
  'a save with a byte-order mark opens in its seat, for every game',
  async (page) => {
    await holdWorker(page, 'move');
    for (const game of menuGames) {
      const seat = game.players.at(-1);
      await open(page, `\uFEFF${changed(saveMatch(game, startMatch(game)), { seat })}`);
      const found = await saved(page);
      assert.deepEqual([found.game, found.seat], [game.id, seat]);
    }
  },
  ['laptop'],
);

check('a save with no valid seat asks for one', async (page) => {
  await holdWorker(page, 'move');
  await open(page, escapeSave());
  const before = await stored(page);
  await load(page, changed(crisisSave(), { seat: 'agent' }));
  await dialog(page, 'Choose your side').waitFor();
  await look(page, 'choose-seat');
  await button(page, 'Cancel').click();
  assert.equal(await stored(page), before);

  await load(page, changed(crisisSave(), { seat: undefined }));
  await button(page, 'King').click();
  await title(page, 'Crisis in 4D');
  assert.equal((await saved(page)).seat, 'king');
  await hasFocus(page.locator('[data-focus-home]'));
});

check('a bad file is explained, and changes nothing', async (page) => {
  const good = crisisSave(oneRound);
  await open(page, good);
  const before = await stored(page);
  const files = [
    ['', 'It is empty.'],
    ['Dear diary', 'It is not a saved game.'],
    ['{"name":"shopping"}', 'It is not a saved game.'],
    ['[1, 2]', 'It is not a saved game.'],
    [good.slice(0, 200), /It is (cut short|damaged)/],
    [' '.repeat(1_000_001), 'It is far too big'],
    [changed(good, { game: 'snap' }), 'a save of another game'],
    [changed(good, { version: 9 }), 'a newer version'],
    [changed(good, { rules: { jokers: true } }), 'house rules that this table cannot play'],
    [changed(good, { actions: [oneRound[0], play('queen', 'KC')] }), 'Move 2 is damaged'],
    [good.replace('"7H"', '"<b>x</b>"'), 'Its deck is damaged'],
  ];
  for (const [text, words] of files) {
    await load(page, text, '<i>bad.json');
    const problem = dialog(page, '<i>bad.json was not loaded');
    await problem.getByText(words).waitFor();
    const detail = (await problem.getByText(/^Detail: /).textContent()).replace('Detail: ', '');
    assert.throws(() => loadMatch(crisisIn4D, text), { message: detail });
    if (text === files.at(-1)[0]) await look(page, 'bad-file');
    await page.keyboard.press('Escape');
    await problem.waitFor({ state: 'hidden' });
  }
  assert.equal(await stored(page), before);
});

check('Deal and Load during a game leave a way back', async (page) => {
  await open(page, crisisSave(oneRound));
  const before = await stored(page);
  await open(page, escapeSave());
  await assertOnScreen(button(page, 'Go back to it'));
  await look(page, 'way-back');
  await button(page, 'Go back to it').click();
  await title(page, 'Crisis in 4D');
  assert.equal(await stored(page), before);

  await button(page, 'New game').click();
  await button(page, 'Deal').click();
  await button(page, 'Go back to it').waitFor();
  await page.reload();
  await button(page, 'New game').click();
  await button(page, 'Your games').click();
  const rows = dialog(page, 'Your games').getByRole('listitem');
  await rows.nth(2).waitFor();
  await look(page, 'your-games');
  await button(rows.filter({ hasText: 'Escape' }), 'Delete').click();
  await look(page, 'delete-game');
  await button(page, 'Yes, delete').click();
  await eventually(() => rows.count()).toBe(2);
  await hasFocus(dialog(page, 'Your games').locator('[tabindex]'));
  await button(rows.filter({ hasText: '3 moves made' }), 'Open').click();
  await title(page, 'Crisis in 4D');
  assert.equal(await stored(page), before);
});

async function reloadWithEarlierTables(page, text) {
  await page.evaluate((value) => localStorage.setItem('card-table', value), text);
  await page.reload();
}

check('a game stored by an earlier table opens', async (page) => {
  const text = changed(crisisSave(oneRound), { strength: 'hard' });
  await reloadWithEarlierTables(page, text);
  await hintButton(page).waitFor();
  assert.equal(await stored(page), text);

  await reloadWithEarlierTables(page, changed(escapeSave(), { seat: 'nobody' }));
  await button(page, 'Scientist').click();
  await title(page, 'Space Station Escape');
  assert.equal((await saved(page)).seat, 'scientist');
});

check('a game that cannot be restored outlives the next deal', async (page) => {
  const text = changed(crisisSave(oneRound), { version: 9 });
  await reloadWithEarlierTables(page, text);
  await page.getByRole('alert').getByText('a newer version').waitFor();
  await look(page, 'not-restored');
  await button(page, 'Deal').click();
  await page.reload();
  await button(page, 'New game').click();
  await button(page, 'Your games').click();
  const row = page.getByRole('listitem').filter({ hasText: 'cannot be restored' });
  assert.equal(await downloaded(page, button(row, 'Save')), text);
});

check('with storage full, play goes on, with a warning and a way back', async (page) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await load(page, crisisSave());
  await playSeven(page);
  await see(page, 'This browser will not keep the game');
  await look(page, 'storage-full');
  await load(page, escapeSave());
  await button(page, 'Go back to it').click();
  await page
    .getByRole('log')
    .getByText(/jack plays 7♥/)
    .waitFor();
});

check('two tabs follow one game, and only one plays the bots', async (page) => {
  await open(page, crisisSave());
  await holdWorker(page, 'move');
  const tab = await secondTab(page);
  await playSeven(tab);
  await page
    .getByRole('log')
    .getByText(/^The king/)
    .first()
    .waitFor();
  await hintButton(page).waitFor();
  assert.deepEqual(await heldQuestions(page), []);
  assert.equal(await stored(page), await stored(tab));
});

check('a tab takes the bots over when the other closes', async (page) => {
  await open(page, crisisSave());
  const tab = await secondTab(page);
  await holdWorker(tab, 'move');
  await playSeven(tab);
  await page
    .getByRole('log')
    .getByText(/jack plays 7♥/)
    .waitFor();
  await tab.close();
  await eventually(() => moveCount(page)).toBeGreaterThan(2);
});

check('a frozen tab neither holds a game up nor overwrites it', async (page) => {
  await open(page, crisisSave());
  const tab = await secondTab(page);
  const release = await holdWorker(tab, 'move');
  await playSeven(tab);
  await eventually(async () => (await heldQuestions(tab)).length).toBeGreaterThan(0);
  const devtools = await page.context().newCDPSession(tab);
  await devtools.send('Page.setWebLifecycleState', { state: 'frozen' });

  await page.getByLabel('Fast bots').check();
  await hintButton(page).waitFor();
  const newer = await stored(page);
  await devtools.send('Page.setWebLifecycleState', { state: 'active' });
  await release();
  await hintButton(tab).waitFor();
  assert.deepEqual([await stored(page), await stored(tab)], [newer, newer]);
});

check('a move in a tab that missed the news is refused, and the tab catches up', async (page) => {
  await open(page, crisisSave());
  await page.context().addInitScript(() => {
    for (const type of ['storage', 'visibilitychange']) {
      globalThis.addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });
  const deaf = await secondTab(page);
  await button(deaf, '2 of hearts').click();
  await playSeven(page);
  await eventually(() => moveCount(page)).toBeGreaterThan(2);
  await hintButton(page).waitFor();
  const newer = await stored(page);
  await eventually(() => stored(deaf)).toBe(newer);
  await moveButton(deaf).click();
  await see(deaf, 'This game had moved on in another tab');
  await deaf
    .getByRole('log')
    .getByText(/jack plays 7♥/)
    .waitFor();
  assert.equal(await stored(deaf), newer);
});

check('an older copy that reaches storage is put right', async (page) => {
  await open(page, crisisSave());
  const tab = await secondTab(page);
  const older = await tab.evaluate(() => Object.entries(localStorage));
  await holdWorker(page, 'move');
  await playSeven(page);
  await eventually(() => moveCount(tab)).toBe(1);
  await tab.evaluate(([[key, value]]) => localStorage.setItem(key, value), older);
  await eventually(() => moveCount(tab)).toBe(1);
});

check('a deal in one tab leaves the other tab its game', async (page) => {
  await open(page, crisisSave());
  const tab = await secondTab(page);
  await button(tab, 'New game').click();
  await tab.locator('[name=game][value=space-station-escape]').check();
  await button(tab, 'Deal').click();
  await playSeven(page);
  await Promise.all([page.reload(), tab.reload()]);
  await title(tab, 'Space Station Escape');
  await page
    .getByRole('log')
    .getByText(/jack plays 7♥/)
    .waitFor();
});
