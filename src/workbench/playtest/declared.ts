import type { Game } from 'standard-deck-rules';
import { randomBot, simulate } from 'standard-deck-rules/bots';
import { presentationOf } from 'standard-deck-rules/define';
import { inTime, secondsFor } from './playing/time-limit';

/** What a game says that it has, whether or not play ever comes to it. */
export interface Declared {
  readonly endings: readonly string[];
  /** Only a definition lists its types of action. */
  readonly actions: readonly string[];
}

export function declaredBy(game: Game): Declared {
  const defined = presentationOf(game);
  if (defined) return { endings: defined.endings, actions: Object.keys(defined.actions) };
  try {
    // A report lists a game's endings, reached or not.
    const { endings } = inTime(secondsFor([]), () =>
      simulate(game, { bots: randomBot(game), count: 1, seed: 0 }),
    );
    return { endings: Object.keys(endings), actions: [] };
  } catch {
    // The playtest's own games report a fault, with its seed.
    return { endings: [], actions: [] };
  }
}
