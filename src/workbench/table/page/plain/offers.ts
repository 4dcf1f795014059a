import { playerLabel } from '../../../common/words';
import { type Amount, amountOf } from './open';
import { cardsOf, fieldsOf } from './picking';
import type { PlainAction, PlainGame, PlainView } from '../felt/types';
import { inWords, labelOf } from './words';

/** A button, and the menus that change its move. */
export interface Offer {
  readonly key: string;
  readonly move: PlainAction;
  readonly label: string;
  /** The author's preview of the move, if they give one. */
  readonly preview: string;
  readonly menus: readonly Menu[];
}

/** The values of one field. Each comes with the move that choosing it leads to. */
export interface Menu {
  readonly label: string;
  /** Whether they are amounts, which are in rising order. */
  readonly isScale: boolean;
  readonly options: readonly { readonly label: string; readonly move: PlainAction }[];
  readonly chosen: number;
  /** For a range, in which the options may be only some of the amounts. */
  readonly amount: Amount | null;
}

// What fits under a hand on a phone.
const mostButtons = 14;
const mostLetters = 90;
/** More numbers than this are a slider's. */
const mostNumbersListed = 4;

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

  return [...new Set(moves.map(({ type }) => type))].flatMap((type) => {
    const group = moves.filter((move) => move.type === type);
    const buttons = group.slice(0, mostButtons + 1).map(button);
    const hasMore = (move: PlainAction): boolean =>
      fieldsOf(move).some((field) => {
        const amount = amountOf(game, view, move, field);
        return amount !== null && amount.most - amount.least >= group.length;
      });
    if (areClear(buttons) && !group.some(hasMore)) return buttons;
    const wanted = draft?.type === type ? draft : null;
    const all = wanted ? withAmountsOf(game, view, group, wanted) : group;
    const move = nearest(all, wanted);
    return [{ ...button(move), key: type, menus: menusOf(game, view, all, move) }];
  });
}

/** Some moves, and each again with the amounts of a draft that is not among them, where that is legal. */
function withAmountsOf(
  game: PlainGame,
  view: PlainView,
  group: readonly PlainAction[],
  draft: PlainAction,
): readonly PlainAction[] {
  return fieldsOf(draft).reduce((moves, field) => {
    const value = draft[field];
    if (typeof value !== 'number' || moves.some((move) => isAlike(move, draft))) return moves;
    const others = moves.map((move) => ({ ...move, [field]: value }));
    return [...moves, ...others.filter((move) => !game.whyIllegal(view, move))];
  }, group);
}

/** Whether buttons fit, and can be told apart. */
function areClear(buttons: readonly Offer[]): boolean {
  const letters = buttons.map(({ label, preview }) => label + preview).join('').length;
  const labels = new Set(buttons.map(({ label }) => label));
  return labels.size === buttons.length && buttons.length <= mostButtons && letters <= mostLetters;
}

const valueOf = (move: PlainAction, field: string): string => JSON.stringify(move[field]);

const isAlike = (one: PlainAction, other: PlainAction): boolean =>
  fieldsOf(one).every((field) => valueOf(one, field) === valueOf(other, field));

/** The first of some moves that shares the most fields with `wanted`. */
function nearest(moves: readonly PlainAction[], wanted: PlainAction | null): PlainAction {
  const likeness = (move: PlainAction): number =>
    wanted
      ? fieldsOf(move).filter((field) => valueOf(move, field) === valueOf(wanted, field)).length
      : 0;
  return moves.reduce((best, move) => (likeness(move) > likeness(best) ? move : best));
}

/** Each menu holds only what the menus before it allow, so every choice is a legal move. */
function menusOf(
  game: PlainGame,
  view: PlainView,
  group: readonly PlainAction[],
  current: PlainAction,
): Menu[] {
  const menus: Menu[] = [];
  let allowed = group;
  for (const field of fieldsOf(current)) {
    const byValue = new Map<string, PlainAction[]>();
    for (const move of allowed) {
      const value = valueOf(move, field);
      if (!byValue.get(value)?.push(move)) byValue.set(value, [move]);
    }
    const moves = [...byValue.values()].map((alike) => nearest(alike, current));
    const values = moves.map((move) => move[field]);
    const arePlayers = values.every((value) => game.players.includes(value as string));
    // Beside a card, a few numbers are places to put it.
    const mostListed = cardsOf(current).length > 0 ? mostButtons : mostNumbersListed;
    const range = amountOf(game, view, current, field);
    const amount =
      range && range.most - range.least >= Math.min(values.length, mostListed) ? range : null;
    const isScale =
      amount !== null || (values.length > mostListed && values.every(Number.isFinite));
    if (isScale) moves.sort((a, b) => Number(a[field]) - Number(b[field]));
    const options = moves.map((move) => ({
      label: arePlayers ? playerLabel(game, String(move[field])) : inWords(move[field]),
      move,
    }));
    const chosen = moves.findIndex((move) => valueOf(move, field) === valueOf(current, field));
    const name = field === 'of' ? 'player' : field;
    const label = labelOf(isScale ? `${current.type} ${name}` : name);
    if (options.length > 1 || amount) menus.push({ label, isScale, options, chosen, amount });
    allowed = byValue.get(valueOf(current, field)) ?? [];
  }
  return menus;
}
