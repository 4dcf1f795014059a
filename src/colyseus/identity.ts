import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { HostError } from './protocol';

/**
 * What a host has to tell a person by.
 *
 * @category Hosts
 */
export interface Credentials {
  /** The client's `token`: a random one, unless the app gave it another. */
  readonly token: string;
  /** Those of the HTTP request, with its cookies. */
  readonly headers: IncomingHttpHeaders;
}

/** As many characters as 128 random bits take. */
const shortestToken = 22;

/**
 * The id that a host gives by default to whoever holds a token. It is a hash, so a stolen store lets nobody
 * take a seat.
 *
 * @category Hosts
 */
export function personOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function identifyByToken({ token }: Credentials): string {
  if (token.length >= shortestToken) return personOf(token);
  throw new HostError(
    'not-identified',
    `a token needs at least ${shortestToken} random characters`,
  );
}
