import type { ReactElement } from 'react';
import type { GameEvent } from 'standard-deck-rules';
import { Fan } from './Fan';
import { sinceDeal } from './log';
import './near.css';
import { isInRow } from './piles';
import { keyOf } from './places';
import { Seat, type Sitter } from './Seat';

interface Props {
  readonly sitter: Sitter;
  readonly events: readonly GameEvent[];
  readonly perLine: number;
  readonly hasPlate: boolean;
}

/** A hand of no more cards than this leaves room for its name plate beside it, even on a phone. */
const few = 3;

/** The seat at the bottom of the table, and its hand, which is the viewer's unless they only watch. */
export function Near({ sitter, events, perLine, hasPlate }: Props): ReactElement {
  const { name, tie, hand, piles } = sitter;
  const size = hand?.sizeAtRest ?? 0;
  const spent = sinceDeal(events).filter(
    (event) => event.type === 'card-moved' && keyOf(event.from) === hand?.key,
  );
  // A card drawn for a row of slots is held beside it.
  const hasSlots = piles.some(isInRow) && size < 2;
  const isFew = hand !== undefined && piles.length === 0 && size + spent.length <= few;
  return (
    <div className="felt-near" data-slots={hasSlots || undefined} data-few={isFew || undefined}>
      {hasPlate && <Seat sitter={sitter} perLine={perLine} />}
      {hand && (
        <section className="felt-hand" aria-label={tie === 'you' ? 'Your hand' : `Hand of ${name}`}>
          <Fan pile={hand} perLine={perLine} isHeld />
        </section>
      )}
    </div>
  );
}
