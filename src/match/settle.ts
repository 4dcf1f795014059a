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
  const roster = rosterOf(engine);
  const position = engine.open(match.state);
  if (isOver(engine, position, match.forfeits ?? [])) throwRefusal(gameOver());
  const added: T['action'][] = [];
  let heirs: Match<T>['heirs'];
  const take = (next: T['action']): void => {
    added.push(next);
    ({ heirs } = playWith(roster, position, forfeits, () => {
      const refusal = engine.attempt(position, next);
      if (refusal) throwRefusal(refusal);
    }));
  };
  if (action) take(action);
  for (const automatic of movesForAbsent(engine, position, forfeits)) take(automatic);
  const outcome = outcomeWith(roster, position, forfeits, () => heirs ?? []);
  return issueMatch(
    engine,
    extended(match, added, {
      state: closeWith(engine, position, forfeits, outcome),
      forfeits,
      ...(heirs && { heirs }),
    }),
  );
}
