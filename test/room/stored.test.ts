import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { crisisIn4D, matchLog, saveMatch, startMatch } from '../../src';
import {
  advanceRoom,
  botTurnOf,
  createRoom,
  matchIn,
  parseRoom,
  resumeRoom,
  wakeRoom,
} from '../../src/room';
import { cardsNamedIn, errorOf, viaJson } from '../support/helpers';
import { takings } from '../support/rounds';
import { hostOf } from './host';

/** A room with a bot, a spectator, a name and a forfeit. */
function busyRoom(game) {
  const [first, second] = game.players;
  const host = hostOf(game, { turnSeconds: 60 }).start([first, second]);
  host.send('guest', { type: 'look', name: 'Guest' });
  host.playUntil(({ actionCount }) => actionCount === 5);
  host.send(second, { type: 'resign' });
  host.playUntil(({ actionCount }) => actionCount >= 8);
  return viaJson(host.room);
}

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value)
    .slice(0, Array.isArray(value) ? 2 : undefined)
    .flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

function changed(room, path, change) {
  const copy = viaJson(room);
  const parent = path.slice(0, -1).reduce((part, key) => part[key], copy);
  parent[path.at(-1)] = change(parent[path.at(-1)]);
  return viaJson(copy);
}

/** Whether a room opens. If not, its error must have the right code, and name no card. */
function opens(game, room) {
  try {
    parseRoom(game, room);
    return true;
  } catch (error) {
    expect(error.code).toBe('invalid-state');
    for (let cause = error; cause; cause = cause.cause)
      expect(cardsNamedIn(cause.message.replace(/such as \S+/, ''))).toEqual([]);
    return false;
  }
}

describe.each([crisisIn4D, takings()])('a damaged room of $id', (game) => {
  const room = busyRoom(game);
  const paths = pathsIn(room);
  const survivors = (change, among = paths) =>
    among.filter((path) => opens(game, changed(room, path, change))).map((path) => path.join('.'));
  // A replay makes the memories afresh.
  const isVital = (path) => path[2] !== 'memory';

  it('is refused if any field is missing', () => {
    expect(opens(game, room)).toBe(true);
    expect(survivors(() => undefined, paths.filter(isVital))).toEqual([]);
  });

  it.each([[[['AS']]], [{ AS: 'AS' }]])('is refused if any field is %j', (junk) => {
    expect(survivors(() => junk)).toEqual([]);
  });

  it('is refused if any part of its match is a little off', () => {
    const nudged = (value) => {
      if (typeof value === 'number') return value + 1;
      if (Array.isArray(value)) return value.length > 0 ? value.slice(1) : [game.players[0]];
      if (typeof value === 'string') return value === 'AS' ? '2S' : 'AS';
      return typeof value === 'boolean' ? !value : value ? null : 'AS';
    };
    // Other rules and another key may spell the same moves so far, and a room may have no history.
    const inMatch = paths.filter(
      (path) =>
        path[0] === 'play' &&
        path.at(-1) !== 'history' &&
        isVital(path) &&
        !['rules', 'shuffleKey'].includes(path[2]),
    );
    expect(survivors(nudged, inMatch)).toEqual([]);
  });
});

