import type { AnyGameTypes, Game } from 'standard-deck-rules';
import { menuGames } from './games';
import { folded } from './text';

/** The first game that has these whole words in its id or name: "escape" is the built-in one. */
export function findGame(typed: string): Game<AnyGameTypes> | undefined {
  const words = (text: string): string => `-${folded(text)}-`.replace(/[^\p{L}\d]+/gu, '-');
  if (words(typed) === '-') return undefined;
  return menuGames.find(({ id, name }) =>
    [id, name].some((each) => words(each).includes(words(typed))),
  );
}
