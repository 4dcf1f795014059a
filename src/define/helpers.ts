import type { Card } from '../cards/card';
import { rankOf } from '../cards/checked';
import { fail } from '../input/rules-error';
import { readOption, wholeNumber } from '../input/schema';
import { reject, show } from '../input/untrusted';
import { isOpen } from './open-moves/listing';
import type { Between, SomeOf } from './open-moves/types';

// What game after game would otherwise write for itself.

/**
 * The player after this one, round the table: the next, the one so many seats on, or the next to pass a test.
 *
 * @example
 * ```ts
 * import { nextPlayer } from 'standard-deck-rules/define';
 *
 * const players = ['north', 'east', 'south', 'west'] as const;
 * console.log(nextPlayer(players, 'west'), nextPlayer(players, 'east', 2)); // north west
 * console.log(nextPlayer(players, 'north', (player) => player !== 'east')); // south
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `player` is not listed, or
 * nobody passes the test, not even they.
 * @category Helpers
 */
export function nextPlayer<Player extends string>(
  players: readonly Player[],
  player: Player,
  step: number | ((player: Player) => boolean) = 1,
): Player {
  const { length } = players;
  const seat = players.indexOf(player);
  if (seat < 0) reject('invalid-options', 'player', players, player);
  if (typeof step !== 'function') {
    if (!Number.isInteger(step)) reject('invalid-options', 'step', 'whole-number', step);
    return players[(seat + (step % length) + length) % length] as Player;
  }
  for (let steps = 1; steps <= length; steps++) {
    const next = players[(seat + steps) % length] as Player;
    if (step(next)) return next;
  }
  return fail('invalid-options', 'nextPlayer found nobody who passes the test');
}

/**
 * The first of some values, typed as any of them. It starts a field of `data` with no cast, as in
 * `turn: anyOf(...players)` or `trumps: anyOf(null, 'spades', 'hearts')`.
 *
 * @category Helpers
 */
export function anyOf<const Values extends readonly [unknown, ...unknown[]]>(
  ...values: Values
): Values[number] {
  return values[0];
}

/**
 * A record with an entry for each player, as in `byPlayer(players, () => 0)`.
 *
 * @category Helpers
 */
export function byPlayer<Player extends string, Value>(
  players: readonly Player[],
  valueOf: (player: Player) => Value,
): Record<Player, Value> {
  const record = {} as Record<Player, Value>;
  for (const player of players) record[player] = valueOf(player);
  return record;
}

/**
 * Those with the highest score: one player, or all who tie.
 *
 * @category Helpers
 */
export function winnersOf<Player extends string>(
  scores: Readonly<Record<Player, number>>,
): Player[] {
  const best = Math.max(...Object.values<number>(scores));
  return (Object.keys(scores) as Player[]).filter((player) => scores[player] === best);
}

/**
 * A card's rank with aces high: from 2 to 14.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-card` for anything but a card.
 * @category Helpers
 */
export function highRankOf(card: Card): number {
  const rank = rankOf(card);
  return rank === 1 ? 14 : rank;
}

/** Ten times as many as a turn may list, so that rules can still filter them. */
export const mostCombinations = 100_000;
/** A few ways may still be huge, as those to choose all but one of many are. */
const mostChosen = 100 * mostCombinations;

/**
 * Every way to choose `count` of some items, each in the items' order.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad count, or if there
 * are more than 100,000 ways, or 10,000,000 items in all of them.
 * @category Helpers
 */
export function combinations<Item>(items: readonly Item[], count: number): Item[][] {
  if (readOption(wholeNumber(0), count, 'count') > items.length) return [];
  let total = 1;
  // Choosing those to leave out gives the same count, with no large number on the way to it.
  const fewer = Math.min(count, items.length - count);
  for (let taken = 0; taken < fewer && total <= mostCombinations; taken++)
    total = (total * (items.length - taken)) / (taken + 1);
  if (total > mostCombinations) {
    fail(
      'invalid-options',
      `there are over ${mostCombinations} ways to choose ${count} of ${items.length}`,
    );
  }
  if (total * count > mostChosen) {
    fail(
      'invalid-options',
      `the ways to choose ${count} of ${items.length} hold over ${mostChosen} items in all`,
    );
  }
  const ways: Item[][] = [];
  const places: number[] = [];
  for (let at = 0; at < count; at++) places.push(at);
  for (;;) {
    ways.push(places.map((place) => items[place] as Item));
    let last = count - 1;
    while (last >= 0 && places[last] === items.length - count + last) last--;
    if (last < 0) return ways;
    for (let next = (places[last] as number) + 1; last < count; last++) places[last] = next++;
  }
}

/**
 * The moves of one type, for each mix of these values of its fields. Their `type` keeps its exact type, so
 * lists of them can be joined with no `as const`. A `between` or a `someOf` may stand in a list, or for one.
 *
 * @example
 * ```ts
 * import { movesFor } from 'standard-deck-rules/define';
 *
 * console.log([...movesFor('wild', { card: ['8C'], suit: ['spades', 'hearts'] }), ...movesFor('pass')]);
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if there are more than
 * 100,000 mixes.
 * @category Helpers
 */
export function movesFor<
  const Type extends string,
  const Values extends Readonly<Record<string, readonly unknown[] | Between | SomeOf<unknown>>> =
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it has no fields
    {},
>(
  type: Type,
  values?: Values,
): ({ readonly type: Type } & { readonly [Name in keyof Values]: OneOf<Values[Name]> })[];
export function movesFor(type: string, values: Readonly<Record<string, object>> = {}): object[] {
  let total = 1;
  for (const name in values) {
    const { length } = listOf(values[name]);
    if (length === 0) return [];
    total *= length;
  }
  if (total > mostCombinations) {
    fail(
      'invalid-options',
      `movesFor would make over ${mostCombinations} moves of the type ${show(type)}; split the choice into steps`,
    );
  }
  let moves: Record<string, unknown>[] = [{ type }];
  let isFirst = true;
  for (const name in values) {
    const longer: typeof moves = [];
    for (const move of moves) {
      for (const value of listOf(values[name])) {
        // Every simulated turn passes here, and a literal is several times as quick to make.
        if (isFirst && name === 'card') longer.push({ type, card: value });
        else {
          const next: Record<string, unknown> = isFirst ? { type } : { ...move };
          next[name] = value;
          longer.push(next);
        }
      }
    }
    [moves, isFirst] = [longer, false];
  }
  return moves;
}

type OneOf<Given> = Given extends readonly (infer Each)[] ? Each : Given;

function listOf(given: unknown): readonly unknown[] {
  return !Array.isArray(given) && isOpen(given) ? [given] : (given as readonly unknown[]);
}
