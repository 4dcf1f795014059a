import { describe, expect, it } from 'vitest';
import { goofspiel } from '../../src/classics/goofspiel';
import { spaceStationEscape } from '../../src';
import { advanceRoom, followRoom, matchIn } from '../../src/room';
import { takings } from '../support/rounds';
import { standoff } from './games';
import { hostOf } from './host';

const game = takings();
const take = (player, points = 1) => ({ type: 'take', player, points });
const countOf = (host) => host.public().view.actionCount;
const asksOf = (host) => Object.values(host.public().seats).map(({ undo }) => undo);
const after = (count, people?) =>
  hostOf(game)
    .start(people)
    .playUntil(({ actionCount }) => actionCount === count);

describe('act', () => {
  it.each([
    ['ann', take('bob'), 'wrong-player'],
    ['bob', take('ann'), 'wrong-player'],
    ['bob', take('bob'), 'not-your-turn'],
    ['ann', { type: 'steal', player: 'ann' }, 'malformed-action'],
    ['ann', 'take', 'malformed-action'],
  ])('by %s of %j has the game’s refusal', (person, action, code) => {
    const host = hostOf(game).start();
    const { room } = host;
    expect(host.act(person, action).refusal.code).toBe(code);
    expect(host.room).toBe(room);
  });

  it('is not made late by a rival in the same turn, nor by who comes and goes', () => {
    const host = hostOf(goofspiel).start();
    const bidOf = (person) => {
      const { revision, view } = host.seen[person];
      return { type: 'act', action: view.legalMoves[0], revision };
    };
    const [spades, clubs] = goofspiel.players.map(bidOf);
    const spare = { ...clubs, action: host.seen.clubs.view.legalMoves[1] };
    host.send('guest', { type: 'look' });
    expect(host.code('spades', spades)).toBeNull();
    host.restart();
    expect(host.code('clubs', clubs)).toBeNull();
    expect(host.code('clubs', spare)).toBe('too-late');
    expect(countOf(host)).toBe(2);
  });

  it('and resign are refused after the end', () => {
    const host = after(12);
    expect(host.act('ann', take('ann')).refusal.code).toBe('game-over');
    expect(host.code('ann', { type: 'resign' })).toBe('game-over');
  });

  it('lets an error in the rules through, and not as a refusal', () => {
    const broken = takings({
      apply() {
        throw new TypeError('a bug');
      },
    });
    expect(() => hostOf(broken).start().act('ann')).toThrow('a bug');
  });

  it('brings the view of the moment when a round ends, as does a later look', () => {
    const host = after(3);
    expect(host.seen.ann.roundEnd).toBeNull();
    const { roundEnd, view } = host.act('dee', take('dee', 3));
    expect(roundEnd).toMatchObject({
      viewer: 'dee',
      data: { taken: [1, 1, 1, 3] },
      totals: { dee: 3 },
    });
    expect(view.data.taken).toEqual([]);
    host.act('ann');
    expect(host.seen.dee).toMatchObject({ roundEnd: null, lastRoundEnd: roundEnd });
    expect(host.send('dee', { type: 'look' }).roundEnd).toEqual(roundEnd);
    const { lastRoundEnd } = host.seen.ann;
    expect(host.send('ann', { type: 'look' }).roundEnd).toEqual(lastRoundEnd);
  });
});

describe('resign', () => {
  it('ends a game for two', () => {
    const host = hostOf(spaceStationEscape, { turnSeconds: 9 }).start();
    expect(host.send('agent', { type: 'resign' })).toMatchObject({
      result: { winners: ['scientist'], forfeits: [{ player: 'agent', cause: 'resigned' }] },
      events: [{ type: 'forfeited' }, { type: 'game-over' }],
      deadlines: {},
    });
    expect(host.wakeAt).toBeNull();
  });

  it('gives the seat to a bot that plays well, and cannot win', () => {
    const host = hostOf(takings({ rateMove: (_, { points }) => points })).start();
    host.send('ann', { type: 'resign' });
    for (const type of ['resign', 'undo', 'decline'])
      expect(host.code('ann', { type })).toBe('not-seated');
    expect(host.playUntil().public()).toMatchObject({
      view: { totals: { ann: 9, bob: 3 } },
      result: { winners: ['bob', 'cyd', 'dee'] },
    });
  });
});

