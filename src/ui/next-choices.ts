import type { AnyCard } from '../cards/card';
import { cardsLeftBy } from '../cards/deck';
import { engineOf } from '../core/engine/engine-of';
import { deepFreeze } from '../core/freeze';
import type { Game } from '../core/game';
import type { Opening, Range } from '../core/openings';
import { parseView } from '../core/parse-view';
import type { GameTypes, NoInfer } from '../core/types';
import { type AnyAction, planOf } from '../define/definition/plan';
import { isInRange } from '../define/open-moves/ranges';
import { isSameJson, readJson } from '../input/json';
import { type Fields, guarded, isRecord, reject } from '../input/untrusted';
import { openCandidates } from './open-candidates';

type NamesIn<Action> = Action extends unknown ? keyof Action : never;
type ValueIn<Action, Name> = Action extends unknown ? Action[Name & keyof Action] : never;
type ChoiceOf<Value> =
  | readonly (Value extends readonly (infer Each)[] ? Each : Value)[]
  | (Value extends number ? { readonly least: number; readonly most: number } : never);

/**
 * An action in the making: any field may be missing, and a list part filled.
 *
 * @category Interfaces
 */
export type PartialAction<Action> =
  | { readonly [Name in NamesIn<Action>]?: ValueIn<Action, Name> | undefined }
  // A plain `Game` does not say what fields its actions have.
  | (string extends ValueIn<Action, 'type'> ? Readonly<Record<string, unknown>> : never);

/**
 * What {@link nextChoices} gives.
 *
 * @category Interfaces
 */
export interface NextChoices<Action> {
  /** The legal move that the partial action spells exactly, if it does. */
  readonly action: Action | null;
  /**
   * For `type` and each other field, what could still be added on the way to a legal move: values,
   * single cards for a list, or the ends of a `between`. A field with nothing to add is absent.
   */
  readonly choices: {
    readonly [Name in Exclude<NamesIn<Action>, 'player'>]?: ChoiceOf<ValueIn<Action, Name>>;
  } & (string extends ValueIn<Action, 'type'>
    ? Readonly<Record<string, readonly unknown[] | ChoiceOf<number> | undefined>>
    : unknown);
}

/** How far a partial action has come towards some legal moves. */
interface Way {
  /** For each field that can grow, what may be added. */
  readonly rest: [name: string, choice: readonly unknown[] | Range][];
  /** The move, if nothing need be added. */
  readonly spelt: AnyAction | undefined;
}

/**
 * Builds a move step by step, from a view alone. Unlike `legalMoves`, it has the whole range of an
 * open move, at a cost that does not grow with it. The `player` need not be given, and a missing list
 * is an empty one. A narrowed view offers only what it lists, and the open moves of which it lacks nothing.
 *
 * A variant is asked about each action of an open move, once `partial` leaves at most 5,000 of them.
 * Until then, some choices may be ones that it forbids. A wide range also has a gap where other values
 * are listed beyond it. So send `action`, which is always legal.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { nextChoices } from 'standard-deck-rules/ui';
 *
 * const state = game.setup();
 * const view = game.view(state, game.activePlayers(state)[0]!);
 * const { choices } = nextChoices(game, view, {});
 * console.log(nextChoices(game, view, { type: choices.type?.[0] }).choices.card);
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-state` for a bad view, or
 * `malformed-action` if `partial` is not an object of plain JSON.
 * @category Interfaces
 */
