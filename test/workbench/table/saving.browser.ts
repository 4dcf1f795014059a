import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { crisisIn4D, loadMatch, saveMatch, startMatch } from 'standard-deck-rules';
import { gameWithId } from '../../../src/workbench/common/catalogue';
import { menuGames } from '../../../src/workbench/common/games';
import { button, check, load, look, lookAtEachSize, play, see, settled, stored } from './harness';
import {
  assertOnScreen,
  changed,
  commit,
  crisisSave,
  dialog,
  escapeSave,
  eventually,
  gamesKept,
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
  await page.getByLabel('Fast bots').check();
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.locator('.play').waitFor();
  return tab;
}

const deafenNewTabs = (page) =>
  page.context().addInitScript(() => {
    for (const type of ['storage', 'visibilitychange']) {
      globalThis.addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });

const rows = (page) => dialog(page, 'Your games').getByRole('listitem');

async function deleteRow(page, row) {
  await button(row, 'Delete').click();
  await settled(page);
  await button(page, 'Yes, delete').click();
  await settled(page);
}

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

check('a game and Fast bots survive a reload, and the game a trip through a file', async (page) => {
  await open(page, changed(crisisSave(), { strength: 'easy' }));
  await page.getByLabel('Fast bots').check();
  await holdWorker(page, 'move');
  await playSeven(page);
  await page.reload();
  await hintButton(page).waitFor();
  assert.ok(await page.getByLabel('Fast bots').isChecked());
  const before = await stored(page);
  const file = await downloaded(page, button(page, 'Save'));
  assert.deepEqual(loadMatch(crisisIn4D, file).actions[0], play('jack', '7H'));

  await button(page, 'Your games').click();
  await deleteRow(page, rows(page));
  await see(page, 'There are none now');
  await button(page, 'Close').click();
  await open(page, file);
  assert.equal(await stored(page), before);
  assert.equal((await saved(page)).strength, 'easy');
});

check('a file loaded twice is one game, until the person moves in it', async (page) => {
  const file = crisisSave(oneRound.slice(0, 1), 'king');
  await open(page, file);
  await hintButton(page).waitFor();
  const afterBot = await stored(page);
  await open(page, `\uFEFF${JSON.stringify(JSON.parse(file), null, 2)}\r\n`);
  await see(page, 'This game was already in Your games.');
  assert.deepEqual([await stored(page), await gamesKept(page)], [afterBot, 1]);

  await holdWorker(page, 'move');
  await open(page, crisisSave());
  await playSeven(page);
  await open(page, crisisSave());
  assert.deepEqual([await moveCount(page), await gamesKept(page)], [0, 3]);
});

check('a save of each game opens in its seat, at any size of table', async (page) => {
  for (const game of [...menuGames, gameWithId('crazy-eights-3')]) {
    const seat = game.players.at(-1);
    await open(page, changed(saveMatch(game, startMatch(game)), { seat, strength: 'easy' }));
    const found = await saved(page);
    assert.deepEqual([found.game, found.seat], [game.id, seat]);
  }
  await hintButton(page).waitFor();
  await button(page, 'New game').click();
  assert.ok(await page.getByRole('radio', { name: 'Crazy Eights for 3' }).isChecked());
});

check('a save with no valid seat asks for one', async (page) => {
  await holdWorker(page, 'move');
  await open(page, escapeSave());
  const before = await stored(page);
  await load(page, changed(crisisSave(), { seat: 'agent' }));
  await dialog(page, 'Choose your side').waitFor();
  await lookAtEachSize(page, 'choose-seat', button(page, 'King'), button(page, 'Cancel'));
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
    assert.throws(() => loadMatch(crisisIn4D, text));
    assert.doesNotMatch(await problem.textContent(), /Detail|RulesError/);
    if (text === files.at(-1)[0]) await lookAtEachSize(page, 'bad-file', button(page, 'Close'));
    await page.keyboard.press('Escape');
    await problem.waitFor({ state: 'hidden' });
  }
  assert.equal(await stored(page), before);
});

