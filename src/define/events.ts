import { isSameJson, readJson } from '../input/json';
import { fail } from '../input/rules-error';
import { readOption, text } from '../input/schema';
import { type Fields, isRecord, reject, show } from '../input/untrusted';
import { readFields } from './actions';
import { type AnyMove, type AnyPlace, placeOf, type Plan, type Spot } from './definition/plan';
import { reservedEvents } from './definition/read-plan';
import { type Entry, type Notice, noticesOf } from './ledger/entries';
import type { DefinedPosition } from './position';

export function tell({ witness }: DefinedPosition, event: AnyMove): void {
  witness?.events.push(event);
}

/** Tells the witness, if there is one, their part of an entry in the ledger. */
export function tellEntry(plan: Plan, position: DefinedPosition, entry: Entry | undefined): void {
  if (!entry || !position.witness) return;
  for (const notice of noticesOf(plan, entry, position.witness.viewer)) {
    tell(position, eventOf(plan, notice));
  }
}

/** A notice, with the names of its piles. */
function eventOf({ spots }: Plan, notice: Notice): AnyMove {
  const place = (pile: number): AnyPlace => placeOf(spots[pile] as Spot);
  if (notice.type === 'card-moved') {
    return { ...notice, from: place(notice.from), to: place(notice.to) };
  }
  const { type, pile, ...rest } = notice as Extract<Notice, { pile: number }>;
  // An entry outlives the call, so its lists are not the caller's to change.
  return { type, place: place(pile), ...(readJson(rest, 'invalid-state', 'event') as object) };
}

/** The fields that mark those of the library's events whose names an announcement may also have. */
const marks: Readonly<Record<string, readonly string[] | undefined>> = {
  'card-revealed': ['card', 'place', 'to'],
  'cards-lacking': ['place', 'cards'],
};

/** Whether an event is one that the library makes, and no announcement. */
export function isOwnEvent({ spots }: Plan, event: Fields): boolean {
  const { type, place } = event as AnyMove;
  if (reservedEvents.includes(type)) return true;
  const isPile = (spot: Spot): boolean => isSameJson(placeOf(spot), place);
  const fields = type in {} ? undefined : marks[type];
  return fields !== undefined && fields.every((name) => name in event) && spots.some(isPile);
}

/** A clean copy of an event of the author's own. */
export function readAnnouncement({ announcements }: Plan, given: unknown): AnyMove {
  const event = readJson(given, 'invalid-options', 'event');
  if (!isRecord(event)) reject('invalid-options', 'event', 'object', event);
  const type = readOption(text(), event.type, 'event.type');
  if (reservedEvents.includes(type)) fail('invalid-options', `the type ${show(type)} is reserved`);
  return announcements
    ? readFields({ type }, announcements, event, 'invalid-options')
    : { ...event, type };
}
