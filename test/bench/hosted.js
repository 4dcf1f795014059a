// Rooms of Hearts on a host, with four real clients each, all on this machine's loopback.
// The rooms are at all stages of a match, since a room grows as it is played. Each moves once in
// two seconds. A move's time runs from its request to its sender's update.
// The clients share one process, and its delays count too. `BENCH_SCALE=0.2` holds 200 rooms.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinRoom } from '../../dist/colyseus-client.js';
import { folderStore, personOf, redisStore } from '../../dist/colyseus.js';
import { advanceMatch, startMatch } from '../../dist/index.js';
import { advanceRoom, createRoom } from '../../dist/room.js';
import { nextMove } from '../support/next-move.js';
import { startHost } from '../support/host-process.js';
import { startRedis } from '../support/redis.js';
import { quantile, scaled } from './figures.js';

const period = 2000;
const warmUpMoves = 3;
const timedMoves = 10;
const tablesJoinedAtOnce = 5;
const mostMilliseconds = 240_000;
const tokens = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(32));

const sum = (values) => values.reduce((total, value) => total + value, 0);

function roomOf(hearts, match) {
  const ask = (room, at, request) =>
    advanceRoom(hearts, room, personOf(tokens[at]), request, 0).room;
  const sit = (room, seat, at) => ask(room, at, { type: 'sit', seat });
  return ask(hearts.players.reduce(sit, createRoom(hearts, { match })), 0, { type: 'start' });
}

/** Stores rooms that go on from every tenth action of one match, and gives their ids. */
async function storeRooms(store, count) {
  const { hearts } = await import('../../dist/games/hearts.js');
  const stages = [];
  for (let match = startMatch(hearts, { seed: 1 }); !hearts.outcome(match.state);) {
    if (match.actions.length % 10 === 0) stages.push(roomOf(hearts, match));
    const [player] = hearts.activePlayers(match.state);
    match = advanceMatch(hearts, match, hearts.legalMoves(match.state, player)[0]);
  }
  // These would end before the benchmark does.
  stages.splice(-2);
  const ids = Array.from({ length: count }, (_, index) => `room-${index}`);
  for (const [index, id] of ids.entries())
    await store.swap(id, null, stages[index % stages.length]);
  await store.close();
  console.log(`  matches of 0 to ${10 * (stages.length - 1)} actions`);
  return ids;
}

/** One process could not hold the logs of thousands of clients without long pauses for garbage. */
function onUpdate(room) {
  room.log.length = 0;
}

async function joinTables(hosts, ids, tables, signal) {
  let begun = 0;
  const joinNext = async () => {
    while (begun < ids.length && !signal.aborted) {
      const index = begun++;
      const urls = hosts.map((_, step) => hosts[(index + step) % hosts.length].url);
      const clients = tokens.map((token) => joinRoom(urls, ids[index], { token, onUpdate }));
      tables.push({ clients });
      await Promise.all(clients.map(({ ready }) => ready));
    }
  };
  await Promise.all(Array.from({ length: tablesJoinedAtOnce }, joinNext));
}

/** Gives each move's time, or `null` for one not made. A room that falls behind catches up at once. */
async function playMoves(tables, moves, signal) {
  const began = performance.now();
  const times = [];
  const play = async (table, index) => {
    for (let move = 0; move < moves && !signal.aborted; move++) {
      await sleep(Math.max(0, began + (move + index / tables.length) * period - performance.now()));
      const next = nextMove(table) ?? (await sleep(period / 10), nextMove(table));
      const sent = performance.now();
      const isMade = next && !(await next.client.send(next.request));
      times.push(isMade ? performance.now() - sent : null);
    }
  };
  await Promise.all(tables.map(play));
  return times;
}

