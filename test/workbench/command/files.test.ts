import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { crisisIn4D, saveMatch, startMatch } from 'standard-deck-rules';
import { describe, expect, it, vi } from 'vitest';
import { generator } from '../../../src/workbench/command/file-kinds';
import { keepSave } from '../../../src/workbench/command/keep-save';
import { prepareOut } from '../../../src/workbench/command/prepare-out';
import { folderWith, gameFile, shell } from '../loading/project';

const saveOf = (seed) => saveMatch(crisisIn4D, startMatch(crisisIn4D, { seed }));
const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

// A limit of no blocks refuses the first byte. One block takes the start of a file, and then refuses.
describe.each([0, 1])('with room for %i blocks', (blocks) => {
  const onFullDisk = (folder, line, input) => shell(folder, `ulimit -f ${blocks}; ${line}`, input);

  it('play keeps the save that was there, and leaves no other', async () => {
    const files = { 'good.json': saveOf(1) };
    const folder = folderWith(files);
    const typed = 'save good.json\nyes\nsave new.json\n';
    const { out } = await onFullDisk(folder, 'rules play spider', typed);
    expect(out.replace(/\s+/g, ' ')).toContain('the disk is full');
    expect(out.match(/Nothing was saved/g)).toHaveLength(2);
    expect(contentsOf(folder)).toEqual(files);
  });

  it('new leaves nothing, and can be tried again', async () => {
    const folder = folderWith();
    expect((await onFullDisk(folder, 'rules new games/mine')).status).toBe(2);
    expect(readdirSync(folder)).toEqual([]);
    expect((await shell(folder, 'rules new games/mine')).status).toBe(0);
  });
});

describe('--out', () => {
  it('does not replace a game that speaks of a "deck" with a replay', async () => {
    const files = { 'game.ts': `${gameFile('')}\n// The "deck" is whole.` };
    const folder = folderWith(files);
    const { status, err } = await shell(folder, 'rules playtest game.ts --replay 1 --out game.ts');
    expect([status, contentsOf(folder)]).toEqual([2, files]);
    expect(err).toContain('not a save');
  });

  it.each([
    ['save', '{ "deck": ["AS"] }'],
    ['save', `const save = ${saveOf(1)};`],
    ['save', 'null'],
    ['model', '{ "network": "home" }'],
    ['model', saveOf(1)],
    ['report', `export const mark = '${generator}';`],
    ['report', `<!doctype html><html><body><pre>${generator}</pre>`],
  ])('takes this for no %s: %#', async (kind, text) => {
    const path = join(folderWith({ mine: text }), 'mine');
    await expect(prepareOut(path, kind)).rejects.toThrow(`not a ${kind}`);
  });

  it.each([
    ['save', ''],
    ['save', `\uFEFF${JSON.stringify(JSON.parse(saveOf(1)), null, 2)}\r\n`],
    ['report', `<!doctype html>\n<html lang="en">\n<head>\n${generator}\n<title>`],
  ])('replaces an empty file or a %s: %#', async (kind, text) => {
    const folder = folderWith({ out: text });
    await (
      await prepareOut(join(folder, 'out'), kind)
    )('new');
    expect(contentsOf(folder)).toEqual({ out: 'new' });
  });

  it('writes through a link, and keeps a private file private', async () => {
    const folder = folderWith({ real: saveOf(1) });
    const [real, link] = [join(folder, 'real'), join(folder, 'link')];
    chmodSync(real, 0o600);
    symlinkSync(real, link);
    await (
      await prepareOut(link, 'save')
    )('new');
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777]).toEqual(['new', 0o600]);
  });

  it.each([{}, { 'a.save.json': saveOf(1) }])(
    'keeps all runs that end at once: %#',
    async (files) => {
      vi.spyOn(console, 'error').mockImplementation(() => {});
      const folder = folderWith(files);
      const texts = ['one', 'two', 'three'];
      const writes = await Promise.all(
        texts.map(() => prepareOut(join(folder, 'a.save.json'), 'save')),
      );
      const paths = await Promise.all(writes.map((write, at) => write(texts[at])));
      expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(texts);
      expect(readdirSync(folder).sort()).toEqual(['a-2.save.json', 'a-3.save.json', 'a.save.json']);
    },
  );
});

it('keeps a save under a number only if a different one has its name', async () => {
  const folder = folderWith();
  for (const text of ['one', 'two', 'one']) await keepSave(folder, 'a.b', text);
  expect(contentsOf(folder)).toEqual({ 'a.b.save.json': 'one', 'a.b-2.save.json': 'two' });
});

it('writes no file but through whole-file.ts', () => {
  const writers = readdirSync('src/workbench', { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .filter((name) =>
      /\b((write|append|copy)File(Sync)?|cpSync|createWriteStream|writeAtomic\.promise)\(/.test(
        readFileSync(join('src/workbench', name), 'utf8'),
      ),
    );
  expect(writers).toEqual([join('command', 'whole-file.ts')]);
});
