import type { Game } from 'standard-deck-rules';
import { hasHeuristic } from '../../../common/opponents.js';

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** What a simulated chance rests on. */
export function assumption(game: Game): string {
  const who = game.players.length === 1 ? 'you play' : 'everyone plays';
  const how = hasHeuristic(game) ? 'by rules of thumb' : 'at random';
  return `Chances of a win if ${who} on ${how}, with the hidden cards guessed.`;
}
