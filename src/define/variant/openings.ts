import type { Opening, Range } from '../../core/openings';
import type { GameAction } from '../../core/types';
import type { AnyAction } from '../definition/plan';

/**
 * An open move as a variant leaves it, if `kept` has some of what was listed for it. A variant can
 * only be asked about one action at a time, so the new ranges give the ends of what it allows, and
 * not the gaps between them.
 */
export function narrowed(
  opening: Opening,
  kept: readonly GameAction[],
  keeps: (action: GameAction) => boolean,
): Opening {
  const allows = (action: GameAction): boolean => opening.allows(action) && keeps(action);
  const original = opening.original ?? opening;
  if (kept.length === opening.listed.length) return { ...opening, original, allows };
  const ranges: Record<string, Range> = {};
  for (const [name, range] of Object.entries(opening.ranges)) {
    const sizeIn = (action: GameAction): number => {
      const value = (action as AnyAction)[name];
      return Array.isArray(value) ? value.length : (value as number);
    };
    const inOrder = [...kept].sort((a, b) => sizeIn(a) - sizeIn(b));
    /** By halving, the last number allowed on the way from an action's to one out of range. */
    const endFrom = (action: GameAction, beyond: number): number => {
      let [inside, outside] = [sizeIn(action), beyond];
      while (!range.cards && Math.abs(outside - inside) > 1) {
        const middle = inside + Math.trunc((outside - inside) / 2);
        if (allows({ ...action, [name]: middle })) inside = middle;
        else outside = middle;
      }
      return inside;
    };
    ranges[name] = {
      ...range,
      least: endFrom(inOrder[0] as GameAction, range.least - 1),
      most: endFrom(inOrder[inOrder.length - 1] as GameAction, range.most + 1),
    };
  }
  return { ...opening, first: kept[0] as GameAction, ranges, listed: kept, original, allows };
}
