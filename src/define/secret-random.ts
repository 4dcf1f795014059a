import type { AnyCard } from '../cards/card';
import { type Random, randomKey } from '../cards/random';
import { sha256 } from './sha256';

// Every stored shuffle depends on these functions: they must never change.

/**
 * The stream for one shuffle of a game. Unlike `createRandom`'s, no number of its draws tells
 * anything of the key, of its other draws, or of another shuffle's.
 */
export function secretRandom(shuffleKey: string, shuffleNumber: number): Random {
  let block = 0;
  let words: number[] = [];
  return () => {
    if (words.length === 0) words = sha256(`${shuffleNumber}/${block++}/${shuffleKey}`);
    return (words.shift() as number) / 2 ** 32;
  };
}

/** The key of a game that has a seed or a deck, and was given none. */
export function keyOfDeck(deck: readonly AnyCard[]): string {
  const words = sha256(deck.join());
  return randomKey(() => (words.shift() as number) / 2 ** 32);
}
