import type { Card } from '../../../cards/card';
import type { Outcome } from '../../../core/types';
import type { Frozen, Layout, Part, PlayerOf, RulesOf } from './layout';
import type { Announcement, DefinedOutcome, KnownPile, Place } from './results';

/**
 * A pile's cards, the top card last. It is live: it changes as cards move.
 *
 * @category Defining
 */
export type Pile = readonly Card[];

/**
 * The table as the rules read it.
 *
 * @category Defining
 */
export interface ReadonlyTable<L extends Layout = Layout> {
  /** The face-down pile that starts with the whole deck. */
  readonly stack: Pile;
  /** The shared piles. */
  readonly piles: { readonly [Name in keyof Part<L, 'piles'>]: Pile };
  /** Each player's piles. */
  readonly players: {
    readonly [Player in PlayerOf<L>]: {
      readonly [Name in 'hand' | keyof Part<L, 'playerPiles'>]: Pile;
    };
  };
  /** The rules in force. */
  readonly rules: RulesOf<L>;
  /** All that is not a card. Everyone sees it. */
  readonly data: Frozen<Part<L, 'data'>>;
  /**
   * What the player who is being answered knows of a pile, as {@link pilesOf} gives it. It is only
   * for `rateMove`, `preview`, `describeAction` and `explainRefusal`: rules never ask it, so that no
   * save rests on how much a release remembers.
   */
  known(this: void, pile: Pile): KnownPile<Place<L>>;
}

/**
 * The table as `deal` and `apply` change it. A misuse of it throws a `RulesError`,
 * `invalid-definition`.
 *
 * @category Defining
 */
export interface Table<L extends Layout = Layout> extends Omit<ReadonlyTable<L>, 'data'> {
  /** All that is not a card: plain JSON, to change in place. Everyone sees it. */
  readonly data: Part<L, 'data'>;
  /**
   * Moves a card or a list, from wherever each lies, onto a pile, in order. Given one of the table's
   * piles itself, it keeps their positions known, as `draw` does. Otherwise it hides which were taken.
   */
  move(this: void, cards: Card | readonly Card[], to: Pile): void;
  /** Moves `count` cards, by default one, from the top of a pile, by default the stack, while it lasts. */
  draw(this: void, to: Pile, count?: number, from?: Pile): void;
  /** Shuffles a pile that nobody sees: fairly, in secret, and the same on every replay. */
  shuffle(this: void, pile: Pile): void;
  /**
   * Shows a card or a list without moving it: to these players, or by default to everyone, spectators
   * too. In a pile that nobody sees it is shown where it lies; in an owner's, only that it is there.
   */
  reveal(
    this: void,
    cards: Card | readonly Card[],
    to?: PlayerOf<L> | readonly PlayerOf<L>[],
  ): void;
  /**
   * Tells everyone that a pile holds none of these cards, or none that passes this test. It is for what
   * the rules give away, as when a player does not follow suit. A false claim is a misuse.
   */
  lacks(this: void, pile: Pile, cards: readonly Card[] | ((card: Card) => boolean)): void;
  /** Tells everyone of something, as an event of your own. */
  announce(this: void, event: Announcement<L>): void;
  /** Ends the game. `scores` may also be a function of the player. No card may move afterwards. */
  end(
    this: void,
    outcome: Outcome<PlayerOf<L>, L['endings'][number]> & {
      readonly scores?: DefinedOutcome<L>['scores'] | ((player: PlayerOf<L>) => number);
    },
  ): void;
}
