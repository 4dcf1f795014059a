import type { AnyCard, Card } from '../cards/card';
import { rankOf, suitOf } from '../cards/checked';
import { fail } from '../input/rules-error';
import { reject } from '../input/untrusted';
import { combinations, mostCombinations } from './helpers';

// Sets, runs and subsets of some cards.

/**
 * The four suits: spades, hearts, diamonds and clubs. It can be the field of an action.
 *
 * @category Helpers
 */
export const suits = /* @__PURE__ */ Object.freeze([
  'spades',
  'hearts',
  'diamonds',
  'clubs',
] as const);

/**
 * Some cards in a group for each rank among them, the lowest first. Aces are low, unless you give another
 * `rank`, such as {@link highRankOf}. Each group keeps the cards' order.
 *
 * @category Helpers
 */
export function groupsByRank<Each extends AnyCard = Card>(
  cards: readonly Each[],
  rank: (card: Each) => number = rankOf as (card: AnyCard) => number,
): [Each, ...Each[]][] {
  const ranks: number[] = [];
  const groups: [Each, ...Each[]][] = [];
  for (const card of cards) {
    const own = rank(card);
    let at = ranks.length;
    while (at > 0 && (ranks[at - 1] as number) >= own) at--;
    if (ranks[at] === own) groups[at]?.push(card);
    else {
      ranks.splice(at, 0, own);
      groups.splice(at, 0, [card]);
    }
  }
  return groups;
}

function checkTotal(total: number, what: string): void {
  if (total > mostCombinations)
    fail('invalid-options', `there are over ${mostCombinations} ${what}`);
}

/**
 * Every run of `least` or more cards in a row, by default three, and those within longer runs too. Each
 * ascends, and aces are low. A run is of one suit, unless `anySuit` is set.
 *
 * @example
 * ```ts
 * import { runsOf } from 'standard-deck-rules/define';
 *
 * console.log(runsOf(['4H', '5H', '6H', '7H', '8S'])); // 4 to 6, 4 to 7, and 5 to 7
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad `least`, or if
 * there are more than 100,000 runs, counting those that are too short.
 * @category Helpers
 */
export function runsOf(
  cards: readonly Card[],
  { least = 3, anySuit = false }: { readonly least?: number; readonly anySuit?: boolean } = {},
): Card[][] {
  if (!(Number.isInteger(least) && least >= 1))
    reject('invalid-options', 'least', 'a count of 1 or more', least);
  const byRank: (Card[] | undefined)[] = [];
  for (const card of cards) (byRank[rankOf(card)] ??= []).push(card);
  const runs: Card[][] = [];
  const run: Card[] = [];
  let total = 0;
  const extend = (rank: number): void => {
    for (const card of byRank[rank] ?? []) {
      if (!anySuit && run[0] && suitOf(card) !== suitOf(run[0])) continue;
      checkTotal(++total, 'runs');
      if (run.push(card) >= least) runs.push(run.slice());
      extend(rank + 1);
      run.pop();
    }
  };
  for (let rank = 1; rank + least <= byRank.length; rank++) extend(rank);
  return runs;
}

/**
 * Every way to choose from `least` to `most` of some items, the smallest first. By default, that is all
 * but the empty one.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad count, or if there
 * are more than 100,000 ways.
 * @category Helpers
 */
export function subsetsOf<Item>(items: readonly Item[], least = 1, most = items.length): Item[][] {
  if (!(most >= 0)) reject('invalid-options', 'most', 'a count of 0 or more', most);
  if (!(Number.isInteger(least) && least >= 0))
    reject('invalid-options', 'least', 'a count of 0 or more', least);
  const subsets: Item[][] = [];
  for (let count = least; count <= Math.min(most, items.length); count++) {
    for (const subset of combinations(items, count)) subsets.push(subset);
    checkTotal(subsets.length, 'subsets');
  }
  return subsets;
}
