import type { Game } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { UsageError } from './mistakes';
import { builtInBeneath } from './game-kinds';

/** The game that a file exports, unless the table has no board for it. */
export function drawable(game: Game, file: string): Game {
  if (builtInBeneath(game) ?? presentationOf(game)) return game;
  throw new UsageError(
    `The table draws only games from defineGame or variantOf, and ${file} exports one written by hand.`,
  );
}
