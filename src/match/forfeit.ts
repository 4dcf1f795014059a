import type { Engine } from '../core/engine/engine';
import { engineOf } from '../core/engine/engine-of';
import { outcomeWith } from '../core/forfeit/outcome';
import { causes } from '../core/forfeit/stored';
import { deepFreeze } from '../core/freeze';
import type { Game } from '../core/game';
import { gameOver, readPlayer } from '../core/referee';
import type { GameTypes, NoInfer } from '../core/types';
import { throwRefusal } from '../input/rules-error';
import { oneOf, readOption } from '../input/schema';
import { hasLeft, rosterOf } from './absence';
import { admitMatch } from './admit';
import { settle } from './settle';
import type { Forfeit, Match, MatchResult } from './types';

/**
 * The match after a player has left it. They cannot win, and nor can their team. Once at most one
 * side, a player or a team, has neither forfeited nor been knocked out, the match is over, and that
 * side wins. Until then the match makes the absent seat's moves, so that it is never that seat's turn.
 *
 * The forfeit is part of the match's state, so each view lists it in `forfeits`, and the log has a
 * {@link Forfeited} event. If forfeits end the match or change who wins it, its outcome is a
 * {@link ForfeitOutcome}. A second forfeit by the same player changes nothing.
 *
 * If the rules give the win only to players who have left, the best of those who stayed wins, and
 * equals share the win:
 *
 * 1. A side that is not knocked out beats one that is. If all are, those that lasted longest remain.
 * 2. If the outcome has `scores`, the highest wins, or the lowest if the rules' winner had the lowest.
 * 3. If it has none, and the rules' winner emptied their hand, the fewest cards in hand win.
 *
 * A team is measured by the mean of its players. If the rules say that nobody wins, or the last side
 * itself forfeits, nobody does.
 *
 * - A team is knocked out when all its players are, and a partner who stays makes their own moves.
 * - In Crisis the absent seat passes, or discards face down. Under `freeDiscards`, though, a hand
 *   of nothing but collapsed suits has no move but a face-up discard, which shows that card.
 * - In a defined game the seat takes its `absentMove`, by default its first move. If 1,000 such
 *   moves in a row would not pass the turn on, the match looks for other moves that do, and prefers
 *   one that does not end the game. Where it finds none, the call throws `invalid-definition`.
 * - The `reducer` makes no move for an absent seat, and takes any legal one that you make for it.
 * - The states, views and log of a `Game` written by hand cannot hold forfeits. Send its players the
 *   {@link matchResult} too.
 *
 * @example
 * ```ts
 * import { forfeitMatch, spaceStationEscape as game, startMatch } from 'standard-deck-rules';
 *
 * const match = forfeitMatch(game, startMatch(game), 'agent', 'resigned');
 * console.log(game.outcome(match.state)?.winners); // ['scientist']
 * ```
 * @throws {@link RulesError} `game-over` if the match is over; `unknown-player`; `invalid-options`
 * for a bad cause; `invalid-state` for a damaged match.
 * @category Matches
 */
export function forfeitMatch<T extends GameTypes>(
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
 * everyone. It agrees with the outcome of the match's state, unless the `Game` is written by hand.
 *
 * @throws {@link RulesError} `invalid-state` for a damaged match.
 * @category Matches
 */
export function matchResult<T extends GameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
): MatchResult<T> | null {
  const engine = engineOf(game);
  return resultOf(engine, admitMatch(engine, match));
}

export function resultOf<T extends GameTypes>(
  engine: Engine<T>,
  { state, forfeits = [], heirs = [] }: Pick<Match<T>, 'state' | 'forfeits' | 'heirs'>,
): MatchResult<T> | null {
  if (forfeits.length === 0 && !engine.game.outcome(state)) return null;
  const position = engine.open(state);
  const told = outcomeWith(rosterOf(engine), position, forfeits, () => heirs);
  const outcome = told === position.outcome ? position.outcome : null;
  return deepFreeze(told && { winners: told.winners, outcome, forfeits });
}
