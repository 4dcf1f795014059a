import type { ReactElement } from 'react';
import { PileControl } from '../moves';
import { spokenName } from './labels';
import { LaidCard } from './LaidCard';
import { linesOf } from './lines';
import type { DrawnPile } from './piles';
import { variables } from './style';

interface Props {
  readonly pile: DrawnPile;
  /** The most faces that can be read side by side. More go in further lines. */
  readonly perLine: number;
  /** It is held, and so curves. */
  readonly isHeld?: boolean;
}

/** More backs than this cannot be counted at a glance. */
const mostCountable = 2;

/** Cards spread sideways, as closely as their room demands. */
export function Fan({ pile, perLine, isHeld }: Props): ReactElement {
  const { cards } = pile;
  const faces = cards.map(({ card }) => card);
  const isBacks = !faces.some(Boolean);
  const lines =
    isBacks || (isHeld && faces.includes(null)) ? [cards.length] : linesOf(faces, perLine);
  const gaps = Math.max(...lines, 1) - 1;
  const bend = isHeld && lines.length === 1 ? Math.min(gaps, 8) / 8 : 0;
  const spots = lines.flatMap((length, line) =>
    Array.from({ length }, (_, at) => ({
      spot: { x: gaps > 0 ? (at + (gaps + 1 - length) / 2) / gaps : 0, line },
      isCovered: at < length - 1,
    })),
  );
  const kinds = [isHeld && 'felt-held', isBacks && 'felt-backs', !cards.length && 'felt-empty'];
  return (
    <PileControl
      pile={pile.source}
      label={spokenName(pile)}
      className={['felt-pile felt-fan', ...kinds].filter(Boolean).join(' ')}
      style={variables({ gaps, lines: lines.length, bend })}
    >
      {cards.map((card, index) => (
        <LaidCard key={card.key} pile={pile} card={card} {...spots[index]} />
      ))}
      {isBacks && cards.length > mostCountable && (
        <b className="felt-count" aria-hidden>
          {cards.length}
        </b>
      )}
    </PileControl>
  );
}
