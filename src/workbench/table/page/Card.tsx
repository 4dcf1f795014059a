import { type ReactElement, useId } from 'react';
import {
  type Card,
  colorOf,
  formatCard,
  isFace,
  isJoker,
  type Joker,
  rankOf,
  type Suit,
  suitOf,
} from 'standard-deck-rules';
import './cards.css';
import { capital } from '../../common/text';

// U+FE0E asks for the plain glyph, where a phone would draw an emoji.
export const symbols: Record<Suit, string> = {
  spades: '♠\uFE0E',
  hearts: '♥\uFE0E',
  diamonds: '♦\uFE0E',
  clubs: '♣\uFE0E',
};

const names: Record<number, string> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };
const portraits: Record<number, string> = { 11: '♞', 12: '♛', 13: '♚' };

/** For each rank, how far down the pips stand, in %: those in pairs, and those in the middle. */
const pipRows: Record<number, readonly [pairs: number[], middle: number[]]> = {
  2: [[], [0, 100]],
  3: [[], [0, 50, 100]],
  4: [[0, 100], []],
  5: [[0, 100], [50]],
  6: [[0, 50, 100], []],
  7: [[0, 50, 100], [25]],
  8: [
    [0, 50, 100],
    [25, 75],
  ],
  9: [[0, 33, 67, 100], [50]],
  10: [
    [0, 33, 67, 100],
    [17, 83],
  ],
};

const nameOf = (card: Card | Joker): string =>
  isJoker(card) ? formatCard(card) : `${names[rankOf(card)] ?? rankOf(card)} of ${suitOf(card)}`;

const inkOf = (card: Card | Joker): string =>
  isJoker(card) ? { RJ: 'red', BJ: 'black' }[card] : colorOf(card);

/** A card small enough to stand in a line of text. */
export function CardChip({ card }: { readonly card: Card | Joker }): ReactElement {
  return (
    <span className={`card-chip ${inkOf(card)}`} role="img" aria-label={nameOf(card)}>
      {isJoker(card) ? 'Joker' : formatCard(card)}
    </span>
  );
}

export function CardFace({
  card,
  small,
}: {
  readonly card: Card | Joker;
  readonly small?: boolean;
}): ReactElement {
  const rank = isJoker(card) ? 0 : rankOf(card);
  const symbol = isJoker(card) ? '★' : symbols[suitOf(card)];
  const [pairs = [], middle = []] = (!small && pipRows[rank]) || [];
  const pips = [
    ...pairs.flatMap((top) => [
      [0, top],
      [100, top],
    ]),
    ...middle.map((top) => [50, top]),
  ];
  const corner = (
    <>
      <b>{isJoker(card) ? 'Jo' : card.slice(0, -1)}</b>
      {symbol}
    </>
  );
  return (
    <span
      className={`card ${inkOf(card)} ${small ? 'small' : ''}`}
      role="img"
      aria-label={nameOf(card)}
      data-symbol={symbol}
    >
      <span className="corner">{corner}</span>
      {!small && (
        <>
          <span className={isJoker(card) || isFace(card) ? 'pips portrait' : 'pips'}>
            {pips.length === 0 && <big>{portraits[rank] ?? symbol}</big>}
            {pips.map(([left, top]) => (
              <i key={`${left} ${top}`} style={{ left: `${left}%`, top: `${top}%` }}>
                {symbol}
              </i>
            ))}
          </span>
          <span className="corner turned">{corner}</span>
        </>
      )}
    </span>
  );
}

export function CardBack({ small }: { readonly small?: boolean }): ReactElement {
  return <span className={`card back ${small ? 'small' : ''}`} aria-hidden />;
}

interface ButtonProps {
  readonly card: Card | Joker;
  readonly chosen: boolean;
  /** Why the card cannot be used now. It still takes focus and clicks, so that it can say so. */
  readonly barred: string | undefined;
  /** The id of an element that says more about the card. */
  readonly describedBy?: string;
  readonly onClick: () => void;
}

export function CardButton({
  card,
  chosen,
  barred,
  describedBy,
  onClick,
}: ButtonProps): ReactElement {
  const reason = useId();
  return (
    <span className="slot">
      <button
        className={barred ? 'pick barred' : 'pick'}
        aria-pressed={chosen}
        aria-describedby={[barred && reason, describedBy].filter(Boolean).join(' ') || undefined}
        onClick={onClick}
      >
        <CardFace card={card} />
      </button>
      {barred && (
        <span className="why" role="tooltip" id={reason}>
          {capital(barred)}.
        </span>
      )}
    </span>
  );
}
