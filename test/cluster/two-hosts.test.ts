// Two host processes on one Redis, and real clients. The limits of 10 s are the host's promise.
import { setTimeout as sleep } from 'node:timers/promises';
import { redisStore } from 'standard-deck-rules/colyseus';
import { joinRoom, openRoom } from 'standard-deck-rules/colyseus/client';
import { matchIn } from 'standard-deck-rules/room';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { hearts } from '../../src/classics/hearts';
import { nextMove } from '../support/next-move';
import { startHost } from '../support/host-process';
import { startRedis } from '../support/redis';

let redis, store, first, second;
beforeEach(async () => {
  redis = await startRedis();
  store = redisStore(redis.url);
  onTestFinished(() => store.close().then(redis.stop));
  [first, second] = await Promise.all([start(), start()]);
});

async function start(port = 0) {
  const host = await startHost({ redis: redis.url, port });
  onTestFinished(host.kill);
  return host;
}

const soon = (read) => expect.poll(read, { timeout: 10_000, interval: 20 });
const storedActions = async ({ id }) => matchIn(hearts, await store.read(id)).actions;

async function tableOn(...hosts) {
  const drops = [];
  const onStatus = (status) => status === 'reconnecting' && drops.push(status);
  const urls = hosts.map(({ url }) => url);
  const id = await openRoom(urls, hearts);
  const clients = [];
  onTestFinished(() => clients.forEach((client) => client.close()));
  for (const seat of hearts.players) {
    clients.push(joinRoom(urls, id, { onStatus }));
    expect(await clients.at(-1).send({ type: 'sit', seat })).toBeNull();
  }
  expect(await clients[0].send({ type: 'start' })).toBeNull();
  return { id, clients, drops, acknowledged: [], sent: 0 };
}

/** Keeps the table playing until `stop`, which waits for the move under way. */
function play(table) {
  let isPlaying = true;
  const playing = (async () => {
    for (; isPlaying; await sleep(40)) {
      const { client, request } = nextMove(table) ?? {};
      if (!client) continue;
      table.sent++;
      if (!(await client.send(request))) table.acknowledged.push(request.action);
    }
  })();
  onTestFinished(() => void (isPlaying = false));
  return () => ((isPlaying = false), playing);
}

/** Waits until every seat at each table has had a move acknowledged, from now on. */
function everyoneMoves(...tables) {
  return Promise.all(
    tables.map(({ acknowledged }) => {
      // One move may be acknowledged already, with its answer on the way.
      const from = acknowledged.length + 1;
      return soon(() => new Set(acknowledged.slice(from).map(({ player }) => player)).size).toBe(4);
    }),
  );
}

function everyoneIsHere(clients) {
  const count = ({ room }) => Object.values(room.seats).filter(({ isHere }) => isHere).length;
  return soon(() => clients.map(count)).toEqual([4, 4, 4, 4]);
}

/** The store has each acknowledged move in order, and each client has what a newcomer is told. */
async function expectNothingLost(table, host) {
  const stored = await storedActions(table);
  const missing = table.acknowledged.map((action) => JSON.stringify(action));
  for (const action of stored) if (JSON.stringify(action) === missing[0]) missing.shift();
  expect(missing).toEqual([]);
  expect(stored.length).toBeLessThanOrEqual(table.sent);
  for (const client of table.clients) {
    const reloaded = joinRoom(host.url, table.id, { token: client.token });
    const { view, log } = await reloaded.ready.finally(() => reloaded.close());
    await soon(() => [client.room.view, client.room.log]).toEqual([view, log]);
  }
  await everyoneIsHere(table.clients);
}

it('plays on within 10 s when either process is killed, with no move lost', async () => {
  const tables = await Promise.all([tableOn(first, second), tableOn(second, first)]);
  const stops = tables.map(play);
  await everyoneMoves(...tables);

  await first.kill();
  await everyoneMoves(...tables);
  first = await start(Number(new URL(first.url).port));
  await second.kill();
  await everyoneMoves(...tables);

  await Promise.all(stops.map((stop) => stop()));
  for (const table of tables) {
    expect(table.drops.length).toBeGreaterThanOrEqual(4);
    await expectNothingLost(table, first);
  }
});

it('seats people at one table whichever process they reach, all at once', async () => {
  const id = await openRoom(first.url, hearts);
  const clients = [first, second, first, second].map(({ url }) => joinRoom(url, id));
  onTestFinished(() => clients.forEach((client) => client.close()));
  await Promise.all(clients.map(({ ready }) => ready));
  await Promise.all(
    clients.map((each, at) => each.send({ type: 'sit', seat: hearts.players[at] })),
  );
  await everyoneIsHere(clients);
});

it('does not let a process that wakes from a pause overwrite the room', async () => {
  const table = await tableOn(first, second);
  // This move waits in the paused process's socket.
  first.pause();
  let stop = play(table);
  await expect.poll(() => table.acknowledged.length, { timeout: 25_000 }).toBeGreaterThan(8);
  await stop();
  const newer = await storedActions(table);

  first.resume();
  await first.usage();
  // Time for it to read its sockets, and to try the move.
  await sleep(1000);
  expect(await storedActions(table)).toEqual(newer);
  await expectNothingLost(table, first);
  stop = play(table);
  await everyoneMoves(table);
  await stop();
  await expectNothingLost(table, second);
});

it.each([
  ['full', () => redis.setFull(true), () => redis.setFull(false)],
  ['down', () => redis.crash(), () => redis.start()],
])('refuses a move and tells nobody while Redis is %s', async (_, harm, mend) => {
  const table = await tableOn(first, second);
  const watcher = joinRoom(second.url, table.id);
  const { revision } = await watcher.ready;
  await soon(() => table.clients.every(({ room }) => room.revision === revision)).toBe(true);
  const logs = () => table.clients.map(({ room }) => [room.view, room.log]);
  const before = logs();

  await harm();
  const { client, request } = nextMove(table);
  expect(await client.send(request)).toMatchObject({ code: 'unavailable' });
  // Colyseus writes to Redis when someone comes or goes, and must outlive the failure too.
  watcher.close();
  const newcomer = joinRoom(second.url, table.id);
  onTestFinished(() => newcomer.close());
  await sleep(1500);
  expect(logs()).toEqual(before);

  await mend();
  await soon(() => storedActions(table)).toEqual([]);
  const stop = play(table);
  await everyoneMoves(table);
  await stop();
  await soon(() => newcomer.status).toBe('connected');
  await Promise.all([first.usage(), second.usage()]);
  await expectNothingLost(table, second);
});
