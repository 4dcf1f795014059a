// How the fixtures recorded what a stored match holds at each step. A change to what is asked here,
// or to how an answer is digested, no longer fits them.
import { createHash } from 'node:crypto';

/** What the players and a spectator can read from `state`. */
export function observe(game, state) {
  const moves = game.legalMoves(state);
  return {
    moves: [moves, moves.map((move) => game.actionKey(move))],
    status: { activePlayers: game.activePlayers(state), outcome: game.outcome(state) },
    views: [...game.players, 'spectator'].map((viewer) => game.view(state, viewer)),
  };
}

/** Names a kind of object by where it stands, and by its tag if it has one. */
const kindOf = (value, place) => [place, value.type ?? value.reason ?? []].flat().join(':');

/** Drops what later releases may add: the fields that `fields` does not list. */
export function asReleased(value, place, fields) {
  if (Array.isArray(value)) return value.map((item) => asReleased(item, place, fields));
  if (typeof value !== 'object' || value === null) return value;
  const names = fields[kindOf(value, place)] ?? Object.keys(value);
  return Object.fromEntries(names.map((name) => [name, asReleased(value[name], name, fields)]));
}

export const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 5);
