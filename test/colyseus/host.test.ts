import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, it, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { crisisIn4D, spaceStationEscape as escape, startMatch, variantOf } from '../../src';
import { HostError, hostRooms, personOf } from '../../src/colyseus';
import { newToken, openRoom } from '../../src/colyseus/client';
import { readHostOptions } from '../../src/colyseus/options';
import { advanceRoom, createRoom, resumeRoom } from '../../src/room';
import { HighCard } from '../support/high-card';
import { act, ask, dealt, join, memoryStore, startHost, until } from './support';

const countOf = (client) => client.room.view.actionCount;
const fail = () => Promise.reject(new Error('disk full at /secret/path'));

it('plays a game to its end against a bot, and shows a spectator no hand', async () => {
  const host = await startHost();
  const { id, people } = await dealt(host, escape, { scientist: 'normal' });
  const [ann] = people;
  const guest = join(host.url, id);
  await guest.ready;
  while (!ann.room.result) {
    await until(() => expect(ann.room.result ?? ann.room.view.legalMoves[0]).toBeTruthy());
    if (!ann.room.result) expect(await act(ann)).toBeNull();
  }
  await until(() => expect(guest.room.result).toEqual(ann.room.result));
  expect(guest.updates.flatMap(({ view }) => view.hand)).toEqual([]);
  expect(host.errors).toEqual([]);
});

it('tells nobody of a move until it is stored', async () => {
  const host = await startHost();
  const { people, toAct } = await dealt(host);
  let release;
  host.store.before = () => new Promise((resolve) => (release = resolve));
  const answer = act(toAct());
  await until(() => expect(release).toBeDefined());
  await ask(host, '/');
  expect(people.map(countOf)).toEqual([0, 0]);
  host.store.before = undefined;
  release();
  expect(await answer).toBeNull();
  await until(() => expect(people.map(countOf)).toEqual([1, 1]));
});

it('refuses a move while the store is down, and takes it when the store is back', async () => {
  const host = await startHost();
  const { people, toAct } = await dealt(host);
  host.store.before = fail;
  const refusal = await act(toAct());
  expect(refusal.code).toBe('unavailable');
  expect(refusal.message).not.toMatch(/secret/);
  await expect(openRoom(host.url, escape)).rejects.toMatchObject({ code: 'unavailable' });
  expect(people.map(countOf)).toEqual([0, 0]);
  expect(host.errors[0].message).toMatch(/disk full/);
  host.store.before = undefined;
  expect(await act(toAct())).toBeNull();
  await until(() => expect(people.map(countOf)).toEqual([1, 1]));
});

it('brings everyone up to a move that was stored though the store did not say so', async () => {
  const host = await startHost();
  const { id, people, toAct } = await dealt(host);
  host.store.after = vi.fn().mockImplementationOnce(fail);
  expect((await act(toAct())).code).toBe('unavailable');
  await until(() => expect(people.map(countOf)).toEqual([1, 1]));
  const fresh = await join(host.url, id, { token: people[0].token }).ready;
  await until(() => expect(people[0].room.log).toEqual(fresh.log));
});

it("tries a bot's move again after the store has failed", async () => {
  const game = new HighCard();
  const host = await startHost({ games: [game] });
  const { people } = await dealt(host, game, { constructor: 'easy' });
  host.store.after = () => {
    host.store.after = undefined;
    host.store.before = vi.fn().mockImplementationOnce(fail);
  };
  await act(people[0]);
  await until(() => expect(countOf(people[0])).toBe(2));
  expect(host.errors).toHaveLength(1);
});

it('drops its copy when the store has a newer room, and its clients go on from that', async () => {
  const host = await startHost();
  const { id, people, toAct } = await dealt(host);
  const newer = resumeRoom(escape, resumeRoom(escape, await host.readRoom(id), 0).room, 0).room;
  host.store.rooms.set(id, JSON.stringify(newer));
  expect(await act(toAct())).toBeNull();
  await until(() => expect(people.map(countOf)).toEqual([1, 1]));
  for (const { statuses, updates } of people) {
    expect(statuses).toEqual(['connected', 'reconnecting', 'connected']);
    const first = updates.find(({ view }) => view?.actionCount === 1);
    expect(first.revision).toBeGreaterThan(newer.revision);
  }
});

