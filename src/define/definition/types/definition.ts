import type { NoInfer } from '../../../core/types';
import type { CardGiven, CardOf, Layout, Part, Plain, PlayerIn, RulesIn } from './layout';
import type {
  Announcement,
  DefinedAction,
  DefinedEvent,
  DefinedOutcome,
  Move,
  OpenMove,
  Place,
} from './results';
import type { ReadonlyTable, Table } from './table';

/**
 * Values under their labels. One that is `null`, `undefined` or `false` is not shown.
 *
 * @category Defining
 */
export type Facts = Readonly<Record<string, string | number | boolean | null | undefined>>;

/**
 * What a pile is, for drawing it: the cards of a `'trick'`, a `'heap'` of which only the top shows, a
 * `'fan'` spread sideways, a `'column'` spread downwards, or cards `'won'` and put aside. It hides
 * nothing: who sees a pile is for the layout to say.
 *
 * @category Defining
 */
export type Role = 'trick' | 'heap' | 'fan' | 'column' | 'won';

/**
 * The rules of a game: the part of a definition that is not its {@link Layout}. Each function must
 * depend on its arguments alone. An error that one throws reaches the caller as it is.
 *
 * The functions that answer a player, from `explainRefusal` to `playerFacts`, get a stand-in for the
 * table, in which the cards hidden from that player are made up. So they cannot leak one.
 *
 * @category Defining
 */
export interface Definition<L extends Layout = Layout, Preview extends object = object> {
  /** The name to show. By default, the `id`. */
  readonly name?: string;
  /** The cards in play, as in the {@link Layout}. */
  readonly cards?: readonly CardGiven<L>[];
  /** Lists of players, each player in one. A team wins, loses and forfeits together. */
  readonly teams?: readonly (readonly PlayerIn<L>[])[];
  /**
   * What the bots play for: by default, to `'win'`. With `'score'`, it is their score less the mean of
   * their rivals', higher being better, and search looks no further than the end of the round.
   */
  readonly aim?: 'win' | 'score';

  /** Sets the table up. The whole deck lies in the stack. */
  deal(table: Table<L>): void;
  /**
   * Who is to act: at least one player. Several act simultaneously, and each action stays secret
   * and unapplied until all are in. It must not depend on a hidden card.
   */
  activePlayers(table: ReadonlyTable<L>): readonly PlayerIn<L>[];
  /**
   * An active player's legal actions: from 1 to 10,000, of which one with `between` or `someOf`
   * stands for many. They must not depend on a card that is hidden from that player.
   */
  moves(table: ReadonlyTable<L>, player: PlayerIn<L>): readonly (Move<L> | OpenMove<L>)[];
  /** Takes one action, or the simultaneous ones together, in the order of `players`. */
  apply(table: Table<L>, ...actions: [DefinedAction<L>, ...DefinedAction<L>[]]): void;

  /**
   * A constraint on where hidden cards can be. `shuffle` and `sample` try up to 10,000 times to
   * meet it; `setup` and `parseState` refuse where it does not hold.
   */
  isPossible?(table: ReadonlyTable<L>): boolean;
  /** How many actions a game may take before it counts as endless: by default 10,000, at most 100,000. */
  readonly longestGame?: number;
  /** Whether a player has been knocked out, for forfeits. By default, nobody is. */
  isOut?(table: ReadonlyTable<L>, player: PlayerIn<L>): boolean;
  /** What a player who has forfeited does: one of their `moves`, by default the first. */
  absentMove?(table: ReadonlyTable<L>, player: PlayerIn<L>): Move<L>;

