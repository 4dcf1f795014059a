// The table as an author uses it: on their own file, which they keep changing.
import { saveMatch, spaceStationEscape, startMatch } from 'standard-deck-rules';
import { expect, onTestFinished, test } from 'vitest';
import { execFileSync } from 'node:child_process';
import { cli } from './command';
import { browser, button, look, screens, see, settled } from './harness';
import { newProject, placeOf } from './project';
import { eventually, moveCount, saved } from './shell';

async function sitAt(project, ...args) {
  const table = await project.serve(...args);
  expect(table.url, table.printed()).toBeDefined();
  const context = await browser.newContext({ ...screens.laptop, reducedMotion: 'reduce' });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  await page.goto(table.url);
  return { page, table };
}

const title = (page, name) => page.getByRole('heading', { name, level: 1, exact: true }).waitFor();
const fault = (page) => page.locator('.fault');
const gamesKept = (page) =>
  page.evaluate(`Object.keys(localStorage).filter((key) => key.startsWith('card-table/')).length`);

async function press(page, name) {
  await settled(page);
  await button(page, name).click();
}

/** Makes a move, and waits for the bot's. */
async function playRound(page, move = 'Lay') {
  await page.getByLabel('Fast bots').check();
  const before = await moveCount(page);
  await press(page, move);
  await eventually(() => moveCount(page)).toBe(before + 2);
}

async function dealNext(page) {
  await press(page, 'New game');
  await press(page, 'Deal');
  await page.locator('.play').waitFor();
}

async function expectFault({ page, table }, ...parts) {
  for (const part of parts) {
    await fault(page).filter({ hasText: part }).waitFor();
    await eventually(table.printed).toContain(part);
  }
}

test('a named game is dealt at once, by its flags', async () => {
  const flags = '--seed 7 --bots random --rule refillHands'.split(' ');
  const { page } = await sitAt(newProject(), 'escape', ...flags);
  await title(page, spaceStationEscape.name);
  const match = startMatch(spaceStationEscape, { seed: '7', rules: { refillHands: true } });
  const { deck, rules } = JSON.parse(saveMatch(spaceStationEscape, match));
  expect(await saved(page)).toMatchObject({ deck, rules, strength: 'easy' });

  await page.reload();
  await title(page, spaceStationEscape.name);
  expect(await gamesKept(page)).toBe(1);
  await dealNext(page);
  expect((await saved(page)).deck).not.toEqual(deck);
  expect((await saved(page)).rules).toEqual(rules);
});

test('--players and --export choose a game, which wins over ours of the same id', async () => {
  const project = newProject();
  project.edit('export const game =', 'export const other = () => 0, sized = (count) =>');
  project.edit(`['ann', 'bob']`, `['ann', 'bob', 'cy', 'di'].slice(0, count)`);
  project.edit(`'count-up'`, `'goofspiel'`);
  const { page } = await sitAt(project, 'game.ts', '--export', 'sized', '--players', '3');
  await title(page, 'Count Up');
  await playRound(page);
  await press(page, 'New game');
  expect(await page.locator('[name=seat]').count()).toBe(3);
  expect(await page.locator('[value=goofspiel]').count()).toBe(1);
});

test('a model file is an opponent', async () => {
  const project = newProject();
  const flags = '--games 20 --threads 1 --out my.json'.split(' ');
  const options = { cwd: project.folder, env: { ...process.env, INIT_CWD: project.folder } };
  project.edit('target: 30', 'target: 4');
  execFileSync(process.execPath, [cli, 'train', 'game.ts', ...flags], {
    ...options,
    stdio: 'pipe',
  });
  const { page } = await sitAt(project, 'game.ts', '--bots', 'my.json');
  await playRound(page);
  expect((await saved(page)).strength).toBe('model');
  await press(page, 'New game');
  expect(await page.getByLabel('plays by your model file').isChecked()).toBe(true);
});

