import type { CSSProperties, ReactElement } from 'react';
import { useArrowKeys } from '../useArrowKeys';
import { type ShownPile, withCopies } from './piles';
import { PlainCard } from './PlainCard';
import type { AnyCard } from '../felt/types';
import type { Picking } from './usePicking';

interface Props {
  readonly cards: readonly AnyCard[];
  readonly pile: ShownPile | undefined;
  readonly picking: Picking;
}

/** Cards to pick from. If the turn's move takes none of them, none is dimmed. */
export function Hand({ cards, pile, picking }: Props): ReactElement {
  const arrows = useArrowKeys();
  const isIdle = !cards.some((card) => picking.named.has(card));
  return (
    <div
      className={isIdle ? 'hand plain-idle' : 'hand'}
      style={{ '--count': cards.length } as CSSProperties}
      {...arrows}
    >
      {withCopies(cards).map(({ key, ...each }) => (
        <PlainCard key={key} {...each} pile={pile} picking={picking} explains />
      ))}
    </div>
  );
}
