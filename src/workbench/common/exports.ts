import type { AnyGameTypes, Game } from 'standard-deck-rules';
import { UsageError } from './mistakes';

/** `--export` and `--players`: which of a file's games is meant. */
export interface Pick {
  readonly export?: string;
  readonly players?: number;
}

type Exports = Readonly<Record<string, unknown>>;

const isGame = (value: unknown): value is Game<AnyGameTypes> =>
  typeof value === 'object' && value !== null && 'reducer' in value && 'legalMoves' in value;

/** The game that a file exports, or that its function of the player count makes. */
export function gameAmong(exports: Exports, file: string, pick: Pick): Game<AnyGameTypes> {
  const namesOf = (test: (value: unknown) => boolean): string[] => {
    const names = Object.keys(exports).filter((name) => test(exports[name]));
    return names.filter((name) => name === names.find((each) => exports[each] === exports[name]));
  };
  const [games, makers] = [namesOf(isGame), namesOf((value) => typeof value === 'function')];
  const offered =
    games.length > 0 && (pick.players === undefined || makers.length === 0) ? games : makers;
  const usual = offered.some((each) => exports[each] === exports.default) ? 'default' : undefined;
  const name = pick.export ?? usual ?? (offered.length === 1 ? offered[0] : undefined);
  if (offered.length === 0)
    throw new UsageError(`${file} exports no game. Add: export const game = defineGame({ ... })`);
  if (name === undefined || !Object.hasOwn(exports, name))
    throw new UsageError(
      `Say which export of ${file} to use, with --export ${offered.join(' or ')}.`,
    );
  const value = exports[name];
  if (isGame(value)) {
    if (pick.players === undefined || pick.players === value.players.length) return value;
    throw new UsageError(
      `${value.name} always has ${value.players.length} players. Leave out --players.`,
    );
  }
  if (typeof value === 'function' && value.length > 0 && pick.players === undefined)
    throw new UsageError(
      `${name} in ${file} is a function. Give its player count, as in --players 4.`,
    );
  const made =
    typeof value === 'function' ? (value as (count?: number) => unknown)(pick.players) : value;
  if (!isGame(made)) throw new UsageError(`${name} in ${file} is not a game from defineGame.`);
  return made;
}
