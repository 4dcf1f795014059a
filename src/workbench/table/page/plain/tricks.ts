import type { GameEvent } from 'standard-deck-rules';
import { keyOf, type ShownPile } from './piles';
import { sinceDeal } from './steps';
import type { AnyCard } from './types';

export interface Trick {
  readonly plays: readonly { readonly card: AnyCard; readonly player: string }[];
  /** Who has swept it up, if the next has not begun. */
  readonly taker: string | null;
}

/** A shared pile as a trick, if it holds one card from each of some players, or just did. */
export function trickIn(pile: ShownPile, events: readonly GameEvent[]): Trick | null {
  // The first few discards look like one.
  if (!pile.isSeen || /discard|waste/i.test(pile.name)) return null;
  let plays: Trick['plays'] = [];
  let taker: string | null | undefined;
  for (const event of sinceDeal(events)) {
    if (event.type !== 'card-moved') continue;
    const { card, from, to } = event;
    if (keyOf(from) === pile.key) taker = to.player;
    if (keyOf(to) !== pile.key || !card || from.player === null) continue;
    plays = [...(taker === undefined ? plays : []), { card, player: from.player }];
    taker = undefined;
  }
  if (new Set(plays.map(({ player }) => player)).size < plays.length) return null;
  if (taker) return pile.size === 0 && plays.length > 1 ? { plays, taker } : null;
  return pile.size > 0 && pile.size === plays.length ? { plays, taker: null } : null;
}
