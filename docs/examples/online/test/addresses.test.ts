// Who may call the server, and by what name.
import { once } from 'node:events';
import { request } from 'node:http';
import { crisisIn4D } from 'standard-deck-rules';
import { defineGame } from 'standard-deck-rules/define';
import { describe, expect, test } from 'vitest';
import { lobbyName } from '../wrapper';
import { caughtUp, move, openRoom, startServer } from './harness';

const upgrade = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

async function accepts(url, headers) {
  const sent = request(url, { headers, agent: false }).end();
  const [answer] = await Promise.race([once(sent, 'response'), once(sent, 'upgrade')]);
  answer.socket.destroy();
  return answer.statusCode < 400;
}

/** The ways in that are open to a page. The origin is only a header: every request is to `url`. */
async function waysIn({ url }, origin) {
  const from = origin === undefined ? {} : { origin };
  const engine = `${url}/socket.io/?EIO=4&transport=`;
  const { sid } = JSON.parse((await (await fetch(`${engine}polling`)).text()).slice(1));
  const ways = {
    lobby: await accepts(`${url}/games`, from),
    polling: await accepts(`${engine}polling`, from),
    websocket: await accepts(`${engine}websocket`, { ...from, ...upgrade }),
    upgrade: await accepts(`${engine}websocket&sid=${sid}`, { ...from, ...upgrade }),
  };
  return Object.keys(ways).filter((way) => ways[way]);
}
const all = ['lobby', 'polling', 'websocket', 'upgrade'];

describe('origins', () => {
  test.each([
    [undefined, all],
    ['http://localhost:5173', all],
    ['https://localhost', all],
    ['http://127.0.0.1:5173', all],
    ['https://other.example', []],
    ['http://notlocalhost:5173', []],
    ['http://localhost:5173.other.example', []],
    ['http://localhost.other.example', []],
    ['null', []],
  ])('by default, %s gets in by %j', async (origin, ways) => {
    expect(await waysIn(await startServer(crisisIn4D), origin)).toEqual(ways);
  });

  test.each([
    ['https://cards.example', all],
    ['https://a.club.example', all],
    ['https://cards.example.other.example', []],
    ['http://localhost:5173', []],
  ])('with a list, %s gets in by %j', async (origin, ways) => {
    const origins = ['https://cards.example', /^https:\/\/\w+\.club\.example$/];
    expect(await waysIn(await startServer(crisisIn4D, { origins }), origin)).toEqual(ways);
  });
});

describe('ids', () => {
  const gameCalled = (id) =>
    defineGame({
      id,
      players: ['left', 'right'],
      actions: { stop: {} },
      endings: ['stopped'],
      deal() {},
      activePlayers: () => ['left'],
      moves: () => [{ type: 'stop' }],
      apply: (table) => table.end({ reason: 'stopped', winners: [] }),
    });
  const ascii = String.fromCharCode(...Array(128).keys());
  const plain = [
    'crisis-in-4d',
    'Gin_2.0',
    'bataille-corsée',
    '大富豪🂡',
    "a!$&'()*+:;=~",
    '...',
    'me@gin',
  ];
  const odd = [
    ...['gin rummy', 'gin~u0020rummy', 'gin%20rummy', ' ', '/', 'me/gin', '@me/gin', 'a,b', '[a]'],
    ...['.', '..', '%2e', '\ud800', 'a\u00a0b\u2028', ascii.slice(0, 64), ascii.slice(64)],
    '/'.repeat(100),
  ];

  test.each([...plain, ...odd])('a game with the id %j is served', async (id) => {
    const seats = await (await openRoom(gameCalled(id))).seatAndDeal();
    move(seats);
    await caughtUp(seats, 1);
    expect(seats[1].view()).toMatchObject({ game: id, outcome: { reason: 'stopped' } });
  });

  test('an id that needs no escape is its own name, and no two names are the same', () => {
    expect(plain.map((id) => lobbyName({ id }))).toEqual(plain);
    expect(lobbyName({ id: 'gin rummy' })).toBe('gin~u0020rummy');
    expect(new Set(odd.map((id) => lobbyName({ id }))).size).toBe(odd.length);
  });
});
