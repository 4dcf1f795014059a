import type { GameState } from '../core/types';
import { planOf } from '../define/definition/plan';
import type { Driver } from './drivers';
import type { Played } from './play';
import type { QuickGame } from './quick-games';
import type { Subject } from './subject';

/** Some endings, and some types of action. */
export interface Milestones {
  readonly endings: readonly string[];
  readonly actions: readonly string[];
}

/** What the games so far have come to, and what they have not. */
export interface Coverage {
  /** The same driver, noting the types of action on offer, since only a definition lists them. */
  watching(driver: Driver): Driver;
  /** Counts a game's actions, and its ending unless a fault stopped it short. */
  add(played: Played): void;
  /** Whether a game has an ending or a type of action that none of those counted had. */
  isNew(game: Pick<QuickGame, 'actions' | 'ending'>): boolean;
  endings(): Record<string, number>;
  unreached(): Milestones;
}

export function createCoverage({ game, internals }: Subject): Coverage {
  const book = internals?.book;
  const endings = new Map<string, number>();
  const known = new Set(planOf(internals)?.actions.keys());
  const taken = new Set<string>();
  return {
    watching: (driver) => (moves, state, index) => {
      for (const { type } of moves) known.add(type);
      return driver(moves, state, index);
    },
    add({ states, actions, breach }) {
      for (const { type } of actions) taken.add(type);
      const reason = !breach && game.outcome(states[actions.length] as GameState)?.reason;
      if (reason) endings.set(reason, (endings.get(reason) ?? 0) + 1);
    },
    isNew: ({ actions, ending }) =>
      (ending !== undefined && !endings.has(ending)) ||
      actions.some(({ type }) => !taken.has(type)),
    endings: () => Object.fromEntries([...endings].sort(([a], [b]) => (a < b ? -1 : 1))),
    unreached: () => ({
      endings: (book?.endings ?? []).filter((reason) => !endings.has(reason)),
      actions: [...known].filter((type) => !taken.has(type)),
    }),
  };
}
