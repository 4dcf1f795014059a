import type { ReactElement } from 'react';
import { Column } from './Column';
import { type DrawnPile, inRows, isInRow, type Row } from './piles';
import { variables } from './style';
import './tableau.css';

export interface Columns {
  readonly faces: Row;
  /** A face-down row of the same length, whose piles lie under those. */
  readonly beneath: Row | undefined;
}

/** The longest shared row of face-up columns, as a patience has. */
export function columnsIn(shared: readonly DrawnPile[]): Columns | null {
  const rows = inRows(shared).filter(([pile]) => isInRow(pile) && pile.role === 'column');
  const [faces] = rows.filter(([{ isSeen }]) => isSeen).sort((a, b) => b.length - a.length);
  if (!faces) return null;
  return { faces, beneath: rows.find((row) => !row[0].isSeen && row.length === faces.length) };
}

export function Tableau({ faces, beneath }: Columns): ReactElement {
  return (
    <div className="felt-tableau" style={variables({ columns: faces.length })}>
      {faces.map((pile, index) => (
        <Column key={pile.key} pile={pile} beneath={beneath?.[index]} />
      ))}
    </div>
  );
}
