import type { IncomingMessage } from 'node:http';
import { isIPv4, isIPv6, type Socket } from 'node:net';
import type { Settings } from './options';

// Which requests come in, and whose they are.

function isLoopback(hostname: string): boolean {
  return (
    ['localhost', '::1', '[::1]'].includes(hostname) ||
    hostname.endsWith('.localhost') ||
    (isIPv4(hostname) && hostname.startsWith('127.'))
  );
}

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

function ownUrls({ origins, publicUrl }: Settings): readonly URL[] {
  return publicUrl ? [...origins, publicUrl] : origins;
}

function calledAs({ headers }: IncomingMessage): URL | undefined {
  return parseUrl(`http://${headers.host ?? ''}`);
}

/** Any site can point its own name at loopback, so a host there answers only to names that it knows. */
export function isKnownName(settings: Settings, request: IncomingMessage): boolean {
  if (!isLoopback(settings.hostname)) return true;
  const name = calledAs(request)?.hostname ?? '';
  return isLoopback(name) || ownUrls(settings).some(({ hostname }) => hostname === name);
}

/** A browser always names the page that asks. Any other program could name what it liked. */
export function isAllowedOrigin(settings: Settings, request: IncomingMessage): boolean {
  if (request.headers.origin === undefined) return true;
  const page = parseUrl(request.headers.origin);
  const host = calledAs(request);
  if (!page || !host) return false;
  if (ownUrls(settings).some(({ origin }) => origin === page.origin)) return true;
  // With a public URL, the host's own pages are there, and a proxy may have rewritten the name.
  if (settings.publicUrl && !isLoopback(settings.publicUrl.hostname)) return false;
  return (
    (page.host === host.host && isKnownName(settings, request)) ||
    (isLoopback(page.hostname) && isLoopback(host.hostname))
  );
}

/** Only the last entries of `X-Forwarded-For` are the proxies' own. The client wrote the rest. */
export function addressOf({ proxies }: Settings, { headers, socket }: IncomingMessage): string {
  const forwarded = proxies > 0 ? headers['x-forwarded-for']?.toString().split(',') : undefined;
  return networkOf(forwarded?.slice(-proxies)[0]?.trim() ?? socket.remoteAddress);
}

/** One subscriber has all the IPv6 addresses that share 64 bits. Some proxies add a port. */
export function networkOf(given = ''): string {
  const address = given.replace(/^\[(.*)\](:\d+)?$/, '$1').replace(/^([\d.]+):\d+$/, '$1');
  if (!isIPv6(address) || address.includes('.')) return address.replace(/^::ffff:/i, '');
  const [head = [], tail = []] = address.split('::').map((half) => half.match(/[^:]+/g) ?? []);
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** Gives a function that counts a socket against its address until it closes, or refuses one too many. */
export function socketCounter(most: number): (address: string, socket: Socket) => boolean {
  const counts = new Map<string, number>();
  const add = (address: string, change: number): void => {
    const count = (counts.get(address) ?? 0) + change;
    if (count > 0) counts.set(address, count);
    else counts.delete(address);
  };
  return (address, socket) => {
    if ((counts.get(address) ?? 0) >= most) return false;
    add(address, 1);
    socket.once('close', () => add(address, -1));
    return true;
  };
}
