import type { Scene } from 'standard-deck-rules/ui';

// All in milliseconds.

/** How long a card takes to cross the table. */
export const flight = 300;
/** However many scenes wait, they take about this long, and their rests. */
const backlog = 1100;
const shortestStep = 30;
const rest = 750;

const inTricks = ({ piles }: Scene): number =>
  piles.reduce((sum, { role, cards }) => sum + (role === 'trick' ? cards.length : 0), 0);

/** Whether a card has been turned up, and is about to be hidden again. */
function isGlimpse(before: Scene, scene: Scene, next: Scene): boolean {
  const keysIn = ({ piles }: Scene): Set<string> =>
    new Set(piles.flatMap(({ cards }) => cards.flatMap(({ key, card }) => (card ? key : []))));
  const [wasUp, staysUp] = [keysIn(before), keysIn(next)];
  return [...keysIn(scene)].some((key) => !wasUp.has(key) && !staysUp.has(key));
}

/** Whether two scenes differ in their keys alone, as across a shuffle. */
function looksAlike(one: Scene, other: Scene): boolean {
  const looks = ({ piles }: Scene): string =>
    JSON.stringify(piles.map(({ cards }) => cards.map(({ card }) => card)));
  return looks(one) === looks(other);
}

/**
 * How long the first of the scenes stays. `length` is the greatest that the line of scenes has
 * been, so that a deal keeps one pace to its end.
 */
export function stayOf(before: Scene | null, scenes: readonly Scene[], length: number): number {
  const [scene, next] = scenes;
  if (!scene || !next) return flight;
  const step = Math.max(shortestStep, Math.min(flight, backlog / length));
  const isWorthSeeing =
    inTricks(next) < inTricks(scene) || (before !== null && isGlimpse(before, scene, next));
  if (!isWorthSeeing) return before && looksAlike(before, scene) ? shortestStep : step;
  const tricksAhead = scenes.filter(
    (each, at) => inTricks(each) > inTricks(scenes[at + 1] ?? each),
  );
  return (flight + rest) / Math.max(tricksAhead.length, 1) ** 2;
}
