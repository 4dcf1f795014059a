import { Immer } from 'immer';

type Node = Record<string, unknown>;

// An instance of our own, so that an app's settings for immer do not reach the rules.
const immer = /* @__PURE__ */ new Immer();

function isObject(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isSameList(before: unknown, after: unknown): boolean {
  if (!Array.isArray(before) || !Array.isArray(after) || before.length !== after.length) {
    return false;
  }
  for (let index = 0; index < after.length; index++) {
    if (before[index] !== after[index]) return false;
  }
  return true;
}

/** Writes what differs into a draft, which `open` makes only once something does. */
function writeChanges(before: Node, after: Node, open: () => Node): void {
  let draft: Node | undefined;
  for (const key in after) {
    const was = before[key];
    const now = after[key];
    if (was === now || isSameList(was, now)) continue;
    if (isObject(was) && isObject(now))
      writeChanges(was, now, () => (draft ??= open())[key] as Node);
    else (draft ??= open())[key] = now;
  }
}

/**
 * The immutable successor of `state` that equals `changed`, sharing every part that is the same.
 * The rules run on a plain copy and only their net changes go through immer, because a rule reads
 * far more than it writes, and every read of a draft is a proxy call.
 */
export function nextState<State extends object>(state: State, changed: State): State {
  return immer.produce(state, (draft) => {
    writeChanges(state as Node, changed as Node, () => draft as Node);
  });
}
