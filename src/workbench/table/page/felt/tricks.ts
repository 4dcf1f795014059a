import type { GameEvent } from 'standard-deck-rules';
import { sinceDeal } from './log';
import { keyOf } from './places';
import type { AnyCard } from './types';

export interface Play {
  readonly card: AnyCard;
  readonly player: string | undefined;
}

export interface Tricks {
  readonly current: readonly Play[];
  /** The last that was swept up in this deal. */
  readonly last: { readonly plays: readonly Play[]; readonly taker: string | null } | null;
}

/** What has been played to a pile. `hosts` says who plays from a shared one. */
export function tricksIn(
  pile: string,
  events: readonly GameEvent[],
  hosts: ReadonlyMap<string, string>,
): Tricks {
  let current: Play[] = [];
  let last: Tricks['last'] = null;
  for (const event of sinceDeal(events)) {
    if (event.type !== 'card-moved') continue;
    const { card, from, to } = event;
    if (keyOf(to) === pile && card) {
      current.push({ card, player: from.player ?? hosts.get(keyOf(from)) });
    } else if (keyOf(from) === pile && current.length > 0) {
      last = { plays: current, taker: to.player };
      current = [];
    }
  }
  return { current, last };
}
