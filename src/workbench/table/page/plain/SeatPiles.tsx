import { type ReactElement, useState } from 'react';
import { counted } from '../../../common/text';
import { CardBack, CardFace } from '../Card';
import { Known } from './Known';
import { type ShownPile, withCopies } from './piles';
import { PlainCard } from './PlainCard';
import type { Picking } from './usePicking';

interface Props {
  readonly picking: Picking;
  /** The round or the game has ended, so cards that were shown lie face up. */
  readonly hasEnded: boolean;
}

const nameOf = ({ label, size }: ShownPile): string => `${label}, ${counted(size, 'card')}`;

/** A player's pile. A long one that is face up may be `folded` until the person asks for it. */
export function SeatPile({
  pile,
  picking,
  hasEnded,
  folds,
}: Props & { readonly pile: ShownPile; readonly folds: boolean }): ReactElement {
  const { label, size, isSeen, cards } = pile;
  const [open, setOpen] = useState(false);
  const isFaceUp = isSeen || (hasEnded && cards.length === size);
  const isFolded = folds && isSeen && size > 2 && !cards.some((card) => picking.named.has(card));
  return (
    <div className="plain-held" role="group" aria-label={nameOf(pile)}>
      {isFolded ? (
        <button
          className="plain-more"
          aria-expanded={open}
          onClick={() => {
            setOpen(!open);
          }}
        >
          See {label.toLowerCase()}
        </button>
      ) : (
        <small aria-hidden>
          {label} {!isFaceUp && <b>{size}</b>}
        </small>
      )}
      {!isFaceUp && size > cards.length && <CardBack small />}
      {!isFaceUp && <Known cards={cards} />}
      {isFaceUp &&
        (open || !isFolded) &&
        withCopies(cards).map(({ key, ...each }) => (
          <PlainCard key={key} {...each} pile={pile} picking={picking} small />
        ))}
    </div>
  );
}

/** A player's row, each pile in its own numbered place whether or not it is empty. */
export function SeatRow({
  row,
  picking,
  hasEnded,
}: Props & { readonly row: readonly ShownPile[] }): ReactElement {
  return (
    <div className="plain-slots">
      {row.map((pile) => {
        const { key, inRow, size, isSeen, cards } = pile;
        const isKnown = !isSeen && !hasEnded;
        return (
          <div key={key} role="group" aria-label={nameOf(pile)}>
            {size === 0 && <span className="plain-gap" />}
            {size > cards.length && <CardBack small />}
            {withCopies(cards).map(({ key, ...each }) =>
              isSeen && picking.isUsed({ ...each, pile }) ? (
                <PlainCard key={key} {...each} pile={pile} picking={picking} />
              ) : (
                <span key={key} className={isKnown ? 'plain-glimpsed' : undefined}>
                  <CardFace card={each.card} small />
                </span>
              ),
            )}
            <small aria-hidden>
              {inRow?.number}
              {!isSeen && size > 1 && ` ×${size}`}
            </small>
          </div>
        );
      })}
    </div>
  );
}
