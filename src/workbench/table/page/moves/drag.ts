import type { PlainAction } from '../felt/types';
import { type Choice, nothing, targetsOf } from './choice';
import { journeysOf } from './marks';
import { aimAt, type Answer, lyingAt, making, marksAt } from './press';
import { whyNotThere, whyUnused } from './reasons';
import { type Spot, stock } from './spots';
import type { Turn } from './turn';

/** What a drag carries, and where it may end. */
export interface Drag {
  readonly spot: Spot;
  /** The keys of the cards, the lowest first. */
  readonly keys: readonly string[];
  readonly targets: ReadonlySet<string>;
}

/** The picked cards go with one of them, or with one that can join them. */
function lifted(turn: Turn, { cards }: Choice, spot: Spot): Choice {
  const lying = turn.usable.get(spot.key ?? '');
  if (!lying) return nothing;
  if (cards.some(({ key }) => key === lying.key)) return { cards, marks: [] };
  const joins = turn.partnersOf(cards).includes(lying);
  return { cards: joins ? [...cards, lying] : [lying], marks: [] };
}

/** The moves that name no card but take one from a pile, by where it goes: a draw, or a card into a slot. */
export function carriesFrom(turn: Turn, pile: string): ReadonlyMap<string, PlainAction> {
  // The stock of a patience is for quick presses, which a drag would get in the way of.
  if (turn.isPatience && pile === stock) return new Map();
  const own = turn.piles.get(pile);
  const isLoneHeld = own?.place.player === turn.view.viewer && own.cards.length === 1;
  const carries = turn.cardless
    .filter(({ marks }) => marks.includes(pile) || (isLoneHeld && marks.length === 1))
    .flatMap(({ move, marks }) =>
      journeysOf(turn.game, turn.view, move)
        .filter(({ from, to }) => from === pile && marks.every((at) => at === from || at === to))
        .slice(0, 1)
        .map(({ to }) => [to, move] as const),
    );
  return new Map(carries.filter(([to]) => carries.filter(([each]) => each === to).length === 1));
}

export function dragFrom(turn: Turn, choice: Choice, spot: Spot): Drag {
  const { cards } = lifted(turn, choice, spot);
  const pile = turn.piles.get(spot.pile ?? '');
  const all = pile?.cards.map(({ key }) => key) ?? [];
  const run = pile?.role === 'column' ? all.slice(all.indexOf(spot.key ?? '')) : [spot.key ?? ''];
  return {
    spot,
    keys: cards.length > 1 ? cards.map(({ key }) => key) : run,
    targets:
      cards.length > 0
        ? targetsOf(turn, { cards, marks: [] })
        : new Set(carriesFrom(turn, spot.pile ?? '').keys()),
  };
}

/** Answers a drop on a pile or a seat. Anywhere but on a destination, the cards go back. */
export function drop(turn: Turn, choice: Choice, from: Spot, onto: Spot): Answer {
  const held = lifted(turn, choice, from);
  const targets = held.cards.length > 0 ? targetsOf(turn, held) : null;
  const aim = marksAt(turn, onto).find((mark) => targets?.has(mark));
  if (aim !== undefined) return aimAt(turn, held, aim);
  const move = !targets && carriesFrom(turn, from.pile ?? '').get(onto.pile ?? '');
  if (move) return making(move);

  const lying = lyingAt(turn, from);
  if (!lying || !turn.canMove || onto.pile === from.pile) return { choice };
  if (turn.isPatience && onto.pile !== undefined)
    return { choice, refusal: whyNotThere(turn, lying, onto.pile) };
  return { choice, refusal: targets ? undefined : whyUnused(turn, lying) };
}
