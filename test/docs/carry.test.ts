// The changelog's upgrade step, run on the matches that the two example servers of 0.3.0 stored.
import { readFileSync, rmSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { games } from 'standard-deck-rules';
import { advanceRoom, matchIn, parseRoom, wakeRoom } from 'standard-deck-rules/room';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { exampleGames } from '../../docs/examples/games';
import { writeSnippets } from './snippets';

const fixtures = gunzipSync(readFileSync('test/fixtures/servers-0.3.0/matches.jsonl.gz'))
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

let folder;
let upgrade;
beforeAll(async () => {
  folder = writeSnippets('carry', ['carry.ts']);
  upgrade = await import(`${folder}/carry.ts`);
});
afterAll(() => rmSync(folder, { recursive: true }));

const gameOf = (old) => [...games, ...exampleGames].find(({ id }) => id === old.game);
const muchLater = Date.now() + 1e9;

/** Who had each seat, in the order of the players. */
const peopleOf = (old) =>
  old.server === 'recipe'
    ? gameOf(old).players.map((seat) => ({ id: `user-${seat}` }))
    : Object.values(old.stored.metadata.players).map(
        ({ credentials, name }) => credentials && { id: `user-${credentials}`, name },
      );

/** The room, as a host reads it back from its store. */
function carried(old) {
  const game = gameOf(old);
  const room =
    old.server === 'recipe'
      ? upgrade.fromRecipe(game, old.stored, peopleOf(old), 60)
      : upgrade.fromBoardgameIo(game, old.stored, (credentials) => `user-${credentials}`);
  return parseRoom(game, JSON.parse(JSON.stringify(room)));
}

function ask(game, room, person, request) {
  const step = advanceRoom(game, room, person, request, muchLater);
  return { room: step.room, update: step.deliveries.find(({ to }) => to === person).update };
}

describe.each(fixtures)('$server, $game: $name', (old) => {
  const game = gameOf(old);
  const { expected } = old;
  const people = peopleOf(old);
  const look = (room, person) => ask(game, room, person, { type: 'look' }).update;

  it('gives each person their seat, name, cards and result', () => {
    const room = carried(old);
    for (const [at, seat] of game.players.entries()) {
      if (!people[at]) continue;
      const { viewer, seats, view, result } = look(room, people[at].id);
      expect([viewer, seats[seat].name]).toEqual([seat, people[at].name ?? null]);
      expect(result?.winners ?? null).toEqual(expected?.winners ?? null);
      if (!expected) expect(view).toBeNull();
      else if (!expected.winners || !expected.forfeits?.length)
        expect(view).toMatchObject(expected.views[seat]);
      else expect(view.hand).toEqual(expected.views[seat].hand);
      expect(view?.forfeits ?? []).toEqual(expected?.forfeits ?? []);
    }
  });

  it('waits for its people, however long they take', () => {
    const room = carried(old);
    expect(wakeRoom(game, room, muchLater)).toEqual({ room, deliveries: [], wakeAt: null });
  });

  it('lets a newcomer sit only before the deal', () => {
    const room = carried(old);
    const { update } = ask(game, room, 'newcomer', { type: 'sit', seat: game.players[1] });
    expect(update.refusal?.code).toBe(expected ? 'already-dealt' : undefined);
    expect(Object.values(look(room, 'newcomer').seats).map(({ holder }) => holder)).toEqual(
      people.map((person) => (person ? 'person' : expected ? 'bot' : 'nobody')),
    );
  });

  it('keeps the house rules, and any history', () => {
    const room = carried(old);
    const { rules, actions } = old.stored.save ? JSON.parse(old.stored.save) : old.stored.state.G;
    expect(look(room, 'newcomer').rules).toMatchObject(rules);
    expect(matchIn(game, room)?.actions).toEqual(actions);
  });

  if (!expected || expected.winners) return;
  it('plays on', () => {
    const { room } = ask(game, carried(old), people[0].id, { type: 'look' });
    const [seat] = expected.views[game.players[0]].activePlayers;
    const person = people[game.players.indexOf(seat)];
    const [action] = expected.views[seat].legalMoves;
    const next = person
      ? ask(game, room, person.id, { type: 'act', action, revision: room.revision })
      : wakeRoom(game, room, muchLater);
    expect(look(next.room, 'newcomer').view.actionCount).toBeGreaterThan(expected.actionCount);
  });
});

it('stops at a person who is given two seats, or a match with nobody', () => {
  const [old] = fixtures;
  const carry = (people) => () => upgrade.fromRecipe(gameOf(old), old.stored, people);
  expect(carry([{ id: 'ann' }, { id: 'ann' }, { id: 'cat' }])).toThrow(/nobody has taken jack/);
  expect(carry([])).toThrow(/Nobody is left/);
});