test('a save reloads the table, and the game goes on while its moves replay', async () => {
  const project = newProject();
  const { page } = await sitAt(project, 'game.ts');
  await playRound(page, 'Wait');
  const { deck } = await saved(page);

  project.save('parts/name.ts', `export const name = '<b>Bold</b>';`);
  await title(page, '<b>Bold</b>');
  await playRound(page);
  expect(await saved(page)).toMatchObject({ deck, actions: { length: 4 } });

  project.edit(`, { type: 'wait' }]`, ']');
  await see(page, 'its moves no longer replay');
  expect(await moveCount(page)).toBe(0);
  await playRound(page);

  // Nothing was lost: with the old rules, the old game opens.
  project.restore();
  await button(page, 'Wait').waitFor();
  await press(page, 'New game');
  await press(page, 'Your games');
  await see(page, '4 moves made');
  expect(await gamesKept(page)).toBe(2);
});

test('a changed default holds from the next deal, and a chosen rule stays', async () => {
  const project = newProject();
  const { page } = await sitAt(project, 'game.ts');
  await press(page, 'New game');
  await page.locator('[name="rules.doubled"]').check();
  await press(page, 'Deal');
  await playRound(page);

  project.edit('target: 30', 'target: 12');
  await see(page, 'The next deal has the new ones');
  await playRound(page);
  expect((await saved(page)).rules).toEqual({ target: 30, doubled: true });
  await dealNext(page);
  expect((await saved(page)).rules).toEqual({ target: 12, doubled: true });
});

test('a file that does not load is shown with its line, until it is mended', async () => {
  const project = newProject();
  project.edit('// deal', 'const = 1;');
  const sitting = await sitAt(project, 'game.ts', '--rule', 'target=9');
  const { page } = sitting;
  await expectFault(sitting, placeOf('// deal'), 'const = 1;');
  project.restore();
  await playRound(page);
  expect((await saved(page)).rules.target).toBe(9);

  project.save('parts/name.ts', `export const name = 'x';\nthrow new Error('<i>early</i>');`);
  await expectFault(sitting, 'parts/name.ts:2:', '<i>early</i>');
  project.save('parts/name.ts', `export { name } from './later/name';`);
  await expectFault(sitting, 'parts/name.ts:1:', './later/name');
  project.save('parts/later/name.ts', `export const name = 'Later';`);
  await title(page, 'Later');

  project.edit(`kept: 'owner'`, `kept: 'ownr'`);
  await expectFault(sitting, placeOf('= defineGame'), 'ownr');
  project.save('game.ts', '');
  await expectFault(sitting, 'exports no game');
  project.restore();
  await title(page, 'Later');
  expect(await fault(page).count()).toBe(0);
  expect([await moveCount(page), await gamesKept(page)]).toEqual([2, 1]);
});

const throwing = (condition) => `if (${condition}) throw new Error('oh no');`;

test.for([
  ['in the deal', '// deal', 'true', false],
  ['on the person’s move', '// apply', `action.player === 'ann'`, true],
  ['on a bot’s move', '// apply', `action.player === 'bob'`, true],
  ['as a bot thinks', '// rate', 'true', true],
  ['as the table is drawn', '// facts', 'table.piles.laid.length > 0', true],
])('a rule that throws %s is shown with its line', async ([, mark, condition, needsMove]) => {
  const project = newProject();
  project.edit(mark, throwing(condition));
  const sitting = await sitAt(project, 'game.ts');
  const { page } = sitting;
  if (needsMove) await press(page, 'Lay');
  await expectFault(sitting, placeOf(mark), 'oh no');
  if (mark === '// facts') await look(page, 'fault');
  const reloaded = page.waitForEvent('load');
  project.restore();
  await reloaded;
  await button(page, 'Lay').waitFor();
  await playRound(page);
  expect([await fault(page).count(), await gamesKept(page)]).toEqual([0, 1]);
});

test('a rule that throws in the replay keeps the game for the next save', async () => {
  const project = newProject();
  const sitting = await sitAt(project, 'game.ts');
  await playRound(sitting.page);
  project.edit('// apply', throwing('true'));
  await expectFault(sitting, placeOf('// apply'), 'oh no');
  project.restore();
  await title(sitting.page, 'Count Up');
  expect([await moveCount(sitting.page), await gamesKept(sitting.page)]).toEqual([2, 1]);
});
