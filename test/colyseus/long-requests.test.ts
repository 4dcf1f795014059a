import { expect, it } from 'vitest';
import { advanceMatch, startMatch } from '../../src';
import { WorkMeter } from '../../src/colyseus/work';
import { defineGame, movesFor } from '../../src/define';
import { createRoom } from '../../src/room';
import { act, dealt, join, startHost } from './support';

let whileCounting;
const game = defineGame({
  id: 'count',
  players: ['ann', 'ben'],
  actions: { count: {} },
  endings: ['never'],
  deal: ({ draw, players }) => draw(players.ben.hand, 2),
  activePlayers: () => ['ann'],
  moves: () => movesFor('count'),
  apply: () => whileCounting?.(),
});

let match = startMatch(game, { seed: 1 });
while (match.actions.length < 900)
  match = advanceMatch(game, match, { type: 'count', player: 'ann' });

it.each(['look', 'undo'])('answers another room in the middle of one’s %s', async (type) => {
  const host = await startHost({ games: [game], limits: { workShare: Infinity } });
  const other = await dealt(host, game);
  const client = join(host.url, await host.addRoom(createRoom(game, { match, seed: 1 })));
  await client.send({ type: 'sit', seat: 'ann' });
  await client.send({ type: 'bot', seat: 'ben', level: 'easy' });
  await client.send({ type: 'start' });

  // The replay is slow from its start until the other room has answered.
  const answered = [];
  let otherAnswer;
  whileCounting = () => {
    otherAnswer ??= act(other.toAct()).then(() => {
      whileCounting = undefined;
      answered.push('other');
    });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  };
  expect(await client.send({ type })).toBeNull();
  answered.push(type);
  await otherAnswer;
  expect(answered).toEqual(['other', type]);
  expect(client.room.view.actionCount).toBe(type === 'undo' ? 899 : 900);
});

it('lets a person have one long request going, and an address five', async () => {
  const meter = new WorkMeter(1000);
  const mustWait = (person, address) => meter.waitToAskMs({ person, address }) > 0;
  let end;
  const ended = new Promise((resolve) => (end = resolve));
  const begin = (person) =>
    meter.chargeSlices({ person, address: 'home' }, (around) => {
      around(() => ({ done: false }));
      return ended;
    });
  const requests = ['a', 'b', 'c', 'd'].map(begin);
  expect([mustWait('a', 'work'), mustWait('f', 'home')]).toEqual([true, false]);
  requests.push(begin('e'));
  expect([mustWait('f', 'home'), mustWait('f', 'work')]).toEqual([true, false]);
  end();
  await Promise.all(requests);
  expect(mustWait('a', 'home')).toBe(false);
});
