import type { Card } from '../../../cards/card';
import type { Between, SomeOf } from '../../open-moves/types';
import type {
  Forfeited,
  ForfeitOutcome,
  GameState,
  GameTypes,
  GameView,
  Outcome,
} from '../../../core/types';
import type {
  CardOf,
  Frozen,
  Layout,
  OneOrRow,
  Part,
  PlayerIn,
  Row,
  RulesIn,
  Variants,
} from './layout';

/**
 * An action without its `player`, as `moves` lists it.
 *
 * @category Defining
 */
export type Move<L extends Layout = Layout> = Variants<L['actions'], CardOf<L>>;

/**
 * A {@link Move} whose fields may also hold {@link between} or {@link someOf}.
 *
 * @category Defining
 */
export type OpenMove<L extends Layout = Layout> = Opened<Move<L>>;

type Opened<Each> = { [Name in keyof Each]: Each[Name] | OpenValueFor<Each[Name]> };

type OpenValueFor<Value> = Value extends number
  ? Between
  : Value extends readonly (infer Each)[]
    ? SomeOf<Each>
    : never;

/**
 * What `announce` takes: one of the layout's `announcements`, or with none, any JSON with a `type`.
 * The types of the library's own events, in {@link DefinedEvent}, are reserved, and so is `forfeited`.
 *
 * @category Defining
 */
export type Announcement<L extends Layout = Layout> = L extends { readonly announcements: object }
  ? Variants<L['announcements'], CardOf<L>>
  : { readonly type: string; readonly [field: string]: unknown };

/**
 * An action of a defined game.
 *
 * @category Defined games
 */
export type DefinedAction<L extends Layout = Layout> = Variants<
  L['actions'],
  CardOf<L>,
  { readonly player: PlayerIn<L> }
>;

/**
 * How a defined game ended by its rules. A match may also end in a
 * {@link standard-deck-rules!ForfeitOutcome ForfeitOutcome}.
 *
 * @category Defined games
 */
export interface DefinedOutcome<L extends Layout = Layout> extends Outcome<
  PlayerIn<L>,
  L['endings'][number]
> {
  /** Who won, if anyone. An outcome has them in the order of the players. */
  readonly winners: readonly PlayerIn<L>[];
  /** A number for each player, higher being better. Search breaks ties by it. */
  readonly scores?: Readonly<Record<PlayerIn<L>, number>>;
}

/**
 * Names a pile. One that stands in a row has its `index` there, from 0.
 *
 * @category Defined games
 */
export type Place<L extends Layout = Layout> =
  | {
      readonly pile: 'stack' | (keyof Part<L, 'piles'> & string);
      readonly player: null;
      readonly index?: number;
    }
  | {
      readonly pile: 'hand' | (keyof Part<L, 'playerPiles'> & string);
      readonly player: PlayerIn<L>;
      readonly index?: number;
    };

/**
 * What one viewer knows of a pile. `Where` is its game's {@link Place}, and `Each` its game's cards.
 *
 * @category Defined games
 */
export interface KnownPile<
  Where = { readonly pile: string; readonly player: string | null; readonly index?: number },
  Each = Card,
> {
  // With a layout for its parameter, TypeScript would compare whole layouts, and the table that
  // `defineGame` infers would not fit a function that takes a `Table<typeof layout>`.

  /** Which pile it is. */
  readonly place: Where;
  /** Whether the viewer sees it now. */
  readonly isSeen: boolean;
  /** An entry for each card, the top last: the card if the viewer sees it or knows that it lies just there. */
  readonly cards: readonly (Each | null)[];
  /** The cards that the viewer knows to be somewhere in it, once for each copy, in `fullDeck`'s order. */
  readonly certain: readonly Each[];
  /** The cards that may be in it, the certain ones too, each once and in that order. */
  readonly possible: readonly Each[];
}

/**
 * Something that an action makes happen in a defined game. The author's announcements come among
 * these as they were given.
 *
 * Unless a viewer sees every card of one `move`, its events come pile by pile and not in the order of
 * the list, so that they do not show who held which card.
 *
 * @category Defined games
 */
