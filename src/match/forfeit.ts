import { engineOf } from '../core/engine/engine-of';
import { deepFreeze } from '../core/freeze';
import type { Game } from '../core/game';
import { gameOver, readPlayer } from '../core/referee';
import type { AnyGameTypes, NoInfer } from '../core/types';
import { throwRefusal } from '../input/rules-error';
import { oneOf, readOption } from '../input/schema';
import { causes, hasLeft, resultAt } from './absence';
import { admitMatch } from './admit';
import { settle } from './autopilot';
import type { Forfeit, Match, MatchResult } from './types';

/**
 * The match after a player has left it. They cannot win, and nor can their team. Once at most one
 * player or team is left that has neither forfeited nor been knocked out, the match is over, and that
 * side wins. Until then the match makes the absent seat's moves, so that it is never that seat's turn.
 *
 * States, views and logs know nothing of forfeits, so send players the {@link matchResult} too.
 * A second forfeit by the same player changes nothing.
 *
 * - A team is knocked out when all its players are, and a partner who stays makes their own moves.
 *   If no side is left, nobody wins. If an action ends the game itself, its outcome decides.
 * - In Crisis the absent seat passes, or discards face down. Under `freeDiscards`, though, a hand
 *   of nothing but collapsed suits has no move but a face-up discard, which shows that card.
 * - In a defined game the seat takes its `absentMove`, by default its first move. If 1,000 such
 *   moves in a row would not pass the turn on, the match looks for other moves that do, and prefers
 *   one that does not end the game. Where it finds none, the call throws `invalid-definition`.
 * - A save and a match as JSON keep forfeits. A raw state does not.
 *
 * @example
 * ```ts
 * import { forfeitMatch, matchResult, spaceStationEscape as game, startMatch } from 'standard-deck-rules';
 *
 * const match = forfeitMatch(game, startMatch(game), 'agent', 'resigned');
 * console.log(matchResult(game, match)?.winners); // ['scientist']
 * ```
 * @throws {@link RulesError} `game-over` if the match is over; `unknown-player`; `invalid-options`
 * for a bad cause; `invalid-state` for a damaged match.
 * @category Matches
 */
export function forfeitMatch<T extends AnyGameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
  player: T['player'],
  cause: Forfeit['cause'],
): Match<T> {
  const engine = engineOf(game);
  const admitted = admitMatch(engine, match);
  const { forfeits = [], actions } = admitted;
  const forfeit = {
    player: readPlayer<T>(game, player),
    cause: readOption(oneOf(causes), cause, 'cause'),
    actionCount: actions.length,
  };
  if (matchResult(game, admitted)) throwRefusal(gameOver());
  return hasLeft(forfeits, player) ? admitted : settle(engine, admitted, [...forfeits, forfeit]);
}

/**
 * How a match ended, by its game's rules or by forfeits, or `null` while it is on. Safe to send to
 * everyone.
 *
 * @throws {@link RulesError} `invalid-state` for a damaged match.
 * @category Matches
 */
export function matchResult<T extends AnyGameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
): MatchResult<T> | null {
  const engine = engineOf(game);
  const { state, forfeits = [] } = admitMatch(engine, match);
  return deepFreeze(resultAt(engine, engine.open(state), forfeits));
}
