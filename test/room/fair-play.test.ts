// Ways in which a server of one's own goes wrong, each in a game where it matters.
import { describe, expect, it } from 'vitest';
import { hearts } from '../../src/classics/hearts';
import { holdem } from '../../src/classics/holdem';
import { spades } from '../../src/classics/spades';
import { createRandom, crisisIn4D, stackDeck, startMatch } from '../../src';
import { advanceRoom, followRoom, matchIn } from '../../src/room';
import { cardsNamedIn, viaJson } from '../support/helpers';
import { takings } from '../support/rounds';
import { hostOf } from './host';

const countOf = (host) => host.public().view.actionCount;

describe('a hand', () => {
  it('is not dealt while a seat is empty', () => {
    const host = hostOf(hearts);
    for (const seat of ['north', 'east', 'south']) host.send(seat, { type: 'sit', seat });
    expect(host.send('north', { type: 'start' })).toMatchObject({
      view: null,
      refusal: { code: 'seat-open', message: 'nobody has taken west yet' },
    });
  });

  it('cannot be read by sitting down and leaving, even in a match that is carried in', () => {
    const host = hostOf(hearts, { match: startMatch(hearts, { seed: 1 }) });
    const told = hearts.players.flatMap((seat) =>
      [
        { type: 'sit', seat },
        { type: 'look' },
        { type: 'act', action: {}, revision: 0 },
        { type: 'stand' },
      ].map((request) => host.send('spy', request)),
    );
    expect(cardsNamedIn(told)).toEqual([]);
    expect(matchIn(hearts, host.room)).toBeNull();
  });

  it.each(['leave', 'resign'])('passes to nobody after its holder sends %s', (type) => {
    const host = hostOf(hearts).start();
    host.send('west', { type });
    expect(host.code('spy', { type: 'sit', seat: 'west' })).toBe('already-dealt');
    expect(host.code('north', { type: 'sit', seat: 'west' })).toBe('already-dealt');
    expect(host.code('north', { type: 'bot', seat: 'west', level: null })).toBe('already-dealt');
    expect(host.code('west', { type: 'stand' })).toBe('already-dealt');
    expect(cardsNamedIn(host.send('spy', { type: 'look' }))).toEqual([]);
  });

  it('is in no update but its holder’s', () => {
    const host = hostOf(hearts).start();
    host.send('guest', { type: 'look' });
    const { revision, view } = host.seen.north;
    const request = { type: 'act', action: view.legalMoves[0], revision };
    const { deliveries } = advanceRoom(hearts, host.room, 'north', request, host.now);
    expect(deliveries.map(({ to }) => to)).toEqual([...hearts.players, 'guest']);
    for (const { to, update } of deliveries)
      expect(new Set(cardsNamedIn(update))).toEqual(new Set(host.seen[to].view.hand));
  });
});

describe('an undo', () => {
  const poker = holdem(3);

  it('of a raise, a fold and an all-in needs all three players', () => {
    const host = hostOf(poker).start();
    host.act('ann', { type: 'raise', player: 'ann', to: 10 });
    host.act('ben', { type: 'fold', player: 'ben' });
    host.act('cat', { type: 'raise', player: 'cat', to: 100 });
    const counts = poker.players.map(
      (person) => host.send(person, { type: 'undo', actionCount: 0 }).view.actionCount,
    );
    expect(counts).toEqual([3, 3, 0]);
  });

  it('of the four bids of Spades is not for one player to make', () => {
    const host = hostOf(spades).start();
    host.playUntil(({ actionCount }) => actionCount === 4);
    for (const actionCount of [3, 2, 1, 0, 0]) host.send('north', { type: 'undo', actionCount });
    expect(countOf(host)).toBe(4);
    expect(Object.keys(host.public().view.data.bids)).toHaveLength(4);
  });

  it('does not wait for bots, and deals their hands again', () => {
    const host = hostOf(spades).start(['north']);
    const handsOf = () =>
      spades.players.map((seat) => spades.view(matchIn(spades, host.room).state, seat).hand);
    const [own, east] = handsOf();
    host.playUntil(({ actionCount }) => actionCount === 4);
    const update = host.send('north', { type: 'undo', actionCount: 0 });
    expect(update).toMatchObject({
      since: null,
      events: [],
      redeal: 'all',
      view: { actionCount: 0 },
    });
    expect(handsOf()[0]).toEqual(own);
    expect(handsOf()[1]).not.toEqual(east);
  });

  it('does not wait for a player who has lost all their chips', () => {
    const hands = { ann: ['AS', 'AH'], ben: ['8C', '3D'], cat: ['7C', '2D'] };
    const draws = ['4H', 'AD', 'AC', 'KS', '5H', '9H', '6H', 'JD'];
    const match = startMatch(poker, { deck: stackDeck(poker, { hands, draws }, createRandom(1)) });
    const host = hostOf(poker, { match }).start();
    host.act('ann', { type: 'raise', player: 'ann', to: 100 });
    host.act('ben', { type: 'fold', player: 'ben' });
    host.act('cat', { type: 'call', player: 'cat' });
    expect(poker.players.map((seat) => host.seen[seat].isOut)).toEqual([false, false, true]);
    host.playUntil(
      ({ actionCount }) => actionCount === 4,
      (moves) => moves[1],
    );
    for (const person of ['ann', 'ben']) host.send(person, { type: 'undo', actionCount: 3 });
    expect(countOf(host)).toBe(3);
  });
});

