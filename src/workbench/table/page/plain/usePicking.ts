import { useMemo, useState } from 'react';
import type { BoardProps } from '../kit';
import { cardsOf, copiesIn, createPicker, pressesOf } from './picking';
import type { AnyCard, PlainAction, PlainTypes } from './types';

export interface Picking {
  /** The cards that some legal move names. */
  readonly named: ReadonlySet<AnyCard>;
  readonly picked: readonly AnyCard[];
  /** Equal cards are picked as one, and this is the most of them that an offered move takes. */
  readonly copiesPicked: (card: AnyCard) => number;
  /** The moves to offer for the picked cards. */
  readonly moves: readonly PlainAction[];
  /** Whether another card could join the picked ones. */
  readonly canGrow: boolean;
  readonly canPress: (card: AnyCard) => boolean;
  readonly press: (card: AnyCard) => void;
}

/** The picked cards are the draft's. Until they make exactly one move, they are kept here instead. */
export function usePicking({
  view,
  events,
  over,
  draft,
  onDraft,
}: BoardProps<PlainTypes>): Picking {
  const picker = useMemo(() => createPicker(over ? [] : view.legalMoves), [view, over]);
  // A rival's secret choice is no new turn, and must not put the cards back.
  const turn = events.filter(({ type }) => type === 'acted').length;
  const [kept, keep] = useState<{ turn: number; cards: readonly AnyCard[] } | null>(null);
  if (kept && (draft || kept.turn !== turn || picker.named.size === 0)) keep(null);

  const wanted = draft ? cardsOf(draft) : (kept?.cards ?? []);
  const picked = wanted.filter((card) => picker.named.has(card));
  const presses = pressesOf(picker, picked);
  const moves = picker.movesFor(picked);

  function press(card: AnyCard): void {
    const cards = presses.get(card);
    if (!cards) return;
    const [move, another] = picker.movesFor(cards).filter((each) => cardsOf(each).length > 0);
    keep({ turn, cards });
    onDraft(move && !another ? move : null);
  }

  return {
    named: picker.named,
    picked,
    copiesPicked: (card) =>
      picked.includes(card)
        ? moves.reduce((most, move) => Math.max(most, copiesIn(move, card)), 1)
        : 0,
    moves,
    canGrow: picker.partnersOf(picked).size > 0,
    canPress: (card) => presses.has(card),
    press,
  };
}
