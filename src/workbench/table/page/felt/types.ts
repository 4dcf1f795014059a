import type { GameTypes, Card, Game, GameAction, GameView, Joker } from 'standard-deck-rules';
import type { KnownPile } from 'standard-deck-rules/define';
import type { Scene } from 'standard-deck-rules/ui';

// The shapes that every game from `defineGame` shares, whatever its piles and actions are called.

export type AnyCard = Card | Joker;

export type PlainAction = GameAction & Readonly<Record<string, unknown>>;

export interface PlainView extends GameView<PlainTypes, AnyCard> {
  readonly data: unknown;
  readonly waiting: PlainAction | null;
  readonly totals: Readonly<Record<string, number>>;
  readonly roundsPlayed: number;
  readonly roundScores?: Readonly<Record<string, number>>;
  readonly isRoundEnd?: true;
}

export interface PlainTypes extends GameTypes {
  readonly action: PlainAction;
  readonly view: PlainView;
  readonly outcome: GameTypes['outcome'] & {
    readonly scores?: Readonly<Record<string, number>>;
  };
}

export type PlainGame = Game<PlainTypes>;

export type Place = KnownPile['place'];

export type ScenePile = Scene['piles'][number];

/** The library's events that the board follows. An author's may have any other type. */
export type TableEvent =
  | { readonly type: 'acted'; readonly player: string }
  | {
      readonly type: 'card-moved';
      readonly card: AnyCard | null;
      readonly from: Place;
      readonly to: Place;
    }
  | {
      readonly type: 'card-revealed';
      readonly card: AnyCard | null;
      /** An announcement may share this type, and has no place. */
      readonly place?: Place;
      readonly copy?: number;
    }
  | {
      readonly type:
        | 'cards-gathered'
        | 'cards-lacking'
        | 'committed'
        | 'totals-changed'
        | 'round-ended'
        | 'game-over';
    };
