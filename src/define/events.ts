import { readJson } from '../input/json';
import { fail } from '../input/rules-error';
import { readOption, text } from '../input/schema';
import { isRecord, reject, show } from '../input/untrusted';
import { readFields } from './actions';
import { type AnyMove, type AnyPlace, placeOf, type Plan, type PileSpec } from './definition/plan';
import { type Entry, type Notice, noticesOf } from './ledger/entries';
import type { DefinedPosition } from './position';

/** The types of the events that the library makes. No announcement may take one. */
export const reservedEvents: readonly string[] = [
  'committed',
  'acted',
  'card-moved',
  'card-revealed',
  'cards-lacking',
  'cards-gathered',
  'shuffled',
  'totals-changed',
  'round-ended',
  'forfeited',
  'game-over',
];

/** Whether an event of a defined game is the author's own. */
export function isAnnouncement({ type }: { readonly type?: unknown }): boolean {
  return !reservedEvents.includes(type as string);
}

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
function eventOf({ allPiles }: Plan, notice: Notice): AnyMove {
  if (notice.type === 'cards-gathered') return { ...notice };
  const place = (pile: number): AnyPlace => placeOf(allPiles[pile] as PileSpec);
  if (notice.type === 'card-moved') {
    return { ...notice, from: place(notice.from), to: place(notice.to) };
  }
  const { type, pile, ...rest } = notice as Extract<Notice, { pile: number }>;
  // An entry outlives the call, so its lists are not the caller's to change.
  return { type, place: place(pile), ...(readJson(rest, 'invalid-state', 'event') as object) };
}

/** A clean copy of an event of the author's own. */
export function readAnnouncement({ announcements, pack }: Plan, given: unknown): AnyMove {
  const event = readJson(given, 'invalid-options', 'event');
  if (!isRecord(event)) reject('invalid-options', 'event', 'object', event);
  const type = readOption(text(), event.type, 'event.type');
  if (!isAnnouncement(event)) fail('invalid-options', `the type ${show(type)} is reserved`);
  return announcements
    ? readFields({ type }, announcements, pack, event, 'invalid-options')
    : { ...event, type };
}
