import type { Engine } from '../core/engine/engine';
import { outcomeWith, playWith } from '../core/forfeit/outcome';
import { gameOver } from '../core/referee';
import type { GameTypes } from '../core/types';
import { throwRefusal } from '../input/rules-error';
import { closeWith, isOver, rosterOf } from './absence';
import { extended } from './actions';
import { movesForAbsent } from './autopilot';
import { issueMatch } from './issued';
import type { Forfeit, Match } from './types';

/** The match with these forfeits, after a player's action if there is one, and then the absent seats' moves. */
export function settle<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  forfeits: readonly Forfeit<T>[],
  action?: T['action'],
): Match<T> {
  if (isOver(engine, engine.open(match.state), match.forfeits ?? [])) throwRefusal(gameOver());
  const given = action ? [action] : [];
  let end = afterActions(engine, match.state, forfeits, given);
  const automatic = movesForAbsent(engine, engine.open(end.state), forfeits);
  if (automatic.length > 0) end = afterActions(engine, end.state, forfeits, automatic);
  const { state, heirs } = end;
  const changes = { state, forfeits, ...(heirs.length > 0 && { heirs }) };
  return issueMatch(engine, extended(match, [...given, ...automatic], changes));
}

/** The state after these forfeits and then these actions, and the heirs if it ends in a leaver's win. */
export function afterActions<T extends GameTypes>(
  engine: Engine<T>,
  state: T['state'],
  forfeits: readonly Forfeit<T>[],
  actions: readonly T['action'][],
): { state: T['state']; heirs: readonly T['player'][] } {
  const roster = rosterOf(engine);
  const position = engine.open(state);
  let heirs: readonly T['player'][] = [];
  for (const action of actions) {
    ({ heirs = [] } = playWith(roster, position, forfeits, () => {
      const refusal = engine.attempt(position, action);
      if (refusal) throwRefusal(refusal);
    }));
  }
  const outcome = outcomeWith(roster, position, forfeits, () => heirs);
  return { state: closeWith(engine, position, forfeits, outcome), heirs };
}
