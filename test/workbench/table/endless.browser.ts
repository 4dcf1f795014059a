// An author's rule that never returns.
import { expect, test } from 'vitest';
import { expectFault, fault, playRound, press, reloadBy, sitAt } from './author';
import { button, glance } from './harness';
import { newProject, placeOf } from './project';
import { eventually, gamesKept, moveCount } from './shell';

const endless = 'This loop seems to be endless';

test('a loop at the top of the file or in the deal stops neither the command nor the tab', async () => {
  const project = newProject();
  const atTop = () => project.edit('export const game', 'while (true); export const game');
  atTop();
  const sitting = await sitAt(project, 'game.ts', '--rule', 'target=9');
  const { page } = sitting;
  await expectFault(sitting, endless, placeOf('export const game'));

  project.edit('while (true); ', '');
  await playRound(page);
  await reloadBy(page, atTop);
  await expectFault(sitting, endless, placeOf('export const game'));
  await reloadBy(page, project.restore);
  // This one fills memory as it goes.
  await reloadBy(page, () =>
    project.edit('// deal', 'for (const all = []; ; ) all.push({ table });'),
  );
  await expectFault(sitting, endless, placeOf('// deal'));

  const waiting = page.waitForEvent('console', (message) => message.text() === 'waiting');
  project.save('game.ts', `console.log('waiting'); await new Promise(() => {});`);
  await waiting;
  project.restore();
  await playRound(page);
  expect([await moveCount(page), await gamesKept(page)]).toEqual([4, 1]);
});

test('a loop in one position is shown with its line, and the game goes on once mended', async () => {
  const project = newProject();
  const sitting = await sitAt(project, 'game.ts');
  const { page } = sitting;
  await page.getByLabel('Fast bots').check();

  // On the person's move, as a bot thinks, and as the table is drawn.
  for (const [mark, laid] of [
    ['// apply', 0],
    ['// rate', 1],
    ['// facts', 3],
  ]) {
    await reloadBy(page, () => project.edit(mark, `while (table.piles.laid.length === ${laid});`));
    await press(page, 'Lay');
    await expectFault(sitting, endless, placeOf(mark));
    await glance(page, `endless-${laid}`);
    await press(page, 'Close');
    await reloadBy(page, project.restore);
    await button(page, 'Lay').waitFor();
  }
  await eventually(() => moveCount(page)).toBe(4);
  expect([await fault(page).count(), await gamesKept(page)]).toEqual([0, 1]);
});
