import { type Card, isFaceCard } from '../../cards/card';
import { mostCommitted } from './table';

/** A commitment, as places in a hand. */
export interface Layout {
  readonly own: readonly number[];
  readonly against: readonly number[];
}

/** Hands of one size, with face cards in the same places, share their layouts: 63 lists in all. */
const layoutsByShape: Layout[][] = [];

/**
 * Every way to commit from a hand. The list starts with the empty commitment; each card in turn
 * then extends all before it, first on the own side and then against. This order is fixed.
 */
function listLayouts(hand: readonly Card[]): Layout[] {
  const layouts: Layout[] = [{ own: [], against: [] }];
  hand.forEach((card, place) => {
    const open = layouts.filter(({ own, against }) => own.length + against.length < mostCommitted);
    for (const { own, against } of open) layouts.push({ own: [...own, place], against });
    if (!isFaceCard(card)) return;
    for (const { own, against } of open) layouts.push({ own, against: [...against, place] });
  });
  return layouts;
}

export function layoutsFor(hand: readonly Card[]): readonly Layout[] {
  let shape = 1;
  for (let place = 0; place < hand.length; place++)
    shape = shape * 2 + Number(isFaceCard(hand[place] as Card));
  return (layoutsByShape[shape] ??= listLayouts(hand));
}
