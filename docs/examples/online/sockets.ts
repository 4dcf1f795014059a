// Speaks to boardgame.io's socket client, in place of its own transport.
import type { Namespace, Socket } from 'socket.io';
import { type Game, isRulesError } from 'standard-deck-rules';
import * as v from 'valibot';
import type { Matches } from './matches.js';
import { packetsFor } from './messages.js';

export function answerSockets(namespace: Namespace, game: Game, matches: Matches): void {
  const packets = packetsFor(game);

  async function receive(socket: Socket, sent: unknown[]): Promise<void> {
    const parsed = v.safeParse(packets, sent, { abortEarly: true });
    if (!parsed.success) return;
    const packet = parsed.output;
    switch (packet[0]) {
      case 'sync': {
        const [, matchID, playerID = null, credentials = null] = packet;
        return matches.sync(socket, { matchID, playerID, credentials });
      }
      case 'update': {
        // The move names a seat too. Only the one that is authenticated counts.
        const [, { payload }, seen, matchID, playerID] = packet;
        const {
          args: [move],
          credentials,
        } = payload;
        const player = game.players[+playerID] as string;
        const action = move === 'deal' ? move : game.parseAction(move, player);
        return matches.act({ matchID, playerID, credentials }, action, seen);
      }
      case 'chat': {
        const [, matchID, message, credentials] = packet;
        return matches.chat({ matchID, playerID: message.sender, credentials }, message);
      }
    }
  }

  namespace.on('connection', (socket) => {
    // A client can emit `error`, and Node throws one that has no listener.
    socket.on('error', () => {});
    socket.on('disconnect', () => matches.leave(socket).catch(console.error));
    socket.onAny((...sent: unknown[]) =>
      receive(socket, sent).catch((error: unknown) => {
        if (isRulesError(error) && error.code !== 'invalid-state') return; // Not an action.
        // The server's own failure. The client reconnects, and sees where the match stands.
        console.error(error);
        socket.conn.close();
      }),
    );
  });
}
