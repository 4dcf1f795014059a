import { isSameJson, readJson } from '../input/json';
import { fail } from '../input/rules-error';
import { readOption, text } from '../input/schema';
import { type Fields, isRecord, reject, show } from '../input/untrusted';
import { readFields } from './actions';
import { type AnyMove, type AnyPlace, placeOf, type Plan, type PileSpec } from './definition/plan';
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

/** Whether an event is one that the library makes. An announcement may have the name of a later one. */
export function isOwnEvent({ allPiles, players }: Plan, event: Fields): boolean {
  const { type, place } = event as AnyMove;
  const has = (...names: string[]): boolean => names.every((name) => name in event);
  const isPile = (): boolean => allPiles.some((spec) => isSameJson(placeOf(spec), place));
  const isScores = (value: unknown): boolean =>
    isRecord(value) && players.every((player) => Number.isFinite(value[player]));
  switch (type) {
    case 'card-revealed':
      return has('card', 'to') && isPile();
    case 'cards-lacking':
      return has('cards') && isPile();
    case 'round-ended':
      return Object.keys(event).length === 3 && isScores(event.scores) && isScores(event.totals);
    case 'cards-gathered':
      return Object.keys(event).length === 1;
    default:
      return reservedEvents.includes(type);
  }
}

/** A clean copy of an event of the author's own. */
export function readAnnouncement({ announcements, pack }: Plan, given: unknown): AnyMove {
  const event = readJson(given, 'invalid-options', 'event');
  if (!isRecord(event)) reject('invalid-options', 'event', 'object', event);
  const type = readOption(text(), event.type, 'event.type');
  if (reservedEvents.includes(type)) fail('invalid-options', `the type ${show(type)} is reserved`);
  return announcements
    ? readFields({ type }, announcements, pack, event, 'invalid-options')
    : { ...event, type };
}
