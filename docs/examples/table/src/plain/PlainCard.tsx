import type { ReactElement } from 'react';
import type { Card } from 'standard-deck-rules';
import { CardBack, CardButton, CardChip, CardFace } from '../Card.js';
import type { Picking } from './usePicking.js';

interface Props {
  readonly card: Card | null;
  readonly picking: Picking;
  readonly small?: boolean;
  /** Makes a button even of a card that no move names, to say why. */
  readonly whyUnnamed?: string | undefined;
}

/** A card wherever it lies: a button if a legal move names it. */
export function PlainCard({ card, picking, small = false, whyUnnamed }: Props): ReactElement {
  if (card === null) return <CardBack small={small} />;
  if (!picking.named.has(card) && !whyUnnamed) {
    return small ? <CardChip card={card} /> : <CardFace card={card} />;
  }
  return (
    <CardButton
      card={card}
      chosen={picking.picked.includes(card)}
      barred={
        picking.canPress(card)
          ? undefined
          : (whyUnnamed ?? 'no move adds this card to the ones that you have chosen')
      }
      onClick={() => picking.press(card)}
    />
  );
}
