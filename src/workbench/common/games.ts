import { type Game, games } from 'standard-deck-rules';
import { exampleGames, sizedExamples } from '#example-games';

/** The games on the menu. */
export const menuGames: readonly Game[] = [...games, ...exampleGames];

interface Sized {
  readonly counts: readonly number[];
  make(count: number): Game;
}

/** The examples that are functions of the player count, by their ids without it. */
export const sizedGames: ReadonlyMap<string, Sized> = new Map(Object.entries(sizedExamples));
