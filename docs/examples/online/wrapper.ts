import type { Game as BoardgameGame } from 'boardgame.io';
import {
  type Game,
  type GameEvent,
  type GameState,
  type GameView,
  isRulesError,
  type SetupOptions,
} from 'standard-deck-rules';

/** What the server keeps as `G`. */
export interface Secrets {
  readonly rules: SetupOptions['rules'];
  /** `null` until the deal: boardgame.io sends every client the initial `G`, unfiltered. */
  readonly state: GameState | null;
  /** The last action's events, for each viewer. */
  readonly events: Readonly<Record<string, readonly GameEvent[]>>;
}

/** What a client gets as `G`. */
export interface Seen {
  readonly view: GameView | null;
  readonly events: readonly GameEvent[];
}

/** Lobby data is public, so it may carry rules, and never a seed or a deck. */
type SetupData = Pick<SetupOptions, 'rules'> | undefined;

/**
 * Any game of the library as a boardgame.io game. Seat `'0'` is the first of `game.players`.
 * It has one move: `act('deal')` to begin, and `act(action)` from then on.
 */
export function forBoardgameIo(
  game: Game,
): BoardgameGame<Secrets, Record<string, unknown>, SetupData> {
  const viewerAt = (playerID: string | null): string =>
    game.players.find((_, seat) => String(seat) === playerID) ?? 'spectator';

  function advance(
    { rules, state }: Secrets,
    player: string,
    sent: unknown,
  ): Secrets | 'INVALID_MOVE' {
    if (state === null) {
      return sent === 'deal' ? { rules, state: game.setup({ rules }), events: {} } : 'INVALID_MOVE';
    }
    const action = game.parseAction(sent, player);
    const viewers = [...game.players, 'spectator'];
    return {
      rules,
      state: game.reducer(state, action),
      events: Object.fromEntries(
        viewers.map((viewer) => [viewer, game.events(state, action, viewer)]),
      ),
    };
  }

  return {
    name: game.id,
    minPlayers: game.players.length,
    maxPlayers: game.players.length,
    disableUndo: true,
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

    setup: (_, data) => ({ rules: data?.rules ?? {}, state: null, events: {} }),

    moves: {
      act: {
        client: false, // A client has no state to run it on.
        redact: true, // The log would show its cards to everyone.
        ignoreStaleStateID: true, // The second of two simultaneous commitments must count.
        move({ G, playerID }, sent: unknown) {
          try {
            return advance(G, viewerAt(playerID), sent);
          } catch (error) {
            // A move that throws takes the whole server down.
            if (!isRulesError(error)) console.error(error);
            return 'INVALID_MOVE';
          }
        },
      },
    },

    endIf: ({ G }) => (G.state && game.outcome(G.state)) ?? undefined,

    playerView({ G, playerID }): Seen {
      const viewer = viewerAt(playerID);
      return { view: G.state && game.view(G.state, viewer), events: G.events[viewer] ?? [] };
    },
  };
}
