import * as v from 'valibot';
import { levels } from '../bots/bot-for';
import { longestDeck } from '../cards/deck';
import { anyCard } from '../cards/schemas';
import type { Engine } from '../core/engine/engine';
import { forfeitFields } from '../core/forfeit/stored';
import { deepFreeze } from '../core/freeze';
import { checkAgreement } from '../core/schemas';
import type { GameState } from '../core/types';
import { isSameJson } from '../input/json';
import { fail, isRulesError, recoded, RulesError } from '../input/rules-error';
import {
  finiteNumber,
  flag,
  listOf,
  oneOf,
  read,
  recordOf,
  type Schema,
  wholeNumber,
} from '../input/schema';
import { type Fields, isRecord } from '../input/untrusted';
import { matchOf } from './history';
import { roomLimits } from './limits';
import { type Play, playersToAct } from './play';
import { reopenState, rulesOnOffer } from './reopen';
import {
  seconds,
  secretText,
  shortestTurn,
  shortText,
  type StoredRoom,
  timeoutRules,
} from './stored';

/** A room of the right shape, whose rules and state the game has yet to read. */
interface Shaped extends Omit<StoredRoom, 'rules' | 'play'> {
  readonly rules: Fields;
  readonly play: (Omit<Play, 'state'> & { readonly state: unknown }) | null;
}

function schemaOf(engine: Engine): Schema<Shaped> {
  const { id, players } = engine.game;
  const person = shortText(1, roomLimits.personLength);
  const isPlain = v.check(
    (each: string) => !/\p{Cc}/u.test(each),
    'text with no control character',
  );
  const name = v.nullable(v.pipe(shortText(1, roomLimits.nameLength), isPlain));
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
    secret: secretText(),
    rules: v.custom<Fields>(isRecord, 'object'),
    turnSeconds: v.nullable(seconds(shortestTurn)),
    botSeconds: seconds(0),
    onTimeout: oneOf(timeoutRules),
    seats: recordOf(players, seat),
    spectators: listOf(v.strictObject({ person, name }), roomLimits.spectators),
    dealRevision: v.nullable(count),
    undoRevision: count,
    play: v.nullable(
      v.strictObject({
        state: v.unknown(),
        actionCount: count,
        forfeits: listOf(forfeit, players.length),
        heirs: listOf(oneOf(players), players.length),
        history: v.nullable(history),
      }),
    ),
  });
}

interface Shelf {
  readonly schema: Schema<Shaped>;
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

const anyFormat = /* @__PURE__ */ v.object({ format: wholeNumber(1) });

/** A valid, frozen room equal to `value`. Its history is proved only when that is read. */
export function admitRoom(engine: Engine, value: unknown): StoredRoom {
  const { schema, issued } = shelfOf(engine);
  if (issued.has(value as object)) return value as StoredRoom;
  if (typeof value === 'string') fail('invalid-state', 'room is text; parse its JSON first');
  const { format } = read(anyFormat, value, 'invalid-state', 'room');
  if (format > 1) {
    fail('invalid-state', `this room has format ${format}; open it with a later release`);
  }
  const shaped = read(schema, value, 'invalid-state', 'room');
  const room = asDamage(() => readByGame(engine, shaped));
  checkPeople(room);
  checkPlay(engine, room);
  return issueRoom(engine, room);
}

/** The rules could read this state when it was stored, so even an error of their own means damage. */
function asDamage(work: () => StoredRoom): StoredRoom {
  try {
    return recoded('invalid-state', 'room: ', work);
  } catch (cause) {
    if (isRulesError(cause)) throw cause;
    const message = `room: the game's rules cannot read its state (${String(cause)})`;
    throw new RulesError('invalid-state', message, { cause });
  }
}

function readByGame(engine: Engine, room: Shaped): StoredRoom {
  const { play } = room;
  const rules = rulesOnOffer(engine, room.rules);
  if (!play) return Object.assign(room, { rules, play });
  const { history } = play;
  // A rule that both lack is one that the game has gained since.
  const played = isRecord(play.state) && isRecord(play.state.rules) ? play.state.rules : {};
  checkAgreement(
    'rules',
    Object.keys(rules).every((name) => name in room.rules || !(name in played)),
  );
  const prove = history
    ? (state: GameState): void => void matchOf(engine, { ...play, state }, history)
    : undefined;
  const state = reopenState(engine, play.state, room.rules, prove);
  return Object.assign(room, { rules, play: Object.assign(play, { state }) });
}

function checkPeople({ seats, spectators, revision, dealRevision }: StoredRoom): void {
  const people = spectators.map(({ person }) => person);
  for (const [player, seat] of Object.entries(seats)) {
    const { person, name, level, isHere, isAway, undo, wantsRematch } = seat;
    const hasPlayed = isAway || undo !== null || wantsRematch;
    const isHeld =
      person === null
        ? name === null && !isHere && !hasPlayed && (level !== null || dealRevision === null)
        : level === null && (!hasPlayed || dealRevision !== null);
    checkAgreement(`room.seats.${player}`, isHeld && seat.turnRevision <= revision);
    if (person !== null) people.push(person);
  }
  checkAgreement('room.seats', new Set(people).size === people.length);
}

function checkPlay(engine: Engine, room: StoredRoom): void {
  const { play, seats, revision, dealRevision, undoRevision } = room;
  checkAgreement(
    'room.dealRevision',
    dealRevision === null || (!!play && dealRevision <= revision),
  );
  checkAgreement('room.undoRevision', undoRevision <= revision);
  if (play) checkMatch(engine, play);
  const active = play && dealRevision !== null ? playersToAct(engine, play) : [];
  for (const [player, { turnBegan, undo }] of Object.entries(seats)) {
    const isTimed = turnBegan !== null;
    checkAgreement(`room.seats.${player}.turnBegan`, isTimed === active.includes(player));
    checkAgreement(`room.seats.${player}.undo`, undo === null || undo < (play?.actionCount ?? 0));
  }
}

function checkMatch(engine: Engine, play: Play): void {
  const { history, state, actionCount, forfeits, heirs } = play;
  checkAgreement('room.play.history', history?.actions.length === history?.length);
  // The state of a game written by hand is its own.
  if (!engine.internals) return;
  const inState = state as { actionCount?: number; forfeits?: unknown };
  checkAgreement('room.play.actionCount', inState.actionCount === actionCount);
  checkAgreement('room.play.forfeits', isSameJson(inState.forfeits ?? [], forfeits));
  const winners = engine.game.outcome(state)?.winners ?? [];
  checkAgreement('room.play.heirs', heirs.length === 0 || isSameJson(heirs, winners));
}
