import type { Engine, Position } from '../core/engine/engine';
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
  const position = engine.open(match.state);
  if (isOver(engine, position, match.forfeits ?? [])) throwRefusal(gameOver());
  const given = action ? [action] : [];
  const earlier = play(engine, position, forfeits, given);
  const automatic = movesForAbsent(engine, position, forfeits);
  const heirs = automatic.length > 0 ? play(engine, position, forfeits, automatic) : earlier;
  const state = close(engine, position, forfeits, heirs);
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
  const position = engine.open(state);
  const heirs = play(engine, position, forfeits, actions);
  return { state: close(engine, position, forfeits, heirs), heirs };
}

/** Takes the actions, and gives the heirs if they end in a leaver's win. */
function play<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  forfeits: readonly Forfeit<T>[],
  actions: readonly T['action'][],
): readonly T['player'][] {
  const roster = rosterOf(engine);
  let heirs: readonly T['player'][] = [];
  for (const action of actions) {
    ({ heirs = [] } = playWith(roster, position, forfeits, () => {
      const refusal = engine.attempt(position, action);
      if (refusal) throwRefusal(refusal);
    }));
  }
  return heirs;
}

function close<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  forfeits: readonly Forfeit<T>[],
  heirs: readonly T['player'][],
): T['state'] {
  const outcome = outcomeWith(rosterOf(engine), position, forfeits, () => heirs);
  return closeWith(engine, position, forfeits, outcome);
}
