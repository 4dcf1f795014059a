import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { exampleGames } from '../../../docs/examples/games';
import manifest from '../../../package.json';
import { createRandom } from '../../../src';
import { engineOf } from '../../../src/core/engine/engine-of';
import { planOf } from '../../../src/define/definition/plan';
import { UsageError } from '../../../src/workbench/common/mistakes';
import { runNew } from '../../../src/workbench/new/new';

const scratch = mkdtempSync(join(tmpdir(), 'new-'));
afterAll(() => rmSync(scratch, { recursive: true }));
mkdirSync(join(scratch, 'node_modules'));
symlinkSync(resolve('.'), join(scratch, 'node_modules/standard-deck-rules'), 'junction');

const fresh = (name = 'my-game') => join(mkdtempSync(join(scratch, 'case-')), name);
const read = (...path) => readFileSync(join(...path), 'utf8');
function put(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
async function make(folder, from = undefined, packageFolder = '.') {
  const said = await runNew(folder, from, pathToFileURL(packageFolder));
  const { dependencies, devDependencies } = JSON.parse(read(folder, 'package.json'));
  return { said, library: dependencies['standard-deck-rules'], devDependencies };
}
async function load(name, from = undefined) {
  const folder = fresh(name);
  await make(folder, from);
  return import(join(folder, 'game.ts'));
}

describe('the game', () => {
  it.each(exampleGames)('from $id has a title of its own, and the same play', async (original) => {
    const folder = fresh();
    await make(folder, original.id);
    const { game, gameFor, ...others } = await import(join(folder, 'game.ts'));
    const count = /-(\d)$/.exec(original.id)?.[1];
    expect(others).toEqual({});
    expect(game.id).toBe(count ? `my-game-${count}` : 'my-game');
    expect(game.name).toBe(count ? `My game for ${count}` : 'My game');
    expect(gameFor?.(3).players.length).toBe(count && 3);
    expect(read(folder, 'game.ts')).not.toMatch(/migrate|from '\.|copy it|@module|@category/i);
    expect(read(folder, 'game.ts')).not.toMatch(/\bid: `(?!my-game-)/);
    expect(read(folder, 'game.ts')).not.toMatch(/pastRules|\bversion\b|old game/i);
    const { pastRules, rules } = planOf(engineOf(original).internals);
    for (const name of Object.values(pastRules).flatMap(Object.keys))
      if (!(name in rules)) expect(read(folder, 'game.ts')).not.toContain(name);
    const random = createRandom(1);
    let states = [game.setup({ seed: 1 }), original.setup({ seed: 1 })];
    for (let count = 0; count < 150 && !states[1].outcome; count++) {
      const moves = original.legalMoves(states[1]);
      expect(game.legalMoves(states[0])).toEqual(moves);
      const move = moves[Math.floor(random() * moves.length)];
      states = [game.reducer(states[0], move), original.reducer(states[1], move)];
    }
    expect(states[0].outcome).toEqual(states[1].outcome);
  });

  it.each([
    [undefined, 'handSize'],
    ['escape', 'refillHands'],
    [' Space Station Escape ', 'faceWorth'],
    ['crisis-in-4d', 'collapsesToWin'],
    ['golf.ts', 'wrapAround'],
  ])('from %s has the house rule %s', async (from, rule) => {
    const { game } = await load('my-game', from);
    expect(game.setup().rules).toHaveProperty(rule);
  });

  it.each([
    ["Jeu d'été", undefined, 'jeu-d-ete', "Jeu d'été"],
    ['$& `${x}`', 'cabo', 'x-3', '$& `${x}` for 3'],
    ['七並べ', undefined, 'my-game', '七並べ'],
    ['21', undefined, '21', '21'],
    ['constructor', undefined, 'my-constructor', 'My Constructor'],
    ['hearts', 'hearts', 'my-hearts', 'My Hearts'],
    ['cabo', 'cabo', 'my-cabo-3', 'My Cabo for 3'],
  ])('in the folder %s is named after it', async (folder, from, id, name) => {
    expect((await load(folder, from)).game).toMatchObject({ id, name });
  });

  it('is not written with four suits for someone who asked for one', async () => {
    await expect(make(fresh(), 'one-suit spider')).rejects.toThrow('Use --from spider.');
  });

  it('is not written from an unknown name', async () => {
    const folder = fresh();
    await expect(make(folder, 'harts')).rejects.toThrow(/no game "harts".* hearts, holdem/);
    expect(existsSync(folder)).toBe(false);
  });
});

describe('the folder', () => {
  it.each(['game.ts', 'package.json', 'tsconfig.json'])(
    'is left as it is if it has %s',
    async (file) => {
      const folder = fresh();
      put(join(folder, file), 'mine');
      await expect(make(folder)).rejects.toThrow(`it already has ${file}`);
      expect(readdirSync(folder)).toEqual([file]);
      expect(read(folder, file)).toBe('mine');
    },
  );

  it('is finished, if a run was killed in it', async () => {
    const folder = fresh();
    await make(folder);
    const whole = read(folder, 'package.json');
    put(join(folder, 'package.json'), '');
    rmSync(join(folder, 'tsconfig.json'));
    await make(folder);
    expect(read(folder, 'package.json')).toBe(whole);
    expect(read(folder, 'tsconfig.json')).toContain('strict');
  });

  it('may hold other files', async () => {
    const folder = fresh('my game');
    put(join(folder, '.gitignore'), 'mine');
    expect((await make(folder)).said).toContain(`cd "${folder}"`);
    expect(read(folder, '.gitignore')).toBe('mine');
  });

  it('cannot be a file, or lie in one', async () => {
    const file = fresh();
    put(file, 'mine');
    for (const folder of [file, join(file, 'inner')])
      await expect(make(folder)).rejects.toThrow('a file is in the way');
    await expect(make('')).rejects.toThrow(UsageError);
  });
});

describe('the package', () => {
  /** An app that has the package installed, with what npm recorded of it. */
  async function installed(resolved) {
    const app = fresh('an app');
    const folder = join(app, 'node_modules/standard-deck-rules');
    for (const path of ['docs/examples/starter', 'package.json'])
      cpSync(path, join(folder, path), { recursive: true });
    const packages = { 'node_modules/standard-deck-rules': { resolved } };
    if (resolved) put(join(app, 'node_modules/.package-lock.json'), JSON.stringify({ packages }));
    put(join(app, '../the packs/rules.tgz'), '');
    const project = join(app, 'games/mine');
    return { project, ...(await make(project, undefined, folder)) };
  }

  it('comes from the same tarball, with its peers', async () => {
    const { library, devDependencies } = await installed('file:../the packs/rules.tgz');
    expect(library).toBe('file:../../../the packs/rules.tgz');
    expect(devDependencies).toHaveProperty('esbuild');
  });

  it('comes from the same commit', async () => {
    const url = `git+ssh://git@example.com/rules.git#${'a'.repeat(40)}`;
    expect((await installed(url)).library).toBe(url);
  });

  it.each([
    ['git+file:///rules#abc', 'allow-git=root\n'],
    ['https://example.com/rules.tgz', 'allow-remote=root\n'],
    ['file:../the packs/rules.tgz', false],
  ])('from %s is one that npm 12 may install', async (resolved, settings) => {
    const { project } = await installed(resolved);
    expect(existsSync(join(project, '.npmrc')) && read(project, '.npmrc')).toBe(settings);
  });

  it('is linked, if it was', async () => {
    const folder = fresh();
    const { library } = await make(
      folder,
      undefined,
      join(scratch, 'node_modules/standard-deck-rules'),
    );
    expect(resolve(folder, library.replace('file:', ''))).toBe(resolve('.'));
  });

  it.each(['file:gone.tgz', undefined])('is copied, if its origin is %s', async (resolved) => {
    const { project, library, said } = await installed(resolved);
    expect(library).toBe('file:standard-deck-rules');
    expect(said).toContain('its own copy');
    const copy = JSON.parse(read(project, 'standard-deck-rules/package.json'));
    expect(copy.dependencies).toEqual(manifest.dependencies);
    expect(copy).not.toHaveProperty('scripts');
  });
});
