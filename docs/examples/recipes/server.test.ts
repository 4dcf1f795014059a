import {
  crisisIn4D,
  fullDeck,
  games,
  loadMatch,
  matchLog,
  matchResult,
  RulesError,
  spaceStationEscape,
  startMatch,
} from 'standard-deck-rules';
import { defineGame } from 'standard-deck-rules/define';
import { describe, expect, it } from 'vitest';
import { medley } from '../../../test/support/medley';
import { goofspiel } from '../games/goofspiel';
import { follow } from './client';
import { newRoom } from './room';
import { catchUp, createRoom, expire, resign, submit, undo } from './server';

/** Keeps text, as a database does. */
function memoryStore() {
  const rooms = new Map();
  const read = (id) => rooms.get(id) && JSON.parse(rooms.get(id));
  return {
    get: async (id) => read(id),
    replace: async (id, revision, next) =>
      (read(id)?.revision ?? null) === revision && Boolean(rooms.set(id, JSON.stringify(next))),
  };
}

async function hostOf(game, clock) {
  const host = { store: memoryStore(), games: [game], clock };
  await createRoom(host, 'a', game.id);
  return host;
}

/** A room whose deck starts with these cards. */
async function hostDealing(game, top) {
  const host = { store: memoryStore(), games: [game] };
  const deck = [...top, ...fullDeck.filter((card) => !top.includes(card))];
  await host.store.replace('a', null, newRoom(game, startMatch(game, { deck })));
  return host;
}

const latest = (host) => catchUp(host, 'a', 'spectator');
const matchOf = async (host) => loadMatch(host.games[0], (await host.store.get('a')).save);

/** Asks for an undo at the latest revision, and gives the spectator's update or the refusal. */
async function ask(host, seat, actionCount) {
  const reply = await undo(host, 'a', seat, actionCount, (await latest(host)).revision);
  return reply.refusal ?? reply.updates.spectator;
}

async function allUndo(host, actionCount) {
  const { revision } = await latest(host);
  for (const seat of host.games[0].players) await undo(host, 'a', seat, actionCount, revision);
}

/** The next seat to act, a move for it, and the revision that it answers. */
async function nextMove(host, pick = -1) {
  const [seat] = (await catchUp(host, 'a', 'spectator')).view.activePlayers;
  const { view, revision } = await catchUp(host, 'a', seat);
  return [seat, view.legalMoves.at(pick), revision];
}

const play = async (host, pick) => submit(host, 'a', ...(await nextMove(host, pick)));

async function truth(host, viewer) {
  const [game] = host.games;
  const { save, revision, deadlines, undoRequests } = await host.store.get('a');
  const match = loadMatch(game, save);
  return {
    revision,
    deadlines,
    undoRequests,
    view: game.view(match.state, viewer),
    log: matchLog(game, match, viewer),
    result: matchResult(game, match),
    forfeits: match.forfeits ?? [],
  };
}

