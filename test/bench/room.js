// What a room adds to a move. The room's time is set against the reducer, views and events that the
// same moves need, for a room that the host keeps and for one that it reads from JSON each time.
import { defineGame } from '../../dist/define.js';
import { createRandom, crisisIn4D, spaceStationEscape } from '../../dist/index.js';
import { advanceRoom, createRoom, matchIn } from '../../dist/room.js';
import { cpuMilliseconds, median, scaled } from './figures.js';

const players = ['north', 'east', 'south', 'west'];

/** A game with no end in sight, whose rules do little: in each round, all play out 13 cards. */
const treadmill = defineGame({
  id: 'treadmill',
  players,
  piles: { discards: 'everyone' },
  actions: { discard: { card: 'card' } },
  endings: ['tired'],
  longestGame: 10_000,
  deal(table) {
    for (const player of players) table.draw(table.players[player].hand, 13);
  },
  activePlayers: ({ piles }) => [players[piles.discards.length % players.length]],
  moves: (table, player) => table.players[player].hand.map((card) => ({ type: 'discard', card })),
  apply(table, { card }) {
    table.move(card, table.piles.discards);
    if (table.piles.discards.length < 52) return;
    table.endRound(() => 0);
    table.gather();
    this.deal(table);
  },
});

const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Up to `count` random moves with a person in each seat, after the first `skipped`. */
function recorded(game, seed, skipped, count) {
  const random = createRandom(seed);
  let room = createRoom(game, { seed, turnSeconds: 60 });
  for (const seat of game.players)
    ({ room } = advanceRoom(game, room, seat, { type: 'sit', seat }, 0));
  ({ room } = advanceRoom(game, room, game.players[0], { type: 'start' }, 0));
  let { state } = matchIn(game, room);
  const moves = [];
  for (let index = 0; index < skipped + count && !game.outcome(state); index++) {
    const legal = game.legalMoves(state);
    const action = legal[Math.floor(random() * legal.length)];
    const request = { type: 'act', action, revision: room.revision };
    if (index >= skipped) moves.push({ room, state, request });
    ({ room } = advanceRoom(game, room, action.player, request, 0));
    state = game.reducer(state, action);
  }
  return moves;
}

function bareMove(game, state, { action }) {
  const next = game.reducer(state, action);
  for (const viewer of game.players) {
    game.view(next, viewer);
    game.events(state, action, viewer);
  }
  return next;
}

const roomMove = (game, room, request) =>
  advanceRoom(game, room, request.action.player, request, 0).room;

/** Each of the four ways to make the moves: what it starts from, and how it goes on. */
function waysOf(game, matches) {
  const kept = (field, move) => () => () => {
    for (const moves of matches)
      moves.reduce((now, { request }) => move(game, now, request), moves[0][field]);
  };
  const fromJson = (field, move) => () => {
    const parsed = matches.flat().map((each) => [viaJson(each[field]), each.request]);
    return () => {
      for (const [value, request] of parsed) move(game, value, request);
    };
  };
  const bareFromJson = (played, state, request) =>
    bareMove(played, played.parseState(state), request);
  return [
    kept('state', bareMove),
    kept('room', roomMove),
    fromJson('state', bareFromJson),
    fromJson('room', roomMove),
  ];
}

const matchesOf = (game, matches, skipped, count) =>
  Array.from({ length: matches }, (_, seed) => recorded(game, seed + 1, skipped, count));

/** The microseconds of a move, in each of the four ways. */
function timesOf([, game, matches]) {
  const count = matches.flat().length;
  return waysOf(game, matches).map((prepare) => (1000 * cpuMilliseconds(prepare())) / count);
}

export function pureRoom() {
  const rows = [
    ['Crisis', crisisIn4D, matchesOf(crisisIn4D, 20, 0, Infinity)],
    ['Escape', spaceStationEscape, matchesOf(spaceStationEscape, 60, 0, Infinity)],
    // 4,997 is 96 rounds after 5, so both rows are at the same place in a round.
    ...[5, 4997].map((skipped) => [
      `A defined game, from action ${skipped}`,
      treadmill,
      Array(3).fill(recorded(treadmill, 1, skipped, 52)),
    ]),
  ];

  // The rows take turns, so that all meet the same JIT and the same neighbours.
  const warmUps = 5;
  const runs = Array.from({ length: warmUps + scaled(15) }, () => rows.map(timesOf)).slice(warmUps);

  console.log('\n| A move | In a kept room | In a room from JSON |\n| --- | --- | --- |');
  for (const [index, [name]] of rows.entries()) {
    const cell = (bare, own) => {
      const times = runs.map((run) => run[index]);
      const ratio = median(times.map((each) => each[own] / each[bare]));
      return `${median(times.map((each) => each[own])).toFixed(0)} µs, ${ratio.toFixed(2)}×`;
    };
    console.log(`| ${name} | ${cell(0, 1)} | ${cell(2, 3)} |`);
  }
}