describe('undo', () => {
  it('needs the same count from every person', () => {
    const host = after(6, ['ann', 'bob']);
    host.send('ann', { type: 'undo', actionCount: 4 });
    host.send('bob', { type: 'undo', actionCount: 5 });
    expect([countOf(host), asksOf(host)]).toEqual([6, [4, 5, null, null]]);
    host.send('bob', { type: 'undo', actionCount: 4 });
    expect([countOf(host), asksOf(host)]).toEqual([4, [null, null, null, null]]);
  });

  it.each([6, 7])('refuses the count %i, which is no earlier', (actionCount) => {
    expect(after(6).code('ann', { type: 'undo', actionCount })).toBe('cannot-undo');
  });

  it('without a count is to before the sender’s last move', () => {
    expect(after(7).send('bob', { type: 'undo' }).seats.bob.undo).toBe(5);
    expect(after(1).code('bob', { type: 'undo' })).toBe('cannot-undo');
  });

  it('without a count takes back a bot’s secret choice of the same turn', () => {
    const host = hostOf(goofspiel).start(['clubs']);
    for (let turn = 0; turn < 2; turn++) {
      host.wake();
      host.act('clubs');
    }
    expect(host.send('clubs', { type: 'undo' }).view.actionCount).toBe(2);
  });

  it.each([
    ['a decline', (host) => host.send('bob', { type: 'decline' })],
    ['an action', (host) => host.act('bob')],
  ])('is dropped by %s, and a repeat does not revive it', (_, answer) => {
    const host = after(5, ['ann', 'bob']);
    const request = { type: 'undo', actionCount: 4, revision: host.room.revision };
    host.send('ann', request);
    answer(host);
    expect(host.code('ann', request)).toBe('too-late');
    expect(asksOf(host)).toEqual([null, null, null, null]);
  });

  it('is not dropped by a bot’s move, a refused action or an old decline', () => {
    const host = after(6, ['ann', 'bob']);
    host.send('ann', { type: 'undo', actionCount: 4 });
    host.wake();
    expect(host.act('bob', take('bob')).refusal.code).toBe('not-your-turn');
    expect(host.code('bob', { type: 'decline', revision: 5 })).toBe('too-late');
    expect(asksOf(host)).toEqual([4, null, null, null]);
  });

  it('makes all that was sent before it late', () => {
    const host = after(4, ['ann']);
    const { revision } = host.room;
    host.send('ann', { type: 'undo', actionCount: 0 });
    host.act('ann');
    for (const type of ['act', 'undo', 'resign'])
      expect(host.code('ann', { type, action: take('ann'), revision })).toBe('too-late');
  });

  it('takes back no forfeit, nor the moves that it brought', () => {
    const host = after(1);
    host.send('bob', { type: 'resign' });
    host.playUntil(({ actionCount }) => actionCount === 4);
    for (const actionCount of [0, 1])
      expect(host.code('ann', { type: 'undo', actionCount })).toBe('cannot-undo');
    for (const person of ['ann', 'cyd', 'dee']) host.send(person, { type: 'undo', actionCount: 2 });
    expect(host.public().view).toMatchObject({ actionCount: 2, forfeits: [{ player: 'bob' }] });
  });

  it('cannot be vetoed or forced by a knocked-out player', () => {
    const host = hostOf(standoff()).start();
    host.act('cyd', { type: 'quit', player: 'cyd' });
    host.playUntil(({ actionCount }) => actionCount === 5);
    host.send('cyd', { type: 'undo', actionCount: 3 });
    host.send('ann', { type: 'undo', actionCount: 3 });
    host.send('cyd', { type: 'decline' });
    expect([countOf(host), asksOf(host)]).toEqual([5, [3, null, null]]);
    host.send('bob', { type: 'undo', actionCount: 3 });
    expect(countOf(host)).toBe(3);
  });

  it('goes through when a bot knocks out the one person it waited for', () => {
    const ruthless = standoff({ rateMove: (_, { rival }) => (rival === 'bob' ? 1 : 0) });
    const host = hostOf(ruthless).start(['ann', 'bob']);
    for (const person of ['ann', 'bob']) host.act(person);
    host.send('ann', { type: 'undo', actionCount: 0 });
    host.wake();
    expect(countOf(host)).toBe(0);
  });

  it('is open to a knocked-out person when only bots are left', () => {
    const host = hostOf(standoff()).start(['ann']);
    host.act('ann', { type: 'quit', player: 'ann' });
    host.playUntil();
    expect(host.send('ann', { type: 'undo' })).toMatchObject({ isOut: false, result: null });
  });
});

describe('rematch', () => {
  it('comes after the end, once every seated person has asked, even one who resigned', () => {
    const host = hostOf(game).start(['ann', 'bob']);
    const first = matchIn(game, host.room);
    expect(host.code('ann', { type: 'rematch' })).toBe('not-over');
    host.send('bob', { type: 'resign' });
    host.playUntil();
    const { revision } = host.room;
    expect(host.send('ann', { type: 'rematch' })).toMatchObject({
      result: { forfeits: [{ player: 'bob' }] },
      seats: { ann: { wantsRematch: true }, bob: { wantsRematch: false } },
    });
    expect(host.send('bob', { type: 'rematch' })).toMatchObject({
      result: null,
      viewer: 'bob',
      seats: { ann: { wantsRematch: false } },
    });
    expect(matchIn(game, host.room).shuffleKey).not.toBe(first.shuffleKey);
    expect(host.code('bob', { type: 'resign', revision })).toBe('too-late');
  });
});

describe('followRoom', () => {
  const host = hostOf(game).start();
  const dealt = host.seen.ann;
  const updates = game.players.slice(0, 3).map((person) => {
    const request = { type: 'act', action: take(person), revision: host.room.revision };
    const step = advanceRoom(game, host.room, person, request, host.now);
    host.room = step.room;
    return step.deliveries[0].update;
  });
  const [first, second, third] = updates;
  const log = updates.flatMap(({ events }) => events);

  it('gathers the log, and ignores what comes late or twice', () => {
    const seen = updates.reduce(followRoom, dealt);
    expect(seen).toEqual({ ...third, log, lastRoundEnd: null, shouldLook: false });
    for (const update of [...updates, dealt]) expect(followRoom(seen, update)).toBe(seen);
  });

  it('asks for a look after a gap, until the answer comes', () => {
    const seen = [second, first, third].reduce(followRoom, dealt);
    expect(seen).toMatchObject({ view: third.view, shouldLook: true });
    expect(followRoom(seen, host.send('ann', { type: 'look' }))).toMatchObject({
      log,
      shouldLook: false,
    });
    expect(followRoom(null, first).shouldLook).toBe(true);
  });

  it('shows a refusal without adding to the log, and sees a gap in one', () => {
    const refused = host.send('ann', { type: 'start' });
    expect([...updates, refused].reduce(followRoom, dealt)).toMatchObject({
      log,
      events: [],
      shouldLook: false,
      refusal: { code: 'already-dealt' },
    });
    expect(followRoom(dealt, refused).shouldLook).toBe(true);
  });
});
