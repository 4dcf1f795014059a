import { fail } from '../../input/rules-error';
import { type HostCode, HostError } from '../protocol';

/** Longer than a host takes to give up on a room. */
const patienceMs = 8000;

export function readHosts(hosts: string | readonly string[]): string[] {
  const urls = [hosts].flat();
  if (urls.length === 0 || !urls.every((url) => /^https?:\/\/[^/]/i.test(url))) {
    fail('invalid-options', 'give the URL of a host, with http:// or https://');
  }
  return urls.map((url) => url.replace(/\/+$/, ''));
}

export function noAnswer(): HostError {
  return new HostError('unavailable', 'the host does not answer');
}

/** Sent as plain text, so that a browser asks no leave first. It rejects only with a `HostError`. */
export async function post(
  url: string,
  body: object,
  stop = new AbortController(),
): Promise<unknown> {
  const timer = setTimeout(() => stop.abort(), patienceMs);
  try {
    const response = await fetch(url, {
      method: 'POST',
      body: JSON.stringify(body),
      credentials: 'include',
      signal: stop.signal,
    });
    const answer = (await response.json()) as { code?: HostCode; message: string };
    if (response.ok) return answer;
    throw typeof answer.code === 'string' ? new HostError(answer.code, answer.message) : noAnswer();
  } catch (error) {
    throw error instanceof HostError ? error : noAnswer();
  } finally {
    clearTimeout(timer);
  }
}
