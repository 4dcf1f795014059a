import { describe, expect, it } from 'vitest';
import { advanceMatch, forfeitMatch, startMatch } from '../../src';
import { advanceRoom, createRoom, matchIn, roomLimits } from '../../src/room';
import { codeOf, viaJson } from '../support/helpers';
import { takings } from '../support/rounds';
import { hostOf } from './host';

const game = takings();
const take = (player, points = 1) => ({ type: 'take', player, points });
const holdersOf = (host) => Object.values(host.public().seats).map(({ holder }) => holder);

describe('createRoom', () => {
  it('has format 1, open seats and no cards', () => {
    const host = hostOf(game, { rules: { rounds: 2 }, turnSeconds: 30 });
    expect(host.room).toMatchObject({ format: 1, game: 'takings', revision: 0 });
    expect(viaJson(host.room)).toEqual(host.room);
    expect(host.send('ann', { type: 'look' })).toMatchObject({
      revision: 1,
      viewer: 'spectator',
      rules: { rounds: 2, gift: 0 },
      turnSeconds: 30,
      spectators: 1,
      view: null,
      events: [],
      deadlines: {},
      result: null,
    });
    expect(holdersOf(host)).toEqual(['nobody', 'nobody', 'nobody', 'nobody']);
    expect(host.start().seen.ann.view.rules).toEqual({ rounds: 2, gift: 0 });
  });

  it('deals alike only from the same seed', () => {
    const dealOf = (seed) => matchIn(game, hostOf(game, { seed }).start().room);
    expect(dealOf(7)).toEqual(dealOf(7));
    expect(dealOf(7)).not.toEqual(dealOf(8));
    expect(dealOf(undefined)).not.toEqual(dealOf(undefined));
  });

  it('goes on from a match, and keeps its rules for a rematch', () => {
    const match = advanceMatch(game, startMatch(game, { rules: { rounds: 1 } }), take('ann'));
    const host = hostOf(game, { match: viaJson(match) }).start(['bob']);
    expect(matchIn(game, host.room)).toEqual(match);
    host.playUntil();
    expect(host.send('bob', { type: 'rematch' }).view).toMatchObject({
      actionCount: 0,
      rules: { rounds: 1 },
    });
  });

  it('goes on from a state, which has no log and no undo', () => {
    const host = hostOf(game, { state: game.reducer(game.setup(), take('ann')) }).start();
    host.act('bob');
    host.restart();
    expect(host.send('bob', { type: 'look' })).toMatchObject({
      events: [],
      view: { actionCount: 2 },
    });
    expect(host.code('bob', { type: 'undo', actionCount: 1 })).toBe('cannot-undo');
    expect(matchIn(game, host.room)).toBeNull();
  });

  it('moves for a forfeited seat that a state leaves to act', () => {
    const { state } = forfeitMatch(game, startMatch(game), 'bob', 'resigned');
    const host = hostOf(game, { state: game.reducer(state, take('ann')) }).start();
    expect(host.public().view.activePlayers).toEqual(['cyd']);
  });

  it.each([
    { turnSeconds: 0 },
    { turnSeconds: '60' },
    { turnSeconds: NaN },
    { turnSeconds: roomLimits.seconds + 1 },
    { botSeconds: -1 },
    { onTimeout: 'lose' },
    { turnSecond: 60 },
    { rules: { round: 1 } },
    { seed: {} },
    { rules: {}, match: startMatch(game) },
    { state: game.setup(), match: startMatch(game) },
  ])('refuses bad options %#', (options) => {
    expect(codeOf(() => createRoom(game, options))).toBe('invalid-options');
  });

  it.each([{ match: { ...startMatch(game), actions: [take('ann')] } }, { state: {} }])(
    'refuses a damaged match or state %#',
    (options) => {
      expect(codeOf(() => createRoom(game, options))).toBe('invalid-state');
    },
  );
});

