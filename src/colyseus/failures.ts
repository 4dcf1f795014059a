import type { Report } from './options';
import { HostError, type HostRefusal } from './protocol';

/** What a client may be told of an error. Any but a `HostError` could hold secrets, and is only reported. */
export function refusalFor(error: unknown, report: Report, roomId?: string): HostRefusal {
  if (error instanceof HostError) return { code: error.code, message: error.message };
  report(error, roomId);
  return { code: 'host-error', message: 'something went wrong on the host' };
}

export function unavailable(): HostError {
  return new HostError('unavailable', 'the host cannot keep rooms just now; try again');
}

export function tooMany(what: string): HostError {
  return new HostError('too-many-requests', `too many ${what}; try again later`);
}

/** Rejects as unavailable if `work` takes too long, as all work on Redis does while that is down. */
export function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(unavailable()), milliseconds);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
