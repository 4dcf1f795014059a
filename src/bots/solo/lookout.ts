import { lazyRandom } from '../../cards/random';
import type { AnyAction, Plan } from '../../define/definition/plan';
import { copy } from '../../define/open';
import type { DefinedPosition } from '../../define/position';
import {
  advance,
  after,
  hasOverrun,
  isWon,
  keyOfPosition,
  moverAt,
  sensibleMoves,
  unknownDepths,
  usualMove,
} from './foresight';

// A bot has no memory, so it cannot see that it has been here before. It can see that it will be here again.

/**
 * Where the rules of thumb lead. A line `gets-on` if it wins, meets what nobody could foresee, or is still
 * new when the look ends. One that `comes-back` circles through the present position.
 */
export type Fate = 'gets-on' | 'loses' | 'circles' | 'comes-back' | 'unknown';

export function isCircle(fate: Fate): boolean {
  return fate === 'circles' || fate === 'comes-back';
}

/** Looks ahead from one decision. */
export interface Lookout {
  /** Follows the rules of thumb after a move. */
  fateOf(action: AnyAction): Fate;
  /** The first of the fewest moves after which they get on, if the budget finds any. */
  wayOut(offered: readonly AnyAction[]): AnyAction | undefined;
}

export interface Reach {
  /** How many moves of one line are followed. */
  readonly sight: number;
  /** How many are made in all. */
  readonly budget: number;
  /** Whether a line goes on past unknown cards and shuffles, as they fall in the stand-in. */
  readonly isGuessing: boolean;
}

/** How many moves a use of `known` counts as. */
const costOfRecall = 2;

export function createLookout(
  plan: Plan,
  start: DefinedPosition,
  player: string,
  { sight, budget, isGuessing }: Reach,
): Lookout {
  const depths = isGuessing ? [] : unknownDepths(plan, start, player);
  // The caller's stream is left as it was, so that a look changes no later choice.
  const random = lazyRandom(`ties/${start.actionCount}`);
  const keyOf = (position: DefinedPosition): string => keyOfPosition(plan, position, true);
  /** The positions of the lines that have circled. */
  const barren = new Set<string>();
  let left = budget;

  function isNews({ ledger, roundsPlayed, shuffleCount }: DefinedPosition): boolean {
    if (roundsPlayed !== start.roundsPlayed) return true;
    if (!isGuessing && shuffleCount !== start.shuffleCount) return true;
    return depths.some((depth, pile) =>
      start.ledger.piles[pile]?.some((card, at) => at < depth && card !== ledger.piles[pile]?.[at]),
    );
  }

  /** Plays on in place. With `isPatient`, it waits to see if a change in `data` ends a circle. */
  function follow(position: DefinedPosition, isPatient: boolean): Fate {
    const line = new Map<string, string>();
    let isRepeat = false;
    for (let moves = 0; ; moves++) {
      if (position.outcome) return isWon(position, player) ? 'gets-on' : 'loses';
      if (isNews(position)) return 'gets-on';
      if (hasOverrun(plan, position)) break;
      const [key, data] = [keyOf(position), JSON.stringify(position.table.data)];
      isRepeat = line.has(key) || barren.has(key);
      if (isRepeat && (!isPatient || line.get(key) === data)) break;
      line.set(key, data);
      if (moves >= sight && !isRepeat) return 'gets-on';
      if (moves >= sight || left <= 0) break;
      advance(plan, position, usualMove(plan, position, random));
      left -= position.hasRecalled ? costOfRecall : 1;
      position.hasRecalled = false;
    }
    if (!isRepeat) return 'unknown';
    for (const key of line.keys()) barren.add(key);
    return line.has(keyOf(start)) ? 'comes-back' : 'circles';
  }

  return {
    fateOf: (action) => follow(after(plan, start, action), true),
    wayOut(offered) {
      const seen = new Set([keyOf(start)]);
      const ways: { from: DefinedPosition; first?: AnyAction }[] = [{ from: start }];
      for (const { from, first } of ways) {
        for (const action of sensibleMoves(plan, from, player, first ? undefined : offered)) {
          if (left-- <= 0) return undefined;
          const position = after(plan, from, action);
          const isOn = !position.outcome && !hasOverrun(plan, position);
          if (isOn && seen.size === seen.add(keyOf(position)).size) continue;
          if (follow(copy(plan, position), false) === 'gets-on') return first ?? action;
          if (isOn && moverAt(plan, position) === player)
            ways.push({ from: position, first: first ?? action });
        }
      }
      return undefined;
    },
  };
}
