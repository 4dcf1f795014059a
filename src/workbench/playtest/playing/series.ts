import { type Batch, type FailedGame, mostStuck, type PlayedBatch, type Unfinished } from './batch';
import type { GameRecord } from './play-game';
import { workInBatch } from './work';

/** Where games are played. */
export interface Venue {
  /** Gives `undefined` once the playtest is interrupted. */
  play(batch: Batch): Promise<PlayedBatch | undefined>;
  readonly threads: number;
  /** Told of the work just done, and of all that this series and those after it have left. */
  onWork?(done: number, left: number, note: string): void;
  /** Told of each deal that is left out, because one of its games did not end. */
  onUnfinished?(deal: Unfinished): void;
  fail(fault: FailedGame): never;
}

export interface Series extends Omit<Batch, 'first' | 'count'> {
  readonly name: string;
  /** The most deals to play. */
  readonly most: number;
  /** The work that they may take. Without it, `most` are played. */
  readonly budget?: number;
  /** The work of a deal, if its records do not tell. */
  readonly workOfDeal?: number;
  /** The work that is planned after this series. */
  readonly later: number;
}

/** The number of deals is settled when this much of a budget is spent. */
const pilot = 1 / 3;

/** If none of this many first deals ends, no more are tried. */
const mostInVain = 20;

const roundedDown = (count: number): number => {
  const step = 10 ** Math.max(0, String(Math.floor(count)).length - 2);
  return Math.floor(count / step) * step;
};

/**
 * Hands each finished deal's records to `take`, and says whether it came to the end. They come in the order of
 * the deals however the threads share them, so every sum, and where the budget ends, is always the same.
 */
export async function playSeries(
  venue: Venue,
  { name, most, budget, workOfDeal, later, ...batch }: Series,
  take: (records: readonly GameRecord[], number: number) => void,
): Promise<boolean> {
  const pending: Promise<PlayedBatch | undefined>[] = [];
  let [count, isSettled] = [most, budget === undefined];
  let [asked, done, spent, finished, stuck] = [0, 0, 0, 0, 0];
  while (done < count) {
    while (asked < count && pending.length < 3 * venue.threads) {
      const fitting = done === 0 ? 1 : Math.ceil((workInBatch * done) / spent);
      const size = Math.min(fitting, count - asked);
      const promise = venue.play({ ...batch, first: asked, count: size });
      // A failure is met when its turn comes, if it ever does.
      promise.catch(() => undefined);
      pending.push(promise);
      asked += size;
    }
    const played = await pending.shift();
    if (!played) return false;
    const before = spent;
    for (const deal of played.deals) {
      if (done === count) break;
      if ('isStuck' in deal) {
        venue.onUnfinished?.(deal);
        if (deal.isStuck && ++stuck === mostStuck) return false;
      } else {
        take(deal, done);
        finished++;
      }
      if (++done === mostInVain && finished === 0) return true;
      spent += workOfDeal ?? [deal].flat().reduce((sum, { work }) => sum + work, 0);
      if (isSettled || budget === undefined || spent < pilot * budget) continue;
      count = Math.min(most, Math.max(done, roundedDown((done * budget) / spent)));
      isSettled = true;
    }
    if (played.fault && done < count) venue.fail(played.fault);
    const left = Math.min(
      ((count - done) * spent) / done,
      isSettled ? Infinity : (budget ?? 0) - spent,
    );
    venue.onWork?.(spent - before, left + later, `${name}: ${done} deals`);
  }
  return true;
}
