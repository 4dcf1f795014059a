// Servers and clients on loopback, which last for one test.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { serve } from '../server';
import { forBoardgameIo, lobbyName } from '../wrapper';

const require = createRequire(import.meta.url);
const { Client, LobbyClient } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');

const cleanups = [];
export const afterTest = (cleanup) => cleanups.push(cleanup);
beforeEach(() => {
  // boardgame.io logs each move that it refuses.
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  vi.restoreAllMocks();
});

export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 2 });

export const caughtUp = (clients, actionCount) =>
  until(() => clients.forEach(({ view }) => expect(view()?.actionCount).toBe(actionCount)));

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'online-'));
  afterTest(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs `start.ts` in a process of its own. */
export async function spawnServer(game, port, folder) {
  const script = fileURLToPath(new URL('../start.ts', import.meta.url));
  const child = spawn(process.execPath, ['--import', 'tsx', script, game.id, port, folder], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), exited);
  afterTest(kill);
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  const url = await until(() => output.match(/http:\S+/)[0]);
  return { url, kill };
}

/** Every test client has the same address, so by default there is no limit to its rate. */
export async function startServer(game, options) {
  const server = await serve(game, { pointsPerSecond: 1e9, ...options });
  afterTest(server.stop);
  return server;
}

export const openRoom = async (game, rules) => roomOn(await startServer(game), game, rules);

export async function roomOn(server, game, rules = {}) {
  const lobby = new LobbyClient({ server: server.url });
  const numPlayers = game.players.length;
  const { matchID } = await lobby.createMatch(lobbyName(game), {
    numPlayers,
    setupData: { rules },
  });
  const stored = () => server.store.fetch(matchID, { state: true }).state;

  /** A client, with every frame that it is sent. */
  function connect(playerID, credentials) {
    const socketOpts = { forceNew: true, reconnectionDelay: 20, reconnectionDelayMax: 200 };
    const client = Client({
      game: forBoardgameIo(game),
      multiplayer: SocketIO({ server: server.url, socketOpts }),
      numPlayers,
      matchID,
      playerID,
      credentials,
      debug: false,
    });
    client.start();
    afterTest(() => client.stop());
    const { socket } = client.transport;
    const frames = [];
    socket.onAny((...frame) => frames.push(frame));

    /** A socket's packets are taken in order, so the echo of a chat comes after all before it. */
    async function heard() {
      const mark = String(Math.random());
      client.sendChatMessage(mark);
      await until(() => expect(client.chatMessages.map(({ payload }) => payload)).toContain(mark));
    }
    const viewer = game.players[playerID] ?? 'spectator';
    const view = () => client.getState()?.G.view;
    return { client, socket, frames, playerID, credentials, viewer, view, heard };
  }

  async function join(playerID) {
    const joined = await lobby.joinMatch(lobbyName(game), matchID, {
      playerID,
      playerName: playerID,
    });
    return connect(playerID, joined.playerCredentials);
  }

  async function seatAndDeal() {
    const seats = await Promise.all(game.players.map((_, seat) => join(String(seat))));
    await until(() => seats.forEach(({ client }) => expect(client.getState()).not.toBeNull()));
    seats[0].client.moves.act('deal');
    await caughtUp(seats, 0);
    return seats;
  }

  return { server, lobby, matchID, stored, connect, join, seatAndDeal };
}

/** Sends the first legal move of the first seat that has one, and returns it. */
export function move(seats) {
  const mover = seats.find(({ view }) => view().legalMoves.length > 0);
  const [action] = mover.view().legalMoves;
  mover.client.moves.act(action);
  return action;
}