check('Deal and Load leave a way back, by rows that can be told apart', async (page) => {
  await open(page, crisisSave(oneRound));
  const before = await stored(page);
  await open(page, escapeSave([commit('scientist', 1)]));
  await assertOnScreen(button(page, 'Go back to it'));
  await lookAtEachSize(page, 'way-back');
  await button(page, 'Go back to it').click();
  await title(page, 'Crisis in 4D');
  assert.equal(await stored(page), before);

  await button(page, 'New game').click();
  await page.getByRole('radio', { name: 'Hard' }).check();
  const rule = page.locator('.house-rules label').first();
  const ruleLabel = await rule.textContent();
  await rule.click();
  await button(page, 'Deal').click();
  await button(page, 'Go back to it').waitFor();
  await page.reload();
  await button(page, 'Your games').click();
  await rows(page).nth(2).waitFor();
  const [dealt, escape, crisis] = await rows(page).allTextContents();
  for (const words of ['on the table', 'Jack, with hard bots. 0 moves made', ruleLabel])
    assert.ok(dealt.includes(words), `${dealt} lacks ${words}`);
  assert.match(escape, /^Space Station Escape Agent, .*You hold 7♥ 3♥ Q♠ K♦ 6♣/);
  assert.match(crisis, /^Crisis in 4D Jack, with \w+ bots. 3 moves madeYou hold A♠ J♥ 2♥/);
  const last = rows(page).last();
  await lookAtEachSize(page, 'your-games', button(last, 'Delete'), button(page, 'Close'));

  await button(rows(page).nth(1), 'Delete').click();
  await dialog(page, 'Delete this game?').getByText('Space Station Escape').waitFor();
  await lookAtEachSize(page, 'delete-game', button(page, 'Yes, delete'));
  await button(page, 'Yes, delete').click();
  await eventually(() => rows(page).count()).toBe(2);
  await hasFocus(dialog(page, 'Your games').locator('[tabindex]'));
  await settled(page);
  await button(last, 'Open').click();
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
  await lookAtEachSize(page, 'not-restored', button(page, 'Deal'));
  await button(page, 'Deal').click();
  await page.reload();
  await button(page, 'Your games').click();
  const row = page.getByRole('listitem').filter({ hasText: 'cannot be restored' });
  assert.equal(await downloaded(page, button(row, 'Save')), text);

  await page.evaluate(() => {
    const entry = { text: '{', finished: false, revision: 1, playedAt: 1e99 };
    localStorage.setItem('card-table/torn', '{"text":');
    localStorage.setItem('card-table/late', JSON.stringify(entry));
    globalThis.dispatchEvent(new Event('pageshow'));
  });
  await row.nth(2).waitFor();
  const [dated, ...undated] = await row.locator('p').allTextContents();
  assert.match(dated, new RegExp(`saved as crisis-in-4d.* ${new Date().getFullYear()}`));
  for (const words of undated) assert.equal(words.trim(), 'A game that cannot be restored');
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
  await lookAtEachSize(page, 'storage-full');
  await load(page, escapeSave());
  await button(page, 'Go back to it').click();
  await page
    .getByRole('log')
    .getByText(/You play 7♥/)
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
    .getByText(/You play 7♥/)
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

  await page.getByRole('heading', { level: 1 }).click();
  await hintButton(page).waitFor();
  const newer = await stored(page);
  await devtools.send('Page.setWebLifecycleState', { state: 'active' });
  await release();
  await hintButton(tab).waitFor();
  assert.deepEqual([await stored(page), await stored(tab)], [newer, newer]);
});

check('a move in a tab that missed the news is refused, and the tab catches up', async (page) => {
  await open(page, crisisSave());
  await deafenNewTabs(page);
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
    .getByText(/You play 7♥/)
    .waitFor();
  assert.equal(await stored(deaf), newer);
});

check('a deleted game stays deleted in every tab, and its notice goes with it', async (page) => {
  await open(page, crisisSave());
  const hearing = await secondTab(page);
  await deafenNewTabs(page);
  const deaf = await secondTab(page);
  await open(page, escapeSave());
  await see(page, 'Your other game is kept');
  await button(page, 'Your games').click();
  await deleteRow(page, rows(page).filter({ hasText: 'Crisis' }));
  await page.getByText('Your other game is kept').waitFor({ state: 'detached' });

  await see(hearing, 'The game that was on this table has been deleted.');
  await look(hearing, 'deleted');
  await playSeven(deaf);
  await see(deaf, 'The game that was on this table has been deleted.');
  for (const tab of [page, hearing, deaf]) assert.equal(await gamesKept(tab), 1);
});

check(
  'an older copy in storage is put right, and a deal leaves the other tab its game',
  async (page) => {
    await open(page, crisisSave());
    const tab = await secondTab(page);
    const older = await tab.evaluate(() =>
      Object.entries(localStorage).filter(([key]) => key.startsWith('card-table/')),
    );
    await holdWorker(page, 'move');
    await playSeven(page);
    await eventually(() => moveCount(tab)).toBe(1);
    await tab.evaluate(([[key, value]]) => localStorage.setItem(key, value), older);
    await eventually(() => moveCount(tab)).toBe(1);

    await button(tab, 'New game').click();
    await tab.locator('[name=game][value=space-station-escape]').check();
    await button(tab, 'Deal').click();
    await Promise.all([page.reload(), tab.reload()]);
    await title(tab, 'Space Station Escape');
    await page
      .getByRole('log')
      .getByText(/You play 7♥/)
      .waitFor();
  },
);
