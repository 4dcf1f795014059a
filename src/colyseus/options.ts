import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import { fail } from '../input/rules-error';
import { listOf, readOption, type Schema, text, wholeNumber } from '../input/schema';
import { readSettings } from '../input/settings';
import { readFunction } from '../input/untrusted';
import { createRoom } from '../room/room';
import { shortText } from '../room/stored';
import type { RoomOptions } from '../room/types';
import { type Credentials, identifyByToken } from './identity';
import { type HostLimits, hostLimits } from './limits';
import type { RoomStore } from './stores/store';

/**
 * A client's wish for a new room. Its `rules` and `turnSeconds` are not yet validated.
 *
 * @category Hosts
 */
export interface RoomWish extends Pick<RoomOptions, 'rules' | 'turnSeconds'> {
  /** The game's id. */
  readonly game: string;
  /** Who asks. */
  readonly person: string;
}

/**
 * The options of {@link hostRooms}.
 *
 * @category Hosts
 */
export interface HostOptions {
  /** The games that rooms may play, each with an id of its own. */
  readonly games: readonly Game[];
  /** By default 2567. With 0, any free port. */
  readonly port?: number | undefined;
  /** The address to listen on. By default `127.0.0.1`, which only this machine can reach. */
  readonly hostname?: string | undefined;
  /** Where one process keeps its rooms. By default `rooms`. */
  readonly folder?: string | undefined;
  /** The URL of a Redis. All the processes that are given it share their rooms, and keep them there. */
  readonly redis?: string | undefined;
  /** Keeps the rooms, in place of the folder or Redis. The host closes it when it closes. */
  readonly store?: RoomStore | undefined;
  /** Where clients reach this very process, if not at the address that it listens on. */
  readonly publicUrl?: string | undefined;
  /**
   * The origins of the pages that may connect, such as `https://example.com`. The host's own pages always
   * may, and so may a page on loopback that calls the host by a loopback address.
   */
  readonly origins?: readonly string[] | undefined;
  /** How many proxies of yours stand in front, each adding to `X-Forwarded-For`. By default 0. */
  readonly proxies?: number | undefined;
  /** Gives the id of the person who asks, or `null` to turn them away. By default {@link personOf} the token. */
  readonly identify?:
    | ((credentials: Credentials) => string | null | undefined | Promise<string | null | undefined>)
    | undefined;
  /**
   * The options of each new room, over which a client may choose `rules` and `turnSeconds`. A function
   * decides them all itself.
   */
  readonly roomOptions?:
    | Pick<RoomOptions, 'turnSeconds' | 'onTimeout' | 'botSeconds'>
    | ((wish: RoomWish) => RoomOptions)
    | undefined;
  /** Answers every HTTP request outside `/rooms`. */
  readonly pages?: ((request: IncomingMessage, response: ServerResponse) => unknown) | undefined;
  /** Changes some of the {@link hostLimits}. */
  readonly limits?: Partial<HostLimits> | undefined;
  /** Is told each error, which may hold a room's secrets. By default it is `console.error`. */
  readonly onError?: ((error: unknown, roomId?: string) => void) | undefined;
}

export type Report = (error: unknown, roomId?: string) => void;

/** Valid options, with the defaults filled in. */
export interface Settings extends Pick<HostOptions, 'redis' | 'store' | 'pages'> {
  readonly games: ReadonlyMap<string, Game>;
  readonly port: number;
  readonly hostname: string;
  readonly folder: string;
  readonly publicUrl: URL | undefined;
  readonly origins: readonly URL[];
  readonly proxies: number;
  readonly identify: NonNullable<HostOptions['identify']>;
  readonly roomOptions: (wish: RoomWish) => RoomOptions;
  readonly limits: HostLimits;
  readonly report: Report;
}

const names =
  'games port hostname folder redis store publicUrl origins proxies identify roomOptions pages limits onError';

export function readHostOptions(options: HostOptions): Settings {
  const given = readSettings('options', names.split(' '), options) as Partial<HostOptions>;
  const { port = 2567, hostname = '127.0.0.1', folder = 'rooms', redis, store, pages } = given;
  if (given.folder !== undefined && (redis ?? store) !== undefined) {
    fail('invalid-options', 'give no folder with redis or store, which keep the rooms instead');
  }
  if (store !== undefined) {
    readFunction(store.read, 'store.read');
    readFunction(store.swap, 'store.swap');
  }
  const games = readGames(given.games);
  const webUrl = urlOf(['http:', 'https:']);
  // The message leaves the URL out, since it may hold a password.
  if (!v.is(v.optional(urlOf(['redis:', 'rediss:'])), redis)) {
    fail('invalid-options', 'redis must be a URL that begins with redis:// or rediss://');
  }
  return {
    games,
    port: readOption(wholeNumber(0, 65_535), port, 'port'),
    // Node takes an empty name for every address.
    hostname: readOption(shortText(1, 255), hostname, 'hostname'),
    folder: readOption(text(), folder, 'folder'),
    redis,
    store,
    publicUrl: readOption(v.optional(webUrl), given.publicUrl, 'publicUrl'),
    origins: readOption(listOf(webUrl, 1000), given.origins ?? [], 'origins'),
    proxies: readOption(wholeNumber(0), given.proxies ?? 0, 'proxies'),
    identify: readFunction(given.identify ?? identifyByToken, 'identify'),
    roomOptions: readRoomOptions(games, given.roomOptions),
    pages: pages === undefined ? pages : readFunction(pages, 'pages'),
    limits: readLimits(given.limits),
    report: neverThrowing(readFunction(given.onError ?? printError, 'onError')),
  };
}

function urlOf(protocols: readonly string[]): Schema<URL> {
  return v.pipe(
    v.custom<string>(
      (value) =>
        typeof value === 'string' &&
        URL.canParse(value) &&
        protocols.includes(new URL(value).protocol),
      `a URL that begins with ${protocols.join('// or ')}//`,
    ),
    v.transform((value) => new URL(value)),
  );
}

function readGames(given: unknown): Map<string, Game> {
  const games = new Map<string, Game>();
  for (const game of readOption(listOf(v.unknown(), 1000), given, 'games') as Game[]) {
    const { id } = engineOf(game).game;
    if (games.has(id)) fail('invalid-options', `two of the games have the id ${id}`);
    games.set(id, game);
  }
  if (games.size === 0) fail('invalid-options', 'games must hold at least one game');
  return games;
}

function readRoomOptions(
  games: Settings['games'],
  given: HostOptions['roomOptions'],
): Settings['roomOptions'] {
  if (typeof given === 'function') return given;
  const usual: RoomOptions = readSettings(
    'roomOptions',
    ['turnSeconds', 'onTimeout', 'botSeconds'],
    given,
  );
  // A bad value is the app's to hear of now, and not a client's later.
  createRoom([...games.values()][0] as Game, usual);
  return ({ rules, turnSeconds = usual.turnSeconds }) => ({ ...usual, rules, turnSeconds });
}

function readLimits(given: unknown): HostLimits {
  const limits = readSettings('limits', Object.keys(hostLimits), given);
  const positive = v.custom((value) => typeof value === 'number' && value > 0, 'a number above 0');
  for (const [name, limit] of Object.entries(limits)) readOption(positive, limit, `limits.${name}`);
  return { ...hostLimits, ...limits };
}

function printError(error: unknown, roomId?: string): void {
  console.error(roomId === undefined ? 'In the host:' : `In room ${roomId}:`, error);
}

function neverThrowing(report: Report): Report {
  return (error, roomId) => {
    try {
      report(error, roomId);
    } catch (another) {
      printError(another, roomId);
    }
  };
}
