import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { UsageError } from '../common/mistakes';

export type Handler = (response: ServerResponse, request: IncomingMessage) => unknown;

/** All that is served, by method and path, as in `GET /`. No request's path reaches the disk. */
export type Routes = ReadonlyMap<string, Handler>;

type Guard = (request: IncomingMessage) => boolean;

const host = '127.0.0.1';
const types: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
};

/** Answers with the type that suits a file of this name. */
export function send(response: ServerResponse, name: string, body: string | Buffer): void {
  response.setHeader('Content-Type', `${types[extname(name)] ?? 'text/plain'}; charset=utf-8`);
  response.end(body);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.statusCode = status;
  send(response, '', reason);
}

/** Another site can have a browser call loopback, but not under loopback's own name and origin. */
const isLocal: Guard = ({ headers }) =>
  /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? '') &&
  (headers.origin === undefined || headers.origin === `http://${headers.host ?? ''}`);

async function answer(
  routes: Routes,
  isAllowed: Guard,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeader('Cache-Control', 'no-store');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
  const { method = '', url = '' } = request;
  const handler = routes.get(`${method === 'HEAD' ? 'GET' : method} ${url.replace(/\?.*/, '')}`);
  try {
    if (!isAllowed(request)) refuse(response, 403, `The table answers only at ${host}.`);
    else if (!handler) refuse(response, 404, 'The table has no such page.');
    else await handler(response, request);
  } catch {
    refuse(response, 400, 'The table cannot read this request.');
  }
}

export const listenerFor =
  (routes: Routes, isAllowed: Guard): RequestListener =>
  (request, response) =>
    void answer(routes, isAllowed, request, response);

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && port < 65_535) return listen(server, port + 1);
    throw new UsageError(`Port ${port} cannot be used (${message}). Give another with --port.`);
  }
}

/** Serves on loopback, at the first free port from `port` on, and gives the address. */
export async function serve(routes: Routes, port: number): Promise<URL> {
  const server = createServer(listenerFor(routes, isLocal));
  return new URL(`http://${host}:${await listen(server, port)}/`);
}
