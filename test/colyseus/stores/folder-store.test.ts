import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { folderStore } from '../../../src/colyseus/stores/folder-store';
import { actsAsStore, roomAt } from './contract';

let folder;
beforeEach(() => {
  const parent = fs.mkdtempSync(join(tmpdir(), 'rooms-'));
  folder = join(parent, 'rooms');
  return () => fs.rmSync(parent, { recursive: true });
});

function open(options) {
  const store = folderStore(folder, options);
  onTestFinished(() => store.close());
  return store;
}

const pathOf = (name) => join(folder, name);
const listing = () => fs.readdirSync(folder, { recursive: true }).sort();

function age(days, ...names) {
  const then = new Date(Date.now() - days * 86_400_000);
  for (const name of names) fs.utimesSync(pathOf(name), then, then);
}

actsAsStore(open);

it('keeps one file for a room, which no other user can read', async () => {
  const store = open();
  await store.swap('a', null, roomAt(0));
  await store.swap('a', 0, roomAt(1));
  expect(listing()).toEqual(['room-a', 'room-a/2.json']);
  const modes = ['.', ...listing()].map((name) => fs.statSync(pathOf(name)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o700, 0o600]);
});

it('goes on from the newest whole file that a crash left', async () => {
  fs.mkdirSync(pathOf('room-+Ab'), { recursive: true });
  fs.writeFileSync(pathOf('room-+Ab/9.json'), JSON.stringify(roomAt(8)));
  fs.writeFileSync(pathOf('room-+Ab/10.json'), JSON.stringify(roomAt(9)));
  fs.writeFileSync(pathOf(`room-+Ab/${crypto.randomUUID()}.draft`), '{"format":1,"rev');
  expect(await open().read('Ab')).toEqual(roomAt(9));
  expect(await open().swap('Ab', 9, roomAt(10))).toBe(true);
});

it.each([
  ['{"hand":[QS', 'is not JSON'],
  ['null', 'has no revision'],
])('names the damaged file %s, quotes none of it, and leaves it be', async (text, cause) => {
  const file = pathOf('room-a/1.json');
  await open().swap('a', null, roomAt(0));
  fs.writeFileSync(file, text);
  const refusal = { code: 'invalid-state', message: `The room in ${file} ${cause}` };
  await expect(open().read('a')).rejects.toMatchObject(refusal);
  await expect(open().swap('a', null, roomAt(0))).rejects.toMatchObject(refusal);
  expect(fs.readFileSync(file, 'utf8')).toBe(text);
});

it('opens a room that an editor saved with a byte order mark', async () => {
  await open().swap('a', null, roomAt(0));
  fs.writeFileSync(pathOf('room-a/1.json'), `\uFEFF${JSON.stringify(roomAt(0))}\r\n`);
  expect(await open().read('a')).toEqual(roomAt(0));
});

it('rejects when it cannot write', async () => {
  fs.writeFileSync(folder, '');
  await expect(open().swap('a', null, roomAt(0))).rejects.toThrow('ENOTDIR');
});

it('deletes rooms after 30 days, and no file of anyone else', async () => {
  const store = open();
  for (const id of ['new', 'old', 'shared']) await store.swap(id, null, roomAt(0));
  await store.close();
  fs.mkdirSync(pathOf('other'));
  for (const name of ['other/1.json', 'room-shared/notes.txt']) fs.writeFileSync(pathOf(name), '');
  age(31, ...listing());
  age(29, 'room-new', 'room-new/1.json');
  await open().close();
  expect(listing()).toEqual([
    'other',
    'other/1.json',
    'room-new',
    'room-new/1.json',
    'room-shared',
    'room-shared/notes.txt',
  ]);
});
