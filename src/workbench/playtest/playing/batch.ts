import { failureOf } from '../../command/failure';
import { type GameRecord, isEndless, type PlayGame } from './play-game';
import type { BotName } from './players';
import { finishInTime, secondsFor, type Steps, StuckError } from './time-limit';
import { workOf } from './work';

/** One of the games that are played on each deal. */
export interface Seating {
  /** Which of the playtest's variants. */
  readonly variant: number;
  /** A bot for each player. The deals take these line-ups in turn. */
  readonly lineups: readonly (readonly BotName[])[];
}

/** A run of deals. Deal `n` has the seed `${seed}/${n}`. */
export interface Batch {
  readonly seed: string;
  readonly first: number;
  readonly count: number;
  readonly seatings: readonly Seating[];
  readonly isOneRound?: boolean;
}

/** A game that threw or never ended. */
export interface FailedGame {
  readonly text: string;
  readonly seed: string;
  readonly variant: number;
  readonly seats: readonly BotName[];
}

/** A deal on which a game went past its limit of actions, or was stuck in one of them. */
export interface Unfinished extends FailedGame {
  readonly isStuck: boolean;
  readonly work: number;
}

/** For each deal, up to the first game that threw, a record of each seating. */
export interface PlayedBatch {
  readonly deals: readonly (readonly GameRecord[] | Unfinished)[];
  readonly fault?: FailedGame;
}

/** Each stuck deal costs a long wait, so play stops at this many. */
export const mostStuck = 3;

export function playBatch(
  variants: readonly PlayGame[],
  { first, count, seatings, isOneRound, ...batch }: Batch,
  seconds = secondsFor(seatings.flatMap(({ lineups }) => lineups.flat())),
): PlayedBatch {
  const deals: (GameRecord[] | Unfinished)[] = [];
  let current!: Omit<FailedGame, 'text'>;
  let [actions, stuck] = [0, 0];
  let retried: string | undefined;
  const options = { isOneRound, onAction: () => actions++ };

  function* playTheRest(): Steps<void> {
    while (deals.length < count) {
      const number = first + deals.length;
      const seed = `${batch.seed}/${number}`;
      const records: GameRecord[] = [];
      actions = 0;
      for (const { variant, lineups } of seatings) {
        const seats = lineups[number % lineups.length] as BotName[];
        current = { seed, variant, seats };
        records.push(yield* (variants[variant] as PlayGame)(seed, seats, options));
        yield;
      }
      deals.push(records);
    }
  }

  while (deals.length < count && stuck < mostStuck) {
    try {
      finishInTime(seconds, playTheRest());
    } catch (error) {
      const fault = { text: failureOf(error).text, ...current };
      const isStuck = error instanceof StuckError;
      if (!isStuck && !isEndless(error)) return { deals, fault };
      // The time also runs out if the command is suspended, so a deal must be stuck twice.
      if (isStuck && retried !== current.seed) retried = current.seed;
      else {
        deals.push({ ...fault, isStuck, work: (actions + 1) * workOf(false, 'random', 1) });
        stuck += Number(isStuck);
      }
    }
  }
  return { deals };
}
