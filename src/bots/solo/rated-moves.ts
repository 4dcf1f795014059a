import type { Steps } from '../../core/steps';
import type { AnyAction, Plan } from '../../define/definition/plan';
import type { DefinedPosition } from '../../define/position';
import { after, isDeadEnd, keyOfPosition, sensibleMoves } from './foresight';
import { createQueue } from './queue';

// A search for the winning line that strays least from `rateMove`, or without it for the shortest. A
// move's cost depends only on where it is made, so each move along the cheapest line leaves a cheaper
// one, and a bot that searches afresh each time cannot go round in circles.

/** How many moves one search may try. */
const mostTries = 4000;
/** What a move costs, besides 1, for each move that is rated above it. */
const costOfStraying = 1000;

/** A move that is still to be tried, at the end of a line. */
interface Lead {
  readonly from: DefinedPosition;
  readonly action: AnyAction;
  readonly firstAction: AnyAction;
  readonly cost: number;
}

/** The offered move that starts a winning line, if one is found. */
export function* moveByRatedMoves(
  plan: Plan,
  start: DefinedPosition,
  offered: readonly AnyAction[],
): Steps<AnyAction | undefined> {
  const seen = new Set([keyOfPosition(plan, start)]);
  const queue = createQueue<Lead>((a, b) => a.cost - b.cost);
  function open(from: DefinedPosition, line?: Lead): void {
    sensibleMoves(plan, from, undefined, line ? undefined : offered).forEach((action, place) => {
      const cost = (line?.cost ?? 0) + 1 + (plan.author.rateMove ? place * costOfStraying : 0);
      queue.add({ from, action, firstAction: line?.firstAction ?? action, cost });
    });
  }

  open(start);
  for (
    let tries = 0, lead = queue.take();
    lead && tries < mostTries;
    tries++, lead = queue.take()
  ) {
    const position = after(plan, lead.from, lead.action);
    if (isDeadEnd(plan, start, position)) continue;
    if (position.outcome) return lead.firstAction;
    const key = keyOfPosition(plan, position);
    if (!seen.has(key)) open(position, lead);
    seen.add(key);
    yield;
  }
  return undefined;
}
