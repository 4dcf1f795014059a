import type { ReactElement } from 'react';
import { CardChip } from '../Card';
import { withCopies } from './piles';
import type { AnyCard } from '../felt/types';

const meaning = 'Hidden, but known to you';

export function Known({ cards }: { readonly cards: readonly AnyCard[] }): ReactElement | null {
  if (cards.length === 0) return null;
  return (
    <span className="plain-known" role="group" aria-label={meaning} title={meaning}>
      {withCopies(cards).map(({ key, card }) => (
        <CardChip key={key} card={card} />
      ))}
    </span>
  );
}
