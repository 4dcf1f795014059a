import type { Expertise } from '../bots/expert/perception';
import type { Sheet } from '../bots/sheet';
import { randomMove } from '../bots/simple-bots';
import type { Simulator } from '../bots/simulator';
import type { Card } from '../cards/card';
import type { Random } from '../cards/random';
import type { Game } from '../core/game';
import type { GameTypes, ViewFor } from '../core/types';
import type { Networks } from '../learning/teach';

/** A scripted rival. `sensible` gives the heuristic's move. */
export type Style<T extends GameTypes> = (
  view: ViewFor<T>,
  random: Random,
  sensible: () => T['action'],
) => T['action'];

/** What the expert's training knows of one game. */
export interface Course<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** The expert as it is shipped. */
  readonly expertise: Expertise<T>;
  readonly gamesPerShard: number;
  readonly styles: readonly Style<T>[];
  /** How many features `describeSecrets` has. */
  readonly secretSize: number;
  /** Draws the house rules of one game. */
  rules(random: Random): Partial<T['rules']>;
  /** A player's only move, where that is common enough to be worth finding without a view. */
  forcedMove?(simulator: Simulator<T>, player: T['player']): T['action'] | undefined;
  /** Writes what only the critic may see. A critic judges positions in training, and is not shipped. */
  describeSecrets(
    sheet: Sheet,
    view: ViewFor<T>,
    viewOf: (player: T['player']) => ViewFor<T>,
    deck: readonly Card[],
  ): void;
}

/** The heuristic, but with one move in four made at random. */
export function careless<T extends GameTypes>(): Style<T> {
  return (view, random, sensible) =>
    random() < 0.25 ? randomMove(view.legalMoves, random) : sensible();
}

export function networksOf({ expertise, secretSize }: Course): Networks {
  const { positionSize, moveSize } = expertise.perception;
  return {
    player: { positionSize, moveSize },
    critic: { positionSize, moveSize: secretSize },
    mostMoves: 131,
  };
}

/** The whole prize is 1, and winners split it. */
export function prize({ winners }: GameTypes['outcome'], player: string): number {
  return winners.includes(player) ? 1 / winners.length : 0;
}
