import type { ReactElement } from 'react';
import { CardButton, CardChip, CardFace } from '../Card';
import type { AnyCard } from './types';
import type { Picking } from './usePicking';

interface Props {
  readonly card: AnyCard;
  /** How many equal cards lie above it in its pile. */
  readonly copy: number;
  readonly picking: Picking;
  readonly small?: boolean;
  /** Makes a button even of a card that no move names, to say why. */
  readonly whyUnnamed?: string | undefined;
}

/** A card wherever it lies: a button if a legal move names it. */
export function PlainCard({ card, copy, picking, small = false, whyUnnamed }: Props): ReactElement {
  if (!picking.named.has(card) && !whyUnnamed) {
    return small ? <CardChip card={card} /> : <CardFace card={card} />;
  }
  return (
    <CardButton
      card={card}
      chosen={copy < picking.copiesPicked(card)}
      barred={
        picking.canPress(card)
          ? undefined
          : (whyUnnamed ?? 'no move adds this card to the ones that you have chosen')
      }
      onClick={() => {
        picking.press(card);
      }}
    />
  );
}
