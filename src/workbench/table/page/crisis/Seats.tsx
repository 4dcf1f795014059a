import type { ReactElement } from 'react';
import type { CrisisPlayer, CrisisView } from 'standard-deck-rules';
import { CardFace } from '../Card';
import { capital } from '../../../common/text';
import type { Naming } from '../naming';
import { howLeft } from '../wording';
import { Pawn } from './Pawn';

const fates = { collapse: 'Lost in a collapse', 'day-10': 'Caught on day 10' };

interface Props {
  readonly view: CrisisView<CrisisPlayer>;
  readonly over: boolean;
  readonly naming: Naming;
}

export function Seats({ view, over, naming }: Props): ReactElement {
  return (
    <ul className="seats" aria-label="Scientists, in turn order">
      {view.rules.order.map((player) => {
        const { dimension, day, knockedOutBy, handSize, faceUp, faceDownCount } =
          view.players[player];
        const lastPlayed = faceUp.at(-1);
        const left = howLeft(view, player);
        const fate = left ? capital(left) : knockedOutBy && fates[knockedOutBy];
        return (
          <li
            key={player}
            className={fate ? 'panel out' : 'panel'}
            aria-current={!over && view.activePlayers.includes(player)}
          >
            <h2>
              <Pawn player={player} /> <bdi>{naming.nameOf(player)}</bdi>
              {player === view.viewer && <small> (you)</small>}
            </h2>
            {lastPlayed && <CardFace card={lastPlayed} small />}
            <p>
              {view.outcome?.winners.includes(player) && <mark>wins</mark>}{' '}
              {fate ?? `Day ${day}, ${dimension}`}
            </p>
            <small>
              <span>{handSize} in hand</span> <span>{faceDownCount} face down</span>
            </small>
          </li>
        );
      })}
    </ul>
  );
}
