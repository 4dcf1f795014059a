import type { Game } from 'standard-deck-rules';
import { refuseCount } from './exports';
import { menuGames, sizedGames } from './games';
import { UsageError } from './mistakes';
import { nearest } from './nearest';
import { folded } from './text';

const stemOf = (id: string): string => id.replace(/-\d+$/, '');

/** The menu, and then each size of the examples that have a choice, made only if it is come to. */
export function* everyGame(): Generator<Game> {
  yield* menuGames;
  for (const { make, counts } of sizedGames.values()) for (const count of counts) yield make(count);
}

/** One of our games, by its exact id. */
export function gameWithId(id: string): Game | undefined {
  for (const game of everyGame()) if (game.id === id) return game;
  return undefined;
}

/** The first game that has these whole words in its id or name: "escape" is the built-in one. */
export function findGame(typed: string): Game | undefined {
  const words = (text: string): string => `-${folded(text)}-`.replace(/[^\p{L}\d]+/gu, '-');
  if (words(typed) === '-') return undefined;
  for (const game of everyGame()) {
    if ([game.id, game.name].some((each) => words(each).includes(words(typed)))) return game;
  }
  return undefined;
}

/** The name of one of our games that `typed` looks like a slip for. */
export function nearestGame(typed: string): string | undefined {
  const stems = menuGames.map(({ id }) => stemOf(id));
  const words = stems.flatMap((stem) => stem.split('-')).filter(({ length }) => length > 4);
  return nearest(typed, [...stems, ...words]);
}

/** One of our games, at the size of table that `--players` asks for. */
export function forPlayers(game: Game, count?: number): Game {
  if (count === undefined || count === game.players.length) return game;
  const sized = sizedGames.get(stemOf(game.id));
  if (!sized) return refuseCount(game);
  if (sized.counts.includes(count)) return sized.make(count);
  const range = `${Math.min(...sized.counts)} to ${Math.max(...sized.counts)}`;
  throw new UsageError(`--players cannot be ${count}: ${stemOf(game.id)} is for ${range}.`);
}

/** The sizes of table that one of our games comes in, if it has a choice. */
export const playerCountsOf = (game: Game): readonly number[] =>
  sizedGames.get(stemOf(game.id))?.counts ?? [];
