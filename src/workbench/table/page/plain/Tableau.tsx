import type { ReactElement } from 'react';
import { counted } from '../../../common/text';
import { CardBack } from '../Card';
import { type ShownPile, withCopies } from './piles';
import { PlainCard } from './PlainCard';
import { Tap } from './Tap';
import type { Picking } from './usePicking';

interface Props {
  readonly columns: readonly ShownPile[];
  /** A face-down pile to lie under each column, or none at all. */
  readonly beneath: readonly ShownPile[];
  readonly picking: Picking;
}

/** A row of piles, each spread downwards. */
export function Tableau({ columns, beneath, picking }: Props): ReactElement {
  return (
    <div className="plain-tableau">
      {columns.map((pile, index) => {
        const backs = beneath[index]?.size ?? 0;
        const size = counted(pile.size, 'card') + (backs > 0 ? ` on ${backs} face down` : '');
        return (
          <div key={pile.key} role="group" aria-label={`${pile.label}, ${size}`}>
            <small aria-hidden>{pile.inRow?.number}</small>
            <div className="plain-column" data-pile>
              {pile.size + backs === 0 && <span className="plain-gap" />}
              {Array.from({ length: backs }, (_, at) => (
                <CardBack key={at} />
              ))}
              {withCopies(pile.cards).map(({ key, ...each }) => (
                <PlainCard key={key} {...each} pile={pile} picking={picking} explains />
              ))}
              <Tap pile={pile} picking={picking} />
            </div>
          </div>
        );
      })}
    </div>
  );
}