describe('before the deal', () => {
  it('gives one seat to a person, and one person to a seat', () => {
    const host = hostOf(game);
    host.send('one', { type: 'look', name: 'Una' });
    host.send('one', { type: 'sit', seat: 'ann' });
    expect(host.code('two', { type: 'sit', seat: 'ann' })).toBe('seat-taken');
    expect(host.send('one', { type: 'sit', seat: 'cyd' })).toMatchObject({
      viewer: 'cyd',
      spectators: 0,
      seats: { ann: { holder: 'nobody', name: null }, cyd: { holder: 'person', name: 'Una' } },
    });
    const { room } = host;
    expect(host.code('one', { type: 'sit', seat: 'cyd' })).toBeNull();
    expect(host.room).toBe(room);
    expect(host.send('one', { type: 'stand' })).toMatchObject({
      viewer: 'spectator',
      spectators: 1,
    });
    expect(holdersOf(host)).not.toContain('person');
  });

  it('lets someone seated give an open seat to a bot, and open it again', () => {
    const host = hostOf(game);
    host.send('one', { type: 'sit', seat: 'ann' });
    expect(host.code('one', { type: 'bot', seat: 'ann', level: 'easy' })).toBe('seat-taken');
    const { seats } = host.send('one', { type: 'bot', seat: 'bob', level: 'hard' });
    expect(seats.bob).toMatchObject({ holder: 'bot', level: 'hard' });
    expect(host.code('two', { type: 'sit', seat: 'bob' })).toBe('seat-taken');
    host.send('one', { type: 'bot', seat: 'bob', level: null });
    expect(host.code('two', { type: 'sit', seat: 'bob' })).toBeNull();
  });

  it('keeps the seat of someone who has left, until a person at the table frees it', () => {
    const host = hostOf(game);
    for (const seat of ['ann', 'bob']) host.send(seat, { type: 'sit', seat });
    expect(host.send('bob', { type: 'leave' })).toBeUndefined();
    expect(host.code('other', { type: 'sit', seat: 'bob' })).toBe('seat-taken');
    expect(host.code('ann', { type: 'bot', seat: 'bob', level: 'easy' })).toBeNull();
    expect(host.send('bob', { type: 'look' }).viewer).toBe('spectator');
  });

  const inPlay = [
    { type: 'act', action: take('ann'), revision: 0 },
    { type: 'resign' },
    { type: 'undo', actionCount: 0 },
    { type: 'decline' },
    { type: 'rematch' },
  ];

  it.each(inPlay)('refuses $type', (request) => {
    const host = hostOf(game);
    host.send('ann', { type: 'sit', seat: 'ann' });
    expect(host.code('ann', request)).toBe('not-dealt');
  });

  it.each([
    ...inPlay,
    { type: 'stand' },
    { type: 'start' },
    { type: 'bot', seat: 'ann', level: 'easy' },
  ])('and after it, refuses $type from a spectator', (request) => {
    for (const host of [hostOf(game), hostOf(game).start()]) {
      host.send('guest', { type: 'look' });
      expect(host.code('guest', request)).toBe('not-seated');
    }
  });

  it('deals once', () => {
    expect(hostOf(game).start().code('bob', { type: 'start' })).toBe('already-dealt');
  });
});

describe('the limits', () => {
  it('let in 100 spectators, and always a player', () => {
    const host = hostOf(game);
    for (let guest = 0; guest < 100; guest++) host.send(`guest ${guest}`, { type: 'look' });
    expect(host.code('late', { type: 'look' })).toBe('room-full');
    expect(host.code('guest 3', { type: 'look', name: 'Three' })).toBeNull();
    expect(host.code('ann', { type: 'sit', seat: 'ann' })).toBeNull();
    expect(host.code('ann', { type: 'look' })).toBeNull();
    host.send('guest 0', { type: 'leave' });
    expect(host.send('late', { type: 'look' })).toMatchObject({ spectators: 100, since: null });
  });

  it.each([
    ['  Ann \n\t Lee ', 'Ann Lee'],
    ['\u202eAnn\u0000 \u200b Lee\ud800', 'Ann Lee'],
    ['Zoe\u0308', 'Zoë'],
    ['<b>👩‍🚀</b>', '<b>👩‍🚀</b>'],
    ['x'.repeat(40), 'x'.repeat(40)],
    [' ', null],
  ])('tidy the name %j', (given, name) => {
    const host = hostOf(game).start();
    host.send('ann', { type: 'look', name: 'Earlier' });
    host.send('ann', { type: 'look', name: given });
    host.restart();
    expect(host.send('ann', { type: 'look' }).seats.ann.name).toBe(name);
  });

  it.each([[''], ['x'.repeat(201)], [7], [undefined]])(
    'blame the host for a bad id %#',
    (person) => {
      const look = () => advanceRoom(game, createRoom(game), person, { type: 'look' }, 0);
      expect(codeOf(look)).toBe('invalid-options');
    },
  );

  it.each([NaN, '1', new Date(0), undefined])('blame the host for the time %s', (now) => {
    const look = () => advanceRoom(game, createRoom(game), 'ann', { type: 'look' }, now);
    expect(codeOf(look)).toBe('invalid-options');
  });
});

it.each([
  [null, 'request'],
  ['look', 'request'],
  [[], 'request.type'],
  [{ type: 'constructor' }, 'request.type'],
  [{ type: 'look', name: 'x'.repeat(41) }, 'request.name'],
  [{ type: 'look', name: ' '.repeat(1e6) }, 'request.name'],
  [{ type: 'look', name: 7 }, 'request.name'],
  [{ type: 'sit', seat: 'spectator' }, 'request.seat'],
  [{ type: 'sit', seat: '__proto__' }, 'request.seat'],
  [{ type: 'bot', seat: 'bob', level: 'expert' }, 'request.level'],
  [{ type: 'act', action: take('ann') }, 'request.revision'],
  [{ type: 'act', action: take('ann'), revision: 1e9 }, 'request.revision'],
  [{ type: 'act', revision: 5 }, 'request.action'],
  [{ type: 'undo', actionCount: -1 }, 'request.actionCount'],
  [{ type: 'undo', actionCount: 0.5 }, 'request.actionCount'],
  [
    {
      get type() {
        throw new Error('secret');
      },
    },
    'request',
  ],
])('refuses malformed request %#, names the field, and tells only its sender', (request, field) => {
  const { room } = hostOf(game).start();
  const step = advanceRoom(game, room, 'ann', request, 2000);
  expect(step.room).toBe(room);
  expect(step.deliveries).toMatchObject([
    {
      to: 'ann',
      update: { refusal: { code: 'malformed-request', message: expect.stringContaining(field) } },
    },
  ]);
});
