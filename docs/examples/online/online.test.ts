// A real server on loopback, with boardgame.io's own lobby and socket clients.
import { createRequire } from 'node:module';
import { fullDeck, games, spaceStationEscape } from 'standard-deck-rules';
import { heuristicBot } from 'standard-deck-rules/bots';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { serve } from './server';
import { forBoardgameIo } from './wrapper';

const require = createRequire(import.meta.url);
const { Client, LobbyClient } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');

const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 2 });
const cardsIn = (value) => fullDeck.filter((card) => JSON.stringify(value).includes(`"${card}"`));

let cleanups = [];
beforeEach(() => {
  // boardgame.io logs each move that it refuses.
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => {
  for (const cleanup of cleanups.reverse()) cleanup();
  cleanups = [];
  vi.restoreAllMocks();
});

async function openRoom(game, rules = {}) {
  const server = await serve(game);
  cleanups.push(server.stop);
  const lobby = new LobbyClient({ server: server.url });
  const numPlayers = game.players.length;
  const { matchID } = await lobby.createMatch(game.id, { numPlayers, setupData: { rules } });
  const stored = () => server.db.fetch(matchID, { state: true }).state;

  /** A client, with every frame that it is sent. */
  function connect(playerID, credentials) {
    const multiplayer = SocketIO({ server: server.url, socketOpts: { forceNew: true } });
    const client = Client({
      game: forBoardgameIo(game),
      multiplayer,
      numPlayers,
      matchID,
      playerID,
      credentials,
      debug: false,
    });
    client.start();
    cleanups.push(() => client.stop());
    const { socket } = client.transport;
    const frames = [];
    socket.onAny((...frame) => frames.push(frame));
    const viewer = game.players[playerID] ?? 'spectator';
    return {
      client,
      socket,
      frames,
      playerID,
      credentials,
      viewer,
      view: () => client.getState()?.G.view,
    };
  }

  async function seatAndDeal() {
    const seats = [];
    for (const playerID of game.players.map((_, seat) => String(seat))) {
      const joined = await lobby.joinMatch(game.id, matchID, { playerID, playerName: playerID });
      seats.push(connect(playerID, joined.playerCredentials));
    }
    await until(() => seats.forEach(({ client }) => expect(client.getState()).not.toBeNull()));
    seats[0].client.moves.act('deal');
    await caughtUp(seats, 0);
    return seats;
  }

  return { server, lobby, matchID, stored, connect, seatAndDeal };
}

const caughtUp = (clients, actionCount) =>
  until(() => clients.forEach(({ view }) => expect(view()?.actionCount).toBe(actionCount)));

describe.each(games)('$name', { timeout: 60_000 }, (game) => {
  const bot = heuristicBot(game);

  it('finishes, and no frame to a player, a spectator or a rejoiner holds a hidden card', async () => {
    const room = await openRoom(game, game === spaceStationEscape ? { refillHands: true } : {});
    expect(room.server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const seats = await room.seatAndDeal();
    const everyone = [...seats, room.connect()];

    for (let count = 0; ; count++) {
      // Joining again sends the whole log and the initial state.
      if (count === 1 || count === 3) {
        everyone.push(
          room.connect(),
          ...seats.map((seat) => room.connect(seat.playerID, seat.credentials)),
        );
      }
      await caughtUp(everyone, count);
      const { state } = room.stored().G;
      for (const { viewer, view, frames } of everyone) {
        const allowed = game.view(state, viewer);
        const playedAces = (allowed.collapsed ?? []).map((suit) => `A${suit[0].toUpperCase()}`);
        const known = [...cardsIn(allowed), ...playedAces];
        expect(view()).toEqual(allowed);
        expect(cardsIn(frames.splice(0)).filter((card) => !known.includes(card))).toEqual([]);
      }
      const mover = seats.find(({ view }) => view().legalMoves.length > 0);
      if (!mover) break;
      // The first move is a secret one: a discard, or a commitment of several cards.
      mover.client.moves.act(
        count === 0 ? mover.view().legalMoves.at(-1) : bot(mover.view(), Math.random),
      );
    }

    const outcome = game.outcome(room.stored().G.state);
    expect(outcome).not.toBeNull();
    for (const { client } of everyone) expect(client.getState().ctx.gameover).toEqual(outcome);
    expect(cardsIn(await room.lobby.getMatch(game.id, room.matchID))).toEqual([]);
  });

  it('is changed by no illegal action, and lives on', async () => {
    const room = await openRoom(game);
    const [first, ...others] = await room.seatAndDeal();
    const before = room.stored().G.state;
    const [legal] = first.view().legalMoves;
    const [stranger] = others[0].view().hand;
    for (const sent of [null, 'deal', {}, { ...legal, card: stranger, own: [stranger] }]) {
      first.client.moves.act(sent);
    }
    // A socket's messages are taken in order, so this one comes after them all.
    first.client.moves.act(legal);
    await caughtUp([first, ...others], 1);
    expect(room.stored().G.state).toEqual(game.reducer(before, legal));
  });

  it('lets no seat act for another, or end the game', async () => {
    const room = await openRoom(game);
    const [victim, forger] = await room.seatAndDeal();
    const before = room.stored();
    const [action] = victim.view().legalMoves;
    const { credentials } = forger;
    const send = (type, payload, outerSeat) =>
      forger.socket.emit(
        'update',
        { type, payload: { credentials, ...payload } },
        before._stateID,
        room.matchID,
        outerSeat,
      );

    send('MAKE_MOVE', { type: 'act', args: [action], playerID: '0' }, '1');
    send('MAKE_MOVE', { type: 'act', args: [action], playerID: '0' }, '0');
    send('GAME_EVENT', { type: 'endGame', args: [{ winners: [] }], playerID: '1' }, '1');
    forger.socket.emit('update', null);
    // Honestly labelled, this one reaches the rules, and its refusal is answered with an update.
    forger.frames.length = 0;
    forger.client.moves.act(action);
    await until(() => expect(forger.frames.map(([type]) => type)).toContain('update'));

    const own = victim.view().legalMoves.at(-1);
    victim.client.moves.act(own);
    await caughtUp([victim, forger], 1);
    expect(room.stored().G.state).toEqual(game.reducer(before.G.state, own));
    expect(room.stored().ctx.gameover).toBeUndefined();
  });

  it('shows a seat to nobody without its credentials, even one who came first', async () => {
    const room = await openRoom(game);
    const early = room.connect('0');
    await until(() => expect(early.socket.connected).toBe(true));
    const seats = await room.seatAndDeal();
    const late = room.connect('0', seats[1].credentials);
    await until(() => expect(late.socket.connected).toBe(true));
    seats[0].client.moves.act(seats[0].view().legalMoves[0]);
    await caughtUp(seats, 1);
    expect([early.frames, late.frames]).toEqual([[], []]);
  });

  it.each([{ seed: 1 }, { rules: { nonsense: true } }])(
    'refuses the lobby data %j',
    async (setupData) => {
      const { lobby } = await openRoom(game);
      await expect(
        lobby.createMatch(game.id, { numPlayers: game.players.length, setupData }),
      ).rejects.toThrow('400');
    },
  );
});

it('counts both of two commitments that are sent at once', { timeout: 60_000 }, async () => {
  const room = await openRoom(spaceStationEscape);
  const seats = await room.seatAndDeal();
  const actions = seats.map(({ view }) => view().legalMoves[1]);
  seats.forEach(({ client }, seat) => client.moves.act(actions[seat]));
  await caughtUp(seats, 2);
  const [{ players }] = seats[0].view().results;
  expect([players.agent.own, players.scientist.own]).toEqual(actions.map(({ own }) => own));
});