  /**
   * Says why an action is not among the `moves`. A `reason` is a stable key for translation, such as
   * `'follow-suit'`, and reaches the refusal's `details.reason`. Each wording may give `undefined`, for
   * the default.
   */
  explainRefusal?(
    table: ReadonlyTable<L>,
    action: DefinedAction<L>,
  ): string | { readonly reason: string; readonly message: string } | undefined;
  /**
   * Words an action, which need not be legal. The web table puts this on a button. A player there
   * picks equal cards as one, so say which of them is meant.
   */
  describeAction?(table: ReadonlyTable<L>, action: DefinedAction<L>): string | undefined;
  /** What a player can foresee of their legal action, as plain JSON. By default, `{}`. */
  preview?(table: ReadonlyTable<L>, action: DefinedAction<L>): Preview;
  /**
   * Rules of thumb for the bots: how good a legal action looks, higher being better. `-Infinity` means
   * never, while there is another move.
   */
  rateMove?(table: ReadonlyTable<L>, action: DefinedAction<L>): number;
  /**
   * How well a player's hidden cards fit what they have done in public, such as their bids: from 0 to 1.
   * Search asks it of the other players in the worlds that it imagines, and meets each world in
   * proportion. It reads that player's cards, and may not call `known`.
   */
  likelihood?(table: ReadonlyTable<L>, player: PlayerIn<L>): number;
  /**
   * For a game of one player: how near a win the table looks, higher being nearer. Once no card is
   * hidden, a `hard` bot searches for a winning line through the best-rated tables first.
   *
   * A `key` makes that search quicker: tables with one key count as one, so they must have the same
   * rating and the same ways on. Leave out of it what cannot matter, such as the order of free cells.
   */
  rateTable?(table: ReadonlyTable<L>): number | { readonly rating: number; readonly key: string };
  /** Words an event. Give `undefined` for the default, or `''` to leave it out of a log. */
  describeEvent?(event: DefinedEvent<L> | Announcement<L>): string | undefined;
  /** Words an outcome. */
  describeOutcome?(outcome: DefinedOutcome<L>): string | undefined;

  /** What the players try to do, in a sentence. A function words it for the house rules in force. */
  readonly goal?: string | ((rules: RulesIn<L>) => string);
  /**
   * The rules in short, a paragraph each. A function words them for the house rules in force, and may
   * give `false` for a paragraph that does not apply.
   */
  readonly shortRules?: readonly string[] | ((rules: RulesIn<L>) => readonly (string | false)[]);
  /** The names to show, where the names in the code, as words, will not do. */
  readonly labels?: {
    readonly piles?: { readonly [Name in NoInfer<Place<L>['pile']>]?: string };
    readonly players?: { readonly [Name in NoInfer<PlayerIn<L>>]?: string };
    readonly rules?: { readonly [Name in NoInfer<keyof RulesIn<L>>]?: string };
  };
  /** What each pile is, for drawing it. A row, or a pile that each player has, has one role. */
  readonly roles?: { readonly [Name in NoInfer<Place<L>['pile']>]?: Role };
  /**
   * With `'penalties'`, a score of -16 is shown as 16, as players of Hearts say it. Only words and
   * boards change: in states, events and outcomes, a higher score is still better. By default `'points'`.
   */
  readonly scoresShownAs?: 'points' | 'penalties';
  /** Where a card stands in a hand as it is shown, lowest first. By default, as in `fullDeck`. */
  handOrder?(table: ReadonlyTable<L>, card: CardOf<L>): number;
  /** What is worth showing of the whole table, in place of raw `data`, as in `{ Trumps: 'hearts' }`. */
  facts?(table: ReadonlyTable<L>, viewer: PlayerIn<L> | 'spectator'): Facts;
  /** What is worth showing at one player's seat, as in `{ Tricks: '3 of 4' }`. */
  playerFacts?(table: ReadonlyTable<L>, player: PlayerIn<L>): Facts;

  /**
   * The version of stored states, by default 1. Raise it when the piles, rules or `data` change, and
   * `parseState` passes older states to `migrate`. A save is not migrated: it replays under today's
   * code, with the {@link Layout.pastRules | pastRules} of its version. If only those have changed, a
   * state needs no `migrate`, and keeps its memories.
   */
  readonly version?: number;
  // `Plain` keeps a function that takes a bare `StoredState` from widening the inferred layout.
  /** Brings a private copy of a state of an earlier `version` up to the current one. Memories start blank. */
  migrate?(state: Plain<StoredState<L>>): Plain<StoredState<L>>;
}

/** A row is stored as a list of piles. Which names are rows may differ between versions. */
type StoredPiles<Piles, Each> = Record<
  string,
  Piles[keyof Piles] extends string ? Each[] : PileOrRow<Each>
>;

type PileOrRow<Each> = (Each | PileOrRow<Each>)[];

/**
 * The parts of a stored state that a migration may change. Pass its other fields on as they are.
 *
 * @category Defining
 */
export interface StoredState<L extends Layout = Layout> {
  /** The version that it was stored with. The library sets the new one. */
  readonly version: number;
  /** The rules in force. */
  rules: Record<string, boolean | number | string>;
  /** The stack, the top card last. */
  stack: CardOf<L>[];
  /** The shared piles. A row is a list of piles. */
  piles: StoredPiles<Part<L, 'piles'>, CardOf<L>>;
  /** Each player's piles. */
  players: Record<string, StoredPiles<Part<L, 'playerPiles'>, CardOf<L>>>;
  /** All that is not a card. */
  data: unknown;
}
