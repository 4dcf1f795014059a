// The table as an author uses it: on their own file, which they keep changing.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { saveMatch, startMatch } from 'standard-deck-rules';
import { expect, test } from 'vitest';
import { gameWithId } from '../../../src/workbench/common/catalogue';
import { expectFault, fault, playRound, press, reloadBy, sitAt, title } from './author';
import { cli } from './command';
import { button, load, lookAtEachSize, see } from './harness';
import { newProject, placeOf } from './project';
import { eventually, gamesKept, moveCount, open, result, saved } from './shell';

const throwing = (condition) => `if (${condition}) throw new Error('oh no');`;

async function dealNext(page) {
  await press(page, 'New game');
  await press(page, 'Deal');
  await page.locator('.play').waitFor();
}

/** Runs a command in the author's folder, and gives what it printed, even if it finds a fault. */
async function run({ folder }, line) {
  const options = { cwd: folder, env: { ...process.env, INIT_CWD: folder } };
  const running = promisify(execFile)(process.execPath, [cli, ...line.split(' ')], options);
  return (await running.catch((failed) => failed)).stdout;
}

test('an example is dealt at once, by its flags, and stays among the examples', async () => {
  const flags = '--players 3 --seed 7 --bots random --rule reshuffles=9'.split(' ');
  const { page } = await sitAt(newProject(), 'crazy-eights', ...flags);
  const game = gameWithId('crazy-eights-3');
  await title(page, game.name);
  const match = startMatch(game, { seed: '7', rules: { reshuffles: 9 } });
  const { deck, rules } = JSON.parse(saveMatch(game, match));
  expect(await saved(page)).toMatchObject({ deck, rules, strength: 'easy' });

  await page.reload();
  await title(page, game.name);
  expect(await gamesKept(page)).toBe(1);
  await press(page, 'New game');
  expect(await page.locator('.examples').getByLabel(game.name).isChecked()).toBe(true);
  expect(await page.getByRole('group', { name: 'Your game' }).count()).toBe(0);
  await press(page, 'Deal');
  expect((await saved(page)).deck).not.toEqual(deck);
  expect((await saved(page)).rules).toEqual(rules);
});

test('the table takes what train, playtest and check write, for a game chosen by flags', async () => {
  const project = newProject();
  project.edit('export const game =', 'export const other = () => 0, sized = (count) =>');
  project.edit(`['ann', 'bob']`, `['ann', 'bob', 'cy', 'di'].slice(0, count)`);
  project.edit(`'count-up'`, `'goofspiel'`);
  project.edit('target: 30', 'target: 4');
  const game = 'game.ts --export sized --players 3';
  const read = (file) => readFileSync(join(project.folder, file), 'utf8');
  const [replay] = await Promise.all([
    run(project, `playtest ${game} --replay 1 --json`).then(JSON.parse),
    run(project, `train ${game} --games 20 --threads 1 --out my.json`),
  ]);
  const source = read('game.ts');
  project.edit('// apply', throwing('table.piles.laid.length === 2'));
  const { broken } = JSON.parse(await run(project, `check ${game} --games 1 --json`));
  project.save('game.ts', source);

  const { page } = await sitAt(project, ...game.split(' '), '--bots', 'my.json');
  await playRound(page);
  expect((await saved(page)).strength).toBe('model');
  await press(page, 'New game');
  expect(await page.getByLabel('plays by your model file').isChecked()).toBe(true);
  expect(await page.locator('[name=seat]').count()).toBe(3);
  // It takes the place of the example that has its id.
  expect(await page.locator('[value=goofspiel]').count()).toBe(1);
  await page.getByRole('group', { name: 'Your game' }).getByLabel('Count Up').waitFor();

  await open(page, read(broken[0].save));
  expect(await saved(page)).toMatchObject({ seat: 'ann', actions: { length: 2 } });
  await load(page, read(replay.file));
  await press(page, 'Bob');
  await result(page).getByRole('heading', { name: 'You win' }).waitFor();
  expect((await saved(page)).actions).toEqual(replay.actions);
});

