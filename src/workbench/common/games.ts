import { type Game, games } from 'standard-deck-rules';
import { type SizedClassic, sizedClassics } from 'standard-deck-rules/games';
import { oneSuitSpider, twoSuitSpider } from 'standard-deck-rules/games/spider';
import { exampleGames } from '#example-games';

/** Spider's entry has these too. */
export const easierSpiders: readonly Game[] = [oneSuitSpider, twoSuitSpider];

/** The games on the menu. */
export const menuGames: readonly Game[] = [...games, ...exampleGames, ...easierSpiders];

/** The games that are functions of the player count, by their ids without it. */
export const sizedGames: ReadonlyMap<string, SizedClassic> = new Map(Object.entries(sizedClassics));
