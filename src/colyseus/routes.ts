import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { isRulesError } from '../input/rules-error';
import { type Fields, isRecord } from '../input/untrusted';
import { roomLimits } from '../room/limits';
import { createRoom } from '../room/room';
import type { Room } from '../room/types';
import { Allowance } from './allowance';
import type { Directory } from './directory';
import { refusalFor, tooMany, within } from './failures';
import { addressOf, isAllowedOrigin, isKnownName } from './gate';
import type { Services } from './live-room';
import type { RoomWish, Settings } from './options';
import { HostError } from './protocol';
import type { Caller } from './work';

/** Room for a token that an app's own sign-in made. */
const tokenBytes = 8192;
/** Colyseus takes four seconds to find that a process is dead. */
const longestJoinMs = 7000;

const statuses: Readonly<Record<string, number>> = {
  'not-identified': 401,
  'forbidden-origin': 403,
  'no-such-room': 404,
  'no-such-game': 404,
  'too-many-requests': 429,
  'host-error': 500,
  unavailable: 503,
};

/** Answers `POST /rooms` with a new room's id, `POST /rooms/<id>` with a way in, and the rest by `pages`. */
export function createRoutes(
  settings: Settings,
  { archive, meter }: Services,
  directory: Directory,
): RequestListener {
  const { limits, report } = settings;
  const joins = new Allowance(limits.joinsPerMinute, 60_000);
  const newRooms = new Allowance(limits.roomsPerHour, 3_600_000);

  async function identify(request: IncomingMessage, { token }: Fields): Promise<string> {
    const { headers } = request;
    const person = typeof token === 'string' && (await settings.identify({ token, headers }));
    if (!person) throw new HostError('not-identified', 'the host does not know who you are');
    if (typeof person === 'string' && person.length <= roomLimits.personLength) return person;
    throw new Error(`identify must give text of at most ${roomLimits.personLength} characters`);
  }

  function roomFor({ person }: Caller, body: Fields): Room {
    const game = archive.gameOf(body.game);
    const { rules, turnSeconds } = body as Partial<RoomWish>;
    const options = settings.roomOptions({ game: game.id, person, rules, turnSeconds });
    try {
      return createRoom(game, options);
    } catch (error) {
      const isBadWish = isRulesError(error) && error.code === 'invalid-options' && !error.cause;
      throw isBadWish ? new HostError('invalid-options', error.message) : error;
    }
  }

  async function answer(request: IncomingMessage, id: string | undefined): Promise<object> {
    if (!isAllowedOrigin(settings, request)) {
      throw new HostError('forbidden-origin', "this page is not among the host's origins");
    }
    const address = addressOf(settings, request);
    if (!joins.take(address)) throw tooMany('requests from your address');
    const body = await readBody(request, limits.messageBytes + tokenBytes);
    const caller = { person: await identify(request, body), address };
    if (id !== undefined) return within(longestJoinMs, directory.reserve(id, caller));
    if (meter.waitMs(caller) > 0) throw tooMany('costly requests');
    const room = meter.charge(caller, () => roomFor(caller, body));
    if (!newRooms.take(address)) throw tooMany('new rooms from your address');
    return { id: await archive.add(room) };
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = /^\/rooms(?:\/([^?]*))?(?:\?|$)/.exec(request.url ?? '');
    try {
      if (path) reply(response, 200, await answer(request, path[1]));
      else if (!isKnownName(settings, request)) response.writeHead(403).end(unknownName);
      else if (settings.pages) await settings.pages(request, response);
      else response.writeHead(404).end();
    } catch (error) {
      const refusal = refusalFor(error, report, path?.[1]);
      if (response.headersSent) response.destroy();
      else reply(response, statuses[refusal.code] ?? 400, refusal, path !== null);
    }
  }

  return (request, response) => void route(request, response);
}

const unknownName = 'This host does not go by that name. Give it as publicUrl, or among origins.';

/** Any page may read a reply from `/rooms`, since one that is not allowed is told only that. */
function reply(response: ServerResponse, status: number, body: object, isShared = true): void {
  const { origin } = response.req.headers;
  if (isShared && origin !== undefined) {
    response.setHeader('access-control-allow-origin', origin);
    response.setHeader('access-control-allow-credentials', 'true');
  }
  if (!response.req.complete) response.setHeader('connection', 'close');
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

async function readBody(request: IncomingMessage, mostBytes: number): Promise<Fields> {
  // Node reads no more than the stated length.
  if (request.method === 'POST' && Number(request.headers['content-length']) <= mostBytes) {
    const body = await json(request).catch(() => undefined);
    if (isRecord(body)) return body;
  }
  throw new HostError('malformed-request', `post a JSON object of at most ${mostBytes} bytes`);
}
