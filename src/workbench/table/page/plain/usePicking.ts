import { useMemo, useState } from 'react';
import { presentationOf } from 'standard-deck-rules/define';
import type { BoardProps } from '../kit';
import { useKept } from '../useKept';
import { reachIn } from './open';
import { cardsOf, copiesIn, createPicker, pressesOf } from './picking';
import { hasTableau, type ShownPile } from './piles';
import { cardActions, whyUnused } from './reasons';
import { findRoutes, type Routes, soleMoves } from './routes';
import type { AnyCard, PlainAction, PlainGame, PlainTypes } from '../felt/types';

/** One card where it lies. */
export interface Lying {
  readonly card: AnyCard;
  /** How many equal cards lie above it in its pile. */
  readonly copy: number;
  /** Absent for a card that a move names though it is out of sight. */
  readonly pile?: ShownPile | undefined;
}

export interface Picking {
  /** The cards that some legal move names. */
  readonly named: ReadonlySet<AnyCard>;
  readonly picked: readonly AnyCard[];
  /** The moves to offer for the picked cards. */
  readonly moves: readonly PlainAction[];
  /** Whether another card could join the picked ones. */
  readonly canGrow: boolean;
  /** Whether it is the person's turn in a game whose moves can name cards. */
  readonly explains: boolean;
  /** Why the card that was last pressed cannot be used. */
  readonly refusal: string | null;
  readonly isUsed: (lying: Lying) => boolean;
  readonly isPicked: (lying: Lying) => boolean;
  readonly canPress: (lying: Lying) => boolean;
  readonly press: (lying: Lying) => void;
  /** What a press on a whole pile does: it draws from the pile, or puts the picked card there. */
  readonly tapOn: (pile: ShownPile) => { label: string; act: () => void } | undefined;
}

interface Kept {
  readonly turn: number;
  readonly cards: readonly AnyCard[];
  readonly from?: string | undefined;
}

const noRoutes: Routes = { routeOf: () => undefined, draws: new Map() };

/** The picked cards are the draft's. Until they make exactly one move, they are kept here instead. */
export function usePicking(
  game: PlainGame,
  piles: readonly ShownPile[],
  { view, events, over, draft, onDraft, onAct }: BoardProps<PlainTypes>,
): Picking {
  const picker = useMemo(
    () =>
      over
        ? createPicker([])
        : createPicker(view.legalMoves, presentationOf(game)?.actions, reachIn(game, view)),
    [game, view, over],
  );
  const { routeOf, draws } = useMemo(
    () => (over ? noRoutes : findRoutes(game, view, piles)),
    [game, view, piles, over],
  );
  // A rival's secret choice is no new turn, and must not put the cards back.
  const turn = events.filter(({ type }) => type === 'acted').length;
  const [kept, keep] = useKept<Kept>('picked');
  if (kept && (draft || kept.turn !== turn || picker.named.size === 0)) keep(null);
  const [refused, refuse] = useState<{ turn: number; draft: unknown; why: string } | null>(null);
  if (refused && (refused.turn !== turn || refused.draft !== draft)) refuse(null);

  const picked = (draft ? cardsOf(draft) : (kept?.cards ?? [])).filter((card) =>
    picker.named.has(card),
  );
  const from = draft && picked.length > 0 ? routeOf(draft)?.from : kept?.from;
  const presses = pressesOf(picker, picked);
  const leaves = (move: PlainAction, pile: string | undefined): boolean =>
    pile === undefined || (routeOf(move)?.from ?? pile) === pile;
  const moves = picker.movesFor(picked).filter((move) => leaves(move, from));

  /** The legal moves that name just this card, wherever it or a twin lies. */
  const movesOf = (card: AnyCard): PlainAction[] =>
    picker.movesFor([card]).filter((move) => cardsOf(move).length > 0);
  const isRouted = (card: AnyCard): boolean =>
    picker.partnersOf([card]).size === 0 && movesOf(card).every(routeOf);

  function isUsed({ card, copy, pile }: Lying): boolean {
    if (!picker.named.has(card)) return false;
    if (!pile || !isRouted(card)) return true;
    const isInReach = copy === 0 || pile.player !== null;
    return isInReach && movesOf(card).some((move) => leaves(move, pile.key));
  }

  function isPicked(lying: Lying): boolean {
    const { card, copy, pile } = lying;
    if (!picked.includes(card) || !isUsed(lying) || (from && from !== pile?.key)) return false;
    return copy < moves.reduce((most, move) => Math.max(most, copiesIn(move, card)), 1);
  }

  function press(lying: Lying): void {
    const { card, pile } = lying;
    const isTwin = from !== undefined && from !== pile?.key;
    const cards = isTwin && picked.includes(card) ? [card] : presses.get(card);
    if (!cards || !isUsed(lying)) {
      refuse({ turn, draft, why: whyNot(lying) });
      return;
    }
    refuse(null);
    const source = isRouted(card) ? pile?.key : undefined;
    const [move, another] = namingOnly(cards, source);
    const [sole, other] = source ? namingOnly([card], source) : [];
    if (sole && !other && pile?.player === null && hasTableau(piles)) {
      onAct(sole);
      return;
    }
    keep({ turn, cards, from: cards.length > 0 ? source : undefined });
    onDraft(move && !another ? move : null);
  }

  const namingOnly = (cards: readonly AnyCard[], source: string | undefined): PlainAction[] =>
    picker.movesFor(cards).filter((move) => cardsOf(move).length > 0 && leaves(move, source));

  function whyNot(lying: Lying): string {
    if (isUsed(lying)) return 'no move adds this card to the ones that you have chosen';
    if (isUsed({ ...lying, copy: 0 })) return 'only the upper of these equal cards can move';
    return whyUnused(game, view, lying.card, lying.pile);
  }

  const targets = soleMoves(
    moves.flatMap((move) => {
      const route = routeOf(move);
      return route && hasTableau(piles) ? [[route.to, move] as const] : [];
    }),
  );

  function tapOn(pile: ShownPile): ReturnType<Picking['tapOn']> {
    const hasPicks = pile.isSeen && pile.cards.some((card) => picker.named.has(card));
    const move = targets.get(pile.key) ?? (hasPicks ? undefined : draws.get(pile.key));
    return (
      move && {
        label: game.describeAction(view, move),
        act: () => {
          onAct(move);
        },
      }
    );
  }

  return {
    named: picker.named,
    picked,
    moves,
    canGrow: picker.partnersOf(picked).size > 0,
    explains: !over && view.legalMoves.length > 0 && cardActions(game).length > 0,
    refusal: refused?.why ?? null,
    isUsed,
    isPicked,
    canPress: (lying) => presses.has(lying.card) && isUsed(lying),
    press,
    tapOn,
  };
}