describe('the clock', () => {
  it.each(['stand-in', 'forfeit'])(
    'costs nobody anything after an outage, with %s',
    (onTimeout) => {
      const host = hostOf(hearts, { turnSeconds: 60, onTimeout }).start();
      host.act('west');
      host.now += 120_000;
      host.restart();
      const due = host.now + 60_000;
      expect(host.wakeAt).toBe(due);
      expect(host.public()).toMatchObject({ result: null, view: { actionCount: 1 } });
      expect(host.public().deadlines).toEqual({ north: due, east: due, south: due });
    },
  );

  it.each(['stand-in', 'forfeit'])(
    'gives west no win when all miss the pass, with %s',
    (onTimeout) => {
      const host = hostOf(hearts, { turnSeconds: 60, onTimeout }).start();
      host.wake();
      expect(host.public()).toMatchObject({
        result: null,
        isWaiting: true,
        view: { actionCount: 0 },
      });
      expect(host.wakeAt).toBeNull();
    },
  );

  it('loses no match for a missed turn, and the stand-in plays well', () => {
    // The first legal move takes 1 point, and the rules of thumb say to take 3.
    const game = takings({ rateMove: (_, { points }) => points });
    const host = hostOf(game, { turnSeconds: 60 }).start(['ann', 'bob']);
    for (let step = 0; step < 20 && !host.public().result; step++) {
      if (host.seen.bob.view.legalMoves.length > 0) host.act('bob');
      else host.wake();
    }
    expect(host.public().view.totals).toEqual({ ann: 9, bob: 3, cyd: 9, dee: 9 });
    expect(host.public().result).toMatchObject({ winners: ['ann', 'cyd', 'dee'], forfeits: [] });
  });
});

it('counts a pass in Crisis once, though it is sent again in a later collapse', () => {
  const hands = { jack: ['AH', 'JS', '2S', '3S'], queen: ['AC', 'QS', '4S', '5S'], king: ['KS'] };
  const match = startMatch(crisisIn4D, { deck: stackDeck(crisisIn4D, { hands }, createRandom(1)) });
  const host = hostOf(crisisIn4D, { match }).start();
  const pass = { type: 'pass', player: 'king' };
  const untilKingMayPass = () =>
    host.playUntil(
      ({ phase, activePlayers }) => phase === 'quick-action' && activePlayers[0] === 'king',
      (moves) => moves.at(-1),
    );
  host.act('jack', { type: 'play', player: 'jack', card: 'AH' });
  untilKingMayPass();
  const request = { type: 'act', action: pass, revision: host.seen.king.revision };
  expect(host.code('king', request)).toBeNull();
  host.playUntil(
    ({ phase }) => phase === 'turn',
    (moves) => moves.at(-1),
  );
  host.act('queen', { type: 'play', player: 'queen', card: 'AC' });
  untilKingMayPass();
  expect(host.seen.king.view.legalMoves).toContainEqual(pass);
  const before = host.room;
  expect(host.code('king', request)).toBe('too-late');
  expect(host.room).toBe(before);
});

it('replays nothing for a move, and once for a look at a room that was kept', () => {
  let deals = 0;
  const game = takings({
    rules: { rounds: 1, gift: 0 },
    deal(table) {
      deals++;
      for (const { hand } of Object.values(table.players)) table.draw(hand);
    },
  });
  const host = hostOf(game).start();
  deals = 0;
  host.act('ann');
  expect(deals).toBe(0);
  host.send('ann', { type: 'look' });
  expect(deals).toBe(1);
  host.room = viaJson(host.room);
  host.act('bob');
  expect(deals).toBe(1);
});

it('tells a client that missed a rematch to look', () => {
  const game = takings();
  const host = hostOf(game).start(['ann', 'bob']);
  host.playUntil();
  host.send('bob', { type: 'rematch' });
  const before = host.seen.bob;
  host.send('ann', { type: 'rematch' });
  expect(host.seen.bob).toMatchObject({
    result: null,
    log: [],
    lastRoundEnd: null,
    shouldLook: false,
  });
  host.seen.bob = before;
  host.act('ann');
  expect(host.seen.bob).toMatchObject({ result: null, shouldLook: true });
  const caughtUp = followRoom(host.seen.bob, host.send('bob', { type: 'look' }));
  expect(caughtUp).toMatchObject({ log: host.seen.ann.log, shouldLook: false });
});
