// What the server recipe stores for a match, and how that changes.
import { type Game, type Match, matchResult, saveMatch } from 'standard-deck-rules';
import { freshTurns, nextTurns, type Turns } from './turns.js';

/** A player's wish to go back, which waits for the others to wish the same. */
export interface UndoRequest {
  readonly player: string;
  readonly actionCount: number;
  /** Whether some unseen cards cannot be dealt again, so that the same ones would come. */
  readonly sameCards: boolean;
}

/** Plain JSON, and secret. */
export interface Room {
  readonly gameId: string;
  readonly save: string;
  /** Grows with every change. An `actionCount` would repeat after an undo. */
  readonly revision: number;
  /** The match's number of actions at each revision. */
  readonly actionCounts: readonly number[];
  /** The revisions at which the match last changed, and was last rewound. */
  readonly changedAt: number;
  readonly undoneAt: number;
  readonly turns: Turns;
  /** When each active player's time is up, by the host's clock. */
  readonly deadlines: Readonly<Record<string, number>>;
  /** Any change to the match drops them. */
  readonly undoRequests: readonly UndoRequest[];
}

/** A room, with its game and its match loaded. */
export interface Table {
  readonly room: Room;
  readonly game: Game;
  readonly match: Match;
}

function deadlinesOf(
  game: Game,
  match: Match,
  deadlineOf: (player: string) => number | undefined,
): Room['deadlines'] {
  const deadlines: Record<string, number> = {};
  for (const player of matchResult(game, match) ? [] : game.activePlayers(match.state)) {
    const deadline = deadlineOf(player);
    if (deadline !== undefined) deadlines[player] = deadline;
  }
  return deadlines;
}

/** `due` is the deadline of a turn that begins now, if turns have one. */
export const newRoom = (game: Game, match: Match, due?: number): Room => ({
  gameId: game.id,
  save: saveMatch(game, match),
  revision: 0,
  actionCounts: [match.actions.length],
  changedAt: 0,
  undoneAt: 0,
  turns: freshTurns(game, 0),
  deadlines: deadlinesOf(game, match, () => due),
  undoRequests: [],
});

const nextRevision = (room: Room, match: Match): Room => ({
  ...room,
  revision: room.revision + 1,
  actionCounts: [...room.actionCounts, match.actions.length],
});

/** The table one revision on, with these requests. Turns and their deadlines run on. */
export const withRequests = (table: Table, undoRequests: readonly UndoRequest[]): Table => ({
  ...table,
  room: { ...nextRevision(table.room, table.match), undoRequests },
});

/** The table one revision on, where the match has become `next`. */
export function withMatch({ room, game, match }: Table, next: Match, due?: number): Table {
  const revision = room.revision + 1;
  const actors = next.actions.slice(match.actions.length).map(({ player }) => player);
  const isUndo = next.actions.length < match.actions.length;
  const turns = isUndo
    ? freshTurns(game, revision)
    : nextTurns(game, room.turns, match.state, actors, revision);
  const deadlines = deadlinesOf(game, next, (player) =>
    turns[game.players.indexOf(player)] === revision ? due : room.deadlines[player],
  );
  return {
    game,
    match: next,
    room: {
      ...nextRevision(room, next),
      save: saveMatch(game, next),
      changedAt: revision,
      undoneAt: isUndo ? revision : room.undoneAt,
      turns,
      deadlines,
      undoRequests: [],
    },
  };
}

export const isRevisionOf = (room: Room, seen: unknown): seen is number =>
  typeof seen === 'number' && Number.isInteger(seen) && seen >= 0 && seen <= room.revision;

/** The players who have not forfeited. */
export const presentIn = (game: Game, { forfeits = [] }: Match): readonly string[] =>
  game.players.filter((player) => !forfeits.some((forfeit) => forfeit.player === player));
