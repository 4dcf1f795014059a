import type { Level } from '../bots/bot-for';
import type { Seed } from '../cards/random';
import type { GameTypes, SetupOptions, Viewer, ViewFor } from '../core/types';
import type { ErrorCode } from '../input/rules-error';
import type { Match, MatchResult } from '../match/types';
import type { Redeal } from '../match/undo/undo';

/**
 * A table and all that has happened at it, as plain JSON. It holds every secret, so keep it on the
 * host. Its other fields are private, and every later release will open it.
 *
 * @category Rooms
 */
export interface Room<T extends GameTypes = GameTypes> {
  /** The version of the stored form. */
  readonly format: 1;
  /** The game's id. */
  readonly game: T['id'];
  /** It grows by one with every change, so a store can compare and swap on it. */
  readonly revision: number;
}

/**
 * The options of {@link createRoom}. Give at most one of `rules`, `match` and `state`.
 *
 * @category Rooms
 */
export interface RoomOptions<T extends GameTypes = GameTypes> {
  /** The house rules of each deal. */
  readonly rules?: SetupOptions<T>['rules'];
  /** How long a person has for each action. Without it there is no clock. */
  readonly turnSeconds?: number | undefined;
  /** What happens when time runs out. By default a bot stands in, and nobody loses by the clock. */
  readonly onTimeout?: 'stand-in' | 'forfeit' | undefined;
  /** How long a bot waits before it moves, so that people can follow. By default 0. */
  readonly botSeconds?: number | undefined;
  /** A match to go on from. Nobody sees any of it before `start`. */
  readonly match?: Match<T> | undefined;
  /** A raw state to go on from. With no history, it cannot be undone, and a `look` gets no past events. */
  readonly state?: T['state'] | undefined;
  /** Makes the deals and the bots repeatable, for tests. Whoever guesses it knows every card. */
  readonly seed?: Seed | undefined;
}

/**
 * What a person may ask of a room.
 *
 * | Type | Meaning |
 * | --- | --- |
 * | `look` | Enter or come back, and be told everything. Whoever has no seat is a spectator. |
 * | `leave` | For the host to send when a person's last connection ends. A seat stays theirs. |
 * | `sit`, `stand` | Only before the deal. To sit in a second seat gives up the first. |
 * | `bot` | Someone seated gives an open seat to a bot before the deal, or with `level: null` opens it again. Until the deal, the seat of a person who has left counts as open for this. |
 * | `start` | Someone seated deals, once no seat is open. From then on a seat never changes hands. |
 * | `act` | Takes an action. A repeat, or an answer to an earlier turn, is `too-late`. |
 * | `resign` | Forfeits. Where others can play on, a bot plays the seat. |
 * | `undo` | Goes back to `actionCount` once every person still in the game has asked for the same. Without a count, it is to before the sender's last move. |
 * | `decline` | Drops every pending request for an undo, as any person's action does. A knocked-out player drops only their own. |
 * | `rematch` | After the end, deals a new match once every seated person has asked. |
 *
 * Someone who comes back with a whole log can give its revision as `since` in a `look`. If nothing has
 * happened in the match since then, the log is not replayed or sent again.
 *
 * `revision` is the last that the sender saw. `act` needs it. Send it with `resign`, `undo`, `decline` and
 * `rematch` too, and one that was delayed past an undo or a new deal changes nothing. Nor does an `undo`
 * that was delayed past a `decline` or a person's action.
 *
 * @category Rooms
 */
export type RoomRequest<T extends GameTypes = GameTypes> = { readonly revision?: number } & (
  | { readonly type: 'look'; readonly name?: string; readonly since?: number }
  | { readonly type: 'sit'; readonly seat: T['player'] }
  | { readonly type: 'bot'; readonly seat: T['player']; readonly level: Level | null }
  | { readonly type: 'act'; readonly action: T['action']; readonly revision: number }
  | { readonly type: 'undo'; readonly actionCount?: number }
  | { readonly type: 'leave' | 'stand' | 'start' | 'resign' | 'decline' | 'rematch' }
);

/**
 * Why a room refused a request, where the game's own codes do not say.
 *
 * | Code | The request |
 * | --- | --- |
 * | `malformed-request` | has the wrong shape, or a name that is too long |
 * | `room-full` | is from a spectator too many |
 * | `not-seated` | needs a seat, or is from a player who has forfeited |
 * | `seat-taken` | names a seat that is not open |
 * | `seat-open` | is `start` while a seat is open |
 * | `already-dealt`, `not-dealt` | comes after the deal, or before it |
 * | `too-late` | is a repeat, or answers an earlier turn or match |
 * | `cannot-undo` | goes to no earlier action, or past a forfeit |
 * | `not-over` | is `rematch` while the match is on |
 *
 * @category Rooms
 */
