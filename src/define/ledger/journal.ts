import type { Plan } from '../definition/plan';
import { type Entry, noticesOf } from './entries';
import type { Lists } from './lists';
import { blankMemory, type Memory } from './memory';
import { readMemory, writeMemory } from './memory-text';
import { remember } from './remember';

/** Each viewer's stored memory, in the order of the plan's `viewers`. A blank one is `null`. */
export type StoredMemories = readonly (string | null)[];

type Memories = (Memory | undefined)[];

/**
 * The entries since a position was opened, the latest first. A memory is worked out from them only
 * when it is asked for, which in most simulated games is never. Copies of a position share one.
 */
export interface Journal {
  readonly opening: {
    readonly piles: Lists;
    readonly stored: StoredMemories;
    /** The `memories` of the journal with no entries. */
    readonly memories: Memories;
  };
  readonly last: { readonly entry: Entry; readonly earlier: Journal } | undefined;
  /** Those that have been asked for here. */
  memories: Memories | undefined;
}

/** `piles` must not change afterwards. `memories` are what `stored` was written from, if that is at hand. */
export function openJournal(
  piles: Lists,
  stored: StoredMemories,
  memories: Memories = [],
): Journal {
  return { opening: { piles, stored, memories }, last: undefined, memories };
}

export function withEntry(earlier: Journal, entry: Entry): Journal {
  return { opening: earlier.opening, last: { entry, earlier }, memories: undefined };
}

export function memoryAt(plan: Plan, journal: Journal, viewer: string): Memory {
  const seat = plan.viewers.indexOf(viewer);
  const unread: Entry[] = [];
  let start = journal;
  // Nothing is remembered of the cards before they were gathered.
  let isGathered = false;
  for (; start.last && !start.memories?.[seat]; start = start.last.earlier) {
    const { entry } = start.last;
    if (!isGathered) unread.push(entry);
    isGathered ||= entry.type === 'shuffled' && entry.isGathering === true;
  }
  let memory = (memoriesOf(plan, start)[seat] ??= openingMemory(plan, start, viewer));
  for (let entry = unread.pop(); entry; entry = unread.pop()) {
    if (isInPlainSight(entry, memory)) continue;
    for (const notice of noticesOf(plan, entry, viewer))
      memory = remember(plan.pack, memory, notice);
  }
  return (memoriesOf(plan, journal)[seat] = memory);
}

function memoriesOf({ viewers }: Plan, journal: Journal): Memories {
  return (journal.memories ??= new Array<undefined>(viewers.length));
}

/** Whether cards only move between piles that a viewer sees, which leaves nothing to remember. */
function isInPlainSight(entry: Entry, memory: Memory): boolean {
  return (
    entry.type === 'card-moved' &&
    !memory[entry.to] &&
    entry.cards.every(({ pile }) => !memory[pile])
  );
}

function openingMemory(plan: Plan, { opening }: Journal, viewer: string): Memory {
  const text = opening.stored[plan.viewers.indexOf(viewer)];
  return typeof text === 'string'
    ? readMemory(plan, text, viewer)
    : blankMemory(plan, opening.piles, viewer);
}

/** A viewer's memory in its stored form. */
export function memoryTextAt(plan: Plan, journal: Journal, viewer: string): string {
  const seat = plan.viewers.indexOf(viewer);
  const { stored, memories } = journal.opening;
  const text = stored[seat];
  if (typeof text === 'string' && !journal.last) return text;
  const memory = memoryAt(plan, journal, viewer);
  return typeof text === 'string' && memory === memories[seat] ? text : writeMemory(memory);
}

export function storedMemoriesAt(plan: Plan, journal: Journal): StoredMemories {
  if (!journal.last) return plan.viewers.map((_, seat) => journal.opening.stored[seat] ?? null);
  return plan.viewers.map((viewer) => memoryTextAt(plan, journal, viewer));
}
