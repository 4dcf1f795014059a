import type { Card } from '../../cards/card';
import type { EscapeCommitment, EscapeOutcome, EscapePlayer, EscapeRoundResult } from './types';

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
  | {
      /** The last event of a game. */
      readonly type: 'game-over';
      readonly outcome: EscapeOutcome;
    };
