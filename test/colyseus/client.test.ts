import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { crisisIn4D, spaceStationEscape as escape } from '../../src';
import { joinRoom, openRoom } from '../../src/colyseus/client';
import { WorkMeter } from '../../src/colyseus/work';
import { act, dealt, join, startHost, until } from './support';

/** A way to the host that a test can cut, or make deaf to the host's answers. */
async function relayTo(host) {
  const sockets = [];
  const relay = { isDeaf: false, cut: () => sockets.splice(0).forEach((each) => each.destroy()) };
  const server = createServer((near) => {
    const far = connect(host.port, '127.0.0.1');
    sockets.push(...[near, far].map((socket) => socket.on('error', () => {})));
    near.pipe(far).on('data', (data) => relay.isDeaf || near.write(data));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => (server.close(), relay.cut());
  onTestFinished(stop);
  return Object.assign(relay, { stop, url: `http://127.0.0.1:${server.address().port}` });
}

async function seatedThrough(relay, host, hosts = relay.url) {
  const { id, toAct } = await dealt(host);
  const direct = toAct();
  const client = join(hosts, id, { token: direct.token });
  await client.ready;
  return { client, direct };
}

it('sends again a move whose answer was lost, and it counts once', async () => {
  const host = await startHost();
  const relay = await relayTo(host);
  const { client, direct } = await seatedThrough(relay, host);
  relay.isDeaf = true;
  const answer = act(client);
  await until(() => expect(direct.room.view.actionCount).toBe(1));
  relay.cut();
  relay.isDeaf = false;
  expect((await answer).code).toBe('too-late');
  expect(client.room.view.actionCount).toBe(1);
  expect(client.room.log).toEqual(direct.room.log);
});

it('goes to the next address when one is gone', async () => {
  const host = await startHost();
  const relay = await relayTo(host);
  const hosts = [relay.url, `${host.url}/`];
  const { client } = await seatedThrough(relay, host, hosts);
  relay.stop();
  expect(await act(client)).toBeNull();
  expect(client.statuses).toEqual(['connected', 'reconnecting', 'connected']);
  expect(await openRoom(hosts, escape)).toHaveLength(32);
});

it('goes to the next address when one falls silent', async () => {
  const host = await startHost();
  const relay = await relayTo(host);
  const { id, people } = await dealt(host);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const client = join([relay.url, host.url], id, { token: people[0].token });
  await client.ready;
  relay.isDeaf = true;
  vi.advanceTimersByTime(7500);
  expect(client.status).toBe('reconnecting');
  vi.useRealTimers();
  await until(() => expect(client.status).toBe('connected'));
});

it('keeps requests in order, and within the rate of the host', async () => {
  const host = await startHost();
  const client = join(host.url, await openRoom(host.url, escape));
  const names = Array.from({ length: 70 }, (_, index) => `Ann ${index}`);
  const requests = [
    { type: 'sit', seat: 'agent' },
    ...names.map((name) => ({ type: 'look', name })),
  ];
  expect(new Set(await Promise.all(requests.map(client.send)))).toEqual(new Set([null]));
  expect(client.updates.slice(2).map(({ seats }) => seats.agent.name)).toEqual(names);
  expect(client.statuses).toEqual(['connected']);
});

it('waits by itself when the host asks it to', async () => {
  const host = await startHost();
  const client = join(host.url, await openRoom(host.url, escape));
  await client.ready;
  const waitMs = vi.spyOn(WorkMeter.prototype, 'waitMs').mockReturnValueOnce(20);
  expect(await client.send({ type: 'sit', seat: 'agent' })).toBeNull();
  expect(waitMs).toHaveBeenCalledTimes(2);
});

it('answers a request that cannot be sent, and goes on', async () => {
  const host = await startHost();
  const client = join(host.url, await openRoom(host.url, escape));
  const codeOf = async (request) => (await client.send(request))?.code;
  expect(await codeOf({ type: 'undo', actionCount: 1n })).toBe('malformed-request');
  expect(await codeOf({ type: 'look', name: 'A'.repeat(5000) })).toBe('malformed-request');
  expect(await codeOf({ type: 'start' })).toBe('not-seated');
  client.close();
  expect(await codeOf({ type: 'look' })).toBe('closed');
});

it('closes with the cause when it cannot join', async () => {
  const host = await startHost();
  const id = await openRoom(host.url, escape);
  for (const [room, options, code] of [
    ['0'.repeat(32), {}, 'no-such-room'],
    ['../pages', {}, 'no-such-room'],
    [id, { game: crisisIn4D }, 'no-such-game'],
    [id, { name: 'A'.repeat(41) }, 'malformed-request'],
    [id, { name: 'A'.repeat(5000) }, 'malformed-request'],
  ]) {
    const client = join(host.url, room, options);
    await expect(client.ready).rejects.toMatchObject({ name: 'HostError', code });
    expect(client.statuses).toEqual(['closed']);
  }
  expect(() => joinRoom(host.url, id, { tokn: 'a' })).toThrow(/tokn/);
  expect(() => joinRoom(host.url, null)).toThrow(/id must be text/);
  await expect(openRoom(host.url, escape, { turnSecond: 3 })).rejects.toThrow(/turnSecond"/);
  expect(() => joinRoom('localhost:2567', id)).toThrow(/http:\/\//);
});

it('is the same person after a reload', async () => {
  const host = await startHost();
  const id = await openRoom(host.url, escape);
  const kept = new Map();
  const localStorage = { getItem: kept.get.bind(kept), setItem: kept.set.bind(kept) };
  const load = () => {
    vi.stubGlobal('window', { localStorage });
    const client = join(host.url, id);
    vi.unstubAllGlobals();
    return client;
  };
  const before = load();
  await before.send({ type: 'sit', seat: 'agent' });
  before.close();
  expect((await load().ready).viewer).toBe('agent');
});
