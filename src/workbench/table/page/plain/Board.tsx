import { type ReactElement, useMemo, useState } from 'react';
import { displayOf, type Presentation } from 'standard-deck-rules/define';
import type { BoardProps } from '../kit';
import { howLeft } from '../wording';
import { factsShown } from './data';
import { heldPiles } from './holding';
import { Lately } from './Lately';
import { lacking, unaided } from './memory';
import { Middle } from './Middle';
import { hasTableau, type ShownPile, shownPiles } from './piles';
import './plain.css';
import { type Seat, Seats } from './Seats';
import { latestSteps } from './steps';
import type { PlainTypes } from '../felt/types';
import { usePicking } from './usePicking';
import { Yours } from './Yours';

interface Props extends BoardProps<PlainTypes> {
  readonly presentation: Presentation;
}

export function Board(props: Props): ReactElement {
  const { game, presentation, view, events, over } = props;
  const { viewer } = view;
  const [remembers, setRemembers] = useState(false);
  const display = useMemo(() => displayOf(game, view), [game, view]);
  const known = useMemo(() => shownPiles(game, view, presentation), [game, view, presentation]);
  const picking = usePicking(game, known, props);

  const hasEnded = view.isRoundEnd === true || view.outcome !== null;
  const piles = (remembers || hasEnded ? known : unaided(known, events, viewer)).map(inOrder);
  const facts = factsShown(view, display, game.players);
  const held = heldPiles(view, piles, picking.named);

  function inOrder(pile: ShownPile): ShownPile {
    if (pile.name !== 'hand') return pile;
    const { order } = display;
    return { ...pile, cards: pile.cards.toSorted((a, b) => order.indexOf(a) - order.indexOf(b)) };
  }

  function badgeOf(player: string): Seat['badge'] {
    if (view.outcome?.winners.includes(player)) return 'wins';
    return !over && !howLeft(view, player) && view.activePlayers.includes(player) ? 'to act' : null;
  }

  const seats = game.players.map((player): Seat => {
    const own = piles.filter((pile) => pile.player === player && !held.includes(pile));
    const hand = own.find(({ name }) => name === 'hand');
    return {
      player,
      badge: badgeOf(player),
      left: howLeft(view, player),
      facts: facts.seats.get(player) ?? [],
      piles: own,
      lacks: hand && remembers && !hasEnded ? lacking(hand, piles) : [],
    };
  });

  return (
    <div className={hasTableau(piles) ? 'plain plain-patience' : 'plain'}>
      <div className="plain-scene">
        <Seats
          game={game}
          teams={presentation.teams}
          viewer={viewer}
          seats={seats}
          hasEnded={hasEnded}
          picking={picking}
        />
        <Middle
          game={game}
          events={events}
          piles={piles.filter(({ player }) => player === null)}
          facts={facts.table}
          picking={picking}
        />
        {!howLeft(view, viewer) && <Lately steps={latestSteps(game, events, viewer)} />}
      </div>
      <Yours {...props} order={display.order} piles={piles} held={held} picking={picking} />
      <label className="plain-memory">
        <input
          type="checkbox"
          role="switch"
          checked={remembers}
          onChange={() => {
            setRemembers(!remembers);
          }}
        />
        Show what I could remember
      </label>
    </div>
  );
}
