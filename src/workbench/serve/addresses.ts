import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const isLoopback = (address: string): boolean =>
  /^(localhost|127(\.\d+){3}|::1)$/i.test(address);

export const isEveryAddress = (address: string): boolean => ['0.0.0.0', '::'].includes(address);

/** What to type in a browser, for a server that listens here. */
export function addressesOf(address: string, port: number): string[] {
  const isEvery = isEveryAddress(address);
  const outward = Object.values(isEvery ? networkInterfaces() : {})
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => each.address);
  const names = outward.length > 0 ? outward : [isEvery ? '127.0.0.1' : address];
  return names.map((name) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`);
}
