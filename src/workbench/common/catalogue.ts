import type { AnyGameTypes, Game } from 'standard-deck-rules';
import { refuseCount } from './exports';
import { menuGames, sizedGames } from './games';
import { UsageError } from './mistakes';
import { nearest } from './nearest';
import { folded } from './text';

const stemOf = (id: string): string => id.replace(/-\d+$/, '');

/** One of our games, by the id that a save has. An example's id ends with its player count, if it has a choice. */
export function gameWithId(id: string): Game<AnyGameTypes> | undefined {
  const sized = sizedGames.get(stemOf(id));
  const count = sized?.counts.find((each) => id.endsWith(`-${each}`));
  return menuGames.find((game) => game.id === id) ?? (count ? sized?.make(count) : undefined);
}

/** The first game that has these whole words in its id or name: "escape" is the built-in one. */
export function findGame(typed: string): Game<AnyGameTypes> | undefined {
  const words = (text: string): string => `-${folded(text)}-`.replace(/[^\p{L}\d]+/gu, '-');
  if (words(typed) === '-') return undefined;
  return (
    menuGames.find(({ id, name }) =>
      [id, name].some((each) => words(each).includes(words(typed))),
    ) ?? gameWithId(words(typed).slice(1, -1))
  );
}

/** The name of one of our games that `typed` looks like a slip for. */
export function nearestGame(typed: string): string | undefined {
  const stems = menuGames.map(({ id }) => stemOf(id));
  const words = stems.flatMap((stem) => stem.split('-')).filter(({ length }) => length > 4);
  return nearest(typed, [...stems, ...words]);
}

/** One of our games, at the size of table that `--players` asks for. */
export function forPlayers(game: Game<AnyGameTypes>, count?: number): Game<AnyGameTypes> {
  if (count === undefined || count === game.players.length) return game;
  const sized = sizedGames.get(stemOf(game.id));
  if (!sized) return refuseCount(game);
  if (sized.counts.includes(count)) return sized.make(count);
  const range = `${Math.min(...sized.counts)} to ${Math.max(...sized.counts)}`;
  throw new UsageError(`--players cannot be ${count}: ${stemOf(game.id)} is for ${range}.`);
}
