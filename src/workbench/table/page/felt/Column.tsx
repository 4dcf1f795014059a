import type { ReactElement } from 'react';
import { PileControl } from '../moves';
import { spokenName } from './labels';
import { LaidCard } from './LaidCard';
import type { DrawnPile } from './piles';
import { variables } from './style';

interface Props {
  readonly pile: DrawnPile;
  /** A face-down pile that lies under it. */
  readonly beneath?: DrawnPile | undefined;
}

/** How much of a back shows, where a face shows 1. */
const backStep = 0.36;

/** Cards spread downwards, as closely as their room demands. */
export function Column({ pile, beneath }: Props): ReactElement {
  const laid = [beneath ?? [], pile]
    .flat()
    .flatMap((each) => each.cards.map((card) => ({ pile: each, card })));
  const steps = laid.map(({ card }): number => (card.card ? 1 : backStep));
  const downTo = (index: number): number => steps.slice(0, index).reduce((a, b) => a + b, 0);
  const backs = beneath?.cards.length ?? 0;
  return (
    <PileControl
      pile={pile.source}
      label={spokenName(pile) + (backs > 0 ? ` on ${backs} face down` : '')}
      className={`felt-pile felt-column ${laid.length === 0 ? 'felt-empty' : ''}`}
      style={variables({ gaps: downTo(laid.length - 1) })}
    >
      {laid.map((each, index) => (
        <LaidCard
          key={each.card.key}
          {...each}
          spot={{ y: downTo(index), shown: steps[index] ?? 1 }}
          isCovered={index < laid.length - 1}
        />
      ))}
    </PileControl>
  );
}
