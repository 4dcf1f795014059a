import { shuffled } from '../../cards/deck';
import type { Random } from '../../cards/random';
import type { Steps } from '../../core/steps';
import type { GameTypes } from '../../core/types';
import type { Match } from '../types';
import { budget, type Search } from './search';

// Where the play so far allows few deals, as after many tricks, no fresh one fits. The true deal does,
// so a walk starts there and shuffles a few cards at a time, keeping each step that fits too. A step is
// as likely as its reverse, so the longer the walk, the less it favours any deal that it can reach.

/** How often each unseen card is put into a shuffle, if the budget lasts. */
const mostSweeps = 48;
/** After fewer, too much may be left of the true deal to call the new one fresh. */
const fewestSweeps = 8;

export interface Walk<T extends GameTypes> {
  readonly twin: Match<T>;
  /** Whether it went far, and every unseen card moved on the way. */
  readonly isThorough: boolean;
}

export function* walk<T extends GameTypes>(
  search: Search<T>,
  random: Random,
): Steps<Walk<T> | undefined> {
  const { dealer } = search;
  // Even if no card moves, the shuffles to come are new.
  let deal = yield* search.attempt({ layer: 0, pieces: [] });
  let isThorough = true;
  const groups = dealer.groups();
  for (const { layer, pieces } of groups) {
    const limit = search.spent + budget / 2 / groups.length;
    const moved = new Set<number>();
    /** Shuffles some pieces together, or failing that, each half of them. */
    const mix = function* (some: readonly number[]): Steps<void> {
      if (some.length < 2 || search.spent >= limit) return;
      const next = yield* search.attempt({ layer, pieces: some });
      if (next) {
        deal = next;
        for (const piece of dealer.adopt()) moved.add(piece);
      } else {
        yield* mix(some.slice(0, some.length >> 1));
        yield* mix(some.slice(some.length >> 1));
      }
    };
    let sweeps = 0;
    for (; sweeps < mostSweeps && search.spent < limit; sweeps++)
      yield* mix(shuffled(pieces, random));
    const unseen = dealer.groups().find((group) => group.layer === layer)?.pieces ?? [];
    isThorough &&= sweeps >= fewestSweeps && unseen.every((piece) => moved.has(piece));
  }
  const twin = deal && (yield* search.twinOf(deal));
  return twin && { twin, isThorough };
}
