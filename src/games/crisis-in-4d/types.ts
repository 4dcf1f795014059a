import type { Card, Suit } from '../../cards/card';
import type {
  Forfeited,
  ForfeitOutcome,
  GameState,
  GameTypes,
  GameView,
  Outcome,
} from '../../core/types';

/**
 * One of the three scientists.
 *
 * @category Crisis in 4D
 */
export type CrisisPlayer = 'jack' | 'queen' | 'king';

/**
 * The turn order and the house rules.
 *
 * @category Crisis in 4D
 */
export type CrisisRules = {
  /** The turn order: each player once. By default jack, queen, king. */
  readonly order: readonly [CrisisPlayer, CrisisPlayer, CrisisPlayer];
  /** Each time play wraps to the start of the order, the living move one day on, up to day 10. */
  readonly daysPass: boolean;
  /** A card played as a quick action is replaced from the stack at once. */
  readonly quickActionDraw: boolean;
  /** A discard of a collapsed suit goes face up, is replaced, and does not end the turn. */
  readonly freeDiscards: boolean;
};

/**
 * A state of Crisis in 4D. It holds every secret; read it through {@link Game.view}.
 *
 * @category Crisis in 4D
 */
export type CrisisState = GameState<'crisis-in-4d'>;

/**
 * On a turn, `play` or `discard` a card. In a quick action, `play` a face card or `pass`.
 *
 * @category Crisis in 4D
 */
export type CrisisAction =
  | { readonly type: 'play'; readonly player: CrisisPlayer; readonly card: Card }
  | { readonly type: 'discard'; readonly player: CrisisPlayer; readonly card: Card }
  | { readonly type: 'pass'; readonly player: CrisisPlayer };

/**
 * How a game of Crisis in 4D ended.
 *
 * @category Crisis in 4D
 */
export type CrisisOutcome =
  | Outcome<CrisisPlayer, 'last-survivor' | 'dimensions-closed' | 'no-survivors' | 'time-crash'>
  | ForfeitOutcome<CrisisPlayer>;

/**
 * Where a scientist stands.
 *
 * @category Crisis in 4D
 */
export interface CrisisLocation {
  /** The dimension, named by its suit. */
  readonly dimension: Suit;
  /** From 1 to 10. */
  readonly day: number;
}

/**
 * A scientist's move through space and time.
 *
 * @category Crisis in 4D
 */
export interface CrisisJump {
  /** Who moves. */
  readonly player: CrisisPlayer;
  /** Where they stood. */
  readonly from: CrisisLocation;
  /** Where they land, which may be the same place. */
  readonly to: CrisisLocation;
}

/**
 * What everyone knows of one scientist. A knocked-out player's dimension and day stay as they were.
 *
 * @category Crisis in 4D
 */
export interface CrisisSeat extends CrisisLocation {
  /** What knocked them out, or `null` while they are alive. */
  readonly knockedOutBy: 'collapse' | 'day-10' | null;
  /** How many cards they hold. */
  readonly handSize: number;
  /** Their face-up pile, oldest card first. */
  readonly faceUp: readonly Card[];
  /** How many face-down cards they have. */
  readonly faceDownCount: number;
}

/**
 * What one viewer may know of a game of Crisis in 4D.
 *
 * @category Crisis in 4D
 */
export interface CrisisView<
  V extends CrisisPlayer | 'spectator' = CrisisPlayer | 'spectator',
> extends GameView<CrisisTypes, Card> {
  /** Whose view this is. */
  readonly viewer: V;
  /** What the game is waiting for. */
  readonly phase: 'turn' | 'quick-action' | 'over';
  /** Whose turn began last: during quick actions, the ace's player. */
  readonly turn: CrisisPlayer;
  /** That player goes out unless moved this turn. False once they are moved, and after the end. */
  readonly mustJump: boolean;
  /** The closed dimensions, in order. Their aces are on no pile. */
  readonly collapsed: readonly Suit[];
  /** The viewer's own face-down cards. */
  readonly faceDown: readonly Card[];
  /** What everyone knows of each scientist. */
  readonly players: Readonly<Record<CrisisPlayer, CrisisSeat>>;
}

