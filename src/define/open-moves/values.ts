import { type AnyCard, isAnyCard } from '../../cards/card';
import { reject } from '../../input/untrusted';
import { asOpen } from './listing';
import { spellOut } from './spell-out';
import type { Between, SomeOf } from './types';

/**
 * In a move, stands for every whole number from `least` to `most`. The reducer accepts them all.
 * `legalMoves` lists them all if there are at most 500, and otherwise 20, evenly spread, with both
 * ends. Bots choose from that list, so list sensible values beside a wide range.
 *
 * @example
 * ```ts
 * import { between, movesFor } from 'standard-deck-rules/define';
 *
 * console.log(movesFor('raise', { to: [400, 1000, between(200, 18_000_000)] }));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-definition` unless both are whole
 * numbers, and `least` is not above `most`.
 * @category Helpers
 */
export function between(least: number, most: number): Between {
  checkEnds('between', least, most);
  // As in JSON, there is no -0.
  return asOpen({ kind: 'between', least: least + 0, most: most + 0 }, spellOut);
}

/**
 * In a move, stands for every set of from `least` to `most` of these cards, and in a `'sequence'`, for
 * every order of each. With fewer than `least` cards, it stands for no move. The reducer accepts them
 * all. `legalMoves` lists them all if there are at most 500, and otherwise up to 20, with a smallest
 * and a largest. Bots choose from that list, so list sensible sets beside it.
 *
 * @example
 * ```ts
 * import { movesFor, someOf } from 'standard-deck-rules/define';
 *
 * console.log(movesFor('lay', { cards: someOf(['2C', '7H', 'KS'], 1, 4) }));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-definition` unless it is given cards
 * and two whole numbers, and `least` is from 0 to `most`.
 * @category Helpers
 */
export function someOf<Each extends AnyCard>(
  cards: readonly Each[],
  least: number,
  most: number,
): SomeOf<Each> {
  const given: unknown = cards;
  if (!Array.isArray(given) || !given.every(isAnyCard))
    reject('invalid-definition', 'the cards of someOf', 'a list of cards', cards);
  checkEnds('someOf', least, most);
  if (least < 0) reject('invalid-definition', 'the least of someOf', 'at least 0', least);
  return asOpen({ kind: 'someOf', cards: [...cards], least, most }, spellOut);
}

function checkEnds(name: string, least: number, most: number): void {
  if (!Number.isSafeInteger(least))
    reject('invalid-definition', `the least of ${name}`, 'a whole number', least);
  if (!Number.isSafeInteger(most) || most < least)
    reject('invalid-definition', `the most of ${name}`, `a whole number from ${least}`, most);
}
