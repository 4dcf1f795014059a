import type { CSSProperties, ReactElement } from 'react';
import type { Fact } from './data';
import { Facts } from './Facts';
import { Pile } from './Pile';
import type { ShownPile } from './piles';
import type { Picking } from './usePicking';

interface Props {
  readonly piles: readonly ShownPile[];
  readonly facts: readonly Fact[];
  readonly picking: Picking;
}

/** The longest rows, which stand one above another as a patience's columns. */
function longestRows(piles: readonly ShownPile[]): (readonly [label: string, ShownPile[]])[] {
  const labels = new Set(piles.flatMap(({ inRow }) => inRow?.label ?? []));
  const rows = [...labels].map(
    (label) => [label, piles.filter(({ inRow }) => inRow?.label === label)] as const,
  );
  const longest = Math.max(...rows.map(([, row]) => row.length));
  return rows.filter(([, row]) => row.length === longest);
}

/** What belongs to no player: the stack, the shared piles and the facts. */
export function Middle({ piles, facts, picking }: Props): ReactElement {
  const rows = longestRows(piles);
  const others = piles.filter((pile) => !rows.some(([, row]) => row.includes(pile)));
  return (
    <section className="plain-middle" aria-label="On the table">
      <div className="plain-piles">
        {others.map((pile) => (
          <Pile
            key={pile.key}
            pile={pile}
            picking={picking}
            spread="fan"
            most={pile.inRow ? 1 : 5}
          />
        ))}
        <Facts facts={facts} />
      </div>
      {rows.map(([label, row]) => (
        <div
          key={label}
          className="plain-columns"
          style={{ '--count': row.length } as CSSProperties}
        >
          {rows.length > 1 && <small aria-hidden>{label}</small>}
          {row.map((pile) => (
            <Pile key={pile.key} pile={pile} picking={picking} spread="column" most={13} />
          ))}
        </div>
      ))}
    </section>
  );
}
