// People on a bad network, at a room whose every step is checked against what they have asked for.
import { expect } from 'vitest';
import { isOut, matchLog, matchResult } from '../../src';
import { advanceRoom, createRoom, followRoom, matchIn, resumeRoom, wakeRoom } from '../../src/room';
import { roundEndOf } from '../../src/ui';
import { cardsNamedIn, viaJson } from '../support/helpers';

const secret = 'the-secret-seed';
const same = (actual, expected) => expect(JSON.stringify(actual)).toBe(JSON.stringify(expected));

export function crowdAt(game, { seed, ...options }) {
  const people = [...game.players, 'guest'].map((_, index) => `private-id-${index}`);
  let room = createRoom(game, { ...options, seed: `${secret}-${seed}` });
  let match = null;
  let now = 0;
  let wakeAt = null;
  let latest = null;
  /** How many deals and undos there have been. */
  let epoch = 0;
  const seatOf = new Map();
  /** The count that each seat has asked to go back to, since the last deal, decline or action. */
  let asks = new Map();
  /** What each would know on a perfect network, and does know on this one. */
  const [ideal, seen] = [new Map(), new Map()];
  /** For each revision, the epoch and the actions then. */
  const past = [{ epoch, actions: [] }];
  const inFlight = [];
  const answered = new Set();

  /** Takes a step on the kept room, and the same on one from JSON. */
  function step(call, person?, request?) {
    const text = JSON.stringify(room);
    const result = call(room);
    expect(viaJson(call(JSON.parse(text)))).toEqual(viaJson(result));
    same(room, JSON.parse(text));
    expect(result.room.revision - room.revision).toBe(result.room === room ? 0 : 1);

    const own = result.deliveries.find(({ to }) => to === person)?.update;
    const accepted = own && !own.refusal ? request : null;
    const before = match;
    const hasChanged = result.room !== room;
    ({ room, wakeAt } = result);
    if (hasChanged) match = matchIn(game, room);
    noteSeats(before, person, accepted);
    checkMoves(before, seatOf.get(person), accepted, own);
    past[room.revision] = { epoch, actions: match?.actions ?? [] };
    for (const delivery of result.deliveries) checkDelivery(delivery, before, person, request);
    inFlight.push(...result.deliveries);
    return own;
  }

  function noteSeats(before, person, request) {
    if (!['sit', 'stand', 'bot'].includes(request?.type)) return;
    expect(before).toBeNull();
    for (const [holder, seat] of seatOf)
      if (seat === request.seat || (holder === person && request.type !== 'bot'))
        seatOf.delete(holder);
    if (request.type === 'sit') seatOf.set(person, request.seat);
  }

  function checkMoves(before, seat, request, update) {
    if (!before) return;
    if (request?.type === 'undo') asks.set(seat, update.seats[seat].undo ?? match.actions.length);
    const isSameDeal =
      JSON.stringify([match.deck, match.shuffleKey]) ===
      JSON.stringify([before.deck, before.shuffleKey]);
    if (request?.type === 'rematch' && !update.result) {
      expect(matchResult(game, before)).not.toBeNull();
      beginEpoch();
    } else if (match.actions.length < before.actions.length) {
      checkConsent(before, Boolean(request));
      beginEpoch();
    } else {
      expect(isSameDeal).toBe(true);
      same(match.actions.slice(0, before.actions.length), before.actions);
      const added = match.actions.slice(before.actions.length);
      if (request?.type === 'act') checkAction(before, seat, request, added.shift());
      const leavers = (match.forfeits ?? []).map(({ player }) => player);
      // A request brings no move but its own, and those of seats that have forfeited.
      if (update) expect(added.filter(({ player }) => !leavers.includes(player))).toEqual([]);
    }
  }

  function beginEpoch() {
    epoch++;
    asks = new Map();
  }

  function checkConsent(before, isByRequest) {
    same(match.forfeits, before.forfeits);
    const leavers = (before.forfeits ?? []).map(({ player }) => player);
    const stillIn = [...seatOf.values()].filter(
      (seat) => !leavers.includes(seat) && !isOut(game, before.state, seat),
    );
    // A bot's move may have knocked some of them out.
    const agreed = stillIn.filter((seat) => asks.get(seat) >= match.actions.length);
    if (isByRequest) expect(agreed).toEqual(stillIn);
    else expect(asks.size).toBeGreaterThan(0);
  }

  function checkAction(before, seat, request, made) {
    expect(made).toEqual({ ...request.action, player: seat });
    expect(answered.has(request)).toBe(false);
    answered.add(request);
    const then = past[request.revision];
    const ownOf = ({ actions }) => actions.filter(({ player }) => player === seat).length;
    expect([then.epoch, ownOf(then)]).toEqual([epoch, ownOf(before)]);
    asks = new Map();
  }

  function checkDelivery({ to, update }, before, sender, request) {
    const { view, events, roundEnd, refusal, result, ...rest } = update;
    const viewer = seatOf.get(to) ?? 'spectator';
    expect(update.viewer).toBe(viewer);
    expect(JSON.stringify({ ...update, refusal: null })).not.toMatch(
      /private-id|the-secret|shuffleKey/,
    );
    expect(cardsNamedIn(rest)).toEqual([]);
    same(view, match && game.view(match.state, viewer));
    same(result, match && matchResult(game, match));
    if (refusal) {
      expect(to).toBe(sender);
      const known = cardsNamedIn([request, view]);
      expect(cardsNamedIn(refusal).filter((card) => !known.includes(card))).toEqual([]);
    }
    if (roundEnd) expect(roundEnd.viewer).toBe(viewer);
    if (roundEnd && update.since !== null && match.actions.length === before.actions.length + 1)
      same(roundEnd, roundEndOf(game, before.state, match.actions.at(-1), viewer));

    const known = followRoom(ideal.get(to), update);
    ideal.set(to, known);
    const log = match ? matchLog(game, match, viewer).flat() : [];
    if (known.shouldLook) same(events, []);
    else expect(known.log).toEqual(log);
    latest = update;
  }

  const crowd = {
    people,
    seen,
    seatOf,
    send(person, request) {
      const before = latest;
      const update = step(
        (given) => advanceRoom(game, given, person, request, now),
        person,
        request,
      );
      // Nothing but a move, a forfeit or a new deal changes the time that someone has.
      const isSameTurn =
        update &&
        before?.view &&
        past[before.revision].epoch === epoch &&
        before.view.actionCount === update.view.actionCount;
      for (const [seat, at] of Object.entries(isSameTurn ? before.deadlines : {}))
        if (update.revision - before.revision <= 1 && seat in update.deadlines)
          expect(update.deadlines[seat]).toBe(at);
      return update;
    },
    wait(milliseconds) {
      now += milliseconds;
      step((given) => wakeRoom(game, given, now));
    },
    wake: () => crowd.wait(Math.max(0, (wakeAt ?? now) - now)),
    restart(outage) {
      now += outage;
      room = viaJson(room);
      step((given) => resumeRoom(game, given, now));
    },
    /** Lets one update arrive, however old, and perhaps again later. */
    receive(place, isRepeated) {
      if (inFlight.length === 0) return;
      const [{ to, update }] = inFlight.splice(place % inFlight.length, 1);
      seen.set(to, followRoom(seen.get(to), update));
      if (isRepeated) inFlight.push({ to, update });
      const { view, log, shouldLook, revision } = seen.get(to);
      if (view && !shouldLook && revision === room.revision)
        expect(log).toEqual(matchLog(game, match, view.viewer).flat());
    },
    receiveAll() {
      while (inFlight.length > 0) crowd.receive(0, false);
    },
    isDealt: () => match !== null,
    /** Everyone comes back and plays on. The steps are unchecked, for speed. */
    finish() {
      const told = new Map();
      const keep = (result) => {
        ({ room, wakeAt } = result);
        for (const { to, update } of result.deliveries) told.set(to, update);
      };
      for (const person of people) keep(advanceRoom(game, room, person, { type: 'look' }, now));
      for (let moves = 0; moves < 3000 && !told.get(people[0]).result; moves++) {
        const [person, { view, revision } = {}] =
          [...told].find(([, each]) => each.view.legalMoves.length > 0) ?? [];
        if (person)
          keep(
            advanceRoom(
              game,
              room,
              person,
              { type: 'act', action: view.legalMoves[0], revision },
              now,
            ),
          );
        else keep(wakeRoom(game, room, (now = wakeAt)));
      }
      return matchResult(game, matchIn(game, viaJson(room)));
    },
  };
  return crowd;
}