describe.each([...games, goofspiel])('$name', { timeout: 60_000 }, (game) => {
  const viewers = [...game.players, 'spectator'];

  it('is hosted to the end, with the reply to every write lost once', async () => {
    const host = await hostOf(game);
    const replace = async (...write) => {
      await host.store.replace(...write);
      throw new Error('Timed out');
    };
    const flaky = { ...host, store: { ...host.store, replace } };
    const known = {};
    do {
      const move = await nextMove(host);
      await expect(submit(flaky, 'a', ...move)).rejects.toThrow('Timed out');
      const { late, updates } = await submit(host, 'a', ...move);
      expect(late).toBe(true);
      for (const viewer of viewers) {
        known[viewer] = follow(known[viewer] ?? null, updates[viewer]);
        expect(known[viewer]).toEqual(await truth(host, viewer));
        expect(known[viewer].view.actionCount).toBe(move[2] + 1);
      }
    } while (!known.spectator.result);
  });

  it('keeps a client right through repeated, missing and undone updates', async () => {
    const host = await hostOf(game);
    const [viewer] = game.players;
    const first = (await play(host, 0)).updates[viewer];
    const second = (await play(host, 0)).updates[viewer];
    const known = follow(follow(null, first), second);
    expect(known).toEqual(await truth(host, viewer));
    expect(follow(known, first)).toBe(known);

    await allUndo(host, 1);
    const afterGap = (await play(host)).updates[viewer];
    expect(follow(known, afterGap)).toBe('behind');
    const missed = await catchUp(host, 'a', viewer, known.revision);
    expect(missed).toMatchObject({ since: 2, revision: afterGap.revision, kept: 0 });
    expect(follow(known, missed)).toEqual(await truth(host, viewer));
  });

  it('counts neither an action nor an undo from before an undo', async () => {
    const host = await hostOf(game);
    const move = await nextMove(host, 0);
    await submit(host, 'a', ...move);
    await allUndo(host, 0);
    expect((await submit(host, 'a', ...move)).late).toBe(true);
    expect((await latest(host)).log).toEqual([]);

    expect((await play(host, 0)).late).toBe(false);
    expect((await undo(host, 'a', move[0], 0, 1)).late).toBe(true);
    for (const count of [1, -1, 0.5, '0', null]) {
      expect(await ask(host, move[0], count)).toMatchObject({ code: 'invalid-undo' });
    }
    expect(await latest(host)).toMatchObject({ view: { actionCount: 1 }, undoRequests: [] });
  });

  it('ends when all but one have resigned, and counts a resignation once', async () => {
    const host = await hostOf(game);
    const [winner, ...quitters] = game.players;
    for (const seat of quitters) {
      expect((await resign(host, 'a', seat, 0)).late).toBe(false);
      expect((await resign(host, 'a', seat, 0)).late).toBe(true);
    }
    const forfeits = quitters.map((player) => ({ player, cause: 'resigned', actionCount: 0 }));
    expect((await latest(host)).result).toEqual({
      winners: [winner],
      outcome: { winners: [winner], reason: 'forfeit', forfeits },
      forfeits,
    });
    const late = await submit(host, 'a', winner, {}, (await latest(host)).revision);
    expect(late.refusal).toMatchObject({ code: 'game-over', details: {} });
    expect((await resign(host, 'a', winner, 0)).refusal.code).toBe('game-over');
    expect((await resign(host, 'a', 'spectator', 0)).refusal.code).toBe('not-playing');
  });
});

describe('deadlines', () => {
  const clockAt = (time) => ({
    time,
    turnMilliseconds: 30,
    now() {
      return this.time;
    },
  });

  it('time a player out, and the others play on', async () => {
    const host = await hostOf(crisisIn4D, clockAt(100));
    expect((await latest(host)).deadlines).toEqual({ jack: 130 });
    host.clock.time = 129;
    expect((await expire(host, 'a', 0)).late).toBe(true);
    host.clock.time = 130;
    expect((await expire(host, 'a', 0)).updates.king).toMatchObject({
      forfeits: [{ player: 'jack', cause: 'timed-out', actionCount: 0 }],
      result: null,
    });
    expect((await expire(host, 'a', 0)).late).toBe(true);
    expect((await latest(host)).deadlines).toEqual({ queen: 160 });
  });

  it("run on through a rival's commitment and a request to undo, and stop at the end", async () => {
    const host = await hostOf(goofspiel, clockAt(0));
    await play(host);
    host.clock.time = 10;
    await play(host);
    host.clock.time = 20;
    await play(host);
    await ask(host, 'clubs', 0);
    expect((await latest(host)).deadlines).toEqual({ clubs: 40 });
    host.clock.time = 40;
    await expire(host, 'a', 0);
    const { deadlines, result } = await latest(host);
    expect([deadlines, result.winners]).toEqual([{}, ['spades']]);
  });

  it('do not exist without a clock', async () => {
    expect((await expire(await hostOf(crisisIn4D), 'a', 0)).late).toBe(true);
  });
});

