import {
  type AnyGameTypes,
  type Game,
  hasCode,
  type Match,
  type Random,
  reshuffleMatch,
  rewindMatch,
} from 'standard-deck-rules';
import { isBuiltIn } from './opponents';

/** The match before the seat's last move, and before any rival's move of the same round. */
function rewound(
  game: Game<AnyGameTypes>,
  match: Match<AnyGameTypes>,
  seat: string,
): Match<AnyGameTypes> | null {
  const { actions } = match;
  let count = actions.findLastIndex(({ player }) => player === seat);
  if (count < 0) return null;
  const couldActAt = (earlier: number): boolean =>
    game.activePlayers(rewindMatch(game, match, earlier).state).includes(seat);
  while (count > 0 && actions[count - 1]?.player !== seat && couldActAt(count - 1)) count--;
  return rewindMatch(game, match, count);
}

/** Takes back the seat's last move, if it has one, and deals the unseen cards again if it can. */
export function undo(
  game: Game<AnyGameTypes>,
  match: Match<AnyGameTypes>,
  seat: string,
  random?: Random,
): { match: Match<AnyGameTypes>; isReshuffled: boolean } | null {
  const earlier = rewound(game, match, seat);
  if (!earlier) return null;
  // The bots get new hands too, or one would make again the move that was just seen. In a defined
  // game their past moves may rest on their whole hands, as following suit does.
  const unchangedFor = isBuiltIn(game) ? [seat] : game.players;
  try {
    return { match: reshuffleMatch(game, earlier, random, unchangedFor), isReshuffled: true };
  } catch (error) {
    // A defined game whose rules have read the unseen cards may allow no other deal.
    if (hasCode(error, 'invalid-options')) return { match: earlier, isReshuffled: false };
    throw error;
  }
}