export type RoomCode =
  | 'malformed-request'
  | 'room-full'
  | 'not-seated'
  | 'seat-taken'
  | 'seat-open'
  | 'already-dealt'
  | 'not-dealt'
  | 'too-late'
  | 'cannot-undo'
  | 'not-over';

/**
 * Why a request was refused.
 *
 * @category Rooms
 */
export interface RoomRefusal {
  /** What to branch on. */
  readonly code: RoomCode | ErrorCode;
  /** One line of English, which may quote the request. Show it as text. */
  readonly message: string;
  /** Those of the game's refusal, if the game refused an action. */
  readonly details?: object;
}

/**
 * What everyone may know of a seat. It never has a person's id.
 *
 * @category Rooms
 */
export interface RoomSeat {
  /** Who has it. */
  readonly holder: 'nobody' | 'person' | 'bot';
  /** The name that its person gave. Show it as text. */
  readonly name: string | null;
  /** The level of its bot. */
  readonly level: Level | null;
  /** Whether its person is in the room: they have sent no `leave` since their last request. */
  readonly isHere: boolean;
  /** Whether its person ran out of time, so that a bot stands in until their next request. */
  readonly isAway: boolean;
  /** The count of actions that its person asks to go back to. */
  readonly undo: number | null;
  /** Whether its person has asked for a rematch. */
  readonly wantsRematch: boolean;
}

/**
 * What one person is told. Pass each to {@link followRoom}.
 *
 * @category Rooms
 */
export interface RoomUpdate<T extends GameTypes = GameTypes> {
  /** The game's id. */
  readonly game: T['id'];
  /** The room's revision. */
  readonly revision: number;
  /** The revision that `events` follow on from, or `null` if they are the whole log of the match. */
  readonly since: number | null;
  /** The person's seat, or `'spectator'`. */
  readonly viewer: Viewer<T>;
  /** The house rules of the match. */
  readonly rules: T['rules'];
  /** Each seat, in the order of the players. */
  readonly seats: Readonly<Record<T['player'], RoomSeat>>;
  /** How many people watch. */
  readonly spectators: number;
  /** The person's view, or `null` before the deal. */
  readonly view: ViewFor<T> | ViewFor<T, 'spectator'> | null;
  /** Whether the person has been knocked out. */
  readonly isOut: boolean;
  /** What the person saw happen. */
  readonly events: readonly T['event'][];
  /** If these events end a round, the view of that moment. If they end several, it is the last. */
  readonly roundEnd: T['view'] | null;
  /** The host's clock, which the `deadlines` go by. */
  readonly now: number;
  /** How long a person has for each action, or `null` if there is no clock. */
  readonly turnSeconds: number | null;
  /** When each person who is to act runs out of time. */
  readonly deadlines: Readonly<Partial<Record<T['player'], number>>>;
  /** Whether bots and clocks have stopped, because all the people are away or have left. */
  readonly isWaiting: boolean;
  /** How the match ended, or `null`. */
  readonly result: MatchResult<T> | null;
  /** Only after an undo: how many of the unseen cards it dealt again. */
  readonly redeal?: Redeal;
  /** Only for the sender of a request that was refused: why. */
  readonly refusal?: RoomRefusal;
}

/**
 * An update, and the one person who may be sent it.
 *
 * @category Rooms
 */
export interface Delivery<T extends GameTypes = GameTypes> {
  /** The person's id. */
  readonly to: string;
  /** What to send. */
  readonly update: RoomUpdate<T>;
}

/**
 * What a host does next: store the `room`, then send the `deliveries`, and set a timer.
 *
 * @category Rooms
 */
export interface RoomStep<T extends GameTypes = GameTypes> {
  /** The room now. If its `revision` is as before, nothing has changed, and there is nothing to store. */
  readonly room: Room<T>;
  /** After a change, one for each person in the room. */
  readonly deliveries: readonly Delivery<T>[];
  /** When to call {@link wakeRoom}, or `null` for never. It replaces any earlier time. */
  readonly wakeAt: number | null;
}

/**
 * A move that a bot is to make.
 *
 * @category Rooms
 */
export interface BotTurn<T extends GameTypes = GameTypes> {
  /** The bot's level. */
  readonly level: Level;
  /** Its view, which is as secret as its hand. */
  readonly view: ViewFor<T>;
}
