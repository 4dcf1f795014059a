// Stands before boardgame.io's lobby routes, which trust their bodies and take no lock.
import { Readable } from 'node:stream';
import koaBody from 'koa-body';
import type { Game } from 'standard-deck-rules';
import * as v from 'valibot';
import type { Server } from './boardgame.js';
import { type Limiter, MAX_BYTES, REQUEST_POINTS } from './limits.js';
import type { Matches } from './matches.js';
import { matchID, requestsFor } from './messages.js';
import { lobbyName } from './wrapper.js';

export function guardLobby(
  { app, router }: ReturnType<typeof Server>,
  game: Game,
  matches: Matches,
  limiter: Limiter,
): void {
  const requests = requestsFor(game);

  app.use((ctx, next) => (limiter.spend(ctx.req, REQUEST_POINTS) ? next() : ctx.throw(429)));
  router.param('name', (name, ctx, next) => (name === lobbyName(game) ? next() : ctx.throw(404)));
  router.param('id', (id, ctx, next) => (v.is(matchID, id) ? next() : ctx.throw(404)));

  const readJson = koaBody({
    jsonLimit: MAX_BYTES,
    urlencoded: false,
    text: false,
    onError: (_, ctx) => ctx.throw(400, `The body must be JSON of ${MAX_BYTES} bytes at most`),
  });

  const check: Parameters<typeof router.use>[1] = (ctx, next) => {
    const { id, verb = '' } = ctx.params;
    const schema = requests.get(verb) ?? ctx.throw(404);
    if (!ctx.is('json')) ctx.throw(415);
    const parsed = v.safeParse(schema, ctx.request.body, { abortEarly: true });
    if (!parsed.success)
      return ctx.throw(400, `Invalid ${v.getDotPath(parsed.issues[0]) ?? 'body'}`);
    // The route reads its body from the request's stream, so it gets a stream of the checked one.
    const checked = Readable.from([Buffer.from(JSON.stringify(parsed.output))]);
    Object.assign(ctx, { req: Object.assign(checked, { headers: {} }) });
    return id === undefined ? next() : matches.changeSeats(id, next);
  };
  router.post('/games/:name/:verb', readJson, check);
  router.post('/games/:name/:id/:verb', readJson, check);
}
