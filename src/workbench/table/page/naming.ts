import type { Game, GameTypes } from 'standard-deck-rules';
import { withNames } from 'standard-deck-rules/text';
import { capital } from '../../common/text';
import type { Names } from './wording';

/** How a built-in game's board calls the people in its seats. */
export interface Naming {
  /** Text that speaks of "the queen", with her person's name if she has one. */
  readonly say: (text: string) => string;
  /** A seat's heading. */
  readonly nameOf: (player: string) => string;
}

export function namingOf<T extends GameTypes>(game: Game<T>, names: Names = {}): Naming {
  const say = (text: string): string => withNames(game, text, { names });
  return { say, nameOf: (player) => (names[player] ? say(`The ${player}`) : capital(player)) };
}
