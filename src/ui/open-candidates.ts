import type { AnyCard } from '../cards/card';
import { cardsLeftBy } from '../cards/deck';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { Opening, Range } from '../core/openings';
import { openingsIn } from '../core/openings-in';
import type { GameView } from '../core/types';
import { asHeld } from '../define/actions';
import { type AnyAction, type Plan, planOf } from '../define/definition/plan';
import type { DefinedPosition } from '../define/position';
import { everyValue, isInRange, sizeOf } from '../define/open-moves/ranges';
import { movesGiven } from '../define/turns';
import type { Fields } from '../input/untrusted';

// A variant can only be asked about one action at a time. So once a partial action leaves few enough
// of an open move's, it is asked about each, and what it keeps takes the place of the range.

const mostAsked = 5000;

/** One move, or with `ranges` many. */
export interface Candidate {
  readonly first: AnyAction;
  readonly ranges?: Opening['ranges'];
}

/** The variant's answers so far, since an interface asks about one view at every press. */
const answers = /* @__PURE__ */ new WeakMap<GameView, Map<string, boolean>>();

/** The viewer's open moves, as exactly as they can be known for this partial action. */
export function openCandidates(game: Game, view: GameView, given: Fields): Candidate[] {
  const openings = openingsIn(game, view) as readonly (Opening & Candidate)[];
  const { internals } = engineOf(game);
  const plan = planOf(internals);
  const keeperAt = internals?.book.play.keeperAt;
  if (!internals || !plan || !keeperAt || view.legalMoves.length === 0) return [...openings];

  const whole = internals.gate.admitView(view);
  const standIn = internals.gate.standIn(whole);
  const originals = movesGiven(plan, standIn as DefinedPosition, view.viewer).openings ?? [];
  if (originals.length === 0) return [];
  const { actionKey } = internals.book.words;
  const keeps = keeperAt(standIn, view.viewer);
  const known = answers.get(whole) ?? new Map<string, boolean>();
  answers.set(whole, known);
  const isKept = (action: AnyAction): boolean => {
    const key = actionKey(action);
    if (!known.has(key)) known.set(key, keeps(action));
    return known.get(key) === true;
  };
  const offered = new Set(view.legalMoves.map(actionKey));
  const withheld = whole.legalMoves.filter((move) => !offered.has(actionKey(move)));

  return originals.flatMap((original): Candidate[] => {
    if (withheld.some((move) => original.allows(move))) return [];
    const actions = actionsLeft(plan, original, given)?.filter(isKept);
    if (actions) return [...asRanges(original, actions), ...actions.map((first) => ({ first }))];
    // The sizes of the few sets that are listed say too little about the sizes of the others.
    const sets = Object.entries(original.ranges).filter(([, { cards }]) => cards);
    return openings
      .filter((opening) => (opening.original ?? opening) === original)
      .map(({ first, ranges }) => ({ first, ranges: { ...ranges, ...Object.fromEntries(sets) } }));
  });
}

/** Every action of an open move that has what is given in its open fields, unless there are too many. */
function actionsLeft(plan: Plan, opening: Opening, given: Fields): AnyAction[] | undefined {
  const first = opening.first as AnyAction;
  if ((given.type ?? first.type) !== first.type) return [];
  const fields = (plan.actions.get(first.type) ?? []).flatMap(([name, kind]) => {
    const range = opening.ranges[name];
    return range ? [{ name, kind, left: rangeLeft(range, given[name]) }] : [];
  });
  const size = fields.reduce((all, { left, kind }) => all * (left ? sizeOf(left, kind) : 0), 1);
  if (size === 0) return [];
  if (size > mostAsked) return undefined;
  let actions = [first];
  for (const { name, kind, left } of fields) {
    const values = everyValue(left as Range, kind).map((value) =>
      left?.cards ? asHeld(kind, [given[name] ?? [], value].flat() as AnyCard[]) : value,
    );
    actions = actions.flatMap((action) => values.map((value) => ({ ...action, [name]: value })));
  }
  return actions;
}

/** The number that is given, or the cards that may be added. `undefined` if what is given is out of range. */
function rangeLeft(range: Range, value: unknown): Range | undefined {
  if (value === undefined) return range;
  const { least, most, cards } = range;
  if (!cards)
    return isInRange(range, value) ? { least: Number(value), most: Number(value) } : undefined;
  if (!Array.isArray(value) || !isInRange({ ...range, least: 0 }, value)) return undefined;
  return {
    least: Math.max(0, least - value.length),
    most: most - value.length,
    cards: cardsLeftBy(value as AnyCard[], cards),
  };
}

/** The first action with its open numbers as ranges, so that numbers with no gap are offered as one. */
function asRanges({ ranges }: Opening, [first]: readonly AnyAction[]): Candidate[] {
  if (!first) return [];
  const numbers = Object.keys(ranges).filter((name) => !ranges[name]?.cards);
  const only = (name: string): Range => ({ least: Number(first[name]), most: Number(first[name]) });
  return [{ first, ranges: Object.fromEntries(numbers.map((name) => [name, only(name)])) }];
}
