import type { AnyAction, Plan } from '../../define/definition/plan';
import { fail } from '../../input/rules-error';
import { isRecord } from '../../input/untrusted';
import {
  fieldsOfData,
  type GrowingPart,
  growingParts,
  type Item,
  itemsOf,
  keyOfPart,
  type Layout,
  layoutParts,
  narrowed,
} from './layout';
import type { Sight } from './scene';

// A game may have gained things since a model trained on it. The model plays the game without them.

/** A game's plan less all that it has gained, or an error if it has changed in any other way. */
export function planAsTrained(plan: Plan, { layout, items }: Layout, what: string): Plan {
  let trained = plan;
  const changed: string[] = [];
  let lost: string | undefined;
  layoutParts.forEach((name, at) => {
    const fits = (tried: Plan): boolean => keyOfPart(tried, name) === layout[at];
    if (fits(trained)) return;
    // Other players have other piles, which needs no search.
    const part = changed.includes('players')
      ? undefined
      : growingParts.find((each) => each === name);
    const stored = part && items?.[part];
    const found = part && (stored ? keepOnly(trained, part, stored) : search(trained, part, fits));
    if (found && fits(found)) {
      trained = found;
      return;
    }
    changed.push(name);
    const present = new Set(part && itemsOf(plan, part).map((item) => item.name));
    lost ??= stored?.find((each) => !present.has(each));
  });
  if (changed.length === 0) return trained;
  const cause = lost === undefined ? '' : `, and it no longer has the ${lost}`;
  return fail(
    'invalid-options',
    `${what} is of another layout: the game's ${changed.join(' and ')} have changed${cause}; train again`,
  );
}

function keepOnly(plan: Plan, part: GrowingPart, names: readonly string[]): Plan {
  const kept = new Set(names);
  return narrowed(plan, part, ({ name }) => kept.has(name));
}

/** Each stage of a search looks at no more items than this, so that a refusal is quick. */
const searchBudget = 100_000;

/**
 * For a model that has only a key: tries leaving things out until the key fits, the fewest first.
 * Whole piles, actions and fields of `data` come first, and then ever smaller things beside them.
 */
function search(plan: Plan, part: GrowingPart, fits: (tried: Plan) => boolean): Plan | undefined {
  const items = itemsOf(plan, part);
  const stages = [
    ({ whole }: Item) => [whole],
    ({ whole, kin, name }: Item) => [whole, kin ?? name],
    ({ whole, kin, name }: Item) => [whole, kin, name],
  ];
  let lastCount = 0;
  for (const namesOf of stages) {
    const names = [...new Set(items.flatMap(namesOf))].filter((name) => name !== undefined);
    if (names.length === lastCount) continue;
    lastCount = names.length;
    let budget = searchBudget;
    for (const gained of subsetsOf<string | undefined>(names)) {
      if ((budget -= items.length) < 0) break;
      const tried = narrowed(
        plan,
        part,
        (item) => !namesOf(item).some((name) => gained.includes(name)),
      );
      if (fits(tried)) return tried;
    }
  }
  return undefined;
}

/** The smallest first, and of those, the ones from the end, where additions usually are. */
function* subsetsOf<Each>(all: readonly Each[]): Generator<Each[]> {
  function* ofSize(size: number, end: number): Generator<Each[]> {
    if (size === 0) yield [];
    for (let last = end - 1; size > 0 && last >= size - 1; last--) {
      for (const rest of ofSize(size - 1, last)) yield [...rest, all[last] as Each];
    }
  }
  for (let size = 1; size <= all.length; size++) yield* ofSize(size, all.length);
}

/** Whether a move's type and listed values are all in a plan. */
export function isKnownIn({ actions }: Plan, move: AnyAction): boolean {
  const fields = actions.get(move.type);
  return (
    fields?.every(
      ([name, kind]) => typeof kind === 'string' || kind.includes(move[name] as string),
    ) ?? false
  );
}

/** Gives a function that takes the piles and the fields of `data` that a game has gained out of a sight. */
export function additionsHider(plan: Plan, trained: Plan): (sight: Sight) => Sight {
  if (plan === trained) return (sight) => sight;
  const isOld = plan.allPiles.map((spec) => trained.allPiles.includes(spec));
  const gained = new Set(fieldsOfData(plan).map(([name]) => name));
  for (const [name] of fieldsOfData(trained)) gained.delete(name);
  return (sight) => ({
    ...sight,
    piles: sight.piles.filter((_, pile) => isOld[pile]),
    memory: sight.memory.filter((_, pile) => isOld[pile]),
    data: isRecord(sight.data)
      ? Object.fromEntries(Object.entries(sight.data).filter(([name]) => !gained.has(name)))
      : sight.data,
  });
}
