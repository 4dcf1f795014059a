import { Immer } from 'immer';
import { isNested } from '../input/untrusted';

type Node = Record<string, unknown>;

// An instance of our own, so that an app's settings for immer do not reach the rules. Each field is
// frozen as it is made, so immer need not look into them.
const immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

function isSameList(before: readonly unknown[], after: readonly unknown[]): boolean {
  if (before.length !== after.length) return false;
  for (let index = 0; index < after.length; index++) {
    if (before[index] !== after[index]) return false;
  }
  return true;
}

/**
 * A deeply frozen copy of `after`, made of the parts of `before` wherever they are equal, in the
 * order of keys too.
 */
function sharing(before: unknown, after: unknown): unknown {
  if (before === after || !isNested(after)) return after;
  return Array.isArray(after)
    ? sharingItems(Array.isArray(before) ? before : undefined, after)
    : sharingFields(isNested(before) && !Array.isArray(before) ? before : undefined, after);
}

function sharingItems(before: unknown[] | undefined, after: unknown[]): readonly unknown[] {
  if (before && isSameList(before, after)) return before;
  if (!after.some(isNested)) return Object.freeze(after.slice());
  const items = after.map((item, at) => sharing(before?.[at], item));
  return before && isSameList(before, items) ? before : Object.freeze(items);
}

function sharingFields(before: Node | undefined, after: Node): Node {
  const keys = before ? Object.keys(before) : [];
  const fields: Node = {};
  let isSame = true;
  let count = 0;
  for (const key in after) {
    const was = before?.[key];
    const field = (fields[key] = sharing(was, after[key]));
    if (keys[count++] !== key || field !== was) isSame = false;
  }
  return before && isSame && count === keys.length ? before : Object.freeze(fields);
}

/**
 * The immutable successor of `state` that equals `changed`. It shares every part of `state` that is
 * the same, and no other part of `changed`, whose table can therefore be played on.
 *
 * The rules run on a plain table, and immer writes only the fields that changed, because a rule reads
 * far more than it writes, and every touch of a draft is a proxy call.
 */
export function nextState<State extends object>(state: State, changed: State): State {
  const next = immer.produce(state, (draft) => {
    for (const key in changed) {
      const was = state[key];
      const field = sharing(was, changed[key]);
      if (field !== was) (draft as Node)[key] = field;
    }
    for (const key in state) if (!(key in changed)) Reflect.deleteProperty(draft as Node, key);
  });
  return Object.freeze(next);
}
