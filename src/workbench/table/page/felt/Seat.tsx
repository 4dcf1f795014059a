import type { ReactElement } from 'react';
import { eitherOf } from '../../../common/text';
import { SeatControl } from '../moves';
import { FactList } from './FactList';
import type { Fact } from './facts';
import { Fan } from './Fan';
import type { DrawnPile } from './piles';
import { PileSpots, Somewhere } from './PileSpots';
import './plates.css';
import type { Chair } from './seating';
import './seats.css';

export interface Sitter extends Chair {
  readonly name: string;
  /** Such as "you" or "partner". */
  readonly tie: string | undefined;
  readonly state: 'to act' | 'wins' | undefined;
  /** How its player left the match or was put out of it, if they were. */
  readonly left: string | undefined;
  readonly score: Fact | undefined;
  readonly facts: readonly Fact[];
  /** What they last did. */
  readonly bubble: string | undefined;
  /** Their hand, or the shared pile that it was laid down as. */
  readonly hand: DrawnPile | undefined;
  readonly piles: readonly DrawnPile[];
  /** The suits and ranks that their hand is known to be without. */
  readonly lacks: readonly string[];
}

function Plate({ sitter }: { readonly sitter: Sitter }): ReactElement {
  const { player, name, tie, state, left, score, facts } = sitter;
  return (
    <SeatControl player={player} label={name}>
      <div className="felt-plate" data-state={state} data-left={left && true}>
        <div className="felt-name">
          <b title={name}>{name}</b>
          {tie && <small>{tie}</small>}
          {score !== undefined && (
            <span className="felt-score" title={score.label}>
              <span className="felt-spoken">{score.label} </span>
              {score.text}
            </span>
          )}
        </div>
        {state && <span className={state === 'wins' ? 'felt-wins' : 'felt-spoken'}>{state}</span>}
        {left && <small>{left}</small>}
        <FactList facts={facts} />
      </div>
    </SeatControl>
  );
}

interface Props {
  readonly sitter: Sitter;
  readonly perLine: number;
}

/** A player's name plate and cards. The hand at the bottom of the table is drawn apart from it. */
export function Seat({ sitter, perLine }: Props): ReactElement {
  const { name, side, bubble, piles, lacks } = sitter;
  const hand = side === 'bottom' ? undefined : sitter.hand;
  const isOpen = hand && hand.cards.length > 0 && hand.cards.every(({ card }) => card);
  return (
    <section className="felt-seat" data-side={side} aria-label={`Seat of ${name}`}>
      <div className="felt-who">
        <Plate sitter={sitter} />
      </div>
      <div className="felt-theirs">
        {hand && (
          <div className="felt-rival-hand" data-open={isOpen || undefined}>
            <Fan pile={hand} perLine={perLine} isHeld={!isOpen} />
          </div>
        )}
        <PileSpots piles={piles} perLine={perLine} owner={name} />
      </div>
      <Somewhere cards={sitter.hand?.somewhere ?? []} />
      {lacks.length > 0 && <small className="felt-known">No {eitherOf(lacks)}</small>}
      <div className="felt-says">{bubble && <p title={bubble}>{bubble}</p>}</div>
    </section>
  );
}
