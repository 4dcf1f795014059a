import type { ReactElement } from 'react';
import { playerLabel } from '../../../common/words';
import { CardFace } from '../Card';
import type { Trick } from './tricks';
import type { PlainGame } from '../felt/types';

interface Props {
  readonly game: PlainGame;
  readonly label: string;
  readonly trick: Trick;
}

/** Each card over the name of its player. A trick that was swept up stays until the next begins. */
export function TrickPile({ game, label, trick: { plays, taker } }: Props): ReactElement {
  const title = taker ? `Last ${label.toLowerCase()}, taken by ${playerLabel(game, taker)}` : label;
  return (
    <div className="plain-pile" role="group" aria-label={title}>
      <small aria-hidden>{title}</small>
      <div className={taker ? 'plain-trick plain-swept' : 'plain-trick'}>
        {plays.map(({ card, player }) => (
          <figure key={player}>
            <CardFace card={card} />
            <figcaption>{playerLabel(game, player)}</figcaption>
          </figure>
        ))}
      </div>
    </div>
  );
}
