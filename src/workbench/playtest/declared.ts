import type { AnyGameTypes, Game } from 'standard-deck-rules';
import { abilitiesOf, randomBot, simulate } from 'standard-deck-rules/bots';
import { readSubject } from '../../learning/threads';

/** What a game says that it has, whether or not play ever comes to it. */
export interface Declared {
  readonly endings: readonly string[];
  /** Only a definition lists its types of action. */
  readonly actions: readonly string[];
}

export function declaredBy(game: Game<AnyGameTypes>): Declared {
  if (abilitiesOf(game).training) {
    const { endings, actions } = readSubject(game).plan;
    return { endings, actions: [...actions.keys()] };
  }
  try {
    // A report lists a game's endings, reached or not.
    const { endings } = simulate(game, { bots: randomBot(game), count: 1, seed: 0 });
    return { endings: Object.keys(endings), actions: [] };
  } catch {
    // The playtest's own games report a fault, with its seed.
    return { endings: [], actions: [] };
  }
}
