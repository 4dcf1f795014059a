import type { AnyCard } from '../../cards/card';
import { fail } from '../../input/rules-error';
import { bitsOf } from '../definition/pack';
import type { Plan } from '../definition/plan';
import { type Bin, fillAnyhow } from './deduce';
import { cardsIn, type Memory, type Stretch, stretchesOf, sizeOf } from './memory';

// The stored form of a memory, which every later release must read. It has a part for each pile that
// its viewer does not see, with `/` between them. A part lists its stretches, with commas, as `size:bits`.
// The bits are in decimal, so that nothing in it spells a card.

export function writeMemory(memory: Memory): string {
  let text = '';
  let separator = '';
  // Many stretches name the same cards, and digits are dear.
  let written = 0n;
  let digits = '';
  for (const stretches of memory) {
    if (!stretches) continue;
    if (stretches.length === 0) text += separator;
    for (let index = 0, size = 0; index < stretches.length; index++) {
      const { size: own, cards } = stretches[index] as Stretch;
      size += own;
      if (index + 1 < stretches.length && cards === stretches[index + 1]?.cards) continue;
      if (cards !== written) digits = (written = cards).toString();
      text += `${separator}${size}:` + digits;
      separator = ',';
      size = 0;
    }
    separator = '/';
  }
  return text;
}

/** Trusts its text. */
export function readMemory({ allPiles }: Plan, text: string, viewer: string): Memory {
  const parts = text.split('/');
  let next = 0;
  return allPiles.map(({ seenBy }) => {
    if (seenBy.includes(viewer)) return null;
    const part = parts[next++];
    return part ? part.split(',').map(readStretch) : [];
  });
}

function readStretch(text: string): Stretch {
  const colon = text.indexOf(':');
  return {
    size: Number(text.slice(0, colon)),
    cards: BigInt(text.slice(colon + 1)),
    old: undefined,
  };
}

/** Far more than the largest pack needs, with every card in a stretch of its own. */
const longestText = 100_000;
const stretchPattern = /^[1-9]\d{0,2}:[1-9]\d{0,140}$/;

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
  const isStretch = (stretch: string): boolean => stretch === '' || stretchPattern.test(stretch);
  if (text.length > longestText || !text.split(/[/,]/).every(isStretch)) return false;
  const memory = readMemory(plan, text, viewer);
  const stretches = stretchesOf(memory);
  const unseen = cardsIn(stretches);
  const isSized = (pile: readonly Stretch[] | null, at: number): boolean =>
    !pile || sizeOf(pile) === piles[at]?.length;
  if (!memory.every(isSized) || stretches.some(({ size }) => size === 0)) return false;
  if (writeMemory(memory) !== text || unseen > plan.pack.all) return false;
  if (bitsOf(unseen).length !== sizeOf(stretches)) return false;

  // Each card of the pack must have a place: in sight, or in a stretch that may hold it.
  const { all, copiesOf } = plan.pack;
  const places: Bin[] = [];
  piles.forEach((pile, at) => {
    let position = 0;
    for (const stretch of memory[at] ?? [{ size: pile.length, cards: all ^ unseen }]) {
      if (pile[0] === null) places.push(stretch);
      else {
        for (const card of pile.slice(position, (position += stretch.size))) {
          places.push({ size: 1, cards: stretch.cards & copiesOf(card as AnyCard) });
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
