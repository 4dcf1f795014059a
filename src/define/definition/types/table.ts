import type { Card } from '../../../cards/card';
import type { Outcome } from '../../../core/types';
import type { Frozen, Layout, Part, PlayerOf, RulesOf } from './layout';
import type { Announcement, DefinedOutcome } from './results';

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
  /** Moves a card or a list, from wherever each lies, onto a pile, in order. */
  move(this: void, cards: Card | readonly Card[], to: Pile): void;
  /** Moves `count` cards, by default one, from the top of a pile, by default the stack, while it lasts. */
  draw(this: void, to: Pile, count?: number, from?: Pile): void;
  /** Shuffles a pile that nobody sees: fairly, in secret, and the same on every replay. */
  shuffle(this: void, pile: Pile): void;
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
