import fc from 'fast-check';
import { expect, it } from 'vitest';
import { goofspiel } from '../../src/classics/goofspiel';
import { holdem } from '../../src/classics/holdem';
import { crisisIn4D, fullDeck, spaceStationEscape, variantOf } from '../../src';
import { advanceRoom } from '../../src/room';
import { viaJson } from '../support/helpers';
import { testSeed } from '../support/play';
import { takings } from '../support/rounds';
import { crowdAt } from './crowd';
import { narrowCrisis, standoff } from './games';
import { hostOf } from './host';

const numRuns = Number(process.env.ROOM_RUNS ?? 3);
const types = [
  'look',
  'leave',
  'sit',
  'stand',
  'bot',
  'start',
  'act',
  'resign',
  'undo',
  'decline',
  'rematch',
];
const at = (items, number) => items[number % items.length];

/** A request by someone who goes by what they last saw. */
function requestOf(game, seen, type, number) {
  const { view, revision = 0, seats = {} } = seen ?? {};
  const asked = Object.values(seats).find(({ undo }) => undo !== null)?.undo;
  const own = {
    look: { name: `name ${number}` },
    sit: { seat: at(game.players, number) },
    bot: { seat: at(game.players, number), level: at(['easy', 'normal', null], number >> 2) },
    act: { action: at(view?.legalMoves ?? [], number) ?? null },
    undo:
      number % 4 === 0
        ? {}
        : { actionCount: asked ?? Math.max(0, (view?.actionCount ?? 0) - (number % 4)) },
  };
  return { type, revision, ...own[type] };
}

function run(game, options, peopleCount, steps) {
  const crowd = crowdAt(game, options);
  const { people, seen } = crowd;
  const sent = [];
  const write = (person, type, number) => {
    sent.push([person, requestOf(game, seen.get(person), type, number)]);
    return sent.at(-1);
  };
  const deal = () => {
    for (const person of people) crowd.send(person, { type: 'look' });
    for (const [index, person] of people.slice(0, peopleCount).entries())
      if (!crowd.seatOf.has(person))
        crowd.send(person, { type: 'sit', seat: at(game.players, index) });
    for (const seat of game.players)
      if (crowd.seatOf.size === 0) crowd.send(people[0], { type: 'sit', seat });
    const [first] = crowd.seatOf.keys();
    for (const seat of game.players) crowd.send(first, { type: 'bot', seat, level: 'easy' });
    crowd.send(first, { type: 'start' });
    crowd.receiveAll();
  };
  const moverAt = (number) =>
    at(
      people.filter((each) => seen.get(each)?.view?.legalMoves.length > 0),
      number,
    );
  const deeds = {
    play(_, number) {
      crowd.receiveAll();
      if (moverAt(number)) crowd.send(...write(moverAt(number), 'act', number));
      else crowd.wake();
    },
    ask: (person, number) => crowd.send(...write(person, at(types, number), number >> 4)),
    agree(_, number) {
      for (const person of people) {
        crowd.receiveAll();
        crowd.send(
          ...write(person, seen.get(person)?.result && number % 2 ? 'rematch' : 'undo', number),
        );
      }
    },
    delay: (person, number) =>
      write(moverAt(number) ?? person, at(['act', 'act', 'undo', 'decline'], number), number >> 2),
    repeat: (_, number) => sent.length > 0 && crowd.send(...at(sent.slice(-12), number)),
    steal: (person, number) => sent.length > 0 && crowd.send(person, viaJson(at(sent, number)[1])),
    forge(person, number) {
      const sender = moverAt(number) ?? person;
      const request = requestOf(game, seen.get(sender), 'act', number);
      const card = at(fullDeck, number);
      const { action, revision } = request;
      const forged = [
        { action: { ...action, player: at(game.players, number >> 2) } },
        {
          action: {
            ...action,
            ...(action?.card && { card }),
            ...(action?.cards && { cards: [card] }),
          },
        },
        { revision: Math.max(0, revision + (number % 7) - 3) },
      ];
      crowd.send(sender, { ...request, ...at(forged, number) });
    },
    receive: (_, number) => crowd.receive(number, number % 3 === 0),
    wait: (_, number) => crowd.wait(number * 100),
    restart: (_, number) => crowd.restart(number * 1000),
  };
  for (const [index, [deed, who, number]] of steps.entries()) {
    if (index === 8) deal();
    deeds[deed](at(people, who), number);
  }
  expect(crowd.isDealt()).toBe(true);
  expect(crowd.finish()).not.toBeNull();
}

const weights = {
  play: 8,
  ask: 5,
  agree: 1,
  delay: 2,
  repeat: 4,
  steal: 1,
  forge: 1,
  receive: 2,
  wait: 2,
  restart: 1,
};
const deed = fc.constantFrom(
  ...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)),
);
const number = fc.noBias(fc.nat(999));
const steps = fc.array(fc.tuple(fc.noBias(deed), number, number), {
  minLength: 9,
  maxLength: 90,
  size: 'max',
});
const options = fc.record({
  seed: fc.nat(),
  turnSeconds: fc.constantFrom(30, 60, undefined),
  botSeconds: fc.constantFrom(0, 1),
  onTimeout: fc.constantFrom('stand-in', 'forfeit'),
});
const cautious = variantOf(holdem(3), {
  id: 'cautious',
  moves: (_, moves) => [...moves.slice(0, -1).slice(0, 2), moves.at(-1)],
});

it.each([crisisIn4D, spaceStationEscape, narrowCrisis, goofspiel, cautious, standoff(), takings()])(
  'keeps the secrets and the moves of $id, and can finish, whatever people and the network do',
  (game) => {
    const peopleCount = fc.noBias(fc.integer({ min: 1, max: game.players.length }));
    fc.assert(
      fc.property(options, peopleCount, steps, (...given) => run(game, ...given)),
      { numRuns, seed: testSeed },
    );
  },
  600_000,
);

it.each([crisisIn4D, spaceStationEscape, holdem(3)])('never throws at a request in $id', (game) => {
  const { room, seen } = hostOf(game).start();
  const [player] = game.activePlayers(game.setup({ seed: 1 }));
  const junk = fc.anything({
    withBigInt: true,
    withMap: true,
    withNullPrototype: true,
    withSparseArray: true,
    maxDepth: 2,
  });
  const or = (...values) => fc.oneof(fc.constantFrom(...values), junk);
  const [move] = seen[player].view.legalMoves;
  const card = or(...fullDeck);
  const action = fc.record({
    type: or(move.type, 'raise'),
    player: or(player),
    card,
    cards: fc.oneof(fc.array(card), junk),
    to: junk,
  });
  const request = fc.record({
    type: fc.constantFrom(...types, 'act', 'act', 'act'),
    revision: or(room.revision),
    name: junk,
    seat: or(player),
    level: or('easy'),
    actionCount: or(0),
    action: fc.oneof(action, junk),
  });
  fc.assert(
    fc.property(fc.oneof(junk, request, request), (given) => {
      const step = advanceRoom(game, room, player, given, 2000);
      const update = step.deliveries.find(({ to }) => to === player)?.update;
      if (update?.refusal) expect(step.room).toBe(room);
      expect(viaJson(step)).toEqual(step);
    }),
    { numRuns: 100 * numRuns, seed: testSeed },
  );
});