export type DefinedEvent<L extends Layout = Layout> =
  | {
      /** One of several players chooses. To others it looks the same whatever it holds. */
      readonly type: 'committed';
      readonly player: PlayerIn<L>;
      /** `null` for every viewer but that player. */
      readonly action: DefinedAction<L> | null;
    }
  | {
      /** An action takes effect. Simultaneous ones come together, in the order of the players. */
      readonly type: 'acted';
      readonly player: PlayerIn<L>;
      /** Its cards are `null` for every viewer but that player. */
      readonly action: Variants<L['actions'], CardOf<L> | null, { readonly player: PlayerIn<L> }>;
    }
  | {
      /** A card changes place. */
      readonly type: 'card-moved';
      /** `null` unless the viewer sees where it came from or where it goes. */
      readonly card: CardOf<L> | null;
      readonly from: Place<L>;
      readonly to: Place<L>;
      /** Where it lay in an unseen pile, from 0 at the bottom, if it was drawn or went with its pile. */
      readonly position?: number;
      /** Its owner's simultaneous action named it, so it is none that has arrived in their pile since. */
      readonly isChosen?: true;
      /** It and this many cards before it were one list, and landed in an order that the viewer is not told. */
      readonly mixedWith?: number;
    }
  | {
      /** Someone scores within a round, by `table.score`. */
      readonly type: 'totals-changed';
      /** What is added, which is 0 for the others. */
      readonly scores: Readonly<Record<PlayerIn<L>, number>>;
      /** With these scores. */
      readonly totals: Readonly<Record<PlayerIn<L>, number>>;
    }
  | {
      /** A round is over. */
      readonly type: 'round-ended';
      /** The whole round's, with any that were scored on the way. */
      readonly scores: Readonly<Record<PlayerIn<L>, number>>;
      /** With this round's scores. */
      readonly totals: Readonly<Record<PlayerIn<L>, number>>;
    }
  | {
      /** Every card goes back into the stack, which is shuffled. */
      readonly type: 'cards-gathered';
    }
  | {
      /** A card is shown where it is. */
      readonly type: 'card-revealed';
      /** `null` unless the viewer is shown it or sees its pile. */
      readonly card: CardOf<L> | null;
      readonly place: Place<L>;
      /** Who is shown it, or `null` for everyone. */
      readonly to: readonly PlayerIn<L>[] | null;
      /** For those who are shown it in a pile that nobody sees: where it lies, from 0 at the bottom. */
      readonly position?: number;
      /** For the second or a later one of a pile's equal cards that are shown together, its number. */
      readonly copy?: number;
    }
  | {
      /** Everyone learns that a pile holds none of these cards. */
      readonly type: 'cards-lacking';
      readonly place: Place<L>;
      readonly cards: readonly CardOf<L>[];
    }
  | {
      /** A pile is shuffled. */
      readonly type: 'shuffled';
      readonly place: Place<L>;
    }
  | {
      /** The last event of a game. */
      readonly type: 'game-over';
      readonly outcome: DefinedOutcome<L>;
    }
  | (L extends { readonly announcements: object }
      ? Variants<L['announcements'], CardOf<L>>
      : never);

export type Seen<Piles, Each> = {
  readonly [Name in keyof Piles]: OneOrRow<
    Piles[Name],
    readonly (Piles[Name] extends 'everyone' | Row<'everyone'> ? Each : Each | null)[]
  >;
};

/**
 * What one viewer may know of a defined game. Its piles are shaped as on the table, with `null` for
 * each card in a pile that the viewer does not see.
 *
 * @category Defined games
 */
export interface DefinedView<L extends Layout = Layout> extends GameView<GameTypes, CardOf<L>> {
  readonly game: L['id'];
  readonly viewer: PlayerIn<L> | 'spectator';
  readonly rules: RulesIn<L>;
  readonly outcome: DefinedOutcome<L> | ForfeitOutcome<PlayerIn<L>> | null;
  readonly forfeits?: ForfeitOutcome<PlayerIn<L>>['forfeits'];
  readonly activePlayers: readonly PlayerIn<L>[];
  readonly legalMoves: readonly DefinedAction<L>[];
  /** All that is not a card. */
  readonly data: Frozen<Part<L, 'data'>>;
  /** The viewer's own action, while it waits for the other players'. */
  readonly waiting: DefinedAction<L> | null;
  /** The stack, which nobody sees. */
  readonly stack: readonly null[];
  /** The shared piles. */
  readonly piles: Seen<Part<L, 'piles'>, CardOf<L>>;
  /** Each player's piles. */
  readonly players: Readonly<
    Record<PlayerIn<L>, Seen<{ hand: 'owner' } & Part<L, 'playerPiles'>, CardOf<L>>>
  >;
  /** All that each player has scored. */
  readonly totals: Readonly<Record<PlayerIn<L>, number>>;
  /** The part of `totals` that has been scored in this round, once `table.score` has added any. */
  readonly roundScores?: Readonly<Record<PlayerIn<L>, number>>;
  /** How many rounds have ended. */
  readonly roundsPlayed: number;
  /** Marks a view from `roundEndOf`, in which nobody is active although the game is not over. */
  readonly isRoundEnd?: true;
  /**
   * What the viewer remembers: plain JSON that spells no card. Its layout is private, so read it with
   * {@link pilesOf}. A state or a view with no `memory` opens, and remembers from then on. So if you
   * move cards in a stored state yourself, delete that field.
   */
  readonly memory: unknown;
}

/**
 * The types of a defined game: {@link defineGame} gives a `Game<DefinedTypes>`.
 *
 * @category Defined games
 */
export interface DefinedTypes<
  L extends Layout = Layout,
  Preview extends object = object,
> extends GameTypes {
  readonly id: L['id'];
  readonly player: PlayerIn<L>;
  readonly rules: RulesIn<L>;
  readonly state: GameState<L['id']>;
  readonly action: DefinedAction<L>;
  readonly view: DefinedView<L>;
  readonly event:
    | DefinedEvent<L>
    | Forfeited<PlayerIn<L>>
    | { readonly type: 'game-over'; readonly outcome: ForfeitOutcome<PlayerIn<L>> };
  readonly preview: Preview;
  readonly outcome: DefinedOutcome<L> | ForfeitOutcome<PlayerIn<L>>;
}
