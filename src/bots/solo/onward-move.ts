import type { Random } from '../../cards/random';
import type { Engine } from '../../core/engine/engine';
import type { GameTypes } from '../../core/types';
import { type AnyAction, planOf } from '../../define/definition/plan';
import type { AnyView } from '../../define/view';
import type { Decision } from '../bot';
import { randomMove } from '../simple-bots';
import { giveUp, overdueRound, sensibleMoves, standInOf } from './foresight';
import { createLookout, isCircle, type Reach } from './lookout';

/** Enough for a stock to go round once, a card at a time. */
const near: Reach = { sight: 30, budget: 70, isGuessing: false };
/** For the circles that are too wide for that, or pass through a shuffle. */
const far: Reach = { sight: 150, budget: 150, isGuessing: true };
/** Games of several players seldom circle, so a round is watched only after this many actions. */
const longRound = 100;
/** Late in a game, a round of this many actions is taken to be a circle too wide to be seen. */
const endlessRound = 2000;

/**
 * A bot's chosen move, unless the rules of thumb would only go round in circles after it, in a defined game.
 * Then it takes a way out if it sees one, or else gives up, or else moves at random.
 */
export function onwardMove<T extends GameTypes>(
  engine: Engine<T>,
  decision: Decision<T>,
  chosen: T['action'],
  random: Random,
): T['action'] {
  const plan = planOf(engine.internals);
  const moves = decision.moves as readonly AnyAction[];
  if (!plan || moves.length === 1) return chosen;
  const { actionCount, roundsPlayed, viewer } = decision.view as unknown as AnyView;
  const isAlone = plan.players.length === 1;
  const roundLength = actionCount / (roundsPlayed + 1);
  const isLate = actionCount >= plan.longestGame / 2;
  const isOverdue = roundLength >= overdueRound || (isLate && isAlone);
  // Without rules of thumb there is no line to follow, and a bot's chance choices leave a circle.
  const isWatched = plan.author.rateMove && (isAlone || isLate || roundLength >= longRound);
  if (!isWatched && !isOverdue) return chosen;

  const start = standInOf(engine, decision);
  const surrender = moves.find(({ type }) => type === giveUp);
  if (isLate && roundLength >= endlessRound) return surrender ?? randomMove(moves, random);
  if (isWatched) {
    const lookout = createLookout(plan, start, viewer, near);
    const fate = lookout.fateOf(chosen as AnyAction);
    const wayOut = isCircle(fate) && lookout.wayOut(moves);
    if (wayOut) return wayOut;
    if (fate === 'comes-back' && !isOverdue) {
      // A game that has the action will offer it soon, and to flail meanwhile could cost points.
      if (plan.actions.has(giveUp)) return surrender ?? chosen;
      return randomMove(sensibleMoves(plan, start, viewer, moves), random);
    }
  }
  if (!isOverdue) return chosen;
  const reach = isAlone ? far : { ...near, isGuessing: true };
  const fate = createLookout(plan, start, viewer, reach).fateOf(chosen as AnyAction);
  // By now even a move that is ruled out may be the only one that ends the game.
  return isCircle(fate) ? (surrender ?? randomMove(moves, random)) : chosen;
}
