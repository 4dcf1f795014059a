import type { Internals } from '../core/internals';
import type { GameTypes } from '../core/types';
import { planOf } from '../define/definition/plan';
import { displayOf } from '../define/presentation';
import { forBuiltIn } from '../games/built-in';
import { crisisStyle } from './crisis';
import { definedBoard } from './defined-board';
import { definedNotation } from './defined-notation';
import { escapeStyle } from './escape';
import type { Style } from './style';

const defined = /* @__PURE__ */ new WeakMap<object, Style<GameTypes>>();

/** The style of the library's game beneath a game. One written by hand has none. */
export function styleOf(internals: Internals | undefined): Style<GameTypes> | undefined {
  if (!internals) return undefined;
  const plan = planOf(internals);
  if (!plan) {
    return forBuiltIn<unknown>(internals.book, {
      'crisis-in-4d': crisisStyle,
      'space-station-escape': escapeStyle,
    }) as Style<GameTypes> | undefined;
  }
  const style: Style<GameTypes> = defined.get(internals) ?? {
    notation: definedNotation(plan),
    board: (view, wording) => definedBoard(plan, view, displayOf(internals.game, view), wording),
  };
  defined.set(internals, style);
  return style;
}
