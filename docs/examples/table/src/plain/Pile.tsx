import { type ReactElement, useState } from 'react';
import './piles.css';
import { PlainCard } from './PlainCard.js';
import type { SeenPile } from './types.js';
import type { Picking } from './usePicking.js';
import { counted, labelOf } from './words.js';

interface Props {
  readonly name: string;
  readonly cards: SeenPile;
  readonly picking: Picking;
  /** Overlapping across or down, or as a row of small cards. */
  readonly spread: 'fan' | 'column' | 'row';
  /** How many cards show until the person asks for all. */
  readonly most: number;
}

/** A pile with its top card last. One that is face down is a back and a count. */
export function Pile({ name, cards, picking, spread, most }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const isSeen = cards.some((card) => card !== null);
  const firstNamed = cards.findIndex((card) => card && picking.named.has(card));
  // No card that can be picked is folded away.
  const buried = Math.min(
    cards.length - (isSeen ? most : 1),
    firstNamed < 0 ? Infinity : firstNamed,
  );
  const shown = open && isSeen ? cards : cards.slice(Math.max(buried, 0));
  const style = spread === 'row' && firstNamed >= 0 ? 'fan' : spread;

  return (
    <div
      className={`plain-pile plain-${style} ${cards.length === 0 ? 'plain-empty' : ''}`}
      role="group"
      aria-label={`${labelOf(name)}, ${counted(cards.length, 'card')}`}
    >
      <small aria-hidden>
        {spread === 'column' ? (
          /\d+$/.exec(name)?.[0]
        ) : (
          <>
            {labelOf(name)} <b>{cards.length}</b>
          </>
        )}
      </small>
      <div>
        {isSeen && buried > 0 && (
          <button
            className="plain-more"
            aria-label={`${open ? '−' : '+'}${buried} more in ${labelOf(name)}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {open ? '−' : '+'}
            {buried}
          </button>
        )}
        {shown.map((card) => (
          <PlainCard key={card} card={card} picking={picking} small={style === 'row'} />
        ))}
      </div>
    </div>
  );
}
