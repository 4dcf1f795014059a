import type { AnyCard } from '../../cards/card';
import { fail } from '../../input/rules-error';
import { bitsOf } from '../definition/pack';
import type { Plan } from '../definition/plan';
import { type Bin, fillAnyhow } from './deduce';
import { cardsIn, type Memory, type Run, runsOf, sizeOf } from './memory';

// The stored form of a memory, which every later release must read. It has a part for each pile that
// its viewer does not see, with `/` between them. A part lists its runs, with commas, as `size:bits`.
// The bits are in decimal, so that nothing in it spells a card.

export function writeMemory(memory: Memory): string {
  const parts: string[] = [];
  // Many runs name the same cards, and digits are dear.
  let [written, digits] = [0n, ''];
  for (const runs of memory) {
    if (!runs) continue;
    let part = '';
    for (let index = 0, size = 0; index < runs.length; index++) {
      const run = runs[index] as Run;
      size += run.size;
      if (run.cards === runs[index + 1]?.cards) continue;
      if (run.cards !== written) digits = (written = run.cards).toString();
      part += `${part && ','}${size}:${digits}`;
      size = 0;
    }
    parts.push(part);
  }
  return parts.join('/');
}

/** Trusts its text. */
export function readMemory({ allPiles }: Plan, text: string, viewer: string): Memory {
  const parts = text.split('/');
  let next = 0;
  return allPiles.map(({ seenBy }) => {
    if (seenBy.includes(viewer)) return null;
    const part = parts[next++];
    return part ? part.split(',').map(readRun) : [];
  });
}

function readRun(text: string): Run {
  const colon = text.indexOf(':');
  return {
    size: Number(text.slice(0, colon)),
    cards: BigInt(text.slice(colon + 1)),
    old: undefined,
  };
}

/** Far more than the largest pack needs, with every card in a run of its own. */
const longestText = 100_000;
const runPattern = /^[1-9]\d{0,2}:[1-9]\d{0,140}$/;

/** Refuses a caller's memory unless it allows these piles, of which an unseen one may be all `null`. */
export function checkMemory(
  plan: Plan,
  text: string,
  viewer: string,
  piles: readonly (readonly (AnyCard | null)[])[],
): void {
  if (fits(plan, text, viewer, piles)) return;
  const cure = 'if they were moved on purpose, delete it';
  fail('invalid-state', `memory does not agree with the cards; ${cure}`);
}

export function fits(
  plan: Plan,
  text: string,
  viewer: string,
  piles: readonly (readonly (AnyCard | null)[])[],
): boolean {
  const isRun = (run: string): boolean => run === '' || runPattern.test(run);
  if (text.length > longestText || !text.split(/[/,]/).every(isRun)) return false;
  const memory = readMemory(plan, text, viewer);
  const runs = runsOf(memory);
  const unseen = cardsIn(runs);
  const isSized = (pile: readonly Run[] | null, at: number): boolean =>
    !pile || sizeOf(pile) === piles[at]?.length;
  if (!memory.every(isSized) || runs.some(({ size }) => size === 0)) return false;
  if (writeMemory(memory) !== text || unseen > plan.pack.all) return false;
  if (bitsOf(unseen).length !== sizeOf(runs)) return false;

  // Each card of the pack must have a place: in sight, or in a run that may hold it.
  const { all, copiesOf } = plan.pack;
  const places: Bin[] = [];
  piles.forEach((pile, at) => {
    let position = 0;
    for (const run of memory[at] ?? [{ size: pile.length, cards: all ^ unseen }]) {
      if (pile[0] === null) places.push(run);
      else {
        for (const card of pile.slice(position, (position += run.size))) {
          places.push({ size: 1, cards: run.cards & copiesOf(card as AnyCard) });
        }
      }
    }
  });
  // With no equal cards and none unknown, each has one place, and it only has to be allowed.
  const isPlain =
    plan.pack.kinds.length === places.length && !piles.some((pile) => pile[0] === null);
  if (isPlain) return places.every(({ cards }) => cards !== 0n);
  return fillAnyhow(places) !== undefined;
}
