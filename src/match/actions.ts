import { deepFreeze } from '../core/freeze';

/**
 * For a match's actions, an open list that begins with them, which the matches after it share. Each
 * match needs a frozen list of its own, and V8 copies an open list several times as fast.
 */
const openLists = /* @__PURE__ */ new WeakMap<object, unknown[]>();

/** A match's actions and some more, deeply frozen without a walk through the whole history. */
export function withActions<Action>(
  actions: readonly Action[],
  added: readonly Action[],
): readonly Action[] {
  if (added.length === 0) return actions;
  const shared = openLists.get(actions) as Action[] | undefined;
  const open = shared?.length === actions.length ? shared : [...actions];
  for (const action of added) open.push(deepFreeze(action));
  const longer = Object.freeze(open.slice());
  openLists.set(longer, open);
  return longer;
}
