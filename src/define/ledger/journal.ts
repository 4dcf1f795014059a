import type { AnyCard } from '../../cards/card';
import type { Plan } from '../definition/plan';
import { type Entry, noticesOf } from './entries';
import { blankMemory, type Memory } from './memory';
import { readMemory, writeMemory } from './memory-text';
import { remember } from './remember';

/** Each viewer's stored memory, in the order of the plan's `viewers`. A blank one is `null`. */
export type StoredMemories = readonly (string | null)[];

/**
 * The entries since a position was opened, the latest first. A memory is worked out from them only
 * when it is asked for, which in most simulated games is never. Copies of a position share one.
 */
export interface Journal {
  readonly opening: {
    readonly piles: readonly (readonly AnyCard[])[];
    readonly stored: StoredMemories;
  };
  readonly last: { readonly entry: Entry; readonly earlier: Journal } | undefined;
  /** Those that have been asked for here. */
  memories: (Memory | undefined)[] | undefined;
}

/** What a state's stored memories were written from, which saves reading them for its next action. */
const sources = /* @__PURE__ */ new WeakMap<StoredMemories, Journal['memories']>();

/** `piles` must not change afterwards. */
export function openJournal(
  piles: readonly (readonly AnyCard[])[],
  stored: StoredMemories,
): Journal {
  return { opening: { piles, stored }, last: undefined, memories: sources.get(stored) };
}

export function withEntry(earlier: Journal, entry: Entry): Journal {
  return { opening: earlier.opening, last: { entry, earlier }, memories: undefined };
}

export function memoryAt(plan: Plan, journal: Journal, viewer: string): Memory {
  const seat = plan.viewers.indexOf(viewer);
  const unread: Entry[] = [];
  let start = journal;
  for (; start.last && !start.memories?.[seat]; start = start.last.earlier) {
    unread.push(start.last.entry);
  }
  let memory = ((start.memories ??= [])[seat] ??= openingMemory(plan, start, viewer));
  // Nothing is remembered of the cards before they were gathered.
  const gathering = unread.findIndex((entry) => entry.type === 'shuffled' && entry.isGathering);
  if (gathering >= 0) unread.length = gathering + 1;
  for (const entry of unread.reverse()) {
    for (const notice of noticesOf(plan, entry, viewer))
      memory = remember(plan.pack, memory, notice);
  }
  return ((journal.memories ??= [])[seat] = memory);
}

function openingMemory(plan: Plan, { opening }: Journal, viewer: string): Memory {
  const text = opening.stored[plan.viewers.indexOf(viewer)];
  return typeof text === 'string'
    ? readMemory(plan, text, viewer)
    : blankMemory(plan, opening.piles, viewer);
}

/** A viewer's memory in its stored form. */
export function memoryTextAt(plan: Plan, journal: Journal, viewer: string): string {
  const stored = journal.last ? null : journal.opening.stored[plan.viewers.indexOf(viewer)];
  return stored ?? writeMemory(memoryAt(plan, journal, viewer));
}

export function storedMemoriesAt(plan: Plan, journal: Journal): StoredMemories {
  if (!journal.last) return plan.viewers.map((_, seat) => journal.opening.stored[seat] ?? null);
  const stored = plan.viewers.map((viewer) => memoryTextAt(plan, journal, viewer));
  sources.set(stored, journal.memories);
  return stored;
}