export function nextChoices<T extends GameTypes>(
  game: Game<T>,
  view: NoInfer<T['view']>,
  partial: PartialAction<NoInfer<T['action']>>,
): NextChoices<T['action']> {
  const seen = parseView(game, view);
  const given: Fields = { player: seen.viewer, ...readPartial(partial) };
  const plan = planOf(engineOf(game).internals);
  const wayTo = (move: AnyAction, ranges: Opening['ranges'] = {}): Way | undefined => {
    const fields = plan?.actions.get(move.type) ?? [];
    const isOrdered = (name: string): boolean =>
      fields.some(([each, kind]) => each === name && kind === 'sequence');
    return wayFrom(given, move, ranges, isOrdered);
  };

  const openings = openCandidates(game, seen, given);
  const listed = (seen.legalMoves as readonly AnyAction[]).flatMap((move) => wayTo(move) ?? []);
  const open = openings.flatMap(({ first, ranges }) => wayTo(first, ranges) ?? []);
  const unlisted = open.find(({ spelt }) => spelt && !game.whyIllegal(seen, spelt))?.spelt;
  const action =
    listed.find(({ spelt }) => spelt)?.spelt ??
    (unlisted ? game.parseAction(unlisted, seen.viewer) : null);

  const byField = new Map<string, (readonly unknown[] | Range)[]>();
  for (const [name, choice] of [...listed, ...open].flatMap(({ rest }) => rest)) {
    if (!byField.has(name)) byField.set(name, []);
    byField.get(name)?.push(choice);
  }
  const choices = Object.fromEntries([...byField].map(([name, each]) => [name, joined(each)]));
  return deepFreeze({ action, choices }) as NextChoices<T['action']>;
}

function readPartial(partial: unknown): Fields {
  const filled = guarded('malformed-action', 'the partial action', () => {
    if (!isRecord(partial)) reject('malformed-action', 'the partial action', 'object', partial);
    return Object.fromEntries(Object.entries(partial).filter(([, value]) => value !== undefined));
  });
  return readJson(filled, 'malformed-action', 'the partial action') as Fields;
}

/** `undefined` if no addition to `given` is this move, with any values in its `ranges`. */
function wayFrom(
  given: Fields,
  move: AnyAction,
  ranges: Opening['ranges'],
  isOrdered: (name: string) => boolean,
): Way | undefined {
  const isStray = (name: string): boolean => !(name in move) && !isSameJson(given[name], []);
  if (Object.keys(given).some(isStray)) return undefined;
  const rest: Way['rest'] = [];
  const spelt: Record<string, unknown> = { ...move };
  let isWhole = true;
  for (const [name, value] of Object.entries(move)) {
    const range = ranges[name];
    if (Array.isArray(value)) {
      const chosen = (given[name] ?? []) as AnyCard[];
      const list = value as AnyCard[];
      const { least, most, cards = list } = range ?? { least: list.length, most: list.length };
      if (!Array.isArray(chosen) || !isInRange({ least: 0, most, cards }, chosen)) return undefined;
      const isFixed = !range && isOrdered(name);
      if (isFixed && chosen.some((card, at) => card !== list[at])) return undefined;
      if (chosen.length < most)
        rest.push([name, isFixed ? [list[chosen.length]] : cardsLeftBy(chosen, cards)]);
      isWhole &&= chosen.length >= least;
      if (range) spelt[name] = chosen;
    } else if (given[name] === undefined) {
      rest.push([name, range ?? [value]]);
      isWhole = false;
    } else if (range ? isInRange(range, given[name]) : isSameJson(value, given[name])) {
      spelt[name] = given[name];
    } else return undefined;
  }
  return { rest, spelt: isWhole ? (spelt as AnyAction) : undefined };
}

/** One field's choices as one. Numbers with gaps between them stay a list, if that has them all. */
function joined(choices: readonly (readonly unknown[] | Range)[]): unknown {
  const values = [...new Set(choices.flatMap((each) => ('least' in each ? [] : each)))];
  const ends = choices.flatMap((each) => ('least' in each ? [each.least, each.most] : []));
  if (ends.length === 0 || !values.every(Number.isInteger)) return values;
  const numbers = [...ends, ...(values as number[])];
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const lacksSome = (range: Range): boolean =>
    values.filter((value) => isInRange(range, value)).length <= range.most - range.least;
  const isWide = choices.some((each) => 'least' in each && lacksSome(each));
  if (isWide || !lacksSome({ least, most })) return { least, most };
  return (values as number[]).sort((a, b) => a - b);
}
