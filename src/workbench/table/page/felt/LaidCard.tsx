import type { ReactElement } from 'react';
import { CardBack, CardFace } from '../Card';
import { CardControl } from '../moves';
import type { DrawnCard, DrawnPile } from './piles';
import './piles.css';
import './states.css';
import { variables } from './style';

interface Props {
  readonly pile: DrawnPile;
  readonly card: DrawnCard;
  /** Where it lies, in the terms of its pile's style. */
  readonly spot?: Readonly<Record<string, number>>;
  /** Another card lies on part of it. */
  readonly isCovered?: boolean;
  /** Another card lies on all of it, so it is there only to be seen as that one travels. */
  readonly isBuried?: boolean;
}

/** A card on the table. This is the element that travels. */
export function LaidCard({ pile, card, spot = {}, isCovered, isBuried }: Props): ReactElement {
  const face = card.card ? <CardFace card={card.card} /> : <CardBack />;
  return (
    <div
      className="felt-card"
      style={variables(spot)}
      title={card.isGlimpsed ? 'Hidden, but known to you' : undefined}
      aria-hidden={isBuried || undefined}
      data-key={card.key}
      data-covered={isCovered || undefined}
      data-glimpsed={card.isGlimpsed || undefined}
    >
      {isBuried ? (
        <span>{face}</span>
      ) : (
        <CardControl pile={pile.source} at={card.at}>
          {face}
        </CardControl>
      )}
    </div>
  );
}
