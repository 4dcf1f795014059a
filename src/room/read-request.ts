import * as v from 'valibot';
import { levels } from '../bots/bot-for';
import { isRulesError } from '../input/rules-error';
import { oneOf, readOption, type Schema, wholeNumber } from '../input/schema';
import { refuse } from './change';
import { roomLimits } from './limits';
import { shortText } from './stored';
import type { RoomRequest } from './types';

/** Controls, line breaks, half characters and marks of direction, which could disguise the text around a name. */
const disguising = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u200b\ufeff]/gu;

function tidy(name: string): string {
  return name
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(disguising, '')
    .replace(/ +/g, ' ')
    .normalize()
    .trim();
}

function createReader(players: readonly string[]): (value: unknown) => RoomRequest {
  const count = wholeNumber(0);
  const seat = oneOf(players);
  const { nameLength } = roomLimits;
  const wanted = `text of at most ${nameLength} characters`;
  const name = v.pipe(
    v.custom<string>((value) => v.is(shortText(0, 10 * nameLength), value), wanted),
    v.transform(tidy),
    v.maxLength(nameLength, wanted),
  );
  const fields: Record<RoomRequest['type'], v.ObjectEntries> = {
    look: { name: v.optional(name), since: v.optional(count) },
    leave: {},
    sit: { seat },
    stand: {},
    bot: { seat, level: oneOf([...levels, null]) },
    start: {},
    act: { action: v.unknown(), revision: count },
    resign: {},
    undo: { actionCount: v.optional(count) },
    decline: {},
    rematch: {},
  };
  const schemas = new Map(
    Object.entries(fields).map(([type, own]) => [
      type,
      v.object({ type: oneOf([type]), revision: v.optional(count), ...own }),
    ]),
  );
  const kind = v.object({ type: oneOf([...schemas.keys()]) });
  return (value) => {
    const { type } = readOption(kind, value, 'request');
    return readOption(schemas.get(type) as Schema<RoomRequest>, value, 'request');
  };
}

const readers = /* @__PURE__ */ new WeakMap<object, (value: unknown) => RoomRequest>();

/** A clean copy of an untrusted request. The `action` of one is still to be read. */
export function readRequest(players: readonly string[], value: unknown): RoomRequest {
  const reader = readers.get(players) ?? createReader(players);
  readers.set(players, reader);
  try {
    return reader(value);
  } catch (error) {
    if (!isRulesError(error)) throw error;
    return refuse('malformed-request', error.message);
  }
}
