import type { AnyCard } from '../../cards/card';
import type { Plan, PileSpec } from '../definition/plan';

// An entry is the whole truth about one call on the table. A notice is what one viewer is told of
// it. Events and memories are both made from notices alone, so neither can hold more than was shown.
// A pile is its number among the plan's `allPiles`, and a position counts from the bottom, from 0.

/** A card, and where it lay. */
export interface Found {
  readonly card: AnyCard;
  readonly pile: number;
  readonly position: number;
}

export interface Taken extends Found {
  /** Whether its player chose it before the cards that have since arrived in its pile. */
  readonly isChosen: boolean;
}

export interface Shown extends Found {
  /** 1 for the first of a pile's equal cards that are shown together, 2 for the next. */
  readonly copy: number;
}

export type Entry =
  | {
      readonly type: 'card-moved';
      /** In the order in which they were taken, and landed. */
      readonly cards: readonly Taken[];
      readonly to: number;
      /** Whether the rules picked them by their positions, which everyone therefore knows. */
      readonly isByPosition: boolean;
    }
  | {
      readonly type: 'shuffled';
      readonly pile: number;
      readonly order: readonly AnyCard[];
      /** Whether every card was first taken into this pile, which is the stack. */
      readonly isGathering?: true;
    }
  | {
      readonly type: 'card-revealed';
      readonly cards: readonly Shown[];
      readonly to: readonly string[] | null;
    }
  | { readonly type: 'cards-lacking'; readonly pile: number; readonly cards: readonly AnyCard[] }
  | { readonly type: 'actions-chosen' };

export interface MoveNotice {
  readonly type: 'card-moved';
  readonly card: AnyCard | null;
  readonly from: number;
  readonly to: number;
  position?: number;
  isChosen?: true;
  mixedWith?: number;
}

export interface RevealNotice {
  readonly type: 'card-revealed';
  readonly card: AnyCard | null;
  readonly pile: number;
  readonly to: readonly string[] | null;
  position?: number;
  copy?: number;
}

/** The public types of these events say what each field means. */
export type Notice =
  | MoveNotice
  | RevealNotice
  | { readonly type: 'shuffled'; readonly pile: number }
  | { readonly type: 'cards-gathered' }
  | Extract<Entry, { type: 'cards-lacking' | 'actions-chosen' }>;

export function noticesOf({ allPiles }: Plan, entry: Entry, viewer: string): Notice[] {
  const sees = (pile: number): boolean => (allPiles[pile] as PileSpec).seenBy.includes(viewer);
  switch (entry.type) {
    case 'card-moved':
      return moveNotices(entry, sees);
    case 'card-revealed':
      return revealNotices(allPiles, entry, sees, entry.to?.includes(viewer) ?? true);
    case 'shuffled':
      return [
        entry.isGathering ? { type: 'cards-gathered' } : { type: entry.type, pile: entry.pile },
      ];
    default:
      return [entry];
  }
}

function moveNotices(
  { cards, to, isByPosition }: Extract<Entry, { type: 'card-moved' }>,
  sees: (pile: number) => boolean,
): MoveNotice[] {
  const seesAll = sees(to) || cards.every(({ pile }) => sees(pile));
  // The list's own order would show who held which card. Those already in the pile come last, since
  // a list may name one of the others twice.
  const rank = ({ pile, isChosen }: Taken): number =>
    2 * (pile === to ? Number.MAX_SAFE_INTEGER / 4 : pile) - Number(isChosen);
  const isMixed = !seesAll && cards.some((each) => rank(each) !== rank(cards[0] as Taken));
  const told = isMixed ? [...cards].sort((a, b) => rank(a) - rank(b)) : cards;
  return told.map(({ card, pile, position, isChosen }, earlier) => {
    const seesSource = sees(pile);
    const shown = seesAll || seesSource ? card : null;
    const notice: MoveNotice = { type: 'card-moved', card: shown, from: pile, to };
    if (!seesSource && isByPosition) notice.position = position;
    if (!seesSource && isChosen) notice.isChosen = true;
    if (isMixed && earlier > 0) notice.mixedWith = earlier;
    return notice;
  });
}

function revealNotices(
  allPiles: readonly PileSpec[],
  { cards, to }: Extract<Entry, { type: 'card-revealed' }>,
  sees: (pile: number) => boolean,
  isShown: boolean,
): RevealNotice[] {
  const told = isShown ? cards : [...cards].sort((a, b) => a.pile - b.pile);
  return told.map(({ card, pile, position, copy }) => {
    const shown = isShown || sees(pile) ? card : null;
    const notice: RevealNotice = { type: 'card-revealed', card: shown, pile, to };
    if (isShown && allPiles[pile]?.seenBy.length === 0) notice.position = position;
    else if (shown && copy > 1) notice.copy = copy;
    return notice;
  });
}