describe('the cause of damage', () => {
  const game = crisisIn4D;
  const room = busyRoom(game);

  it.each([
    ['format', () => 2, 'format 2; open it with a later release'],
    ['game', () => 'hearts', 'room.game'],
    ['secret', () => '', 'room.secret'],
    ['revision', () => 1, 'does not agree'],
    ['rules', () => ({ freeDiscards: 'yes' }), 'rules.freeDiscards'],
    ['dealRevision', () => null, 'turnBegan'],
    ['undoRevision', () => 999, 'room.undoRevision'],
    ['seats.queen.person', () => 'jack', 'room.seats'],
    ['seats.jack.name', () => '\u001b[2J', 'room.seats.jack.name'],
    ['seats.king.level', () => null, 'room.seats.king'],
    ['seats.king.isAway', () => true, 'room.seats.king'],
    ['seats.queen.turnBegan', () => 5, 'room.seats.queen.turnBegan'],
    ['seats.jack.undo', () => 99, 'room.seats.jack.undo'],
    ['spectators.0.person', () => 'jack', 'room.seats'],
    ['play', () => null, 'room.dealRevision'],
    ['play.forfeits', () => [], 'room.play.forfeits'],
    ['play.history.actions', (text) => text.slice(0, -1), 'room.play.history'],
  ])('to %s is named by every function', (path, change, cause) => {
    const damaged = changed(room, path.split('.'), change);
    for (const call of [parseRoom, matchIn, botTurnOf])
      expect(errorOf(() => call(game, damaged)).message).toContain(cause);
    for (const call of [wakeRoom, resumeRoom])
      expect(errorOf(() => call(game, damaged, 0)).message).toContain(cause);
    expect(
      errorOf(() => advanceRoom(game, damaged, 'jack', { type: 'look' }, 0)).message,
    ).toContain(cause);
  });

  it.each([
    ['"card":', '"card";', 'is not a list of actions'],
    ['jack', 'king', 'action 1'],
  ])('within the history, from %s to %s, is named with no card', (from, to, cause) => {
    const damaged = changed(room, ['play', 'history', 'actions'], (text) => text.replace(from, to));
    const error = errorOf(() => advanceRoom(game, damaged, 'jack', { type: 'look' }, 0));
    expect(error).toMatchObject({ code: 'invalid-state', message: expect.stringContaining(cause) });
    expect(cardsNamedIn(inspect(error, { depth: 0 }))).toEqual([]);
  });

  it.each([
    [null, 'room must be'],
    [JSON.stringify(room), 'parse its JSON first'],
    [startMatch(game), 'room.format is missing'],
    [JSON.parse(saveMatch(game, startMatch(game))), 'room.format'],
    [createRoom(takings()), 'room.game'],
  ])('is named for what is no room of the game %#', (value, cause) => {
    expect(errorOf(() => parseRoom(game, value))).toMatchObject({
      code: 'invalid-state',
      message: expect.stringContaining(cause),
    });
  });
});

it('plays on alike from a store that sorts its keys', () => {
  const game = takings();
  const room = busyRoom(game);
  const sorted = JSON.parse(JSON.stringify(room), (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort().reverse()) : part,
  );
  expect(resumeRoom(game, sorted, 0)).toEqual(resumeRoom(game, room, 0));
});

describe('a room opens after its game has', () => {
  const rules = { rounds: 3, gift: 0 };
  const earlier = takings({ ruleChoices: { gift: [0, 1, 2] } });
  const lobby = hostOf(earlier, { rules: { gift: 2 } });
  const playing = hostOf(earlier, { rules: { gift: 2 } }).start();
  playing.playUntil(
    ({ actionCount }) => actionCount === 6,
    (moves) => moves[1],
  );
  const reopened = (game, { room }) => {
    const host = Object.assign(hostOf(game), { room });
    host.restart();
    return host;
  };

  describe.each([
    ['gained a house rule', { rules: { ...rules, bonus: false } }, { gift: 2, bonus: false }],
    ['lost a choice', { ruleChoices: { gift: [0, 1] } }, { gift: 0 }],
    ['changed a default', { rules: { rounds: 5, gift: 1 } }, { rounds: 3, gift: 2 }],
    ['raised its version', { version: 2 }, { gift: 2 }],
    ['a migrate', { version: 2, migrate: (state) => state }, { gift: 2 }],
    ['past rules', { version: 3, pastRules: { 2: { isOld: true } } }, { gift: 2 }],
    [
      'a rule and a version',
      { version: 2, rules: { ...rules, bonus: true } },
      { gift: 2, bonus: true },
    ],
  ])('%s', (_, changes, newRules) => {
    const game = takings(changes);

    it('in the lobby', () => {
      expect(reopened(game, lobby).start().seen.ann.view.rules).toEqual({ ...rules, ...newRules });
    });

    it('in play, with its log, an undo, its own result and a rematch', () => {
      const host = reopened(game, playing);
      const log = matchLog(earlier, matchIn(earlier, playing.room), 'ann').flat();
      expect(host.send('ann', { type: 'look' })).toMatchObject({ events: log, rules: { gift: 2 } });
      for (const person of game.players) host.send(person, { type: 'undo', actionCount: 4 });
      host.restart();
      // All took 3 and gave 2 in the first round, and take 1 in the other two.
      expect(host.playUntil().public().view.totals.ann).toBe(3 + 3 * 2 + 1 + 1);
      for (const person of game.players) host.send(person, { type: 'rematch' });
      expect(host.seen.ann.view.rules).toEqual({ ...rules, ...newRules });
    });
  });

  it('but not if a new version scores its moves otherwise', () => {
    const apply = (table) => table.endRound(() => 1);
    const error = errorOf(() => wakeRoom(takings({ version: 2, apply }), viaJson(playing.room), 0));
    expect(error).toMatchObject({
      code: 'invalid-state',
      message: expect.stringContaining('version 1'),
    });
  });
});
