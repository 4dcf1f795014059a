import { fieldsOf } from './picking';
import type { PlainAction, PlainGame, PlainView } from './types';
import { inWords } from './words';

/** A button, and the menus that change its move. */
export interface Offer {
  readonly key: string;
  readonly move: PlainAction;
  readonly label: string;
  /** The author's preview of the move, if they give one. */
  readonly preview: string;
  readonly menus: readonly Menu[];
}

/** The values of one field, or whole moves. Each comes with the move that choosing it leads to. */
export interface Menu {
  readonly field: string;
  readonly options: readonly { readonly label: string; readonly move: PlainAction }[];
  readonly chosen: number;
}

// What fits under a hand on a phone.
const mostButtons = 14;
const mostLetters = 90;
const mostInOneMenu = 400;

/**
 * Controls for some legal moves: a button for each, or for a type with too many, one button with
 * menus. That button holds the draft, if the draft is of its type.
 */
export function offersOf(
  game: PlainGame,
  view: PlainView,
  moves: readonly PlainAction[],
  draft: PlainAction | null,
): Offer[] {
  function button(move: PlainAction): Offer {
    const preview = game.preview(view, move);
    return {
      key: game.actionKey(move),
      move,
      label: game.describeAction(view, move),
      preview: Object.keys(preview).length > 0 ? inWords(preview) : '',
      menus: [],
    };
  }

  /** One menu of worded moves, where they differ by a number: it may count a row's piles from 0. */
  function wholeMoves(group: readonly PlainAction[], current: PlainAction): Menu[] | null {
    const numbers = fieldsOf(current).filter((field) => typeof current[field] === 'number');
    const isNumbered = group.some((move) =>
      numbers.some((field) => move[field] !== current[field]),
    );
    if (!isNumbered || group.length > mostInOneMenu) return null;
    const options = group.map((move) => ({ label: game.describeAction(view, move), move }));
    if (new Set(options.map(({ label }) => label)).size < options.length) return null;
    return [{ field: current.type, options, chosen: group.indexOf(current) }];
  }

  return [...new Set(moves.map(({ type }) => type))].flatMap((type) => {
    const group = moves.filter((move) => move.type === type);
    const buttons = group.slice(0, mostButtons + 1).map(button);
    if (areClear(buttons)) return buttons;
    const move = nearest(group, draft?.type === type ? draft : null);
    return [{ ...button(move), key: type, menus: wholeMoves(group, move) ?? menusOf(group, move) }];
  });
}

/** Whether buttons fit, and can be told apart. */
function areClear(buttons: readonly Offer[]): boolean {
  const letters = buttons.map(({ label, preview }) => label + preview).join('').length;
  const labels = new Set(buttons.map(({ label }) => label));
  return labels.size === buttons.length && buttons.length <= mostButtons && letters <= mostLetters;
}

const valueOf = (move: PlainAction, field: string): string => JSON.stringify(move[field]);

/** The first of some moves that shares the most fields with `wanted`. */
function nearest(moves: readonly PlainAction[], wanted: PlainAction | null): PlainAction {
  const likeness = (move: PlainAction): number =>
    wanted
      ? fieldsOf(move).filter((field) => valueOf(move, field) === valueOf(wanted, field)).length
      : 0;
  return moves.reduce((best, move) => (likeness(move) > likeness(best) ? move : best));
}

/** Each menu holds only what the menus before it allow, so every choice is a legal move. */
function menusOf(group: readonly PlainAction[], current: PlainAction): Menu[] {
  const menus: Menu[] = [];
  let allowed = group;
  for (const field of fieldsOf(current)) {
    const byValue = new Map<string, PlainAction[]>();
    for (const move of allowed) {
      const value = valueOf(move, field);
      if (!byValue.get(value)?.push(move)) byValue.set(value, [move]);
    }
    const options = [...byValue.values()]
      .map((moves) => nearest(moves, current))
      .map((move) => ({ label: inWords(move[field]), move }));
    const chosen = [...byValue.keys()].indexOf(valueOf(current, field));
    if (options.length > 1) menus.push({ field, options, chosen });
    allowed = byValue.get(valueOf(current, field)) ?? [];
  }
  return menus;
}
