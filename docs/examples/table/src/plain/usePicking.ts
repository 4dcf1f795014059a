import { useMemo, useState } from 'react';
import type { Card } from 'standard-deck-rules';
import type { BoardProps } from '../kit.js';
import { cardsOf, createPicker, pressesOf } from './picking.js';
import type { PlainAction, PlainTypes } from './types.js';

export interface Picking {
  /** The cards that some legal move names. */
  readonly named: ReadonlySet<Card>;
  readonly picked: readonly Card[];
  /** The moves to offer for the picked cards. */
  readonly moves: readonly PlainAction[];
  /** Whether another card could join the picked ones. */
  readonly canGrow: boolean;
  readonly canPress: (card: Card) => boolean;
  readonly press: (card: Card) => void;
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
  const [kept, keep] = useState<{ turn: number; cards: readonly Card[] } | null>(null);
  if (kept && (draft || kept.turn !== turn || picker.named.size === 0)) keep(null);

  const wanted = draft ? cardsOf(draft) : (kept?.cards ?? []);
  const picked = wanted.filter((card) => picker.named.has(card));
  const presses = pressesOf(picker, picked);

  function press(card: Card): void {
    const cards = presses.get(card);
    if (!cards) return;
    const [move, another] = picker.movesFor(cards).filter((each) => cardsOf(each).length > 0);
    keep({ turn, cards });
    onDraft(move && !another ? move : null);
  }

  return {
    named: picker.named,
    picked,
    moves: picker.movesFor(picked),
    canGrow: picker.partnersOf(picked).size > 0,
    canPress: (card) => presses.has(card),
    press,
  };
}
