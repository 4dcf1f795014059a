// boardgame.io hosting the same rules, as fast as it can: its bare reducer with no client, store
// or transport, undo off, and the library's in-place rules working on a plain copy of the state,
// which spares them its draft's proxies.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');
const { original } = createRequire(require.resolve('boardgame.io/core'))('immer');
// The other build, so that the JIT optimises the peer's copy of the rules for the peer alone.
const { getGame } = require('../../dist/index.cjs');

export function hostOnPeer(id) {
  const { book } = getGame(id)[Symbol.for('standard-deck-rules/internals/0.4')];
  const game = {
    disableUndo: true,
    setup: (_, state) => state,
    turn: { activePlayers: ActivePlayers.ALL },
    moves: {
      act({ G }, action) {
        const table = book.storage.copy(original(G));
        if (book.play.refusal(table, action)) return INVALID_MOVE;
        book.play.apply(table, action);
        return table;
      },
    },
    endIf: ({ G }) => G.outcome ?? undefined,
  };
  const reducer = CreateGameReducer({ game });

  return {
    start: (state) =>
      InitializeGame({ game, numPlayers: book.players.length, setupData: structuredClone(state) }),

    play(start, random) {
      let state = start;
      while (state.ctx.gameover === undefined) {
        const { G } = state;
        const [player] = book.play.activePlayers(G);
        const moves = book.play.moves(G, player);
        const args = [moves[Math.floor(random() * moves.length)]];
        const playerID = String(book.players.indexOf(player));
        state = reducer(state, { type: 'MAKE_MOVE', payload: { type: 'act', args, playerID } });
      }
      return state.ctx.gameover;
    },
  };
}
