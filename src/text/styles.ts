import type { Internals } from '../core/internals';
import { openingsIn } from '../core/openings-in';
import { planOf } from '../define/definition/plan';
import { displayOf } from '../define/presentation';
import { forBuiltIn } from '../games/built-in';
import { crisisStyle } from './crisis';
import { definedBoard } from './defined-board';
import { definedNotation } from './defined-notation';
import { escapeStyle } from './escape';
import type { Style } from './style';

const defined = /* @__PURE__ */ new WeakMap<object, Style>();

/** A game written by hand has no style. */
export function styleOf(internals: Internals | undefined): Style | undefined {
  if (!internals) return undefined;
  const plan = planOf(internals);
  if (!plan) {
    return forBuiltIn<unknown>(internals.book, {
      'crisis-in-4d': crisisStyle,
      'space-station-escape': escapeStyle,
    }) as Style | undefined;
  }
  const style: Style = defined.get(internals) ?? {
    notation: definedNotation(plan),
    board: (view, wording) =>
      definedBoard(
        plan,
        view,
        displayOf(internals.game, view),
        openingsIn(internals.game, view),
        wording,
      ),
  };
  defined.set(internals, style);
  return style;
}
