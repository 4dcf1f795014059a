import { type ReactElement, useState } from 'react';
import { CardBack, CardChip } from '../Card';
import './piles.css';
import { type ShownPile, withCopies } from './piles';
import { PlainCard } from './PlainCard';
import type { Picking } from './usePicking';
import { counted } from './words';

interface Props {
  readonly pile: ShownPile;
  readonly picking: Picking;
  /** Overlapping across or down, or as a row of small cards. */
  readonly spread: 'fan' | 'column' | 'row';
  /** How many cards show until the person asks for all. */
  readonly most: number;
}

/** The most cards that are shown beside a face-down pile. More would crowd the table. */
const mostRemembered = 5;

/** A pile with its top card last. One that is face down is a back, and the few cards known to be in it. */
export function Pile({ pile, picking, spread, most }: Props): ReactElement {
  const { label, inRow, size, isSeen, cards } = pile;
  const [open, setOpen] = useState(false);
  const seen = isSeen ? withCopies(cards) : [];
  const remembered = !isSeen && cards.length <= mostRemembered ? withCopies(cards) : [];
  const firstNamed = seen.findIndex(({ card }) => picking.named.has(card));
  // No card that can be picked is folded away.
  const buried = Math.min(seen.length - most, firstNamed < 0 ? Infinity : firstNamed);
  const shown = open ? seen : seen.slice(Math.max(buried, 0));
  const style = spread === 'row' && firstNamed >= 0 ? 'fan' : spread;
  const isLoneCard = inRow !== null && size === 1;

  return (
    <div
      className={`plain-pile plain-${style} ${size === 0 ? 'plain-empty' : ''} ${isSeen ? '' : 'plain-unseen'}`}
      role="group"
      aria-label={`${label}, ${counted(size, 'card')}`}
    >
      <small aria-hidden>
        {spread === 'column' ? (
          isSeen && inRow?.number
        ) : (
          <>
            {label} {!inRow && <b>{size}</b>}
          </>
        )}
      </small>
      <div>
        {buried > 0 && (
          <button
            className="plain-more"
            aria-label={`${open ? '−' : '+'}${buried} more in ${label}`}
            aria-expanded={open}
            onClick={() => {
              setOpen(!open);
            }}
          >
            {open ? '−' : '+'}
            {buried}
          </button>
        )}
        {shown.map(({ key, ...each }) => (
          <PlainCard key={key} {...each} picking={picking} small={style === 'row'} />
        ))}
        {!isSeen && size > remembered.length && <CardBack small={style !== 'fan'} />}
        {!isSeen && inRow && size > 0 && (spread === 'column' || !isLoneCard) && (
          <small aria-hidden>×{size}</small>
        )}
        {remembered.length > 0 && (
          <span
            className="plain-known"
            role="group"
            aria-label="Hidden, but known to you"
            title="Hidden, but known to you"
          >
            {remembered.map(({ key, card }) => (
              <CardChip key={key} card={card} />
            ))}
          </span>
        )}
      </div>
    </div>
  );
}
