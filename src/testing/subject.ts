import type { AnyCard } from '../cards/card';
import type { Engine } from '../core/engine/engine';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import { type Internals, internalsKey } from '../core/internals';
import type { SeenCards, BaseTable } from '../core/rulebook';
import type { GameTypes, GameState } from '../core/types';
import { attempt } from './breach';

/** Counts work in place of time, so that a check does the same on every machine. */
export class Meter {
  /** In calls of a member of a small game. */
  spent = 0;
  /** What one call costs in the game being played. */
  price = 1;

  /** Counts work that is worth this many calls. */
  charge(calls: number): void {
    this.spent += calls * this.price;
  }
}

/** The game under test. */
export interface Subject {
  /** The game's own public members, each call of which is metered. */
  readonly game: Game;
  /** The game as it came, for a function that looks inside it. */
  readonly given: Game;
  readonly engine: Engine;
  /**
   * They tell where the cards lie. Unlike the engine's, they are there for a spread copy too, as long as
   * its states are still its original's, so that its leaks are found.
   */
  readonly internals: Internals | undefined;
  readonly viewers: readonly string[];
  readonly meter: Meter;
}

export function subjectOf(given: Game): Subject {
  const engine = engineOf(given);
  const meter = new Meter();
  const game = new Proxy({} as Game, {
    get(_, name: keyof Game): unknown {
      const member: unknown = given[name];
      if (typeof member !== 'function') return member;
      return (...parts: unknown[]): unknown => {
        meter.charge(1);
        return member.apply(given, parts);
      };
    },
  });
  const beneath = (given as { [internalsKey]?: Internals })[internalsKey];
  const sharesStates =
    given.setup === beneath?.game.setup ||
    attempt(() => beneath?.game.parseState(given.setup({ seed: 0 })));
  const internals = sharesStates ? beneath : undefined;
  return { game, given, engine, internals, viewers: [...given.players, 'spectator'], meter };
}

export function asTable(state: GameState): BaseTable<GameTypes> {
  return state as BaseTable<GameTypes>;
}

export function pilesWithViewers({ book }: Internals, state: GameState): SeenCards[] {
  return book.sight.piles(asTable(state));
}

/** The cards of a state that a viewer sees, or with no viewer, all of them. */
export function cardsOf(internals: Internals, state: GameState, viewer?: string): AnyCard[] {
  const cards: AnyCard[] = [];
  for (const pile of pilesWithViewers(internals, state)) {
    if (viewer === undefined || pile.seenBy.includes(viewer)) cards.push(...pile.cards);
  }
  return cards;
}
