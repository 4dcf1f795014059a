import { type ReactElement, useState } from 'react';
import { counted } from '../../../common/text';
import { CardBack } from '../Card';
import { Known } from './Known';
import { type ShownPile, withCopies } from './piles';
import { PlainCard } from './PlainCard';
import { Tap } from './Tap';
import type { Picking } from './usePicking';

interface Props {
  readonly pile: ShownPile;
  readonly picking: Picking;
  /** How many cards show until the person asks for all. */
  readonly most: number;
  /** Whether its top card can say why no move uses it. */
  readonly explains: boolean;
}

/** A shared pile, fanned with its top card last. One that is face down is a back. */
export function Pile({ pile, picking, most, explains }: Props): ReactElement {
  const { label, inRow, size, isSeen, cards } = pile;
  const [open, setOpen] = useState(false);
  const seen = isSeen ? withCopies(cards) : [];
  const firstUsed = seen.findIndex(({ card, copy }) => picking.isUsed({ card, copy, pile }));
  // No card that can be picked is folded away.
  const buried = Math.min(seen.length - most, firstUsed < 0 ? Infinity : firstUsed);
  const shown = open ? seen : seen.slice(Math.max(buried, 0));
  const name = (
    <>
      {label} <b>{size}</b>
    </>
  );

  return (
    <div className="plain-pile" role="group" aria-label={`${label}, ${counted(size, 'card')}`}>
      {!inRow &&
        (buried > 0 ? (
          <button
            className="plain-more"
            aria-expanded={open}
            onClick={() => {
              setOpen(!open);
            }}
          >
            {name}
          </button>
        ) : (
          <small aria-hidden>{name}</small>
        ))}
      <div className="plain-spot" data-pile>
        {size === 0 && <span className="plain-gap" />}
        {shown.length > 0 && (
          <div className="plain-fan">
            {shown.map(({ key, ...each }, index) => (
              <PlainCard
                key={key}
                {...each}
                pile={pile}
                picking={picking}
                explains={explains && index === shown.length - 1}
              />
            ))}
          </div>
        )}
        {!isSeen && size > 0 && <CardBack />}
        {!isSeen && <Known cards={cards} />}
        <Tap pile={pile} picking={picking} />
      </div>
    </div>
  );
}
