import { type ReactElement, useMemo } from 'react';
import { displayOf, type Presentation } from 'standard-deck-rules/define';
import type { BoardProps } from '../kit';
import { factsShown } from './data';
import { heldPiles } from './holding';
import { Lately } from './Lately';
import { Middle } from './Middle';
import { shownPiles } from './piles';
import './plain.css';
import { Seats } from './Seats';
import { latestSteps } from './steps';
import type { PlainGame, PlainTypes } from './types';
import { usePicking } from './usePicking';
import { Yours } from './Yours';

interface Props extends BoardProps<PlainTypes> {
  readonly game: PlainGame;
  readonly presentation: Presentation;
}

export function Board(props: Props): ReactElement {
  const { game, presentation, view, events, over } = props;
  const picking = usePicking(props);
  const display = useMemo(() => displayOf(game, view), [game, view]);
  const piles = useMemo(() => shownPiles(game, view, presentation), [game, view, presentation]);
  const facts = factsShown(view, display, game.players);
  const held = heldPiles(view, piles);
  return (
    <div className="plain">
      <Middle
        piles={piles.filter(({ player }) => player === null)}
        facts={facts.table}
        picking={picking}
      />
      <Lately steps={latestSteps(game, events, view.viewer)} />
      <Seats
        game={game}
        teams={presentation.teams}
        view={view}
        over={over}
        facts={facts.seats}
        piles={piles.filter((pile) => !held.includes(pile))}
        picking={picking}
      />
      <Yours {...props} display={display} piles={piles} held={held} picking={picking} />
    </div>
  );
}
