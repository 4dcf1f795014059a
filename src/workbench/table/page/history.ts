// What a match's past means for one seat.
import { type GameTypes, type GameAction, rewindMatch, type ViewFor } from 'standard-deck-rules';
import type { Session } from './session';

/** A move of the person's, and what they saw when they made it. */
export interface Decision {
  readonly view: ViewFor<GameTypes>;
  readonly action: GameAction;
}

/** The person's own moves. Those that the match made for them after they left are left out. */
export function decisionsOf({ kit, match, seat }: Session): Decision[] {
  const left = match.forfeits?.find(({ player }) => player === seat);
  const decisions: Decision[] = [];
  let { state } = rewindMatch(kit.game, match, 0);
  for (const action of match.actions.slice(0, left?.actionCount)) {
    if (action.player === seat) decisions.push({ view: kit.game.view(state, seat), action });
    state = kit.game.reducer(state, action);
  }
  return decisions;
}
