import type { Engine } from '../core/engine/engine';
import { engineOf } from '../core/engine/engine-of';
import { logWith } from '../core/forfeit/events';
import type { Game } from '../core/game';
import { readViewer } from '../core/referee';
import { finish, pausesAt, type Steps } from '../core/steps';
import type { GameTypes, NoInfer, SetupOptions, Viewer } from '../core/types';
import { readOption, wholeNumber } from '../input/schema';
import { restingPoint } from './absence';
import { extended } from './actions';
import { admitMatch } from './admit';
import { issueMatch } from './issued';
import { openingOf, replay, replaying } from './replay';
import { settle } from './settle';
import type { Match } from './types';

/**
 * Deals a game that keeps its history. The match records its deck, so an unseeded one saves and
 * replays as well as a seeded one.
 *
 * @example
 * ```ts
 * import { advanceMatch, crisisIn4D as game, startMatch, undoMatch } from 'standard-deck-rules';
 *
 * let match = startMatch(game);
 * match = advanceMatch(game, match, game.legalMoves(match.state)[0]!);
 * match = undoMatch(game, match, match.actions.length - 1);
 * ```
 * @throws {@link RulesError} as {@link Game.setup} does.
 * @category Matches
 */
export function startMatch<T extends GameTypes>(
  game: Game<T>,
  options?: NoInfer<SetupOptions<T>>,
): Match<T> {
  const engine = engineOf(game);
  return replay(engine, engine.readSetup(options), { actions: [] });
}

/**
 * The match one action on, deeply frozen. After a forfeit, the absent seat's moves may follow it.
 *
 * It costs about a reducer's step, however long the match is. Past 1,000 actions, the new match copies
 * its list of `actions` only when that is first read, so count them with a view's `actionCount`.
 *
 * @throws {@link RulesError} as {@link Game.reducer} does, or `invalid-state` for a damaged match.
 * @category Matches
 */
export function advanceMatch<T extends GameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
  action: T['action'],
): Match<T> {
  const engine = engineOf(game);
  const admitted = admitMatch(engine, match);
  const clean = engine.readAction(action);
  if (admitted.forfeits) return settle(engine, admitted, admitted.forfeits, clean);
  const state = game.reducer(admitted.state, clean);
  return issueMatch(engine, extended(admitted, [clean], { state }));
}

/**
 * The match as it was after `actionCount` actions, for a review. The same cards will come again, so
 * to take moves back, use {@link undoMatch}. {@link revealedSince} tells who has seen any cards since.
 *
 * It drops the forfeits made after that count. If an absent seat would be to move there, it goes back
 * to before the action or forfeit that led to that.
 *
 * Rewinding to the current count changes nothing.
 *
 * @throws {@link RulesError} `invalid-options` unless the count is from 0 to the number of actions
 * so far; `invalid-state` for a damaged match.
 * @category Matches
 */
export function rewindMatch<T extends GameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
  actionCount: number,
): Match<T> {
  const engine = engineOf(game);
  const admitted = admitMatch(engine, match);
  const asked = readOption(wholeNumber(0, admitted.actions.length), actionCount, 'actionCount');
  return finish(rewinding(engine, admitted, asked));
}

/** As `rewindMatch`, for a match and a count that are known to be valid. */
export function rewinding<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  actionCount: number,
): Steps<Match<T>> {
  const { count, forfeits } = restingPoint(match, actionCount);
  return replaying(engine, openingOf(engine, match), {
    actions: match.actions.slice(0, count),
    forfeits,
    heirs: match.heirs,
  });
}

/**
 * A list of events for each action so far, as one viewer saw them. Safe to send to that viewer.
 *
 * A forfeit's events are added to the list of the action before it. Before any action, they begin the
 * first list. So to catch up across a forfeit, send the last list that the viewer has again too.
 *
 * @example
 * ```ts
 * import { advanceMatch, crisisIn4D as game, matchLog, startMatch } from 'standard-deck-rules';
 *
 * let match = startMatch(game);
 * const { actionCount } = game.view(match.state, 'queen'); // the last view that she received
 * match = advanceMatch(game, match, game.legalMoves(match.state)[0]!);
 * const missed = matchLog(game, match, 'queen').slice(actionCount).flat();
 * console.log(missed.map(game.describeEvent));
 * ```
 * @throws {@link RulesError} `unknown-player`, or `invalid-state` for a damaged match.
 * @category Matches
 */
export function matchLog<T extends GameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
  viewer: Viewer<T>,
): readonly (readonly T['event'][])[] {
  const engine = engineOf(game);
  return finish(logOfMatch(engine, admitMatch(engine, match), readViewer(game, viewer)));
}

/** As `matchLog`, for a match that is known to be valid. */
export function* logOfMatch<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  viewer: Viewer<T>,
): Steps<readonly (readonly T['event'][])[]> {
  const position = engine.deal(openingOf(engine, match));
  const log: (readonly T['event'][])[] = [];
  for (const action of match.actions) {
    if (pausesAt(log.length)) yield;
    log.push(engine.watch(position, action, viewer));
  }
  // A game written by hand could not word the events of a forfeit.
  return match.forfeits && engine.internals
    ? logWith(log, match.forfeits, engine.game.outcome(match.state))
    : log;
}
