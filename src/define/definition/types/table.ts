import type { Card, Joker } from '../../../cards/card';
import type { Outcome } from '../../../core/types';
import type {
  CardGiven,
  CardOf,
  Frozen,
  Layout,
  OneOrRow,
  Part,
  PlayerIn,
  RulesIn,
} from './layout';
import type { Announcement, KnownPile, Place } from './results';

/**
 * A pile's cards, the top card last. It is live: it changes as cards move.
 *
 * @category Defining
 */
export type Pile<Each extends Card | Joker = Card> = readonly Each[];

/**
 * The table as the rules read it.
 *
 * @category Defining
 */
export interface ReadonlyTable<L extends Layout = Layout> {
  /** The face-down pile that starts with the whole deck. */
  readonly stack: Pile<CardOf<L>>;
  /** The shared piles. */
  readonly piles: {
    readonly [Name in keyof Part<L, 'piles'>]: OneOrRow<Part<L, 'piles'>[Name], Pile<CardOf<L>>>;
  };
  /** Each player's piles. */
  readonly players: {
    readonly [Player in PlayerIn<L>]: {
      readonly [Name in 'hand' | keyof Part<L, 'playerPiles'>]: Name extends 'hand'
        ? Pile<CardOf<L>>
        : OneOrRow<Part<L, 'playerPiles'>[Name & keyof Part<L, 'playerPiles'>], Pile<CardOf<L>>>;
    };
  };
  /** The rules in force. */
  readonly rules: RulesIn<L>;
  /** All that is not a card. Everyone sees it. */
  readonly data: Frozen<Part<L, 'data'>>;
  /** All that each player has scored, by `score` and `endRound`. It is live. */
  readonly totals: Readonly<Record<PlayerIn<L>, number>>;
  /** How many rounds have ended. */
  readonly roundsPlayed: number;
  /** How many actions have been taken, counting those being applied. End the game by `longestGame`. */
  readonly actionCount: number;
  /**
   * What the player who is being answered knows of a pile, as {@link pilesOf} gives it. It is only
   * for `rateMove`, `preview`, `describeAction`, `explainRefusal` and the facts: rules never ask it, so that no
   * save rests on how much a release remembers.
   */
  known(this: void, pile: Pile<CardGiven<L>>): KnownPile<Place<L>, CardOf<L>>;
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
   * `from` is needed for a card that the deck repeats, and of equal cards the topmost moves.
   */
  move(
    this: void,
    cards: CardGiven<L> | readonly CardGiven<L>[],
    to: Pile<CardGiven<L>>,
    from?: Pile<CardGiven<L>>,
  ): void;
  /** Moves `count` cards, by default one, from the top of a pile, by default the stack, while it lasts. */
  draw(this: void, to: Pile<CardGiven<L>>, count?: number, from?: Pile<CardGiven<L>>): void;
  /**
   * Shuffles a pile that nobody sees: fairly, in secret, and the same on every replay. Any other pile
   * would show its new order, so move its cards to such a pile first.
   */
  shuffle(this: void, pile: Pile<CardGiven<L>>): void;
  /**
   * Takes every card back into the stack, unseen, and shuffles it. Deal the first round without it, or
   * the `deck` that is given to `setup` would decide nothing.
   */
  gather(this: void): void;
  /**
   * Shows a card or a list without moving it: to these players, or by default to everyone, spectators
   * too. In a pile that nobody sees it is shown where it lies; in an owner's, only that it is there.
   * `from` is as for `move`.
   */
  reveal(
    this: void,
    cards: CardGiven<L> | readonly CardGiven<L>[],
    to?: PlayerIn<L> | readonly PlayerIn<L>[],
    from?: Pile<CardGiven<L>>,
  ): void;
  /**
   * Tells everyone that a pile holds none of these cards, or none that passes this test. It is for what
   * the rules give away, as when a player does not follow suit. A false claim is a misuse.
   * It speaks of the whole pile: to speak of one card, pass that through a pile of its own.
   */
  lacks(
    this: void,
    pile: Pile<CardGiven<L>>,
    cards: readonly CardGiven<L>[] | ((card: CardOf<L>) => boolean),
  ): void;
  /** Tells everyone of something, as an event of your own. */
  announce(this: void, event: Announcement<L>): void;
  /** Adds to `totals` within a round, as pegging does. A player who is left out scores 0. */
  score(this: void, scores: Partial<ScoreRecord<PlayerIn<L>>> | ScoresGiven<PlayerIn<L>>): void;
  /**
   * Closes a round, and adds each player's score to `totals`. Its event gives the whole round's scores,
   * with those of `score`. The rules go on to deal again, or to `end`.
   */
  endRound(this: void, scores: ScoresGiven<PlayerIn<L>>): void;
  /**
   * Ends the game. A winner's whole team wins. Once anyone has scored or a round has ended, `scores`
   * are by default the `totals`. No card may move afterwards.
   */
  end(
    this: void,
    outcome: Outcome<PlayerIn<L>, L['endings'][number]> & {
      readonly scores?: ScoresGiven<PlayerIn<L>> | undefined;
    },
  ): void;
}

type ScoreRecord<Player extends string> = Readonly<Record<Player, number>>;

/** A number for each player, higher being better, or a function that gives it. */
export type ScoresGiven<Player extends string> = ScoreRecord<Player> | ((player: Player) => number);
