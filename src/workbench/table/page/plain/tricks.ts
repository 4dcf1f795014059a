import type { GameEvent } from 'standard-deck-rules';
import { keyOf, type ShownPile } from './piles';
import { sinceDeal } from './steps';
import type { AnyCard } from '../felt/types';
import { labelOf } from './words';

export interface Trick {
  readonly plays: readonly { readonly card: AnyCard; readonly player: string }[];
  /** Who has swept it up, if the next has not begun. */
  readonly taker: string | null;
}

/** A shared pile as a trick, if it holds one card from each of some players, or just did. */
export function trickIn(pile: ShownPile, events: readonly GameEvent[]): Trick | null {
  // The first few discards look like one.
  const mayBeOne = pile.role ? pile.role === 'trick' : !/discard|waste/i.test(pile.name);
  if (!pile.isSeen || !mayBeOne) return null;
  let plays: Trick['plays'] = [];
  let taker: string | null | undefined;
  for (const event of sinceDeal(events)) {
    if (event.type !== 'card-moved') continue;
    const { card, from, to } = event;
    if (keyOf(from) === pile.key) taker = to.player;
    // A shared pile may play to a trick too, as Bridge's dummy does.
    const player = from.player ?? (pile.role ? labelOf(from.pile) : null);
    if (keyOf(to) !== pile.key || !card || player === null) continue;
    plays = [...(taker === undefined ? plays : []), { card, player }];
    taker = undefined;
  }
  if (new Set(plays.map(({ player }) => player)).size < plays.length) return null;
  if (taker) return pile.size === 0 && plays.length > 1 ? { plays, taker } : null;
  return pile.size > 0 && pile.size === plays.length ? { plays, taker: null } : null;
}
