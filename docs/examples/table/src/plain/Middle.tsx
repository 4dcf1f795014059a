import type { ReactElement } from 'react';
import type { Fact } from './data.js';
import { Facts } from './Facts.js';
import { Pile } from './Pile.js';
import type { PlainView } from './types.js';
import type { Picking } from './usePicking.js';

interface Props {
  readonly view: PlainView;
  readonly facts: readonly Fact[];
  readonly picking: Picking;
}

/** Piles with numbers, such as "column-1", stand side by side as a patience's columns do. */
const isColumn = (name: string): boolean => /\d$/.test(name);

/** What belongs to no player: the stack, the shared piles and the data. */
export function Middle({ view, facts, picking }: Props): ReactElement {
  const piles = Object.entries({ stack: view.stack, ...view.piles });
  const columns = piles.filter(([name]) => isColumn(name));
  return (
    <section className="plain-middle" aria-label="On the table">
      <div className="plain-piles">
        {piles
          .filter(([name]) => !isColumn(name))
          .map(([name, cards]) => (
            <Pile key={name} name={name} cards={cards} picking={picking} spread="fan" most={4} />
          ))}
        <Facts facts={facts} />
      </div>
      {columns.length > 0 && (
        <div className="plain-columns">
          {columns.map(([name, cards]) => (
            <Pile key={name} name={name} cards={cards} picking={picking} spread="column" most={8} />
          ))}
        </div>
      )}
    </section>
  );
}
