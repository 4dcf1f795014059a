import type { Engine } from '../core/engine/engine';
import type { GameAction, GameState, Outcome } from '../core/types';
import type { Forfeit } from '../match/types';
import type { Redeal } from '../match/undo/undo';
import type { Play } from './play';
import type { Seat, StoredRoom } from './stored';
import type { RoomCode, RoomRefusal } from './types';

/** Something that each viewer is told of in their own way. */
export type Happening =
  | { readonly before: GameState; readonly action: GameAction; readonly after: GameState }
  | { readonly forfeit: Forfeit; readonly outcome: Outcome | null };

/** The making of a room's next revision. It is thrown away if the request is refused. */
export interface Change {
  readonly engine: Engine;
  readonly now: number;
  readonly before: StoredRoom;
  /** A copy to change in place, which has the next revision. */
  readonly room: StoredRoom;
  readonly happenings: Happening[];
  /** Set by an undo. */
  redeal?: Redeal;
}

// These copies name each field, since a spread of a frozen object costs more than a built-in game's move.

function copyOfSeat(seat: Seat): Seat {
  const { person, name, level, isHere, isAway, turnRevision, turnBegan, undo, wantsRematch } = seat;
  return { person, name, level, isHere, isAway, turnRevision, turnBegan, undo, wantsRematch };
}

export function beginChange(engine: Engine, before: StoredRoom, now: number): Change {
  const seats: Record<string, Seat> = {};
  for (const player of engine.game.players) seats[player] = copyOfSeat(seatOf(before, player));
  const room = {
    format: before.format,
    game: before.game,
    revision: before.revision + 1,
    secret: before.secret,
    rules: before.rules,
    turnSeconds: before.turnSeconds,
    botSeconds: before.botSeconds,
    onTimeout: before.onTimeout,
    seats,
    spectators: before.spectators,
    dealRevision: before.dealRevision,
    undoRevision: before.undoRevision,
    play: before.play,
  };
  return { engine, now, before, room, happenings: [] };
}

export function seatOf({ seats }: StoredRoom, player: string): Seat {
  return seats[player] as Seat;
}

export function playerOf({ seats }: StoredRoom, person: string): string | undefined {
  return Object.keys(seats).find((player) => seats[player]?.person === person);
}

/** The match that people may see: there is none before the deal. */
export function dealtPlay({ dealRevision, play }: StoredRoom): Play | null {
  return dealRevision === null ? null : play;
}

/** Ends the handling of a request that changes nothing. Any other error is the game's own. */
export class Refused extends Error {
  constructor(readonly refusal: RoomRefusal) {
    super(refusal.message);
  }
}

export function refuse(code: RoomCode, message: string): never {
  throw new Refused({ code, message });
}
