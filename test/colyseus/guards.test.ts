import { once } from 'node:events';
import { expect, it } from 'vitest';
import { spaceStationEscape as escape } from '../../src';
import { personOf } from '../../src/colyseus';
import { openRoom } from '../../src/colyseus/client';
import { networkOf } from '../../src/colyseus/gate';
import { HighCard } from '../support/high-card';
import { act, ask, bareSocket, dealt, frameOf, join, startHost } from './support';

const wish = { game: escape.id };

it('listens on loopback, and has none of the routes of Colyseus', async () => {
  const host = await startHost();
  expect(host.url).toBe(`http://127.0.0.1:${host.port}`);
  expect((await ask(host, '/matchmake/create/standard-deck-rules', {})).status).toBe(404);
});

it('lets in only the pages that it knows, by HTTP and by WebSocket', async () => {
  const host = await startHost({ origins: ['https://App.example/'] });
  const id = await openRoom(host.url, escape);
  for (const origin of ['https://app.example', host.url, 'http://localhost:5173']) {
    expect((await ask(host, '/rooms', wish, { origin })).status).toBe(200);
    await bareSocket(host, id, { origin });
  }
  for (const origin of ['http://app.example', 'http://127.0.0.1.other.example', 'null']) {
    for (const path of ['/rooms', `/rooms/${id}`])
      expect((await ask(host, path, wish, { origin })).code).toBe('forbidden-origin');
    await expect(bareSocket(host, id, { origin })).rejects.toThrow(/401/);
  }
});

it('does not answer a site that has pointed its own name at loopback', async () => {
  const host = await startHost({ pages: (_, response) => response.end() });
  const headers = { host: 'other.example', origin: 'http://other.example' };
  expect((await ask(host, '/rooms', wish, headers)).code).toBe('forbidden-origin');
  expect((await ask(host, '/', undefined, { host: 'other.example' })).status).toBe(403);
});

it('with a public URL, lets in the pages there and no longer those on loopback', async () => {
  const host = await startHost({ publicUrl: 'https://play.example' });
  const statusOf = async (origin) => (await ask(host, '/rooms', wish, { origin })).status;
  expect(await statusOf('https://play.example')).toBe(200);
  expect(await statusOf('http://localhost:5173')).toBe(403);
});

it('shows nobody an identity, and takes none from a stolen store', async () => {
  const host = await startHost();
  const { id, people } = await dealt(host);
  const [ann, ben] = people;
  expect(id).toMatch(/^[\da-f]{32}$/);
  const [stored, told] = [host.store.rooms.get(id), JSON.stringify(ben.updates)];
  expect(stored).toContain(personOf(ann.token));
  expect(stored + told).not.toContain(ann.token);
  expect(told).not.toContain(personOf(ann.token));
  expect((await join(host.url, id, { token: personOf(ann.token) }).ready).viewer).toBe('spectator');
  expect((await ask(host, `/rooms/${id}`, { token: 'ann' })).code).toBe('not-identified');
});

it.each([
  ['is too long', [frameOf(' '.repeat(5000))]],
  ['is empty', [Buffer.of()]],
  ['is MessagePack', [Buffer.of(13, 0, 0xdd, 255, 255, 255, 255)]],
  ['has an endless type', [Buffer.of(17, 0xdb, 255, 255, 255, 255)]],
  ['comes before an answer', Array(20).fill(frameOf('{"type":"look"}'))],
  ['comes too often', Array(200).fill(Buffer.of(18))],
])('closes a connection whose message %s, and the room plays on', async (_, frames) => {
  const host = await startHost();
  const { id, toAct } = await dealt(host);
  const socket = await bareSocket(host, id);
  for (const frame of frames) socket.send(frame);
  await once(socket, 'close');
  expect(await act(toAct())).toBeNull();
});

it('closes a connection that floods it with pings', async () => {
  const host = await startHost();
  const socket = await bareSocket(host, await openRoom(host.url, escape));
  for (let count = 0; count < 200; count++) socket.ping();
  expect(await once(socket, 'close')).toContain(1006);
});

it('refuses what is not JSON, and a body that is too long', async () => {
  const host = await startHost();
  const socket = await bareSocket(host, await openRoom(host.url, escape));
  socket.send(frameOf('{"type'));
  expect(String(await once(socket, 'message'))).toMatch(/malformed-request/);
  for (const body of ['{"game', '[]', undefined, { ...wish, padding: ' '.repeat(20_000) }])
    expect((await ask(host, '/rooms', body)).code).toBe('malformed-request');
  for (const id of ['..%2F..', 'constructor', ''])
    expect((await ask(host, `/rooms/${id}`, {})).code).toBe('no-such-room');
  expect(host.errors).toEqual([]);
});

it('bounds the connections of an address, and gives back those that end', async () => {
  const host = await startHost({ limits: { connectionsPerAddress: 2 } });
  const id = await openRoom(host.url, escape);
  const [first] = [await bareSocket(host, id), await bareSocket(host, id)];
  await expect(bareSocket(host, id)).rejects.toThrow(/401/);
  first.terminate();
  await join(host.url, id).ready;
});

it.each(['roomsPerHour', 'joinsPerMinute'])('keeps %s, whatever a client claims', async (limit) => {
  const host = await startHost({ limits: { [limit]: 2 } });
  const statuses = [];
  for (const last of [1, 2, 3])
    statuses.push(
      (await ask(host, '/rooms', wish, { 'x-forwarded-for': `192.0.2.${last}` })).status,
    );
  expect(statuses).toEqual([200, 200, 429]);
  expect(host.store.rooms.size).toBe(2);
});

it("behind a proxy, goes by the proxy's word alone", async () => {
  const host = await startHost({ proxies: 1, limits: { roomsPerHour: 1 } });
  const statusOf = async (chain) =>
    (await ask(host, '/rooms', wish, { 'x-forwarded-for': chain })).status;
  expect(await statusOf('192.0.2.1')).toBe(200);
  expect(await statusOf('192.0.2.9, 192.0.2.1')).toBe(429);
  expect(await statusOf('192.0.2.2')).toBe(200);
});

it.each([
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:5000', '192.0.2.1'],
  ['2001:db8::1', '2001:db8:0:0'],
  ['[2001:0DB8:0:0:5:6:7:8]:443', '2001:db8:0:0'],
  ['2001:db8::4:5:6:7:8', '2001:db8:0:4'],
])('counts %s as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});

it('makes a person wait who has asked for costly things, and nobody else', async () => {
  let costMs = 0;
  class Costly extends HighCard {
    view(state, viewer) {
      if (viewer === 'spectator') {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, costMs);
        costMs = 0;
      }
      return super.view(state, viewer);
    }
  }
  const game = new Costly();
  const host = await startHost({ games: [game] });
  const { id, toAct } = await dealt(host, game);
  const socket = await bareSocket(host, id);
  const look = async () => {
    socket.send(frameOf('{"type":"look"}'));
    return String(await once(socket, 'message'));
  };
  await look();
  costMs = 1200;
  expect(await look()).toMatch(/"refusal":null/);
  expect(await look()).toMatch(/too-many-requests.*waitMs/);
  expect(await act(toAct())).toBeNull();
});
