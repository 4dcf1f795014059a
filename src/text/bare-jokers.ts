import { type AnyCard, isJoker, type Joker } from '../cards/card';
import { cardsLeftBy } from '../cards/deck';
import type { GameView } from '../core/types';
import { cardsNamedBy } from '../define/actions';
import type { AnyAction, Plan } from '../define/definition/plan';
import type { Fields } from '../input/untrusted';
import { firstTwo } from './defined-grammar';
import { isOneOf, type Word } from './words';

/**
 * Reads words in which "joker" has no colour. It is any joker that the pack has, and of those, one that
 * the viewer holds or could legally name, if there is such a one.
 */
export function readBareJokers(
  plan: Plan,
  read: (words: readonly Word[]) => Fields[],
  words: readonly Word[],
  { hand, legalMoves }: GameView,
): Fields[] {
  const bare = words.filter(
    (word, at) => isOneOf(word, 'joker') && !isOneOf(words[at - 1], 'red', 'black'),
  );
  if (bare.length === 0 || bare.length > plan.pack.cards.filter(isJoker).length) return [];
  const colouring = (count: number, first: Joker, rest: Joker): Word[] =>
    words.map((word) =>
      bare.includes(word) ? { ...word, joker: bare.indexOf(word) < count ? first : rest } : word,
    );
  const readings = bare.flatMap((_, count) => [
    ...read(colouring(count, 'BJ', 'RJ')),
    ...read(colouring(count, 'RJ', 'BJ')),
  ]);
  const jokersOf = (move: object): AnyCard[] =>
    cardsNamedBy(plan, move as AnyAction).filter(isJoker);
  const within = (pools: readonly (readonly AnyCard[])[]): Fields[] =>
    readings.filter((move) => pools.some((pool) => cardsLeftBy(pool, jokersOf(move)).length === 0));
  const likely = [legalMoves.map(jokersOf), [hand], [plan.pack.cards]].map(within);
  return firstTwo(likely.find((moves) => moves.length > 0) ?? []);
}
