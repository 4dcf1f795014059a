import type { ReactElement } from 'react';
import type { BoardProps } from '../kit.js';
import { factsOf } from './data.js';
import { heldPiles } from './holding.js';
import { Lately } from './Lately.js';
import { Middle } from './Middle.js';
import './plain.css';
import { Seats } from './Seats.js';
import { latestSteps } from './steps.js';
import type { PlainGame, PlainTypes } from './types.js';
import { usePicking } from './usePicking.js';
import { Yours } from './Yours.js';

export function Board(props: BoardProps<PlainTypes> & { readonly game: PlainGame }): ReactElement {
  const { game, view, events, over } = props;
  const picking = usePicking(props);
  const facts = factsOf(view.data, game.players);
  const held = heldPiles(view);
  return (
    <div className="plain">
      <Middle view={view} facts={facts.table} picking={picking} />
      <Lately steps={latestSteps(game, events, view.viewer)} />
      <Seats view={view} over={over} facts={facts.seats} held={held} picking={picking} />
      <Yours {...props} held={held} picking={picking} />
    </div>
  );
}
