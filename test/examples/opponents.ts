import { createRandom } from 'standard-deck-rules';
import { botFor } from 'standard-deck-rules/bots';

/** What a bot does for the first player who may act. */
export const choiceOf = (game, state, level = 'normal', seed = 0) =>
  botFor(game, level)(game.view(state, game.activePlayers(state)[0]), createRandom(seed));

/** The different moves that `easy` makes in enough tries to meet its slips. */
export function choicesOfEasy(game, state) {
  const moves = Array.from({ length: 40 }, (_, seed) => choiceOf(game, state, 'easy', seed));
  return [...new Map(moves.map((move) => [game.actionKey(move), move])).values()];
}
