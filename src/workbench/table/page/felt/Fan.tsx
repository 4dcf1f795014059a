import type { ReactElement } from 'react';
import { PileControl } from '../moves';
import { spokenName } from './labels';
import { LaidCard } from './LaidCard';
import type { DrawnPile } from './piles';
import { variables } from './style';

interface Props {
  readonly pile: DrawnPile;
  /** The most faces that can be read side by side. More go in further lines. */
  readonly perLine: number;
  /** It is held, and so curves. */
  readonly isHeld?: boolean;
}

/** Cards spread sideways, as closely as their room demands. */
export function Fan({ pile, perLine, isHeld }: Props): ReactElement {
  const { cards } = pile;
  const hasFaces = cards.some(({ card }) => card);
  const lines = hasFaces ? Math.ceil(cards.length / perLine) : 1;
  const across = Math.max(Math.ceil(cards.length / lines), 1);
  const bend = isHeld && lines === 1 ? Math.min(across - 1, 8) / 8 : 0;
  const kinds = [isHeld && 'felt-held', !hasFaces && 'felt-backs', !cards.length && 'felt-empty'];
  return (
    <PileControl
      pile={pile.source}
      label={spokenName(pile)}
      className={['felt-pile felt-fan', ...kinds].filter(Boolean).join(' ')}
      style={variables({ gaps: across - 1, lines, bend })}
    >
      {cards.map((card, index) => (
        <LaidCard
          key={card.key}
          pile={pile}
          card={card}
          spot={{
            x: across > 1 ? (index % across) / (across - 1) : 0,
            line: Math.floor(index / across),
          }}
          isCovered={index < cards.length - 1 && index % across < across - 1}
        />
      ))}
    </PileControl>
  );
}
