import { deepFreeze } from '../core/freeze';
import type { GameTypes } from '../core/types';
import type { Match } from './types';

// A match's actions are a frozen list of its own, so each step would copy them all. Instead a long
// match shares one open list with those before it, and makes its own copy when it is first read.

/** Up to this many actions, the copy costs less than putting it off. */
const mostCopied = 1000;

/** The first `count` of `open`, to which a later match may have added. */
interface Shared<Action> {
  readonly open: Action[];
  readonly count: number;
  own: readonly Action[] | undefined;
}

const sharedKey = /* @__PURE__ */ Symbol('actions');

// One getter serves every match, since V8 keeps a closure's list alive until a full collection.
function actionsOf(this: { readonly [sharedKey]: Shared<unknown> }): readonly unknown[] {
  const shared = this[sharedKey];
  return (shared.own ??= Object.freeze(shared.open.slice(0, shared.count)));
}

/** The frozen match with more actions and these changes, at a cost that does not grow with its length. */
export function extended<T extends GameTypes>(
  match: Match<T>,
  added: readonly T['action'][],
  changes: Partial<Match<T>>,
): Match<T> {
  const shared = (match as { [sharedKey]?: Shared<T['action']> })[sharedKey];
  const open = !shared
    ? [...match.actions]
    : shared.open.length === shared.count
      ? shared.open
      : shared.open.slice(0, shared.count);
  for (const action of added) open.push(deepFreeze(action));
  const count = open.length;

  const next: Record<string, unknown> = {};
  for (const key of Object.keys(match) as (keyof Match<T>)[]) {
    if (key !== 'actions') next[key] = match[key];
    else if (count <= mostCopied) next[key] = Object.freeze(open);
    else Object.defineProperty(next, key, { enumerable: true, get: actionsOf });
  }
  if (count > mostCopied)
    Object.defineProperty(next, sharedKey, { value: { open, count, own: undefined } });
  return Object.freeze(Object.assign(next, deepFreeze(changes))) as object as Match<T>;
}
