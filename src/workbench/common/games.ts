import { type Game, games } from 'standard-deck-rules';
import { type SizedClassic, sizedClassics } from 'standard-deck-rules/games';
import { exampleGames } from '#example-games';

/** The games on the menu. */
export const menuGames: readonly Game[] = [...games, ...exampleGames];

/** The games that are functions of the player count, by their ids without it. */
export const sizedGames: ReadonlyMap<string, SizedClassic> = new Map(Object.entries(sizedClassics));
