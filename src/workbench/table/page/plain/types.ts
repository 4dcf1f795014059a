import type { AnyGameTypes, Card, Game, GameAction, GameView, Joker } from 'standard-deck-rules';

// The shapes that every game from `defineGame` shares, whatever its piles and actions are called.

export type AnyCard = Card | Joker;

export type PlainAction = GameAction & Readonly<Record<string, unknown>>;

export interface PlainView extends GameView<PlainTypes, AnyCard> {
  readonly data: unknown;
  readonly waiting: PlainAction | null;
  readonly totals: Readonly<Record<string, number>>;
  readonly roundsPlayed: number;
}

export interface PlainTypes extends AnyGameTypes {
  readonly action: PlainAction;
  readonly view: PlainView;
  readonly outcome: AnyGameTypes['outcome'] & {
    readonly scores?: Readonly<Record<string, number>>;
  };
}

export type PlainGame = Game<PlainTypes>;
