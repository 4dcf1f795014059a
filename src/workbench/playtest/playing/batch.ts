import { describeFault } from '../../command/failure';
import type { GameRecord, PlayGame } from './play-game';
import type { BotName } from './players';

/** One of the games that are played on each deal. */
export interface Sitting {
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
  readonly sittings: readonly Sitting[];
  readonly isOneRound?: boolean;
}

/** A game that threw or never ended. */
export interface Fault {
  readonly text: string;
  readonly seed: string;
  readonly variant: number;
  readonly seats: readonly BotName[];
}

/** A record for each sitting of each deal, up to the first fault. */
export interface Played {
  readonly deals: readonly (readonly GameRecord[])[];
  readonly fault?: Fault;
}

export function playBatch(variants: readonly PlayGame[], batch: Batch): Played {
  const deals: GameRecord[][] = [];
  for (let number = batch.first; number < batch.first + batch.count; number++) {
    const seed = `${batch.seed}/${number}`;
    const records: GameRecord[] = [];
    for (const { variant, lineups } of batch.sittings) {
      const seats = lineups[number % lineups.length] as BotName[];
      try {
        records.push((variants[variant] as PlayGame)(seed, seats, batch));
      } catch (error) {
        return { deals, fault: { text: describeFault(error), seed, variant, seats } };
      }
    }
    deals.push(records);
  }
  return { deals };
}
