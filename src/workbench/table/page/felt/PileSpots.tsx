import type { ReactElement } from 'react';
import { CardChip } from '../Card';
import { Column } from './Column';
import { Fan } from './Fan';
import { Heap } from './Heap';
import { LookThrough } from './LookThrough';
import { type DrawnPile, inRows, isInRow } from './piles';
import './spots.css';
import { isSquared } from './roles';
import { variables } from './style';
import type { AnyCard } from './types';

interface Props {
  readonly piles: readonly DrawnPile[];
  /** The most faces that a fan can show side by side. */
  readonly perLine: number;
  /** Whose they are, for a heading. */
  readonly owner?: string;
}

export function Somewhere({ cards }: { readonly cards: readonly AnyCard[] }): ReactElement | null {
  const meaning = 'Hidden, but known to you';
  if (cards.length === 0) return null;
  return (
    <span className="felt-known" role="group" aria-label={meaning} title={meaning}>
      {cards.map((card, at) => (
        <CardChip key={at} card={card} />
      ))}
    </span>
  );
}

function Caption({
  pile,
  owner,
}: {
  readonly pile: DrawnPile;
  readonly owner: string | undefined;
}): ReactElement {
  const { label, role, cards, isSeen, source } = pile;
  const name = source.place.index === undefined ? label : source.place.index + 1;
  if (!isSeen || !isSquared(pile) || cards.length < (role === 'won' ? 1 : 2))
    return <small aria-hidden>{name}</small>;
  return (
    <LookThrough title={owner ? `${label}: ${owner}` : label} cards={cards}>
      <span>{name}</span>
    </LookThrough>
  );
}

/** Piles side by side, each as its role has it, over its name. Those of a row stay together. */
export function PileSpots({ piles, perLine, owner }: Props): ReactElement {
  function shapeOf(pile: DrawnPile): ReactElement {
    if (pile.role === 'fan' || pile.role === 'trick') return <Fan pile={pile} perLine={perLine} />;
    if (pile.role === 'column') return <Column pile={pile} />;
    return <Heap pile={pile} />;
  }
  const spotOf = (pile: DrawnPile, isNamed = true): ReactElement => (
    <div key={pile.key} className="felt-spot" data-role={pile.role}>
      {shapeOf(pile)}
      {isNamed && <Caption pile={pile} owner={owner} />}
      <Somewhere cards={pile.somewhere} />
    </div>
  );
  return (
    <>
      {inRows(piles).map((row) =>
        isInRow(row[0]) ? (
          <div
            key={row[0].key}
            className="felt-row"
            style={variables({ count: row.length })}
            data-role={row[0].role}
          >
            {row.map((pile) => spotOf(pile, row.length > 1 && owner !== undefined))}
            {owner === undefined && <small aria-hidden>{row[0].rowLabel}</small>}
          </div>
        ) : (
          spotOf(row[0])
        ),
      )}
    </>
  );
}
