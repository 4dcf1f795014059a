// What every store must do. Each call of `open` is like another process on the same rooms.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { spaceStationEscape } from '../../../src';
import { parseRoom } from '../../../src/room';
import { hostOf } from '../../room/host';

export const roomAt = (revision, by = 'Ann') => ({ format: 1, game: 'test', revision, by });

export function actsAsStore(open) {
  it('gives another process the room that was stored', async () => {
    const host = hostOf(spaceStationEscape).start();
    host.send('agent', { type: 'look', name: 'Zoë 🂡' });
    expect(await open().read('a')).toBeNull();
    expect(await open().swap('a', null, host.room)).toBe(true);
    expect(parseRoom(spaceStationEscape, await open().read('a'))).toEqual(host.room);
  });

  it('swaps only from the revision that is stored', async () => {
    const store = open();
    expect(await store.swap('a', 0, roomAt(1))).toBe(false);
    expect(await store.swap('a', null, roomAt(0))).toBe(true);
    expect(await store.swap('a', null, roomAt(0, 'Ben'))).toBe(false);
    expect(await store.swap('a', 0, roomAt(3))).toBe(true);
    for (const expected of [null, 0, 2, 4])
      expect(await store.swap('a', expected, roomAt(9))).toBe(false);
    expect(await store.read('a')).toEqual(roomAt(3));
  });

  it('says yes to a repeat of a swap that went through, and no to its rival', async () => {
    const store = open();
    await store.swap('a', null, roomAt(0));
    await store.swap('a', 0, roomAt(1));
    expect(await store.swap('a', 0, roomAt(1))).toBe(true);
    expect(await store.swap('a', 0, roomAt(1, 'Ben'))).toBe(false);
    await store.swap('a', 1, roomAt(2));
    expect(await store.swap('a', 0, roomAt(1))).toBe(false);
    expect(await store.read('a')).toEqual(roomAt(2));
  });

  it.each([1, 2, 3])('refuses a process that is %i changes behind', async (changes) => {
    const [stale, other] = [open(), open()];
    await stale.swap('a', null, roomAt(0));
    for (let at = 0; at < changes; at++) await other.swap('a', at, roomAt(at + 1));
    expect(await stale.swap('a', 0, roomAt(1, 'Ben'))).toBe(false);
    expect(await stale.read('a')).toEqual(roomAt(changes));
    expect(await other.swap('a', changes, roomAt(9))).toBe(true);
  });

  it('lets exactly one of several rivals through', async () => {
    const stores = [open(), open(), open(), open()];
    let expected = null;
    for (let round = 0; round < 10; round++) {
      const rooms = stores.map((_, by) => roomAt(round * 10 + by, by));
      const wins = await Promise.all(stores.map((each, by) => each.swap('a', expected, rooms[by])));
      const winners = rooms.filter((_, by) => wins[by]);
      expect(winners).toEqual([await stores[0].read('a')]);
      expected = winners[0].revision;
    }
  });

  it('loses no acknowledged change among writers who do not wait for each other', async () => {
    const acknowledged = [];
    async function write(store, by) {
      for (let attempt = 0; attempt < 25; attempt++) {
        const { revision, log } = await store.read('a');
        const entry = `${by} ${attempt}`;
        const room = { ...roomAt(revision + 1), log: [...log, entry] };
        if (await store.swap('a', revision, room)) acknowledged.push(entry);
      }
    }
    await open().swap('a', null, { ...roomAt(0), log: [] });
    await Promise.all(['Ann', 'Ben', 'Cat'].map((by) => write(open(), by)));
    expect(acknowledged.length).toBeGreaterThan(5);
    expect((await open().read('a')).log).toEqual(expect.arrayContaining(acknowledged));
  });

  it('keeps ids apart that differ in case', async () => {
    const store = open();
    const ids = ['ab', 'aB', 'con', '-', 'A'.repeat(64)];
    for (const id of ids) expect(await store.swap(id, null, roomAt(0, id))).toBe(true);
    for (const id of ids) expect(await store.read(id)).toEqual(roomAt(0, id));
  });

  it.each(['', '..', '../a', 'a/b', 'a\n', 'a'.repeat(65), 5, ['a']])(
    'refuses the id %j',
    async (id) => {
      const refusal = { code: 'invalid-options' };
      await expect(open().read(id)).rejects.toMatchObject(refusal);
      await expect(open().swap(id, null, roomAt(0))).rejects.toMatchObject(refusal);
    },
  );

  it('forgets an old room, and frees its id', async () => {
    const store = open({ keepDays: 1 / 86_400_000 });
    await store.swap('a', null, roomAt(4));
    await sleep(30);
    expect(await store.read('a')).toBeNull();
    expect(await store.swap('a', 4, roomAt(5))).toBe(false);
    expect(await store.swap('a', null, roomAt(0))).toBe(true);
  });

  it.each([{ keepDays: 0 }, { keepDays: NaN }, { keepDays: '7' }, { days: 7 }])(
    'refuses the options %j',
    (options) => {
      expect(() => open(options)).toThrow(expect.objectContaining({ code: 'invalid-options' }));
    },
  );
}