describe('an undo', { timeout: 60_000 }, () => {
  const commit = (host, player, seen) =>
    submit(host, 'a', player, { type: 'commit', player, round: 1, own: [], against: [] }, seen);
  const discard = (host) =>
    submit(host, 'a', 'jack', { type: 'discard', player: 'jack', card: 'AS' }, 0);
  /** Nothing is ever shown, and two rounds end it. */
  const nods = (activePlayers) =>
    defineGame({
      id: 'nods',
      name: 'Nods',
      players: ['a', 'b'],
      actions: { nod: {} },
      endings: ['done'],
      data: { nods: 0 },
      deal() {},
      activePlayers,
      moves: () => [{ type: 'nod' }],
      apply(table) {
        if (++table.data.nods === 2) table.end({ reason: 'done', winners: [] });
      },
    });

  it('of a pending commitment needs nobody else', async () => {
    const host = await hostOf(spaceStationEscape);
    await commit(host, 'agent', 0);
    expect(await ask(host, 'spectator', 0)).toMatchObject({ code: 'not-playing' });
    expect(await ask(host, 'agent', 0)).toMatchObject({ view: { actionCount: 0 } });
  });

  it.each([
    ['resolved commitments', () => ['a', 'b']],
    ['the end', () => ['a']],
  ])('of %s needs consent, though no card was shown', async (_, activePlayers) => {
    const host = await hostOf(nods(activePlayers));
    await play(host);
    await play(host);
    expect((await ask(host, 'a', 1)).view.actionCount).toBe(2);
    expect((await ask(host, 'b', 1)).view.actionCount).toBe(1);
    expect((await ask(host, 'a', 0)).view.actionCount).toBe(0);
  });

  it('of a draw waits for all, and deals the unseen cards again', async () => {
    const host = await hostDealing(crisisIn4D, []);
    await discard(host);
    expect((await ask(host, 'jack', 0)).undoRequests).toEqual([
      { player: 'jack', actionCount: 0, sameCards: false },
    ]);
    expect((await undo(host, 'a', 'jack', 0, 1)).late).toBe(true);
    await Promise.all(['queen', 'king'].map((seat) => undo(host, 'a', seat, 0, 1)));
    const { deck, actions } = await matchOf(host);
    expect(actions).toEqual([]);
    expect(deck.slice(0, 12)).toEqual(fullDeck.slice(0, 12));
    expect(deck).not.toEqual(fullDeck);
  });

  it('takes no consent to another count, and is declined by playing on', async () => {
    const host = await hostOf(goofspiel);
    await play(host);
    await play(host);
    await ask(host, 'spades', 0);
    expect((await ask(host, 'clubs', 1)).view.actionCount).toBe(2);
    expect((await play(host)).updates.clubs.undoRequests).toEqual([]);
    expect((await ask(host, 'clubs', 0)).view.actionCount).toBe(3);
  });

  it('says when the same cards would come, and goes ahead if all still agree', async () => {
    const telling = defineGame({
      id: 'telling',
      players: ['ann', 'ben'],
      actions: { draw: {} },
      endings: ['done'],
      deal() {},
      activePlayers: () => ['ann'],
      moves: () => [{ type: 'draw' }],
      apply(table) {
        table.draw(table.players.ann.hand);
        table.announce({ type: 'told', order: table.stack.join() });
      },
    });
    const host = await hostOf(telling);
    await play(host);
    const before = await matchOf(host);
    await play(host);
    expect((await ask(host, 'ann', 1)).undoRequests).toMatchObject([{ sameCards: true }]);
    await ask(host, 'ben', 1);
    expect(await matchOf(host)).toMatchObject({ deck: before.deck, actions: before.actions });
  });

  it('takes back a forfeit only if all agree, and the old resignation is then late', async () => {
    const host = await hostDealing(crisisIn4D, ['AH']);
    await submit(host, 'a', 'jack', { type: 'play', player: 'jack', card: 'AH' }, 0);
    await submit(host, 'a', 'jack', { type: 'pass', player: 'jack' }, 1);
    await resign(host, 'a', 'king', 2);
    await ask(host, 'jack', 1);
    expect((await ask(host, 'queen', 1)).forfeits).toHaveLength(1);
    expect(await ask(host, 'king', 1)).toMatchObject({ forfeits: [], view: { actionCount: 1 } });
    expect((await resign(host, 'a', 'king', 2)).late).toBe(true);
  });

  it('does not wait for a player whose forfeit stands', async () => {
    const host = await hostDealing(crisisIn4D, []);
    await resign(host, 'a', 'king', 0);
    await discard(host);
    expect(await ask(host, 'king', 0)).toMatchObject({ code: 'not-playing' });
    await ask(host, 'jack', 0);
    expect(await ask(host, 'queen', 0)).toMatchObject({
      log: [[{ type: 'forfeited' }]],
      forfeits: [{ player: 'king' }],
    });
  });
});

it.each([
  ['invalid-definition', (table) => table.move('not a card', table.stack)],
  [
    'illegal-move',
    (table) => {
      throw new RulesError('illegal-move', `the top card is ${table.stack[0]}`);
    },
  ],
])("throws an author's %s, and does not send it as a refusal", async (code, apply) => {
  const host = await hostOf(
    defineGame({
      id: 'faulty',
      name: 'Faulty',
      players: ['a', 'b'],
      actions: { go: {} },
      endings: ['done'],
      deal() {},
      activePlayers: () => ['a'],
      moves: () => [{ type: 'go' }],
      apply,
    }),
  );
  await expect(play(host)).rejects.toMatchObject({ code });
  expect((await latest(host)).revision).toBe(0);
});

