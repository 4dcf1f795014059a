import type { Engine } from '../../core/engine/engine';
import type { GameTypes } from '../../core/types';
import type { Fields } from '../../input/untrusted';
import { advisorFor } from '../advisor';
import { type Policy, readPolicy } from '../policy';
import { aimsForScore, readUtility, usualUtility, type Utility } from '../utility';

/** A caller's `SearchAim`, checked and given its defaults. */
export interface Aim<T extends GameTypes> {
  readonly policy: Policy<T>;
  /** The caller's, if they gave one. */
  readonly ownUtility: Utility<T> | undefined;
  readonly usualUtility: ReturnType<typeof usualUtility<T>>;
  /** Whether a simulated game stops when its round does. */
  readonly endsWithRound: boolean;
}

export function readAim<T extends GameTypes>(engine: Engine<T>, given: Fields): Aim<T> {
  const { utility, policy = advisorFor(engine) ? 'heuristic' : 'random' } = given;
  const ownUtility = utility === undefined ? undefined : readUtility(engine, utility);
  return {
    policy: readPolicy(engine, policy),
    ownUtility,
    usualUtility: usualUtility(engine),
    endsWithRound: !ownUtility && aimsForScore(engine),
  };
}
