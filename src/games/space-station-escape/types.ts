import type { Card } from '../../cards/card';
import type {
  Forfeited,
  ForfeitOutcome,
  GameState,
  GameTypes,
  GameView,
  Outcome,
} from '../../core/types';

/**
 * One of the two sides, which have the same rules.
 *
 * @category Space Station Escape
 */
export type EscapePlayer = 'agent' | 'scientist';

/**
 * The house rule.
 *
 * @category Space Station Escape
 */
export type EscapeRules = {
  /** As rounds two to five begin, the agent and then the scientist draw back up to five cards. */
  readonly refillHands: boolean;
};

/**
 * A state of Space Station Escape. It holds every secret; read it through {@link Game.view}.
 *
 * @category Space Station Escape
 */
export type EscapeState = GameState<'space-station-escape'>;

/**
 * The cards that one player lays in a round: at most three in all. Any order is accepted, and the
 * library gives them back in the order of {@link fullDeck}.
 *
 * @category Space Station Escape
 */
export interface EscapeCommitment {
  /** The cards on the player's own side. */
  readonly own: readonly Card[];
  /** The face cards laid against the opponent. */
  readonly against: readonly Card[];
}

/**
 * A player's secret and final choice for a round.
 *
 * @category Space Station Escape
 */
export interface EscapeAction extends EscapeCommitment {
  /** The only kind of action. */
  readonly type: 'commit';
  /** Who commits. */
  readonly player: EscapePlayer;
  /** The current round, so that a resent commitment cannot count in the next. */
  readonly round: number;
}

/**
 * How a game of Space Station Escape ended.
 *
 * @category Space Station Escape
 */
export type EscapeOutcome =
  | Outcome<EscapePlayer, 'lead' | 'wounded-twice'>
  | (Outcome<EscapePlayer, 'gear' | 'dead-heat'> & {
      /** Each player's best sum of one suit, among the cards left in hand. */
      readonly gear: Readonly<Record<EscapePlayer, number>>;
    })
  | ForfeitOutcome<EscapePlayer>;

/**
 * How one player did in a round.
 *
 * @category Space Station Escape
 */
export interface EscapeAttempt extends EscapeCommitment {
  /** What their cards came to, less the opponent's sabotage. It may be negative. */
  readonly value: number;
  /** Whether the value was above the obstacle's rating. */
  readonly passed: boolean;
}

/**
 * A round that has been played.
 *
 * @category Space Station Escape
 */
export interface EscapeRoundResult {
  /** Who passed by the greater margin, if anyone did. */
  readonly faster: EscapePlayer | null;
  /** How each player did. */
  readonly players: Readonly<Record<EscapePlayer, EscapeAttempt>>;
}

/**
 * What everyone knows of one side.
 *
 * @category Space Station Escape
 */
export interface EscapeSeat {
  /** Where the pawn stands, from 0 to 5. */
  readonly position: number;
  /** The lane's obstacles so far. The last is this round's. */
  readonly obstacles: readonly Card[];
  /** How many cards they hold, counting those of a pending commitment. */
  readonly handSize: number;
  /** Whether they have a commitment pending. */
  readonly committed: boolean;
}

/**
 * What one viewer may know of a game of Space Station Escape.
 *
 * @category Space Station Escape
 */
export interface EscapeView<
  V extends EscapePlayer | 'spectator' = EscapePlayer | 'spectator',
> extends GameView<EscapeTypes, Card> {
  /** Whose view this is. */
  readonly viewer: V;
  /** From 1 to 5. After the end, the last round played. */
  readonly round: number;
  /** Whether both have failed a round. A second such round ends the game. */
  readonly wounded: boolean;
  /** The viewer's own commitment, while it is pending. Its cards are still in `hand`. */
  readonly commitment: EscapeCommitment | null;
  /** What everyone knows of each side. */
  readonly players: Readonly<Record<EscapePlayer, EscapeSeat>>;
  /** The rounds played, in order. */
  readonly results: readonly EscapeRoundResult[];
}

/**
 * What a player can foresee of their own commitment, before any sabotage by the opponent.
 *
 * @category Space Station Escape
 */
export interface EscapePreview {
  /** What the cards on their own side come to. */
  readonly value: number;
  /** The rating of their obstacle. */
  readonly rating: number;
  /** The value less the rating. */
  readonly margin: number;
  /** Whether the value is enough to pass. */
  readonly passes: boolean;
  /** What they take from the opponent's value: 0, 2, 4 or 6. */
  readonly sabotage: number;
}

/**
 * Something that an action makes happen in Space Station Escape.
 *
 * @category Space Station Escape
 */
export type EscapeEvent =
  | {
      /** A player commits. To others it looks the same whatever it holds. */
      readonly type: 'committed';
      readonly player: EscapePlayer;
      /** `null` for every viewer but that player. */
      readonly commitment: EscapeCommitment | null;
    }
  | {
      /** A card changes place. */
      readonly type: 'card-moved';
      /** A committed card is shown on its player's `own` side or `against` the opponent. */
      readonly cause: 'own' | 'against' | 'draw';
      /** Whose hand is meant. */
      readonly player: EscapePlayer;
      /** `null` where it is hidden from the viewer. */
      readonly card: Card | null;
      /** Where it was. */
      readonly from: 'stack' | 'hand';
      /** Shown cards are discarded face up. */
      readonly to: 'hand' | 'face-up';
    }
  | {
      /** Both commitments are shown and scored. */
      readonly type: 'round-resolved';
      readonly round: number;
      /** What each value had to beat. */
      readonly ratings: Readonly<Record<EscapePlayer, number>>;
      readonly result: EscapeRoundResult;
    }
  | {
      /** A pawn moves up. */
      readonly type: 'player-moved';
      readonly player: EscapePlayer;
      readonly from: number;
      readonly to: number;
    }
  | {
      /** Neither player passed, and both are wounded. */
      readonly type: 'wounded';
      /** It is the second time, which ends the game. */
      readonly again: boolean;
    }
  | {
      /** A round after the first begins. */
      readonly type: 'round-begun';
      readonly round: number;
      /** The obstacles now turned face up. */
      readonly obstacles: Readonly<Record<EscapePlayer, Card>>;
    }
  | Forfeited<EscapePlayer>
  | {
      /** The last event of a game. */
      readonly type: 'game-over';
      readonly outcome: EscapeOutcome;
    };

/**
 * The types of Space Station Escape: {@link spaceStationEscape} is a `Game<EscapeTypes>`.
 *
 * @category Space Station Escape
 */
export interface EscapeTypes extends GameTypes {
  readonly id: 'space-station-escape';
  readonly player: EscapePlayer;
  readonly rules: EscapeRules;
  readonly state: EscapeState;
  readonly action: EscapeAction;
  readonly view: EscapeView;
  readonly event: EscapeEvent;
  readonly preview: EscapePreview;
  readonly outcome: EscapeOutcome;
}
