// All that a client may say. Parsing makes a new value from checked primitives, and drops the rest.
import type { Game } from 'standard-deck-rules';
import * as v from 'valibot';

const text = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const credentials = text(128);
const primitive = v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean(), v.null()]);

/** JSON that is nested `depth` deep at most. */
function json(depth: number): v.GenericSchema {
  if (depth === 0) return primitive;
  const inner = json(depth - 1);
  const record = v.pipe(
    v.custom<Record<string, unknown>>((value) => !Array.isArray(value)),
    v.record(v.string(), inner),
  );
  return v.union([primitive, v.array(inner), record]);
}

export const matchID = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

const seatIn = (game: Game) => v.picklist(game.players.map((_, seat) => String(seat)));

/** A socket's packets, as `[event, ...arguments]`. */
export function packetsFor(game: Game) {
  const playerID = seatIn(game);
  const move = v.object({
    type: v.literal('MAKE_MOVE'),
    payload: v.object({ type: v.literal('act'), args: v.tuple([json(4)]), credentials }),
  });
  const chat = v.object({ id: text(32), sender: playerID, payload: text(500) });
  return v.union([
    v.tuple([v.literal('sync'), matchID, v.nullish(playerID), v.nullish(credentials)]),
    v.tuple([v.literal('update'), move, count, matchID, playerID]),
    v.tuple([v.literal('chat'), matchID, chat, credentials]),
  ]);
}

/** The body of each of the lobby's POST requests, by the last word of its path. */
export function requestsFor(game: Game): ReadonlyMap<string, v.GenericSchema> {
  // boardgame.io also takes a number for a seat.
  const playerID = v.pipe(v.union([v.string(), count]), v.transform(String), seatIn(game));
  const name = v.pipe(text(64), v.nonEmpty());
  const data = v.optional(json(2));
  const newMatch = {
    numPlayers: v.optional(count, game.players.length),
    setupData: v.optional(v.strictObject({ rules: v.optional(json(3)) })),
    unlisted: v.optional(v.boolean()),
  };
  return new Map<string, v.GenericSchema>([
    ['create', v.object(newMatch)],
    ['join', v.object({ playerID: v.nullish(playerID), playerName: name, data })],
    ['update', v.object({ playerID, credentials, newName: v.optional(name), data })],
    ['leave', v.object({ playerID, credentials })],
    ['playAgain', v.object({ playerID, credentials, ...newMatch })],
  ]);
}