test('the table follows the author’s changes to the game and its house rules', async () => {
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
  await press(page, 'Your games');
  await see(page, '4 moves made');
  expect(await gamesKept(page)).toBe(2);
  await press(page, 'Close');

  // A number with no choices is held to the kind of its default, and the game may refuse it too.
  await reloadBy(page, () =>
    project.edit(
      '// deal',
      `if (table.rules.target > 50) throw new RulesError('invalid-options', 'too few cards');`,
    ),
  );
  await press(page, 'New game');
  const target = page.getByRole('spinbutton');
  for (const typed of ['-1', '1.5', '']) {
    await target.fill(typed);
    await press(page, 'Deal');
    await target.and(page.locator(':invalid')).waitFor();
  }
  await target.fill('60');
  await press(page, 'Deal');
  const refusal = page.getByRole('alert').filter({ hasText: /cannot be dealt.*too few cards/ });
  await lookAtEachSize(page, 'refused-deal', refusal, target, button(page, 'Deal'));
  expect(await gamesKept(page)).toBe(2);

  // A changed default holds from the next deal, and a chosen rule stays.
  await target.fill('30');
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

test('each kind of fault is shown with its line, until it is mended', async () => {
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

  // A rule that throws in the replay keeps the game for the next save.
  project.edit('// apply', throwing('true'));
  await expectFault(sitting, placeOf('// apply'), 'oh no');
  await reloadBy(page, project.restore);
  await title(page, 'Later');
  expect([await moveCount(page), await gamesKept(page)]).toEqual([2, 1]);
});

test('a misspelt import is shown with its line, from the start or after an edit', async () => {
  const project = newProject();
  const misspellings = [
    [/\bdefineGame\b/g, 'defineGam', 'Did you mean to import "defineGame"', '/define'],
    ['rules/define', 'rules/defin', 'Did you mean define?', '/define'],
    ['./parts/name', './parts/nme', './parts/nme', './parts/name'],
    ['{ name }', '{ nme as name }', '"nme"', './parts/name'],
  ];
  const source = readFileSync(join(project.folder, 'game.ts'), 'utf8');
  project.save('game.ts', source.replace(/\bdefineGame\b/g, 'defineGam'));
  const sitting = await sitAt(project, 'game.ts');
  await expectFault(sitting, placeOf('/define'), 'import { defineGam }');
  for (const [right, wrong, words, line] of misspellings) {
    project.restore();
    await title(sitting.page, 'Count Up');
    project.save('game.ts', source.replace(right, wrong));
    await expectFault(sitting, placeOf(line), words);
    expect(await fault(sitting.page).textContent()).not.toContain('library:');
  }
});

test('a rule that throws in play is shown with its line, and the game goes on once mended', async () => {
  const project = newProject();
  project.edit('// deal', throwing('true'));
  const sitting = await sitAt(project, 'game.ts');
  const { page } = sitting;
  await expectFault(sitting, placeOf('// deal'), 'oh no');
  await reloadBy(page, project.restore);
  await page.getByLabel('Fast bots').check();

  // On the person's move, on a bot's, as a bot thinks, and as the table is drawn.
  for (const [mark, laid] of [
    ['// apply', 0],
    ['// apply', 1],
    ['// rate', 3],
    ['// facts', 5],
  ]) {
    const message = `at ${laid}`;
    const line = `if (table.piles.laid.length === ${laid}) throw new Error('${message}');`;
    await reloadBy(page, () => project.edit(mark, line));
    await press(page, 'Lay');
    await expectFault(sitting, placeOf(mark), message);
    if (mark === '// facts') await lookAtEachSize(page, 'fault');
    await reloadBy(page, project.restore);
    await button(page, 'Lay').waitFor();
  }
  await eventually(() => moveCount(page)).toBe(6);
  expect([await fault(page).count(), await gamesKept(page)]).toEqual([0, 1]);
});
