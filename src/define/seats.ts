import type { AnyCard } from '../cards/card';
import { fail } from '../input/rules-error';
import { reject } from '../input/untrusted';
import { nextPlayer } from './helpers';

// Going round the table.

/**
 * Every player, in the order of play, beginning with `first`.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `first` is not listed.
 * @category Helpers
 */
export function seatsFrom<Player extends string>(
  players: readonly Player[],
  first: Player,
): Player[] {
  const seat = players.indexOf(first);
  if (seat < 0) reject('invalid-options', 'first', players, first);
  return players.map((_, at) => players[(seat + at) % players.length] as Player);
}

/**
 * The player in the seat opposite.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `player` is not listed, or
 * the number of players is odd.
 * @category Helpers
 */
export function partnerOf<Player extends string>(
  players: readonly Player[],
  player: Player,
): Player {
  return players.length % 2 === 0
    ? nextPlayer(players, player, players.length / 2)
    : fail('invalid-options', `partnerOf needs an even number of players; found ${players.length}`);
}

/** The part of a `Table` that dealing uses. */
interface Dealer<Player extends string, Hand> {
  readonly stack: readonly AnyCard[];
  readonly players: Readonly<Record<Player, { readonly hand: Hand }>>;
  draw(this: void, to: Hand, count?: number): void;
}

export function handOf<Player extends string, Hand>(
  { players }: Pick<Dealer<Player, Hand>, 'players'>,
  player: Player,
): Hand {
  const hand = (players[player] as { hand?: Hand } | undefined)?.hand;
  return hand ?? reject('invalid-options', 'player', Object.keys(players), player);
}

function checkCount(count: number, what: string): void {
  if (!(count >= 0 && Math.floor(count) === count))
    reject('invalid-options', what, 'a count of 0 or more', count);
}

/**
 * Deals one card at a time to the hands of `seats`, in that order, until each has been dealt `count` or
 * the stack is empty: `dealRound(table, seatsFrom(players, leader), 13)`.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad seat or count.
 * @category Helpers
 */
export function dealRound<Player extends string, Hand extends readonly AnyCard[]>(
  table: Dealer<Player, Hand>,
  seats: readonly Player[],
  count = Infinity,
): void {
  checkCount(count, 'count');
  const hands = seats.map((player) => handOf(table, player));
  const total = Math.min(table.stack.length, hands.length * count);
  for (let dealt = 0; dealt < total; dealt++) table.draw(hands[dealt % hands.length] as Hand);
}

/**
 * Draws until a player's hand has `size` cards, or the stack is empty.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad player or size.
 * @category Helpers
 */
export function fillHand<Player extends string, Hand extends readonly AnyCard[]>(
  table: Dealer<Player, Hand>,
  player: Player,
  size: number,
): void {
  checkCount(size, 'size');
  const hand = handOf(table, player);
  if (hand.length < size) table.draw(hand, size - hand.length);
}