it.each([undefined, null, 'x', '0', -3, 0.5, NaN, 2, { toString: 0 }])(
  'refuses a seen of %j aloud, and catches such a client up from the start',
  async (seen) => {
    const host = await hostOf(crisisIn4D);
    await play(host, 0);
    const [seat, action] = await nextMove(host);
    expect((await submit(host, 'a', seat, action, seen)).refusal.code).toBe('invalid-revision');
    expect((await undo(host, 'a', seat, 0, seen)).refusal.code).toBe('invalid-revision');
    expect(follow(null, await catchUp(host, 'a', seat, seen))).toEqual(await truth(host, seat));
    expect((await host.store.get('a')).revision).toBe(1);
  },
);

it("refuses garbage, another's action and wrong names, and stores nothing", async () => {
  const host = await hostOf(crisisIn4D);
  const before = await host.store.get('a');
  const [, action] = await nextMove(host);
  expect((await submit(host, 'a', 'jack', 'hello', 0)).refusal.code).toBe('malformed-action');
  expect((await submit(host, 'a', 'queen', action, 0)).refusal).toMatchObject({
    code: 'wrong-player',
    details: { player: 'jack', viewer: 'queen' },
  });
  await expect(createRoom(host, 'a', crisisIn4D.id)).rejects.toMatchObject({ code: 'room-exists' });
  await expect(createRoom(host, 'b', 'snap')).rejects.toMatchObject({ code: 'unknown-game' });
  await expect(catchUp(host, 'b', 'jack')).rejects.toMatchObject({ code: 'unknown-room' });
  expect(await host.store.get('a')).toEqual(before);
});

it('counts two commitments that arrive together', async () => {
  const host = await hostOf(games.find(({ id }) => id === 'space-station-escape'));
  const commit = (player) =>
    submit(host, 'a', player, { type: 'commit', player, round: 1, own: [], against: [] }, 0);
  await Promise.all([commit('agent'), commit('scientist')]);
  expect((await catchUp(host, 'a', 'spectator')).view.round).toBe(2);
});

it('does not count a pass that is resent in a later collapse', async () => {
  const host = await hostDealing(crisisIn4D, ['AH', 'AD']);
  const script = [['jack', 'AH'], ['jack'], ['queen'], ['king'], ['queen', 'AD']];
  for (const [seen, [player, card]] of script.entries()) {
    await submit(host, 'a', player, { type: card ? 'play' : 'pass', player, card }, seen);
  }
  const { updates } = await submit(host, 'a', 'queen', { type: 'pass', player: 'queen' }, 2);
  expect(updates.queen.view).toMatchObject({ actionCount: 5, activePlayers: ['queen'] });
});

describe('a game with jokers, rows, teams and rounds', { timeout: 60_000 }, () => {
  it('is hosted to the end, and each client has its own view and log', async () => {
    const host = { store: memoryStore(), games: [medley] };
    await createRoom(host, 'a', medley.id, { rounds: 6 });
    const known = {};
    do {
      const { updates } = await play(host);
      for (const [viewer, update] of Object.entries(updates))
        known[viewer] = follow(known[viewer] ?? null, update);
    } while (!known.spectator.result);
    expect(known.spectator.view.roundsPlayed).toBe(6);
    for (const viewer of [...medley.players, 'spectator'])
      expect(known[viewer]).toEqual(await truth(host, viewer));
  });

  it('is won by the other team when one partner resigns', async () => {
    const host = await hostOf(medley);
    const { updates } = await resign(host, 'a', 'c', 0);
    expect(updates.a.result).toMatchObject({ winners: ['b', 'd'], outcome: { reason: 'forfeit' } });
  });

  it('goes back across a new deal only when all agree', async () => {
    const host = await hostOf(medley);
    for (let count = 0; count < 5; count++) await play(host);
    expect((await ask(host, 'd', 3)).view.roundsPlayed).toBe(1);
    await allUndo(host, 3);
    expect((await latest(host)).view).toMatchObject({ actionCount: 3, roundsPlayed: 0 });
  });
});
