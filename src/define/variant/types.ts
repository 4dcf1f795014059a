import type { GameTypes, GameView, GameState, ViewFor } from '../../core/types';

/**
 * How a variant differs from its original. Each function must depend only on its arguments.
 *
 * @category Playing
 */
export interface VariantOptions<T extends GameTypes, Id extends string = string> {
  /** The name to store or send. Give it one of its own, so that its saves are not taken for the original's. */
  readonly id: Id;
  /** The name to show. By default it is the `id`. */
  readonly name?: string | undefined;
  /**
   * The moves that stay legal: at least one of `moves`. `view` is the player's view in the original
   * game, so that game's `preview` and other calls accept it.
   *
   * An action that an open move stands for, but that is not listed, is put last in `moves` when a player
   * takes it. It is legal if it is kept along with all that was kept without it.
   */
  moves?(this: void, view: ViewFor<T>, moves: readonly T['action'][]): readonly T['action'][];
  /** The outcome that stands for the original's. A winner's partners win too. It never sees a forfeit. */
  outcome?(this: void, outcome: T['outcome']): T['outcome'];
}

/**
 * The types of a variant: those of its original, with another id.
 *
 * @category Playing
 */
export interface VariantTypes<T extends GameTypes, Id extends string> {
  readonly id: Id;
  readonly player: T['player'];
  readonly rules: T['rules'];
  readonly state: GameState<Id>;
  readonly action: T['action'];
  readonly view: Omit<T['view'], 'game'> & GameView & { readonly game: Id };
  readonly event: T['event'];
  readonly preview: T['preview'];
  readonly outcome: T['outcome'];
}
