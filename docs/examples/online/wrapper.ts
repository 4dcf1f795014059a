// Makes a boardgame.io game, for server.ts to host. It works round these habits of boardgame.io:
//
// - It sends every client the initial state unfiltered, and shows `setupData` in the lobby. So a
//   match starts undealt, and a move deals it, unseeded.
// - It logs each move's arguments for all. So the one move is redacted.
// - It drops the second of two simultaneous moves. So the move sets `ignoreStaleStateID`, and
//   itself refuses an action from an earlier turn.
// - It dies if a move throws. So a refused move returns `INVALID_MOVE`.
import type { Game as BoardgameGame, Plugin } from 'boardgame.io';
import {
  type GameTypes,
  type Game,
  type GameEvent,
  type GameState,
  isRulesError,
  type SetupOptions,
} from 'standard-deck-rules';
import { freshTurns, isLate, nextTurns, type Turns } from '../recipes/turns.js';

/** What the server keeps as `G`. */
export interface Secrets {
  readonly rules: SetupOptions['rules'];
  /** `null` until the deal: boardgame.io sends every client the initial `G`, unfiltered. */
  readonly state: GameState | null;
  /** The last action's events, for each seat and then for spectators. */
  readonly events: readonly (readonly GameEvent[])[];
  /** Counts the accepted moves, as boardgame.io's `_stateID` does. */
  readonly revision: number;
  readonly turns: Turns;
}

/** What a client gets as `G`. */
export interface Seen {
  readonly view: GameTypes['view'] | null;
  readonly events: readonly GameEvent[];
}

/** Lobby data is public, so it may carry rules, and never a seed or a deck. */
type SetupData = Pick<SetupOptions, 'rules'> | undefined;

/**
 * What clients call a game. boardgame.io puts the name into URLs and packets as it is, so whatever
 * has a meaning there is escaped: `gin rummy` is `gin~u0020rummy`. No two ids get the same name.
 */
export const lobbyName = ({ id }: Pick<Game, 'id'>): string =>
  id.replace(
    /[ #%,/?[\\\]\p{Cc}\p{Cs}]|^\.(?=\.?$)|~(?=u[\da-f]{4})/gu,
    (character) => `~u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A move's `G` is an immer draft, which is slow to read. This adds the plain one as `secrets`. */
const withoutDrafts: Plugin = {
  name: 'without-drafts',
  fnWrap:
    (move) =>
    (context, ...args) =>
      move(Object.assign({ secrets: context.G }, context), ...args),
};

/**
 * Any `Game` as a boardgame.io game. Seat `'0'` is the first of `game.players`.
 * It has one move: `act('deal')` to begin, and `act(action)` from then on. The server adds a second
 * argument, the `_stateID` that the client had seen.
 */
export function forBoardgameIo(
  game: Game,
): BoardgameGame<Secrets, Record<string, unknown>, SetupData> {
  const viewers = [...game.players, 'spectator'];
  const viewerAt = (playerID: string | null): string =>
    game.players.find((_, seat) => String(seat) === playerID) ?? 'spectator';

  function advance(G: Secrets, player: string, sent: unknown, seen: number): Secrets | null {
    const { rules, state } = G;
    const revision = G.revision + 1;
    if (state === null) {
      if (sent !== 'deal') return null;
      return { ...G, state: game.setup({ rules }), revision, turns: freshTurns(game, revision) };
    }
    if (seen > G.revision || isLate(game, G.turns, player, seen)) return null;
    const action = game.parseAction(sent, player);
    return {
      rules,
      state: game.reducer(state, action),
      // Frozen, so that immer does not search them for drafts.
      events: Object.freeze(viewers.map((viewer) => game.events(state, action, viewer))),
      revision,
      turns: nextTurns(game, G.turns, state, [player], revision),
    };
  }

  return {
    name: lobbyName(game),
    minPlayers: game.players.length,
    maxPlayers: game.players.length,
    disableUndo: true,
    plugins: [withoutDrafts],
    // The library decides who may act, so for boardgame.io everyone always may.
    // @ts-expect-error `null` is its `Stage.NULL`, which its types leave out.
    turn: { activePlayers: { all: null } },

    validateSetupData(data, numPlayers) {
      if (numPlayers !== game.players.length)
        return `${game.name} takes ${game.players.length} players`;
      if (Object.keys(data ?? {}).some((key) => key !== 'rules'))
        return 'setupData may hold only rules';
      try {
        game.setup({ rules: data?.rules });
        return undefined;
      } catch (error) {
        if (isRulesError(error)) return error.message;
        throw error;
      }
    },

    setup: (_, data) => ({
      rules: data?.rules ?? {},
      state: null,
      events: [],
      revision: 0,
      turns: [],
    }),

    moves: {
      act: {
        client: false, // A client has no state to run it on.
        redact: true, // The log would show its cards to everyone.
        ignoreStaleStateID: true, // The second of two simultaneous commitments must count.
        move({ secrets, playerID }, sent: unknown, seen?: number) {
          const G = secrets as Secrets;
          try {
            return advance(G, viewerAt(playerID), sent, seen ?? G.revision) ?? 'INVALID_MOVE';
          } catch (error) {
            // A move that throws takes boardgame.io's own server down.
            if (!isRulesError(error)) console.error(error);
            return 'INVALID_MOVE';
          }
        },
      },
    },

    endIf: ({ G }) => (G.state && game.outcome(G.state)) ?? undefined,

    playerView({ G, playerID }): Seen {
      const viewer = viewerAt(playerID);
      const events = G.events[viewers.indexOf(viewer)] ?? [];
      return { view: G.state && game.view(G.state, viewer), events };
    },
  };
}
