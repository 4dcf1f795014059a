// Which pages may call the server. CORS cannot decide that alone: it does not apply to WebSockets.
import type { IncomingMessage } from 'node:http';

/** Whole origins, such as `https://example.com`, or patterns, which need their own `^` and `$`. */
export type Origins = (string | RegExp)[];

export const LOCALHOST = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** A browser names the page in `Origin`. Other clients send none, and could send any. */
export function isFrom(origins: Origins, { headers: { origin } }: IncomingMessage): boolean {
  if (origin === undefined) return true;
  return origins.some((each) =>
    typeof each === 'string' ? origin === each : origin.search(each) >= 0,
  );
}
