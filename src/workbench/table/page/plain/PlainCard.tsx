import type { ReactElement } from 'react';
import { CardButton, CardChip, CardFace } from '../Card';
import type { Lying, Picking } from './usePicking';

interface Props extends Lying {
  readonly picking: Picking;
  readonly small?: boolean;
  /** Makes a button even of a card that no move uses, so that it can say why. */
  readonly explains?: boolean;
}

/** A card wherever it lies: a button if a legal move uses it. */
export function PlainCard({ picking, small, explains, ...lying }: Props): ReactElement {
  const { card } = lying;
  if (!picking.isUsed(lying) && !(explains && picking.explains)) {
    return small ? <CardChip card={card} /> : <CardFace card={card} />;
  }
  return (
    <CardButton
      card={card}
      chosen={picking.isPicked(lying)}
      barred={picking.canPress(lying) ? undefined : 'cannot be used now: press it for the reason'}
      onClick={() => {
        picking.press(lying);
      }}
    />
  );
}
