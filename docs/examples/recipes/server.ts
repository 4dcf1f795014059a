// The heart of a server for either game. Transport and authentication are yours.
import {
  advanceMatch,
  type Game,
  type GameEvent,
  type GameView,
  getGame,
  isRulesError,
  loadMatch,
  type Match,
  matchLog,
  type Refusal,
  saveMatch,
  type SetupOptions,
  startMatch,
} from 'standard-deck-rules';

export interface Room {
  readonly gameId: string;
  readonly save: string;
}

/** Your database. `replace` writes only if the room is still `expected`, and says whether it did. */
export interface Store {
  get(roomId: string): Promise<Room | undefined>;
  replace(roomId: string, expected: Room | undefined, next: Room): Promise<boolean>;
}

/** All that a viewer is ever sent. */
export interface Update {
  readonly view: GameView;
  readonly events: readonly GameEvent[];
}

export type Reply =
  { readonly refusal: Refusal } | { readonly updates: Readonly<Record<string, Update>> };

function gameFor(gameId: string): Game {
  const game = getGame(gameId);
  if (!game) throw new Error('No such game');
  return game;
}

async function open(
  store: Store,
  roomId: string,
): Promise<{ room: Room; game: Game; match: Match }> {
  const room = await store.get(roomId);
  if (!room) throw new Error('No such room');
  const game = gameFor(room.gameId);
  return { room, game, match: loadMatch(game, room.save) };
}

function updateFor(game: Game, match: Match, viewer: string, seen: number): Update {
  return {
    view: game.view(match.state, viewer),
    events: matchLog(game, match, viewer).slice(seen).flat(),
  };
}

/** Takes rules from the client, and never a seed or a deck. */
export async function createRoom(
  store: Store,
  roomId: string,
  gameId: string,
  rules?: SetupOptions['rules'],
): Promise<void> {
  const game = gameFor(gameId);
  const room = { gameId, save: saveMatch(game, startMatch(game, { rules })) };
  if (!(await store.replace(roomId, undefined, room))) throw new Error('That room exists');
}

/** For a client that joins or comes back. `seen` is the `actionCount` of its last view. */
export async function catchUp(
  store: Store,
  roomId: string,
  viewer: string,
  seen = 0,
): Promise<Update> {
  const { game, match } = await open(store, roomId);
  return updateFor(game, match, viewer, seen);
}

/** Takes an action from the authenticated `seat`. Send each of the updates to its viewer alone. */
export async function submit(
  store: Store,
  roomId: string,
  seat: string,
  sent: unknown,
  seen: number,
): Promise<Reply> {
  for (;;) {
    const { room, game, match } = await open(store, roomId);
    // A seat that has acted since the view it answers is resending: it only needs to catch up.
    if (match.actions.slice(seen).some((action) => action.player === seat)) {
      return { updates: { [seat]: updateFor(game, match, seat, seen) } };
    }
    let next: Match;
    try {
      next = advanceMatch(game, match, game.parseAction(sent, seat));
    } catch (error) {
      if (isRulesError(error)) return { refusal: { code: error.code, message: error.message } };
      throw error;
    }
    // Store before telling anyone. If another action got in first, try again after it.
    if (await store.replace(roomId, room, { ...room, save: saveMatch(game, next) })) {
      const viewers = [...game.players, 'spectator'];
      const updates = viewers.map((viewer) => [
        viewer,
        updateFor(game, next, viewer, match.actions.length),
      ]);
      return { updates: Object.fromEntries(updates) };
    }
  }
}
