import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { getGame } from '../../src';
import { defineGame } from '../../src/define';
import { advanceRoom, matchIn } from '../../src/room';
import { topUp } from '../fixtures/format-2/top-up';
import { hostOf } from './host';

const stored = readFileSync(new URL('../fixtures/room-1/rooms.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const defined = defineGame(topUp);

it.each(stored)('opens a room of $game, $name, and plays on', ({ room, now, updates, actions }) => {
  const game = room.game === topUp.id ? defined : getGame(room.game);
  // Later releases may add fields to an update, and their bots may play otherwise.
  for (const [person, update] of Object.entries(updates)) {
    const { deliveries } = advanceRoom(game, room, person, { type: 'look' }, now);
    expect(deliveries.find(({ to }) => to === person).update).toMatchObject(update);
  }
  expect(matchIn(game, room)?.actions ?? null).toEqual(actions);

  const host = Object.assign(hostOf(game), { room, now });
  const people = game.players.slice(0, 2);
  for (const person of people) host.send(person, { type: 'look' });
  if (!host.public().view) host.start(people);
  expect(host.playUntil().public().result).not.toBeNull();
});