/** The CPU time so far, in milliseconds, and the greatest peak of memory, in megabytes. */
async function usageOf(hosts, redis) {
  const usages = await Promise.all(hosts.map((host) => host.usage()));
  const cpuOf = ({ userCPUTime, systemCPUTime }) => (userCPUTime + systemCPUTime) / 1000;
  const info = (await redis?.call('INFO')) ?? '';
  const stat = (name) => Number(new RegExp(`^${name}:(.*)`, 'm').exec(info)?.[1]);
  return {
    at: performance.now(),
    hosts: sum(usages.map(cpuOf)),
    clients: cpuOf(process.resourceUsage()),
    redis: 1000 * (stat('used_cpu_user') + stat('used_cpu_sys')),
    redisBytes: stat('total_net_input_bytes'),
    peak: Math.max(...usages.map(({ maxRSS }) => maxRSS / 1024)),
  };
}

/** Kills a host, and times how long each of its clients takes to be back in its room. */
async function failOver(host, tables, signal) {
  await host.kill();
  const killed = performance.now();
  await sleep(period);
  const times = [];
  const isLost = ({ status }) => status !== 'connected';
  let lost = tables.flatMap(({ clients }) => clients).filter(isLost);
  while (lost.length > 0 && !signal.aborted) {
    await sleep(100);
    times.push(...lost.filter((each) => !isLost(each)).map(() => performance.now() - killed));
    lost = lost.filter(isLost);
  }
  const [half, all] = [0.5, 1].map((share) => (quantile(times, share) / 1000).toFixed(1));
  console.log(
    `  after SIGKILL, of ${times.length} clients half are back in ${half} s, all in ${all} s`,
  );
}

async function measure(hosts, redis, ids, tables, signal) {
  const empty = await usageOf(hosts, redis);
  await joinTables(hosts, ids, tables, signal);
  const joined = await usageOf(hosts, redis);
  await playMoves(tables, warmUpMoves, signal);
  const before = await usageOf(hosts, redis);
  const attempts = await playMoves(tables, timedMoves, signal);
  const after = await usageOf(hosts, redis);
  const times = attempts.filter((time) => time !== null);
  const perMove = (name) => ((after[name] - before[name]) / times.length).toFixed(2);
  const [median, slow] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(1));
  const rate = (1000 * times.length) / (after.at - before.at);
  const joining = (joined.hosts - empty.hosts) / tables.length;
  console.log(`  ${tables.length} rooms, ${rate.toFixed(0)} moves a second`);
  console.log(`  moves not made: ${attempts.length - times.length} of ${attempts.length}`);
  console.log(`  request to update: median ${median} ms, 99th percentile ${slow} ms`);
  console.log(`  CPU a move: host ${perMove('hosts')} ms, clients ${perMove('clients')} ms`);
  if (redis) console.log(`  Redis a move: ${perMove('redis')} ms, ${perMove('redisBytes')} bytes`);
  console.log(`  CPU to resume a room and let its four people in: ${joining.toFixed(1)} ms`);
  console.log(
    `  peak memory of a host: ${after.peak.toFixed(0)} MB, ${empty.peak.toFixed(0)} empty`,
  );
  if (hosts.length > 1) await failOver(hosts[0], tables, signal);
}

async function run(title, processes, usesRedis) {
  console.log(`\n${title}`);
  const folder = await mkdtemp(join(tmpdir(), 'rooms-'));
  const redis = usesRedis ? await startRedis({ appendfsync: 'everysec' }) : undefined;
  const [hosts, tables] = [[], []];
  const signal = AbortSignal.timeout(mostMilliseconds);
  const outOfTime = new Promise((_, reject) => (signal.onabort = () => reject(signal.reason)));
  try {
    const ids = await storeRooms(redis ? redisStore(redis.url) : folderStore(folder), scaled(1000));
    while (hosts.length < processes) {
      hosts.push(await startHost(redis ? { redis: redis.url } : { folder }));
    }
    await Promise.race([measure(hosts, redis, ids, tables, signal), outOfTime]);
  } finally {
    await Promise.all(hosts.map((host) => host.kill()));
    for (const client of tables.flatMap(({ clients }) => clients)) client.close();
    await Promise.all([redis?.stop(), rm(folder, { recursive: true })]);
  }
}

export const hostOnFolder = () => run('One host process on a folder', 1, false);
export const hostOnRedis = () => run('One host process on Redis', 1, true);
export const twoHosts = () => run('Two host processes on Redis', 2, true);
