import type { Engine } from '../core/engine/engine';
import { endingWith } from '../core/forfeit/events';
import { isOut } from '../core/is-out';
import type { Steps } from '../core/steps';
import type { GameEvent, GameView } from '../core/types';
import { resultOf } from '../match/forfeit';
import { endsRound, roundEndOf } from '../ui/round-end';
import { type Change, dealtPlay, type Happening, playerOf, seatOf } from './change';
import { duesOf, isWaiting } from './clocks';
import type { Seat, StoredRoom } from './stored';
import type { Delivery, RoomRefusal, RoomSeat, RoomUpdate } from './types';
import { type News, wholeLog } from './whole-log';

// Each update is built from what its viewer may know, and never by deleting from the room.

type Public = Omit<RoomUpdate, keyof News | 'viewer' | 'view' | 'isOut'>;

/** Whose request is answered, and how. */
export interface Sender {
  readonly to: string;
  readonly isLooking?: boolean;
  /** The revision up to which they have the log. */
  readonly since?: number | undefined;
  readonly refusal?: RoomRefusal;
}

function seatAsSeen({ person, name, level, isHere, isAway, undo, wantsRematch }: Seat): RoomSeat {
  const holder = person !== null ? 'person' : level ? 'bot' : 'nobody';
  return { holder, name, level, isHere, isAway, undo, wantsRematch };
}

function publicPartOf(engine: Engine, room: StoredRoom, now: number): Public {
  const play = dealtPlay(room);
  const seats: Record<string, RoomSeat> = {};
  for (const player of engine.game.players) seats[player] = seatAsSeen(seatOf(room, player));
  const deadlines: Record<string, number> = {};
  for (const { player, at, level } of duesOf(room)) if (!level) deadlines[player] = at;
  return {
    game: room.game,
    revision: room.revision,
    rules: room.play ? engine.rulesOf(room.play.state) : room.rules,
    seats,
    spectators: room.spectators.length,
    turnSeconds: room.turnSeconds,
    now,
    deadlines,
    isWaiting: isWaiting(room),
    result: play && resultOf(engine, play),
  };
}

function updateOf(
  engine: Engine,
  room: StoredRoom,
  shared: Public,
  viewer: string,
  news: News,
): RoomUpdate {
  const state = dealtPlay(room)?.state;
  // Each field is named, since a spread would cost more than a built-in game's view.
  return {
    game: shared.game,
    revision: shared.revision,
    since: news.since,
    viewer,
    rules: shared.rules,
    seats: shared.seats,
    spectators: shared.spectators,
    turnSeconds: shared.turnSeconds,
    view: state ? engine.game.view(state, viewer) : null,
    isOut: !!state && viewer !== 'spectator' && isOut(engine.game, state, viewer),
    events: news.events,
    roundEnd: news.roundEnd,
    now: shared.now,
    deadlines: shared.deadlines,
    isWaiting: shared.isWaiting,
    result: shared.result,
  };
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
    if (!('action' in happening) || !engine.internals || !own.some(endsRound)) continue;
    // A built-in game's next state still shows the round, so the move need not be made again.
    roundEnd = engine.internals.book.plan
      ? roundEndOf(engine.game, happening.before, happening.action, viewer)
      : engine.game.view(happening.after, viewer);
  }
  return { since: before.revision, events, roundEnd };
}

/** An update for each person in the room. One who looks, or was not there before, is told everything. */
export function* tellEveryone(change: Change, sender?: Sender): Steps<Delivery[]> {
  const { engine, before, room, now, redeal } = change;
  const shared = publicPartOf(engine, room, now);
  const isNewPlay = room.dealRevision !== before.dealRevision;
  const tell = (viewer: string, news = newsOf(change, viewer)): RoomUpdate => {
    const update = updateOf(engine, room, shared, viewer, news);
    return redeal ? { ...update, redeal } : update;
  };
  const logFor = (viewer: string): Steps<News> => wholeLog(engine, room, viewer, sender?.since);
  const newcomer = sender && (sender.isLooking || !isInRoom(before, sender.to)) ? sender.to : null;
  const deliveries: Delivery[] = [];
  for (const player of engine.game.players) {
    const { person: to, isHere } = seatOf(room, player);
    if (to === null || !isHere) continue;
    const update =
      isNewPlay || to === newcomer ? tell(player, yield* logFor(player)) : tell(player);
    deliveries.push({ to, update: to === sender?.to ? withRefusal(update, sender) : update });
  }
  let forWatchers: RoomUpdate | undefined;
  for (const { person: to } of room.spectators) {
    const update =
      to === newcomer
        ? tell('spectator', yield* logFor('spectator'))
        : (forWatchers ??= tell('spectator', isNewPlay ? yield* logFor('spectator') : undefined));
    deliveries.push({ to, update });
  }
  return deliveries;
}

function isInRoom(room: StoredRoom, to: string): boolean {
  const player = playerOf(room, to);
  return player === undefined
    ? room.spectators.some(({ person }) => person === to)
    : seatOf(room, player).isHere;
}

function withRefusal(update: RoomUpdate, { refusal }: Sender): RoomUpdate {
  return refusal ? { ...update, refusal } : update;
}

/** The answer to a request that changed nothing. Only a `look` is told the whole log. */
export function* tellSender(
  { engine, before: room, now }: Change,
  sender: Sender,
): Steps<Delivery> {
  const { to, isLooking } = sender;
  const viewer = playerOf(room, to) ?? 'spectator';
  const news = isLooking
    ? yield* wholeLog(engine, room, viewer, sender.since)
    : { since: room.revision, events: [], roundEnd: null };
  const update = updateOf(engine, room, publicPartOf(engine, room, now), viewer, news);
  return { to, update: withRefusal(update, sender) };
}
