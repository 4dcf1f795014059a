// A game that is on a table stays there, or else the person is told.
import { crisisIn4D } from 'standard-deck-rules';
import { expect, test } from 'vitest';
import { playRound, press, sitAt, title } from './author';
import { button, check, lookAtEachSize, see, stored } from './harness';
import { newProject } from './project';
import { changed, escapeSave, eventually, gamesKept, moveCount, open, result } from './shell';

/** Resigned games, each of another deal. */
const finishedSave = (number) => {
  const { deck } = JSON.parse(escapeSave());
  const forfeits = [{ player: 'agent', cause: 'resigned', actionCount: 0 }];
  const cut = 20 + number;
  const turned = [...deck.slice(0, 20), ...deck.slice(cut), ...deck.slice(20, cut)];
  return changed(escapeSave(), { version: 2, deck: turned, forfeits });
};

async function finishGames(page, ...numbers) {
  for (const number of numbers) await open(page, finishedSave(number));
}

async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.locator('.play').waitFor();
  return tab;
}

check('a finished game is not pruned while a tab shows it, awake or unloaded', async (page) => {
  await finishGames(page, 0);
  const save = await stored(page);
  const tab = await newTab(page);
  await finishGames(tab, 1, 2, 3, 4, 5, 6);
  // The open one, the last three before the newest, and the newest.
  await eventually(() => gamesKept(tab)).toBe(5);
  await result(page).waitFor();
  expect(await stored(page)).toBe(save);

  await page.goto('about:blank');
  await finishGames(tab, 7);
  await eventually(() => gamesKept(tab)).toBe(4);
  await page.goBack();
  await result(page).waitFor();
  expect(await stored(page)).toBe(save);
});

check('a reload does not put another game in the place of a deleted one', async (page) => {
  await finishGames(page, 0, 1);
  await press(page, 'Your games');
  await button(page, 'Delete').first().click();
  await press(page, 'Yes, delete');
  await see(page, 'has been deleted');
  await page.reload();
  await see(page, 'has been deleted');
  expect(await gamesKept(page)).toBe(1);
});

test('a restart goes on with the same file, and tells each tab of any other', async () => {
  const [mine, other] = [newProject(), newProject()];
  other.save('parts/name.ts', `export const name = 'Other';`);
  const first = await sitAt(mine, 'game.ts');
  const { page } = first;
  let { table } = first;
  const { port } = new URL(table.url);
  async function restart(project, ...args) {
    await table.stop();
    table = await project.serve(...args, '--port', port);
  }
  await playRound(page);
  const save = await stored(page);

  const reloaded = page.waitForEvent('load');
  await restart(mine, 'game.ts');
  await reloaded;
  await title(page, 'Count Up');
  expect([await stored(page), await gamesKept(page)]).toEqual([save, 1]);

  // The other file has the same name and id, and these moves would replay in it.
  const tab = await newTab(page);
  await restart(other, 'game.ts');
  for (const each of [page, tab]) {
    await title(each, 'Other');
    await see(each, `The table was restarted on ${other.folder}`);
    await see(each, `run the table on ${mine.folder}`);
    expect([await moveCount(each), await button(each, 'Go back to it').count()]).toEqual([0, 0]);
  }
  await tab.close();
  await lookAtEachSize(page, 'restarted');

  await playRound(page);
  await restart(other, 'game.ts', '--rule', 'target=9');
  await see(page, 'restarted with other flags, so this is a new deal');
  await press(page, 'Go back to it');
  expect(await moveCount(page)).toBe(2);

  await restart(mine, 'crisis');
  await title(page, crisisIn4D.name);
  await see(page, 'The table was restarted on crisis');
  expect(await page.evaluate('Object.values(localStorage).join()')).toContain(JSON.stringify(save));
});
