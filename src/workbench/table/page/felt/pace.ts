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

/** Whether a card has been turned up where it lay, and is about to be hidden again. */
function isGlimpse(before: Scene, scene: Scene, next: Scene): boolean {
  const faces = new Set(
    next.piles.flatMap(({ cards }) => cards.flatMap(({ key, card }) => (card ? key : []))),
  );
  return scene.piles.some(({ cards }, pile) =>
    cards.some(
      ({ key, card }) =>
        card !== null &&
        !faces.has(key) &&
        before.piles[pile]?.cards.some((old) => old.key === key && old.card === null),
    ),
  );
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
  if (!isWorthSeeing) return step;
  const tricksAhead = scenes.filter(
    (each, at) => inTricks(each) > inTricks(scenes[at + 1] ?? each),
  );
  return (flight + rest) / Math.max(tricksAhead.length, 1) ** 2;
}
