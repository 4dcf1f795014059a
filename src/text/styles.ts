import type { Inside } from '../core/inside';
import type { AnyGameTypes } from '../core/types';
import { planOf } from '../define/definition/plan';
import { displayOf } from '../define/presentation';
import { forBuiltIn } from '../games/built-in';
import { crisisStyle } from './crisis';
import { definedBoard } from './defined-board';
import { definedNotation } from './defined-notation';
import { escapeStyle } from './escape';
import type { Style } from './style';

const defined = /* @__PURE__ */ new WeakMap<object, Style<AnyGameTypes>>();

/** The style of the library's game beneath a game. One written by hand has none. */
export function styleOf(origin: Inside<AnyGameTypes> | undefined): Style<AnyGameTypes> | undefined {
  if (!origin) return undefined;
  const plan = planOf(origin);
  if (!plan) {
    return forBuiltIn<unknown>(origin.book, {
      'crisis-in-4d': crisisStyle,
      'space-station-escape': escapeStyle,
    }) as Style<AnyGameTypes> | undefined;
  }
  const style: Style<AnyGameTypes> = defined.get(origin) ?? {
    notation: definedNotation(plan),
    board: (view, wording) => definedBoard(plan, view, displayOf(origin.game, view), wording),
  };
  defined.set(origin, style);
  return style;
}
