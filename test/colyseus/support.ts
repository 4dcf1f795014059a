import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { spaceStationEscape as escape } from '../../src';
import { hostRooms } from '../../src/colyseus';
import { joinRoom, newToken, openRoom } from '../../src/colyseus/client';

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

/** A store in memory. A test may set `before` or `after`, to delay a write or make it fail. */
export function memoryStore() {
  const rooms = new Map();
  const store = {
    rooms,
    read: async (id) => JSON.parse(rooms.get(id) ?? 'null'),
    async swap(id, expected, room) {
      await store.before?.();
      if ((JSON.parse(rooms.get(id) ?? 'null')?.revision ?? null) !== expected) return false;
      rooms.set(id, JSON.stringify(room));
      await store.after?.();
      return true;
    },
  };
  return store;
}

/** A host on loopback, for the length of one test. */
export async function startHost(options = {}) {
  const errors = [];
  const store = options.folder ? undefined : (options.store ?? memoryStore());
  const onError = (error) => errors.push(error);
  const host = await hostRooms({ games: [escape], port: 0, store, onError, ...options });
  onTestFinished(host.close);
  return { ...host, store, errors };
}

export function join(hosts, id, options = {}) {
  const updates = [];
  const statuses = [];
  const client = joinRoom(hosts, id, {
    onUpdate: (room) => updates.push(room),
    onStatus: (status) => statuses.push(status),
    ...options,
  });
  onTestFinished(client.close);
  return Object.assign(client, { updates, statuses });
}

/** A dealt room with a person in each seat, or a bot where `levels` names one. */
export async function dealt(host, game = escape, levels = {}) {
  const id = await openRoom(host.url, game);
  const people = [];
  for (const seat of game.players) {
    const level = Object.hasOwn(levels, seat) && levels[seat];
    if (!level) people.push(join(host.url, id, { name: seat }));
    const request = level ? { type: 'bot', level } : { type: 'sit' };
    expect(await people.at(-1).send({ ...request, seat })).toBeNull();
  }
  expect(await people[0].send({ type: 'start' })).toBeNull();
  await until(() => expect(people.every(({ room }) => room.view)).toBe(true));
  return { id, people, toAct: () => people.find(({ room }) => room.view.legalMoves.length > 0) };
}

export const act = (client) => client.send({ type: 'act', action: client.room.view.legalMoves[0] });

/** An HTTP request with any headers, which `fetch` would not send. */
export async function ask(host, path, body, headers = {}) {
  const method = body === undefined ? 'GET' : 'POST';
  const sent = request(host.url + path, { method, headers, agent: false });
  sent.end(typeof body === 'object' ? JSON.stringify({ token: newToken(), ...body }) : body);
  const [response] = await once(sent, 'response');
  const content = await text(response);
  return { status: response.statusCode, content, ...(content[0] === '{' && JSON.parse(content)) };
}

/** A bare WebSocket that has joined a room, as Colyseus's protocol has it. */
export async function bareSocket(host, id, options) {
  const { processId, roomId, sessionId } = await ask(host, `/rooms/${id}`, {});
  const socket = new WebSocket(
    `${host.url}/${processId}/${roomId}?sessionId=${sessionId}`,
    options,
  );
  onTestFinished(() => socket.on('error', () => {}).terminate());
  await once(socket, 'message');
  socket.send(Buffer.of(10));
  return socket;
}

export const frameOf = (json) => Buffer.concat([Buffer.of(17, 0), Buffer.from(json)]);
