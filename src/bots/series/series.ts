import { readSeed } from '../../cards/random';
import type { Engine } from '../../core/engine/engine';
import type { GameTypes, Setup } from '../../core/types';
import { readOption, wholeNumber } from '../../input/schema';
import { type Fields, readFunction } from '../../input/untrusted';

/** A run of numbered games, each of which depends only on the seed and its number. */
export interface Series<T extends GameTypes> {
  readonly count: number;
  readonly seed: string;
  /** The rules in force. */
  readonly rules: T['rules'];
  readonly onProgress: ((done: number, count: number) => void) | undefined;
  deal(number: number): { setup: Setup<T>; gameSeed: string };
}

export function readSeries<T extends GameTypes>(engine: Engine<T>, given: Fields): Series<T> {
  const count = readOption(wholeNumber(1), given.count, 'count');
  const seed = readSeed(given.seed);
  const rules = engine.rulesOf(
    engine.close(engine.deal(engine.readSetup({ seed, rules: given.rules }))),
  );
  const { onProgress } = given as Partial<Series<T>>;
  return {
    count,
    seed,
    rules,
    onProgress: onProgress === undefined ? undefined : readFunction(onProgress, 'onProgress'),
    deal(number) {
      const gameSeed = `${seed}/${number}`;
      return { setup: engine.seededSetup(gameSeed, rules), gameSeed };
    },
  };
}
