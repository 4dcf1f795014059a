import { describe, expect, it } from 'vitest';
import { createRandom, crisisIn4D } from '../../src';
import { botFor, expertBot, heuristicBot } from '../../src/bots';
import { botTurnOf, matchIn, wakeRoom } from '../../src/room';
import { codeOf } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { takings } from '../support/rounds';
import { narrowCrisis, standoff } from './games';
import { hostOf } from './host';

const game = takings();
const take = (player, points = 1) => ({ type: 'take', player, points });
const countOf = (host) => host.public().view.actionCount;
const timed = (options = {}, people?) =>
  hostOf(game, { turnSeconds: 60, ...options }).start(people);

describe('wakeRoom', () => {
  it('has nothing to do for people without a clock', () => {
    const { room, wakeAt } = hostOf(game).start();
    expect(wakeAt).toBeNull();
    expect(wakeRoom(game, room, 1e12)).toEqual({ room, deliveries: [], wakeAt: null });
  });

  it('makes one bot’s move after botSeconds, and no harm comes of early or twice', () => {
    const host = hostOf(game, { botSeconds: 2 }).start(['dee']);
    expect(wakeRoom(game, host.room, 2999)).toEqual({
      room: host.room,
      deliveries: [],
      wakeAt: 3000,
    });
    host.wake();
    expect(countOf(host)).toBe(1);
    expect(wakeRoom(game, host.room, 3000)).toEqual({
      room: host.room,
      deliveries: [],
      wakeAt: 5000,
    });
  });

  it('takes a move that was thought out elsewhere, if it is legal', () => {
    const { room, now } = hostOf(game).start(['dee'], 'hard');
    expect(botTurnOf(game, room)).toMatchObject({ level: 'hard', view: { viewer: 'ann' } });
    const wake = (action) => wakeRoom(game, room, now, { bot: () => action });
    expect(matchIn(game, wake(take('ann', 3)).room).actions).toEqual([take('ann', 3)]);
    expect(codeOf(() => wake(take('dee')))).toBe('wrong-player');
    expect(botTurnOf(game, timed().room)).toBeNull();
  });
});

describe('a stand-in', () => {
  it('moves when time is up, and not before', () => {
    const host = timed();
    expect(host.public().deadlines).toEqual({ ann: 61_000 });
    expect(wakeRoom(game, host.room, 60_999).room).toBe(host.room);
    host.wake();
    expect(host.seen.ann).toMatchObject({
      seats: { ann: { isAway: true } },
      deadlines: { bob: 121_000 },
    });
    for (const person of ['bob', 'cyd', 'dee']) host.act(person);
    expect([host.wakeAt, botTurnOf(game, host.room).level]).toEqual([host.now, 'normal']);
  });

  it.each([
    ['a look', () => ({ type: 'look' })],
    ['a move that came too late', (revision) => ({ type: 'act', action: take('ann'), revision })],
  ])('stops at %s', (_, requestAt) => {
    const host = timed();
    const request = requestAt(host.room.revision);
    host.wake();
    expect(host.send('ann', request)).toMatchObject({
      seats: { ann: { isAway: false } },
      view: { actionCount: 1 },
    });
    expect(host.seen.ann.refusal?.code).toBe(request.action && 'too-late');
    for (const person of ['bob', 'cyd', 'dee']) host.act(person);
    expect(host.wakeAt).toBe(host.now + 60_000);
  });
});

describe('a room whose people are all away', () => {
  it.each([
    ['out of time', (host) => host.wake()],
    ['gone', (host) => host.send('ann', { type: 'leave' })],
  ])('waits when they are %s, and goes on with a fresh clock', (_, go) => {
    const host = timed({}, ['ann']);
    host.send('guest', { type: 'look' });
    go(host);
    expect(host.seen.guest).toMatchObject({ isWaiting: true, view: { actionCount: 0 } });
    expect([host.wakeAt, host.seen.guest.deadlines]).toEqual([null, {}]);
    host.now = 1e9;
    expect(wakeRoom(game, host.room, host.now).room).toBe(host.room);
    host.send('ann', { type: 'look' });
    expect(host.wakeAt).toBe(1e9 + 60_000);
  });

  it('is played out by its bots if they have all resigned', () => {
    const host = timed({}, ['ann']);
    host.send('ann', { type: 'resign' });
    expect(host.playUntil().public().result.winners).toEqual(['bob', 'cyd', 'dee']);
  });
});

it('gives no more time for asking, declining, looking, leaving or a refused move', () => {
  const host = timed();
  host.act('ann');
  const requests = [
    { type: 'undo', actionCount: 0 },
    { type: 'decline' },
    { type: 'leave' },
    { type: 'look' },
  ];
  for (const person of game.players) {
    for (const request of [...requests, { type: 'act', action: take('ann'), revision: 0 }]) {
      host.now += 1000;
      host.send(person, request);
      expect(host.wakeAt).toBe(61_000);
    }
  }
});

describe('with onTimeout: forfeit', () => {
  it('the late player forfeits, and the rest play on', () => {
    const host = timed({ onTimeout: 'forfeit' });
    host.wake();
    expect(host.public().view).toMatchObject({
      forfeits: [{ player: 'ann', cause: 'timed-out' }],
      activePlayers: ['bob'],
    });
  });

  it('the one who moved beats those who did not', () => {
    const host = hostOf(standoff(), { turnSeconds: 60, onTimeout: 'forfeit' }).start();
    host.act('ann');
    host.wake();
    expect(host.public().result.winners).toEqual(['ann']);
  });

  it('none of the late wins, though a knocked-out player keeps the room awake', () => {
    const host = hostOf(standoff(), { turnSeconds: 60, onTimeout: 'forfeit' }).start();
    host.act('cyd', { type: 'quit', player: 'cyd' });
    for (const person of ['ann', 'bob']) host.act(person);
    host.wake();
    expect(host.public()).toMatchObject({
      result: null,
      deadlines: { ann: 121_000, bob: 121_000 },
    });
  });
});

describe('botFor', () => {
  const movesOf = (played, bot) =>
    [1, 2, 3, 4].map((seed) => {
      const state = played.setup({ seed });
      return bot(played.view(state, played.activePlayers(state)[0]), createRandom(seed));
    });

  it.each([
    ['normal', heuristicBot],
    ['hard', expertBot],
  ])('has the library’s %s bot for a built-in game', (level, makeBot) => {
    expect(movesOf(crisisIn4D, botFor(crisisIn4D, level))).toEqual(
      movesOf(crisisIn4D, makeBot(crisisIn4D)),
    );
  });

  it.each(['normal', 'hard'])('searches at %s where there are no rules of thumb', (level) => {
    const plain = takings({ rateMove: undefined, rules: { rounds: 1, gift: 0 } });
    expect(movesOf(plain, botFor(plain, level))).toEqual(Array(4).fill(take('ann', 3)));
  });

  it.each(['easy', 'normal', 'hard'])(
    'plays a variant, and a game written by hand, at %s',
    (level) => {
      for (const played of [narrowCrisis, new HighCard()]) {
        const state = played.setup({ seed: 1 });
        const view = played.view(state, played.activePlayers(state)[0]);
        expect(view.legalMoves).toContainEqual(botFor(played, level)(view, createRandom(1)));
      }
    },
  );

  it('refuses an unknown level', () => {
    expect(codeOf(() => botFor(game, 'expert'))).toBe('invalid-options');
  });
});