/**
 * What a player can foresee of their own action.
 *
 * @category Crisis in 4D
 */
export interface CrisisPreview {
  /** Who would move where, or `null` if the action moves nobody. */
  readonly move: CrisisJump | null;
  /** The collapse that the action would start or is a quick action in, or else `null`. */
  readonly collapse: {
    /** The dimension that collapses. */
    readonly dimension: Suit;
    /** The living who would stand in it afterwards. They go out unless someone then moves them. */
    readonly occupants: readonly CrisisPlayer[];
  } | null;
  /** Whether the viewer would still have to be moved before the turn ends. */
  readonly mustJump: boolean;
  /** Whether it is a discard that the `freeDiscards` rule turns face up and replaces at once. */
  readonly freeDiscard: boolean;
}

/**
 * Something that an action makes happen in Crisis in 4D.
 *
 * @category Crisis in 4D
 */
export type CrisisEvent =
  | {
      /** A card changes place. */
      readonly type: 'card-moved';
      /** A `knockout` moves each card of the hand, one by one. */
      readonly cause: 'play' | 'discard' | 'draw' | 'knockout';
      /** Whose hand and piles are meant. */
      readonly player: CrisisPlayer;
      /** `null` where it is hidden from the viewer. */
      readonly card: Card | null;
      /** Where it was. */
      readonly from: 'stack' | 'hand';
      /** `collapsed` is the place beside the stack where played aces lie. */
      readonly to: 'hand' | 'face-up' | 'face-down' | 'collapsed';
    }
  | {
      /** A scientist moves, by a card or because a day passed. */
      readonly type: 'player-moved';
      readonly player: CrisisPlayer;
      readonly from: CrisisLocation;
      readonly to: CrisisLocation;
    }
  | {
      /** An ace closes a dimension. The quick actions follow. */
      readonly type: 'collapse-begun';
      readonly dimension: Suit;
    }
  | {
      /** A player is asked for a quick action. */
      readonly type: 'quick-action-begun';
      readonly player: CrisisPlayer;
    }
  | {
      /** A player lets their quick action go. */
      readonly type: 'passed';
      readonly player: CrisisPlayer;
    }
  | {
      /** The quick actions are over. The knockouts, if any, follow. */
      readonly type: 'collapse-ended';
      readonly dimension: Suit;
    }
  | {
      /** A player is out of the game. */
      readonly type: 'knocked-out';
      readonly player: CrisisPlayer;
      readonly by: 'collapse' | 'day-10';
    }
  | {
      /** Play wraps under the `daysPass` rule. The moves follow. */
      readonly type: 'day-passed';
    }
  | {
      /** A turn begins. With an empty hand it ends at once. */
      readonly type: 'turn-begun';
      readonly player: CrisisPlayer;
      /** It begins on day 10. */
      readonly mustJump: boolean;
    }
  | Forfeited<CrisisPlayer>
  | {
      /** The last event of a game. */
      readonly type: 'game-over';
      readonly outcome: CrisisOutcome;
    };

export type CardMoved = Extract<CrisisEvent, { type: 'card-moved' }>;

/**
 * The types of Crisis in 4D: {@link crisisIn4D} is a `Game<CrisisTypes>`.
 *
 * @category Crisis in 4D
 */
export interface CrisisTypes extends GameTypes {
  readonly id: 'crisis-in-4d';
  readonly player: CrisisPlayer;
  readonly rules: CrisisRules;
  readonly state: CrisisState;
  readonly action: CrisisAction;
  readonly view: CrisisView;
  readonly event: CrisisEvent;
  readonly preview: CrisisPreview;
  readonly outcome: CrisisOutcome;
}
