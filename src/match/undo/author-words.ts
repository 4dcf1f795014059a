import { type AnyCard, isAnyCard } from '../../cards/card';
import { cardsIn } from '../../cards/scan';
import type { GameEvent } from '../../core/types';
import { isAnnouncement } from '../../define/events';
import { type Fields, isNested } from '../../input/untrusted';

/** What a defined game's author tells everyone at one point. It may name a card without showing it. */
export interface AuthorWords {
  readonly announcements: readonly GameEvent[];
  readonly data: unknown;
}

export function wordsIn(events: readonly GameEvent[], viewOrTable: object): AuthorWords {
  return { announcements: events.filter(isAnnouncement), data: (viewOrTable as Fields).data };
}

/** The cards that are announced, or that `data` has where the earlier view or table did not. */
export function cardsNewlyNamed(
  { announcements, data }: AuthorWords,
  earlier: object,
  players: readonly string[],
): AnyCard[] {
  return cardsIn([announcements, changeOf((earlier as Fields).data, data)], players);
}

/** The parts of some JSON that an earlier value did not have in the same place. */
function changeOf(before: unknown, after: unknown): unknown {
  if (!isNested(after)) return before === after ? null : after;
  const changes = Object.entries(after).map(([key, part]) => [
    key,
    changeOf((before as Fields | null | undefined)?.[key], part),
  ]);
  return Array.isArray(after) ? changes.map(([, part]) => part) : Object.fromEntries(changes);
}

/** A card, and the one that another deal has in its place. */
export type Replacement = readonly [was: AnyCard, is: AnyCard];

export function replacementsIn(json: unknown, twin: unknown): Replacement[] {
  if (isAnyCard(json)) return isAnyCard(twin) && twin !== json ? [[json, twin]] : [];
  if (!isNested(json) || !isNested(twin)) return [];
  return Object.keys(json).flatMap((key) => replacementsIn(json[key], twin[key]));
}
