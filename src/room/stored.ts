import * as v from 'valibot';
import { type Level, levels } from '../bots/bot-for';
import { longestDeck } from '../cards/deck';
import { anyCard } from '../cards/schemas';
import type { Engine } from '../core/engine/engine';
import { forfeitFields } from '../core/forfeit/stored';
import { deepFreeze } from '../core/freeze';
import { checkAgreement } from '../core/schemas';
import type { GameTypes } from '../core/types';
import { isSameJson } from '../input/json';
import { fail, recoded } from '../input/rules-error';
import {
  finiteNumber,
  flag,
  listOf,
  oneOf,
  read,
  readBy,
  recordOf,
  type Schema,
  text,
  wholeNumber,
} from '../input/schema';
import { roomLimits } from './limits';
import type { Play } from './play';
import type { Room } from './types';

// Room format 1. Every later release must open it.

export interface Guest {
  readonly person: string;
  readonly name: string | null;
}

export interface Seat {
  person: string | null;
  name: string | null;
  level: Level | null;
  isHere: boolean;
  isAway: boolean;
  /** The revision of the seat's latest action or turn. An answer to an earlier one is late. */
  turnRevision: number;
  /** While the seat is to act, the time from which its clock runs. */
  turnBegan: number | null;
  undo: number | null;
  wantsRematch: boolean;
}

export interface StoredRoom extends Room {
  revision: number;
  readonly secret: string;
  readonly rules: GameTypes['rules'];
  readonly turnSeconds: number | null;
  readonly botSeconds: number;
  readonly onTimeout: 'stand-in' | 'forfeit';
  seats: Record<string, Seat>;
  spectators: readonly Guest[];
  /** The revision of the latest deal or undo, or `null` before the deal. */
  dealRevision: number | null;
  /** Before the deal, the match to go on from, if there is one. */
  play: Play | null;
}

export const openSeat: Readonly<Seat> = {
  person: null,
  name: null,
  level: null,
  isHere: false,
  isAway: false,
  turnRevision: 0,
  turnBegan: null,
  undo: null,
  wantsRematch: false,
};

export function shortText(least: number, most: number): Schema<string> {
  return v.custom<string>(
    (value) => typeof value === 'string' && value.length >= least && value.length <= most,
    `text of ${least} to ${most} characters`,
  );
}

export function seconds(least: number): Schema<number> {
  return v.custom<number>(
    (value) => typeof value === 'number' && value >= least && value <= roomLimits.seconds,
    `a number from ${least} to ${roomLimits.seconds}`,
  );
}

export const shortestTurn = 0.001;
export const timeoutRules = ['stand-in', 'forfeit'] as const;

function schemaOf(engine: Engine): Schema<StoredRoom> {
  const { id, players } = engine.game;
  const person = shortText(1, roomLimits.personLength);
  const name = v.nullable(shortText(1, roomLimits.nameLength));
  const count = wholeNumber(0);
  const forfeit = v.strictObject({
    ...forfeitFields(players),
    isAlone: v.exactOptional(oneOf([true] as const)),
  });
  const history = v.strictObject({
    deck: listOf(anyCard(), longestDeck),
    actions: v.custom<string>((value) => typeof value === 'string', 'text'),
    length: count,
  });
  const seat = v.strictObject({
    person: v.nullable(person),
    name,
    level: v.nullable(oneOf(levels)),
    isHere: flag(),
    isAway: flag(),
    turnRevision: count,
    turnBegan: v.nullable(finiteNumber()),
    undo: v.nullable(count),
    wantsRematch: flag(),
  });
  return v.strictObject({
    format: oneOf([1] as const),
    game: oneOf([id]),
    revision: count,
    secret: text(),
    rules: readBy((rules) => recoded('invalid-state', 'room: ', () => engine.readRules(rules))),
    turnSeconds: v.nullable(seconds(shortestTurn)),
    botSeconds: seconds(0),
    onTimeout: oneOf(timeoutRules),
    seats: recordOf(players, seat),
    spectators: listOf(v.strictObject({ person, name }), roomLimits.spectators),
    dealRevision: v.nullable(count),
    play: v.nullable(
      v.strictObject({
        state: readBy((state) =>
          recoded('invalid-state', 'room: ', () => engine.admitState(state)),
        ),
        actionCount: count,
        forfeits: listOf(forfeit, players.length),
        heirs: listOf(oneOf(players), players.length),
        history: v.nullable(history),
      }),
    ),
  });
}

interface Shelf {
  readonly schema: Schema<StoredRoom>;
  /** The rooms that the library made and froze, which need no second look. */
  readonly issued: WeakSet<object>;
}

const shelves = /* @__PURE__ */ new WeakMap<object, Shelf>();

function shelfOf(engine: Engine): Shelf {
  const shelf = shelves.get(engine.game) ?? { schema: schemaOf(engine), issued: new WeakSet() };
  shelves.set(engine.game, shelf);
  return shelf;
}

export function issueRoom(engine: Engine, room: StoredRoom): StoredRoom {
  shelfOf(engine).issued.add(deepFreeze(room));
  return room;
}

/** A valid, frozen room equal to `value`. Its history is proved only when that is read. */
export function admitRoom(engine: Engine, value: unknown): StoredRoom {
  const { schema, issued } = shelfOf(engine);
  if (issued.has(value as object)) return value as StoredRoom;
  const { format } = read(v.object({ format: wholeNumber(1) }), value, 'invalid-state', 'room');
  if (format > 1) {
    fail('invalid-state', `this room has format ${format}; open it with a later release`);
  }
  const room = read(schema, value, 'invalid-state', 'room');
  checkPeople(room);
  checkPlay(engine, room);
  return issueRoom(engine, room);
}

function checkPeople({ seats, spectators, revision, dealRevision }: StoredRoom): void {
  const all = Object.values(seats);
  const people = [...all, ...spectators].flatMap(({ person }) => person ?? []);
  checkAgreement('room.seats', new Set(people).size === people.length);
  for (const [player, seat] of Object.entries(seats)) {
    const holders = Number(seat.person !== null) + Number(seat.level !== null);
    const isHeld = dealRevision === null ? holders <= 1 : holders === 1;
    checkAgreement(`room.seats.${player}`, isHeld && seat.turnRevision <= revision);
  }
}

function checkPlay({ game }: Engine, { play, seats, revision, dealRevision }: StoredRoom): void {
  checkAgreement(
    'room.dealRevision',
    dealRevision === null || (!!play && dealRevision <= revision),
  );
  if (!play) return;
  const { history, state, forfeits } = play;
  checkAgreement('room.play.history', history?.actions.length === history?.length);
  const inState = state as { actionCount?: number; forfeits?: unknown };
  checkAgreement(
    'room.play.actionCount',
    (inState.actionCount ?? play.actionCount) === play.actionCount,
  );
  checkAgreement('room.play.forfeits', isSameJson(inState.forfeits ?? forfeits, forfeits));
  // A game written by hand may still list players after forfeits have ended its match.
  if (dealRevision === null || forfeits.length > 0) return;
  const active = game.activePlayers(state);
  for (const [player, { turnBegan }] of Object.entries(seats)) {
    checkAgreement(
      `room.seats.${player}.turnBegan`,
      (turnBegan !== null) === active.includes(player),
    );
  }
}
