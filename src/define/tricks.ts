import type { AnyCard, Card, Suit } from '../cards/card';
import { suitOf } from '../cards/checked';
import type { NoInfer } from '../core/types';
import { fail } from '../input/rules-error';
import { highRankOf, nextPlayer } from './helpers';
import { handOf } from './seats';

// Following suit, and taking tricks. A trick is its cards in the order of play.

/**
 * How cards compare in a trick. By default there are no trumps, each card is of its own suit, and aces
 * are high. A game with jokers gives both functions. A table's `data` will do, if it has `trumps`.
 *
 * @category Helpers
 */
export interface Ranking<Each extends AnyCard = Card> {
  /** The suit that beats the others, if any. */
  readonly trumps?: Suit | 'notrump' | null | undefined;
  /** The suit that a card counts as. In Euchre, the left bower's is trumps. */
  readonly suitOf?: ((card: Each) => Suit) | undefined;
  /** How high a card is in its suit. Of equal cards, the first played wins. */
  readonly rankOf?: ((card: Each) => number) | undefined;
}

// The defaults refuse a joker.
const suitsBy = <Each extends AnyCard>(ranking?: Ranking<Each>): ((card: Each) => Suit) =>
  ranking?.suitOf ?? (suitOf as (card: AnyCard) => Suit);

function beats<Each extends AnyCard>(card: Each, best: Each, ranking?: Ranking<Each>): boolean {
  const suitIn = suitsBy(ranking);
  const suit = suitIn(card);
  if (suit !== suitIn(best)) return suit === ranking?.trumps;
  const rankIn = ranking?.rankOf ?? (highRankOf as (card: AnyCard) => number);
  return rankIn(card) > rankIn(best);
}

function placeOfBest<Each extends AnyCard>(
  trick: readonly Each[],
  ranking?: Ranking<Each>,
): number {
  let best = 0;
  for (let at = 1; at < trick.length; at++)
    if (beats(trick[at] as Each, trick[best] as Each, ranking)) best = at;
  return best;
}

/**
 * The cards that may be played to a trick: those of the suit led, or with none of those, the whole hand.
 *
 * @example
 * ```ts
 * import { playableCards } from 'standard-deck-rules/define';
 *
 * console.log(playableCards(['2H', 'KH', 'AS'], ['9H'])); // 2H and KH
 * ```
 * @category Helpers
 */
export function playableCards<Each extends AnyCard = Card>(
  hand: readonly Each[],
  trick: readonly Each[],
  ranking?: Ranking<Each>,
): readonly Each[] {
  const [led] = trick;
  if (!led) return hand;
  const suitIn = suitsBy(ranking);
  const suit = suitIn(led);
  const following = hand.filter((card) => suitIn(card) === suit);
  return following.length > 0 ? following : hand;
}

/** The part of a `Table` that playing to a trick uses. */
interface TrickTable<Player extends string, Each> {
  readonly piles: { readonly trick: readonly Each[] };
  readonly players: Readonly<Record<Player, { readonly hand: readonly Each[] }>>;
  move(this: void, card: NoInfer<Each>, to: readonly Each[], from: readonly Each[]): void;
  lacks(this: void, pile: readonly Each[], test: (card: Each) => boolean): void;
}

/**
 * Moves one of the {@link playableCards} from a player's hand to the shared pile named `trick`. If it does
 * not follow suit, everyone learns that the hand lacks that suit.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-definition` if the hand does not
 * hold the card, or could have followed suit.
 * @category Helpers
 */
export function playToTrick<Player extends string, Each extends AnyCard = Card>(
  table: TrickTable<Player, Each>,
  player: Player,
  card: Each,
  ranking?: Ranking<Each>,
): void {
  const { trick } = table.piles;
  const hand = handOf(table, player);
  table.move(card, trick, hand);
  const suitIn = suitsBy(ranking);
  const led = suitIn(trick[0] as Each);
  if (suitIn(card) !== led) table.lacks(hand, (each) => suitIn(each) === led);
}

/**
 * Whether a card would be the best so far in a trick. A lead always is.
 *
 * @category Helpers
 */
export function wouldWin<Each extends AnyCard = Card>(
  card: Each,
  trick: readonly Each[],
  ranking?: Ranking<Each>,
): boolean {
  return trick.length === 0 || beats(card, trick[placeOfBest(trick, ranking)] as Each, ranking);
}

/**
 * Who is winning a trick, whole or not, whose latest card was played by `last`. `seats` are those who
 * play to it, so leave out anyone who sits out.
 *
 * @example
 * ```ts
 * import { trickWinner } from 'standard-deck-rules/define';
 *
 * const players = ['north', 'east', 'south', 'west'] as const;
 * console.log(trickWinner(players, ['KH', '2S', 'AH', '3H'], 'west', { trumps: 'spades' })); // east
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if the trick is empty, or
 * `last` is not listed.
 * @category Helpers
 */
export function trickWinner<Player extends string, Each extends AnyCard = Card>(
  seats: readonly Player[],
  trick: readonly Each[],
  last: Player,
  ranking?: Ranking<Each>,
): Player {
  if (trick.length === 0) fail('invalid-options', 'trickWinner needs a trick that has a card');
  return nextPlayer(seats, last, placeOfBest(trick, ranking) + 1 - trick.length);
}
