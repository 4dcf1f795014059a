import type { AnyCard } from '../cards/card';
import type { Engine } from '../core/engine/engine';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import { type Inside, insideKey } from '../core/inside';
import type { SeenCards, Table } from '../core/rulebook';
import type { AnyGameTypes, GameState } from '../core/types';
import { attempt } from './breach';

/** Counts work in place of time, so that a check does the same on every machine. */
export interface Meter {
  /** In calls of a member of a small game. */
  spent: number;
  /** What one call costs in the game being played. */
  price: number;
}

/** The game under test. */
export interface Subject {
  /** The game's own public members, each call of which is metered. */
  readonly game: Game<AnyGameTypes>;
  /** The game as it came, for a function that looks inside it. */
  readonly given: Game<AnyGameTypes>;
  readonly engine: Engine<AnyGameTypes>;
  /** The library's game beneath it, if that can read its states. It tells where the cards lie. */
  readonly inside: Inside<AnyGameTypes> | undefined;
  readonly viewers: readonly string[];
  readonly meter: Meter;
}

export function subjectOf(given: Game<AnyGameTypes>): Subject {
  const engine = engineOf(given);
  const meter = { spent: 0, price: 1 };
  const game = new Proxy({} as Game<AnyGameTypes>, {
    get(_, name: keyof Game<AnyGameTypes>): unknown {
      const member: unknown = given[name];
      if (typeof member !== 'function') return member;
      return (...parts: unknown[]): unknown => {
        meter.spent += meter.price;
        return member.apply(given, parts);
      };
    },
  });
  // Leaks are sought in a spread copy too, as long as its states are still its original's.
  const origin = (given as { [insideKey]?: Inside<AnyGameTypes> })[insideKey];
  const sharesStates =
    given.setup === origin?.game.setup ||
    attempt(() => origin?.game.parseState(given.setup({ seed: 0 })));
  const inside = sharesStates ? origin : undefined;
  return { game, given, engine, inside, viewers: [...given.players, 'spectator'], meter };
}

export function asTable(state: GameState): Table<AnyGameTypes> {
  return state as Table<AnyGameTypes>;
}

export function pilesOf({ book }: Inside<AnyGameTypes>, state: GameState): SeenCards[] {
  return book.sight.piles(asTable(state));
}

/** The cards of a state that a viewer sees, or with no viewer, all of them. */
export function cardsOf(
  inside: Inside<AnyGameTypes>,
  state: GameState,
  viewer?: string,
): AnyCard[] {
  const cards: AnyCard[] = [];
  for (const pile of pilesOf(inside, state)) {
    if (viewer === undefined || pile.seenBy.includes(viewer)) cards.push(...pile.cards);
  }
  return cards;
}
