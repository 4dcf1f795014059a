import type { AnyCard } from '../cards/card';
import { isSameJson } from '../input/json';
import { show } from '../input/untrusted';
import { actionFrom, keyOf } from './actions';
import { countOf } from './definition/pack';
import { type AnyMove, misuse, type Plan } from './definition/plan';
import type { DefinedPosition } from './position';

/**
 * Refuses moves that list two orders of one set, since the player's choice between them would be
 * lost. It is asked only once a move is found to be listed twice.
 */
export function checkOneOrder(
  plan: Plan,
  moves: readonly unknown[],
  player: string,
  position?: DefinedPosition,
): void {
  // The pairs of 7♥ 8♠ 7♥ come in both orders, though their author meant no order.
  const inSight = position?.ledger.piles
    .filter((_, pile) => plan.allPiles[pile]?.seenBy.includes(player))
    .flat();
  const hasTwin = (card: AnyCard): boolean =>
    inSight ? inSight.indexOf(card) < inSight.lastIndexOf(card) : countOf(plan.pack, card) > 1;

  const firsts = new Map<string, AnyMove>();
  for (const move of moves as readonly AnyMove[]) {
    const sets = plan.actions.get(move.type)?.filter(([, kind]) => kind === 'cards');
    if (!sets?.length) continue;
    const key = keyOf(plan, actionFrom(plan, move, player));
    const first = firsts.get(key) ?? move;
    firsts.set(key, first);
    for (const [name] of sets) {
      if (isSameJson(first[name], move[name]) || (move[name] as AnyCard[]).some(hasTwin)) continue;
      misuse(
        `moves lists two orders of the same cards for ${show(move.type)}, whose field ${show(name)} is a set; make it a 'sequence' if the player chooses the order, or else list each set once`,
      );
    }
  }
}
