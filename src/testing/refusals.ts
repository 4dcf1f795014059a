import type { Game } from '../core/game';
import type { GameAction, GameState } from '../core/types';
import { isRulesError, type Refusal, toRefusal } from '../input/rules-error';

/** What the reducer throws at an illegal action, which a server sends on as it would `whyIllegal`'s. */
export function thrownRefusal(game: Game, state: GameState, action: GameAction): Refusal | null {
  try {
    game.reducer(state, action);
  } catch (error) {
    if (isRulesError(error)) return toRefusal(error);
  }
  // A reducer that does not refuse is for `legal-means-listed` to report.
  return null;
}
