import type { ReactElement } from 'react';
import { PileControl } from '../moves';
import { spokenName } from './labels';
import { LaidCard } from './LaidCard';
import { type DrawnPile, isInRow } from './piles';
import { variables } from './style';

/** More cards than this, arriving at once, could not be told apart. */
const mostInFlight = 12;

/** A squared pile, of which only the top shows. Tricks lie face down once they land. */
export function Heap({ pile }: { readonly pile: DrawnPile }): ReactElement {
  const { cards } = pile;
  const arriving = cards.filter(({ isArriving }) => isArriving).length;
  const drawn = cards.slice(-2 - Math.min(arriving, mostInFlight));
  const isCounted = cards.length > 1 && pile.role !== 'won' && !(pile.isSeen && isInRow(pile));
  return (
    <PileControl
      pile={pile.source}
      label={spokenName(pile)}
      className={`felt-pile felt-heap ${cards.length === 0 ? 'felt-empty' : ''}`}
      style={variables({ depth: Math.min(Math.ceil((cards.length - 1) / 8), 3) })}
    >
      {drawn.map((card) => (
        <LaidCard
          key={card.key}
          pile={pile}
          card={pile.isPutAside && !card.isArriving ? { ...card, card: null } : card}
          isBuried={card !== cards.at(-1)}
        />
      ))}
      {isCounted && (
        <b className="felt-count" aria-hidden>
          {cards.length}
        </b>
      )}
    </PileControl>
  );
}
