import type { Plan, PileSpec } from '../../define/definition/plan';
import { isHand, isOpen, isStack, type Moving, type Showing, type Step } from './steps';

// Rules often pass cards through a pile of their own, or show them on the way. The story takes the short way.

const isAlike = (one: Moving | Showing, other: Moving | Showing): boolean =>
  String(one.cards) === String(other.cards);

function touches(step: Step, pile: PileSpec): boolean {
  if (step.kind === 'saying') return true;
  return step.kind === 'moving'
    ? step.from === pile || step.to === pile
    : step.places.includes(pile);
}

/** Cards that enter a closed pile and leave it again in one turn, perhaps shown there, make one move. */
function throughPile(plan: Plan, steps: Step[], at: number): void {
  const entry = steps[at];
  if (entry?.kind !== 'moving') return;
  const { to: pile } = entry;
  if (isOpen(plan, pile) || isHand(pile) || isStack(pile) || pile.index !== undefined) return;
  const [first, second] = steps.slice(at + 1).filter((step) => touches(step, pile));
  const shown = first?.kind === 'showing' && !first.to ? first : undefined;
  const exit = shown ? second : first;
  if (exit?.kind !== 'moving' || exit.from !== pile || exit.to === entry.from) return;
  const fits = (move: Moving): boolean =>
    shown
      ? isAlike(move, shown) ||
        (move.cards.length === shown.cards.length && !move.cards.some(Boolean))
      : isAlike(move, entry);
  if (!fits(entry) || !fits(exit)) return;
  steps.splice(steps.indexOf(exit), 1);
  steps[at] = { ...entry, to: exit.to, cards: (shown ?? entry).cards };
  if (shown) steps[steps.indexOf(shown)] = { ...shown, places: [exit.to] };
}

/** A card that is shown to everyone as it is handed over is named once, in that move. */
function shownOnTheWay(steps: Step[], at: number): void {
  const [before, move, after] = steps.slice(at, at + 3);
  if (before?.kind !== 'showing' || before.to || move?.kind !== 'moving') return;
  if (!before.places.includes(move.from) || !isAlike(before, move)) return;
  steps.splice(at, after?.kind === 'showing' && isAlike(after, move) ? 3 : 2, move);
}

export function withShortcuts(plan: Plan, turn: readonly Step[]): Step[] {
  const steps = [...turn];
  for (let at = 0; at < steps.length; at++) throughPile(plan, steps, at);
  for (let at = 0; at < steps.length; at++) shownOnTheWay(steps, at);
  return steps;
}
