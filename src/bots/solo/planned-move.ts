import { createRandom } from '../../cards/random';
import type { Engine } from '../../core/engine/engine';
import type { Steps } from '../../core/steps';
import type { GameTypes } from '../../core/types';
import { type AnyAction, type Plan, planOf } from '../../define/definition/plan';
import { copy } from '../../define/open';
import type { DefinedPosition } from '../../define/position';
import { randomAction } from '../../define/turns';
import type { Decision } from '../bot';
import { advance, hasOverrun, isWon, sensibleMoves, standInOf, unknownDepths } from './foresight';
import { moveByRatedMoves } from './rated-moves';
import { moveByRatedTables } from './rated-tables';

/** How many games at random, of how many moves at most, show whether a win comes anyway. */
const [aimlessGames, longestAimlessGame] = [5, 200];

/**
 * The first move of a line that is sure to win, in a defined game of one player who knows where every card
 * lies. In any other game, with no real choice, or if a fixed budget finds no such line, `undefined`.
 */
export function* plannedMove<T extends GameTypes>(
  engine: Engine<T>,
  decision: Decision<T>,
): Steps<T['action'] | undefined> {
  const plan = planOf(engine.internals);
  if (plan?.players.length !== 1 || decision.moves.length === 1) return undefined;
  const { viewer } = decision.view;
  const start = standInOf(engine, decision);
  if (unknownDepths(plan, start, viewer).some((depth) => depth > 0)) return undefined;
  const offered = decision.moves as readonly AnyAction[];
  if (sensibleMoves(plan, start, viewer, offered).length === 1) return undefined;
  if (plan.author.rateTable) return yield* moveByRatedTables(plan, start, offered);
  // Where the score is all that is at stake, the first win to be found may be a poor one.
  if (plan.aim === 'score' && winsAnyway(plan, start, viewer)) return undefined;
  return yield* moveByRatedMoves(plan, start, offered);
}

function winsAnyway(plan: Plan, start: DefinedPosition, player: string): boolean {
  const random = createRandom(0);
  return Array.from({ length: aimlessGames }).every(() => {
    const position = copy(plan, start);
    const last = start.actionCount + longestAimlessGame;
    while (!position.outcome && !hasOverrun(plan, position) && position.actionCount < last)
      advance(plan, position, randomAction(plan, position, player, random));
    return isWon(position, player);
  });
}
