// The Spades example, written for boardgame.io. Both forms run on its bare reducer, with no client,
// store or transport, and with undo off.
//
// Both count tricks rather than keep their cards, and neither remembers what a player has seen.
import { createRequire } from 'node:module';
import { rankOf, suitOf } from '../../dist/index.js';

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');
const { original } = createRequire(require.resolve('boardgame.io/core'))('immer');

const bids = Array.from({ length: 14 }, (_, tricks) => tricks);
const isSpade = (card) => suitOf(card) === 'spades';
const height = (card) => (rankOf(card) === 1 ? 14 : rankOf(card)) + (isSpade(card) ? 13 : 0);
const beats = (card, best) =>
  (isSpade(card) || suitOf(card) === suitOf(best)) && height(card) > height(best);

const setup = (_, hands) => ({
  hands,
  bids: [],
  trick: [],
  tricks: [0, 0, 0, 0],
  spadesBroken: false,
  turn: 0,
});

function playable({ hands, trick, spadesBroken }, seat) {
  const [led] = trick;
  const proper = hands[seat].filter((card) =>
    led ? suitOf(card) === suitOf(led) : spadesBroken || !isSpade(card),
  );
  return proper.length > 0 ? proper : hands[seat];
}

function enumerate(G) {
  return G.bids.length < 4
    ? bids.map((tricks) => ({ move: 'bid', args: [tricks] }))
    : playable(G, G.turn).map((card) => ({ move: 'play', args: [card] }));
}

function bid({ G }, tricks) {
  if (G.bids.length === 4 || !bids.includes(tricks)) return INVALID_MOVE;
  G.bids.push(tricks);
  G.turn = (G.turn + 1) % 4;
}

function play({ G }, card) {
  if (G.bids.length < 4 || !playable(G, G.turn).includes(card)) return INVALID_MOVE;
  const hand = G.hands[G.turn];
  hand.splice(hand.indexOf(card), 1);
  G.trick.push(card);
  G.spadesBroken ||= isSpade(card);
  G.turn = (G.turn + 1) % 4;
  if (G.trick.length < 4) return;
  const best = G.trick.reduce((best, next) => (beats(next, best) ? next : best));
  G.turn = (G.turn + G.trick.indexOf(best)) % 4;
  G.tricks[G.turn]++;
  G.trick = [];
}

function score(G, side) {
  let [contract, taken, bags, nils] = [0, 0, 0, 0];
  for (const seat of side) {
    contract += G.bids[seat];
    if (G.bids[seat] > 0) taken += G.tricks[seat];
    else {
      bags += G.tricks[seat];
      nils += G.tricks[seat] === 0 ? 100 : -100;
    }
  }
  bags += Math.max(0, taken - contract);
  return (taken >= contract ? 10 : -10) * contract + nils + bags - (bags >= 10 ? 100 : 0);
}

function endIf({ G }) {
  if (G.hands.some((hand) => hand.length > 0)) return undefined;
  const [north, east] = [score(G, [0, 2]), score(G, [1, 3])];
  return { north, east, south: north, west: east };
}

/** Runs a move on a plain copy of what it may change, which spares it the draft's proxies. */
const onCopy =
  (move) =>
  ({ G: draft, playerID }, argument) => {
    const old = original(draft);
    if (Number(playerID) !== old.turn) return INVALID_MOVE;
    const G = {
      ...old,
      hands: old.hands.with(old.turn, [...old.hands[old.turn]]),
      bids: [...old.bids],
      trick: [...old.trick],
      tricks: [...old.tricks],
    };
    return move({ G }, argument) ?? G;
  };

const forms = {
  // As its manual teaches: moves change a draft, and the framework passes the turn.
  idiomatic: {
    moves: { bid, play },
    turn: { minMoves: 1, maxMoves: 1, order: { first: () => 0, next: ({ G }) => G.turn } },
  },
  // One endless turn, in which the rules themselves check who is to move.
  fastest: {
    moves: { bid: onCopy(bid), play: onCopy(play) },
    turn: { activePlayers: ActivePlayers.ALL },
  },
};

export function spadesOnPeer(form) {
  const game = { setup, endIf, disableUndo: true, ...forms[form] };
  const reducer = CreateGameReducer({ game });

  return {
    start: (hands) => InitializeGame({ game, numPlayers: 4, setupData: structuredClone(hands) }),

    /** Gives the scores. */
    play(start, random) {
      let state = start;
      while (state.ctx.gameover === undefined) {
        const moves = enumerate(state.G);
        const { move, args } = moves[Math.floor(random() * moves.length)];
        const playerID = String(state.G.turn);
        state = reducer(state, { type: 'MAKE_MOVE', payload: { type: move, args, playerID } });
      }
      return state.ctx.gameover;
    },
  };
}