it('lets nobody into a dropped copy, even with a seat reserved', async () => {
  const host = await startHost();
  const { id, toAct } = await dealt(host);
  const { processId, roomId, sessionId } = await ask(host, `/rooms/${id}`, {});
  host.store.rooms.set(id, JSON.stringify(resumeRoom(escape, await host.readRoom(id), 0).room));
  await act(toAct());
  const socket = new WebSocket(`${host.url}/${processId}/${roomId}?sessionId=${sessionId}`);
  expect(String(await once(socket, 'message'))).toMatch(/expired/);
});

it('keeps rooms in a folder through a restart, with fresh clocks and the waiting move', async () => {
  const folder = mkdtempSync(`${tmpdir()}/rooms-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const host = await startHost({ folder, roomOptions: { turnSeconds: 600 } });
  const { people, toAct } = await dealt(host);
  const hands = people.map(({ room }) => room.view.hand);
  await host.close();
  const answer = act(toAct());
  const restartedAt = Date.now();
  await startHost({ folder, port: host.port });
  expect(await answer).toBeNull();
  for (const [seat, { updates }] of people.entries()) {
    const isResumed = ({ now, view }) => now >= restartedAt && view;
    await until(() => expect(updates.some(isResumed)).toBe(true));
    const { view, deadlines } = updates.find(isResumed);
    if (view.actionCount === 0) expect(view.hand).toEqual(hands[seat]);
    expect(Math.min(...Object.values(deadlines))).toBeGreaterThanOrEqual(restartedAt + 600_000);
    expect(Object.keys(deadlines)).not.toEqual([]);
  }
});

it("sends leave when a person's last connection ends, and keeps their seat", async () => {
  const host = await startHost();
  const { id, people } = await dealt(host);
  const [ann, ben] = people;
  const tab = join(host.url, id, { token: ann.token });
  expect((await tab.ready).view.hand).toEqual(ann.room.view.hand);
  ann.close();
  await tab.send({ type: 'look', name: 'Ann' });
  await until(() => expect(ben.room.seats.agent.name).toBe('Ann'));
  expect(ben.updates.every(({ seats }) => seats.agent.isHere)).toBe(true);
  tab.close();
  await until(() =>
    expect(ben.room.seats.agent).toMatchObject({ holder: 'person', isHere: false }),
  );
});

it('takes in a room of the app, and lets go of its people who do not come', async () => {
  const host = await startHost();
  const [token, absent] = [newToken(), newToken()];
  const match = startMatch(escape, { seed: 3 });
  let room = createRoom(escape, { match });
  const step = (who, request) => (room = advanceRoom(escape, room, personOf(who), request, 0).room);
  step(token, { type: 'sit', seat: 'agent' });
  step(absent, { type: 'sit', seat: 'scientist' });
  step(token, { type: 'start' });
  const ann = join(host.url, await host.addRoom(room), { token });
  expect((await ann.ready).view).toEqual(escape.view(match.state, 'agent'));
  expect(ann.room.seats.scientist.isHere).toBe(true);
  const later = Date.now() + 11_000;
  vi.spyOn(Date, 'now').mockReturnValue(later);
  await ann.send({ type: 'look' });
  await until(() => expect(ann.room.seats.scientist.isHere).toBe(false));
  await expect(host.addRoom({ ...room, revision: -1 })).rejects.toThrow(/revision/);
});

it('has a bot stand in when time runs out', async () => {
  const host = await startHost({ games: [new HighCard()], roomOptions: { turnSeconds: 0.05 } });
  const { people } = await dealt(host, new HighCard());
  await until(() => expect(countOf(people[1])).toBeGreaterThan(0));
  expect(people[1].room.seats.high.isAway).toBe(true);
});

it('tells a client nothing of an error in the rules, and serves the other rooms', async () => {
  class Broken extends HighCard {
    reducer() {
      throw new Error('the rival holds KD');
    }
  }
  const game = new Broken();
  const host = await startHost({ games: [game, escape] });
  const [broken, sound] = [await dealt(host, game), await dealt(host)];
  expect(await act(broken.toAct())).toEqual({
    code: 'host-error',
    message: 'something went wrong on the host',
  });
  expect(host.errors.map(String)).toEqual(['Error: the rival holds KD']);
  expect(await act(sound.toAct())).toBeNull();
  expect(await broken.people[0].send({ type: 'resign' })).toBeNull();
});

it('refuses a damaged room, and reports the cause', async () => {
  const host = await startHost();
  const id = await openRoom(host.url, escape);
  host.store.rooms.set(id, JSON.stringify({ ...(await host.readRoom(id)), seats: 7 }));
  await expect(join(host.url, id).ready).rejects.toMatchObject({ code: 'host-error' });
  expect(host.errors[0].message).toMatch(/room.seats/);
});

it('answers requests while a hard bot thinks, and keeps its move', async () => {
  let isHeld = true;
  let simulated = 0;
  class Deep extends HighCard {
    sample(view, random) {
      simulated++;
      if (isHeld) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      return super.sample(view, random);
    }
  }
  const game = new Deep();
  const host = await startHost({ games: [game, escape] });
  const other = await dealt(host);
  const { people } = await dealt(host, game, { constructor: 'hard' });
  await act(people[0]);
  await until(() => expect(simulated).toBeGreaterThan(0));
  expect(await act(other.toAct())).toBeNull();
  expect(await people[0].send({ type: 'look', name: 'Ann' })).toBeNull();
  expect(countOf(people[0])).toBe(1);
  isHeld = false;
  await until(() => expect(countOf(people[0])).toBe(2));
  expect(simulated).toBeLessThanOrEqual(1500);
});

it("lets the app say who a person is, and decide a room's options", async () => {
  const host = await startHost({
    identify: async ({ token }) => ({ a: 'ann', b: 'ann', c: 'cat' })[token],
    roomOptions({ person, turnSeconds }) {
      if (person !== 'ann') throw new HostError('not-identified', 'only Ann opens rooms');
      return { turnSeconds: Math.min(turnSeconds, 30) };
    },
  });
  await expect(openRoom(host.url, escape, { token: 'c' })).rejects.toThrow('only Ann opens rooms');
  const id = await openRoom(host.url, escape, { token: 'a', turnSeconds: 99 });
  await join(host.url, id, { token: 'a' }).send({ type: 'sit', seat: 'agent' });
  const seen = await join(host.url, id, { token: 'b' }).ready;
  expect(seen).toMatchObject({ viewer: 'agent', turnSeconds: 30 });
  const stranger = join(host.url, id, { token: 'd' });
  await expect(stranger.ready).rejects.toMatchObject({ code: 'not-identified' });
});

it('refuses what a client may not choose for a room', async () => {
  const host = await startHost();
  const codeOf = (...args) => openRoom(host.url, ...args).catch(({ code }) => code);
  expect(await codeOf(crisisIn4D)).toBe('no-such-game');
  expect(await codeOf(escape, { rules: { cheat: true } })).toBe('invalid-options');
  expect(await codeOf(escape, { turnSeconds: -1 })).toBe('invalid-options');
  const { id } = await ask(host, '/rooms', { game: escape.id, seed: 'known' });
  expect(host.store.rooms.get(id)).not.toMatch(/known/);
  expect(host.errors).toEqual([]);
});

it("serves the app's pages, and keeps their errors from the client", async () => {
  const host = await startHost({
    pages: async ({ url }, response) => (url === '/bad' ? fail() : response.end(`page ${url}`)),
  });
  expect((await ask(host, '/roomservice')).content).toBe('page /roomservice');
  const bad = await ask(host, '/bad');
  expect([bad.status, bad.content]).toEqual([500, expect.not.stringMatching(/secret/)]);
});

it.each([
  [{ games: [] }, /at least one game/],
  [{ games: [escape, variantOf(crisisIn4D, { id: 'a' }), escape] }, /two of the games/],
  [{ origins: ['example.com'] }, /origins.*http/],
  [{ limits: { workShare: 0 } }, /limits.workShare/],
  [{ roomOptions: { turnSeconds: '60' } }, /turnSeconds/],
  [{ folder: 'rooms' }, /no folder/],
  [{ redis: 'user:hunter2@cache' }, /^(?!.*hunter2).*redis/i],
  [{ prot: 80 }, /prot/],
])('refuses the options %o', async (options, message) => {
  const started = hostRooms({ games: [escape], port: 0, store: memoryStore(), ...options });
  await expect(started).rejects.toMatchObject({
    code: 'invalid-options',
    message: expect.stringMatching(message),
  });
});

it('refuses an empty hostname, which Node would take for every address', () => {
  expect(() => readHostOptions({ games: [escape], hostname: '' })).toThrow(/hostname/);
});

it('refuses a second host in one process', async () => {
  await startHost();
  await expect(startHost()).rejects.toThrow(/already runs a host/);
});
