import type { Engine } from '../core/engine/engine';
import { endingWith } from '../core/forfeit/events';
import type { GameEvent, GameView } from '../core/types';
import { resultOf } from '../match/forfeit';
import { endsRound, roundEndOf } from '../ui/round-end';
import { type Change, dealtPlay, type Happening, playerOf } from './change';
import { duesOf, isWaiting } from './clocks';
import { logOf } from './play';
import type { Seat, StoredRoom } from './stored';
import type { Delivery, RoomRefusal, RoomSeat, RoomUpdate } from './types';

// Each update is built from what its viewer may know, and never by deleting from the room.

type News = Pick<RoomUpdate, 'since' | 'events' | 'roundEnd'>;
type Public = Omit<RoomUpdate, keyof News | 'viewer' | 'view'>;

function seatAsSeen({ person, name, level, isHere, isAway, undo, wantsRematch }: Seat): RoomSeat {
  const holder = person !== null ? 'person' : level ? 'bot' : 'nobody';
  return { holder, name, level, isHere, isAway, undo, wantsRematch };
}

function publicPartOf(engine: Engine, room: StoredRoom, now: number): Public {
  const play = dealtPlay(room);
  const seats: Record<string, RoomSeat> = {};
  for (const [player, seat] of Object.entries(room.seats)) seats[player] = seatAsSeen(seat);
  const deadlines: Record<string, number> = {};
  for (const { player, at, level } of duesOf(room)) if (!level) deadlines[player] = at;
  return {
    game: room.game,
    revision: room.revision,
    rules: room.rules,
    seats,
    spectators: room.spectators.length,
    now,
    deadlines,
    isWaiting: isWaiting(room),
    result: play && resultOf(engine, play),
  };
}

function viewOf({ game }: Engine, room: StoredRoom, viewer: string): GameView | null {
  const play = dealtPlay(room);
  return play && game.view(play.state, viewer);
}

function wholeLog(engine: Engine, room: StoredRoom, viewer: string): News {
  const play = dealtPlay(room);
  return { since: null, events: play ? logOf(engine, play, viewer) : [], roundEnd: null };
}

function eventsOf(engine: Engine, happening: Happening, viewer: string): readonly GameEvent[] {
  if ('action' in happening) return engine.game.events(happening.before, happening.action, viewer);
  const { player, cause } = happening.forfeit;
  // A game written by hand could not word the events of a forfeit.
  return engine.internals
    ? endingWith([{ type: 'forfeited', player, cause }], happening.outcome)
    : [];
}

function newsOf({ engine, before, happenings }: Change, viewer: string): News {
  const events: GameEvent[] = [];
  let roundEnd: GameView | null = null;
  for (const happening of happenings) {
    const own = eventsOf(engine, happening, viewer);
    events.push(...own);
    if ('action' in happening && own.some(endsRound))
      roundEnd ??= roundEndOf(engine.game, happening.before, happening.action, viewer);
  }
  return { since: before.revision, events, roundEnd };
}

/** An update for each person in the room. One who is `looking`, or was not there before, is told everything. */
export function tellEveryone(change: Change, looking?: string): Delivery[] {
  const { engine, before, room, now, redeal } = change;
  const shared = { ...publicPartOf(engine, room, now), ...(redeal && { redeal }) };
  const isNewPlay = room.dealRevision !== before.dealRevision;
  const wasHere = new Set(peopleHere(before).map(([person]) => person));
  // All spectators are told the same.
  const made = new Map<string, RoomUpdate>();
  return peopleHere(room).map(([to, viewer]) => {
    const isWhole = isNewPlay || to === looking || !wasHere.has(to);
    const key = `${String(isWhole)} ${viewer}`;
    const update = made.get(key) ?? {
      ...shared,
      viewer,
      view: viewOf(engine, room, viewer),
      ...(isWhole ? wholeLog(engine, room, viewer) : newsOf(change, viewer)),
    };
    made.set(key, update);
    return { to, update };
  });
}

function peopleHere({ seats, spectators }: StoredRoom): (readonly [string, string])[] {
  const people = Object.entries(seats).flatMap(([player, { person, isHere }]) =>
    person !== null && isHere ? [[person, player] as const] : [],
  );
  return [...people, ...spectators.map(({ person }) => [person, 'spectator'] as const)];
}

/** The answer to a request that changed nothing. Only a `look` is told the whole log. */
export function tellSender(
  { engine, before: room, now }: Change,
  to: string,
  { isLooking = false, refusal }: { isLooking?: boolean; refusal?: RoomRefusal },
): Delivery {
  const viewer = playerOf(room, to) ?? 'spectator';
  const update = {
    ...publicPartOf(engine, room, now),
    viewer,
    view: viewOf(engine, room, viewer),
    ...(isLooking
      ? wholeLog(engine, room, viewer)
      : { since: room.revision, events: [], roundEnd: null }),
    ...(refusal && { refusal }),
  };
  return { to, update };
}
