import { type ReactElement, useId } from 'react';
import {
  type Card,
  colorOf,
  formatCard,
  isJoker,
  type Joker,
  rankOf,
  type Suit,
  suitOf,
} from 'standard-deck-rules';
import { CardArt } from './CardArt';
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
  return (
    <span
      className={`card ${inkOf(card)} ${small ? 'small' : ''}`}
      role="img"
      aria-label={nameOf(card)}
    >
      {small ? (
        <span className="corner">
          <b>{isJoker(card) ? 'Jo' : card.slice(0, -1)}</b>
          {isJoker(card) ? '★' : symbols[suitOf(card)]}
        </span>
      ) : (
        <CardArt card={card} />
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
        data-zone="hand"
        data-playable={barred ? undefined : ''}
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
