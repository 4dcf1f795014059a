import type { Card } from '../../cards/card';

/**
 * Every whole number in a range, as {@link between} gives it.
 *
 * @category Helpers
 */
export interface Between {
  /** Tells it from a {@link SomeOf}. */
  readonly kind: 'between';
  /** The lowest number. */
  readonly least: number;
  /** The highest number. */
  readonly most: number;
}

/**
 * Every set of so many of some cards, as {@link someOf} gives it.
 *
 * @category Helpers
 */
export interface SomeOf<Each = Card> {
  /** Tells it from a {@link Between}. */
  readonly kind: 'someOf';
  /** The cards to choose from. */
  readonly cards: readonly Each[];
  /** The fewest to choose. */
  readonly least: number;
  /** The most to choose. */
  readonly most: number;
}
