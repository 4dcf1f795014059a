import { type Game, isRulesError } from 'standard-deck-rules';
import { UsageError } from './mistakes';
import { didYouMean, nearest } from './nearest';

/** `--export` and `--players`: which of a file's games is meant. */
export interface GameChoice {
  readonly export?: string;
  readonly players?: number;
}

type Exports = Readonly<Record<string, unknown>>;
type Named<Value> = readonly [name: string, value: Value];
type Maker = (count?: number) => unknown;

const isObject = (value: unknown): value is Exports => typeof value === 'object' && value !== null;

const isGame = (value: unknown): value is Game =>
  isObject(value) && 'reducer' in value && 'legalMoves' in value;

const holdsGame = (entry: Named<unknown>): entry is Named<Game> => isGame(entry[1]);
const holdsMaker = (entry: Named<unknown>): entry is Named<Maker> => typeof entry[1] === 'function';
const namesOf = (entries: readonly Named<unknown>[]): string[] => entries.map(([name]) => name);

export function refuseCount({ name, players: { length } }: Game): never {
  const players = length === 1 ? 'one player' : `${length} players`;
  throw new UsageError(`${name} always has ${players}. Leave out --players.`);
}

/** The game that a file exports, or that its function of the player count makes. */
export function gameAmong(exports: Exports, file: string, pick: GameChoice): Game {
  const entries = entriesOf(exports, file, pick.export);
  const fits = ([, game]: Named<Game>): boolean =>
    game.players.length === (pick.players ?? game.players.length);
  const games = entries.filter(holdsGame);
  if (games.some(fits)) return theOne(games.filter(fits), file);

  const makers = entries.filter(holdsMaker);
  const { made, errors } = tryMakers(makers, pick.players);
  if (made.some(fits)) return theOne(made.filter(fits), file);
  if (made[0]) {
    const [name, { players }] = made[0];
    throw new UsageError(
      `--players cannot be ${String(pick.players)}: with it, ${name} in ${file} makes a game for ${players.length}.`,
    );
  }
  if (games[0]) refuseCount(games[0][1]);
  // Among several functions, an error may only show that one was a helper.
  if (errors.length > 0 && makers.length === 1) throw errors[0];
  const refusal = errors.find(isRulesError);
  if (refusal) throw refusal;
  const names = namesOf(makers).join(' or ');
  if (pick.players === undefined && makers.some(([, make]) => make.length > 0)) {
    throw new UsageError(
      `${file} exports no game, but has a function. If ${names} makes one for a player count, give it, as in --players 4.`,
    );
  }
  if (errors.length > 0) throw askWhich(makers, file);
  throw new UsageError(
    pick.export === undefined
      ? `${file} exports no game. Add: export const game = defineGame({ ... })`
      : `${pick.export} in ${file} is not a game from defineGame.`,
  );
}

/** All the exports, or the one that is wanted. Those of CommonJS come as the default's members. */
function entriesOf(exports: Exports, file: string, wanted?: string): Named<unknown>[] {
  const { default: usual, ...named } = exports;
  const all = Object.entries(isObject(usual) && !isGame(usual) ? { ...usual, ...named } : exports);
  if (wanted === undefined) return all;
  const entry = all.find(([name]) => name === wanted);
  if (entry) return [entry];
  const names = namesOf(all.filter((each) => holdsGame(each) || holdsMaker(each)));
  const advice = didYouMean(nearest(wanted, names)) || ` It has: ${names.join(', ') || 'none'}.`;
  throw new UsageError(`${file} has no export "${wanted}".${advice}`);
}

/** Calls each function, since only its result tells one that makes a game from a helper. */
function tryMakers(
  makers: readonly Named<Maker>[],
  count: number | undefined,
): { made: Named<Game>[]; errors: unknown[] } {
  const results = new Map<Maker, unknown>();
  const errors: unknown[] = [];
  for (const make of new Set(makers.map(([, make]) => make))) {
    try {
      if (count !== undefined || make.length === 0) results.set(make, make(count));
    } catch (error) {
      errors.push(error);
    }
  }
  const made = makers.map(([name, make]): Named<unknown> => [name, results.get(make)]);
  return { made: made.filter(holdsGame), errors };
}

/** The default export, or the only game, under however many names. */
function theOne(games: readonly Named<Game>[], file: string): Game {
  const [only, other] = new Set(games.map(([, game]) => game));
  const game = new Map(games).get('default') ?? (other ? undefined : only);
  if (!game) throw askWhich(games, file);
  return game;
}

const askWhich = (entries: readonly Named<unknown>[], file: string): UsageError =>
  new UsageError(`Say which export of ${file} to use: --export ${namesOf(entries).join(' or ')}.`);
