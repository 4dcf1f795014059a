import type { ReactElement } from 'react';
import type { EscapeExplanation, EscapePlayer } from 'standard-deck-rules';
import { CardBack, CardFace } from '../Card';
import type { Naming } from '../naming';
import { howLeft } from '../wording';
import './lanes.css';
import { nearOf, rivalOf, seatName, type View } from './words';

interface Props {
  readonly view: View;
  readonly facts: EscapeExplanation;
  readonly over: boolean;
  readonly naming: Naming;
}

function Lane({
  view,
  facts,
  over,
  naming,
  player,
}: Props & { readonly player: EscapePlayer }): ReactElement {
  const { position, obstacles, handSize, committed } = view.players[player];
  const rounds = Array.from({ length: facts.roundCount }, (_, index) => index + 1);
  const steps = [0, ...rounds];
  const left = howLeft(view, player);
  const name = seatName(view, naming, player);
  return (
    <div className="lane" role="group" aria-label={name}>
      <p className="runner">
        <b>{name}</b>{' '}
        <small>
          {handSize} in hand{!over && committed && ' · committed ✓'}
          {left && ` · ${left}`}
          {view.outcome?.winners.includes(player) && ' · wins'}
        </small>
      </p>
      <div className="track" role="img" aria-label={`Position ${position}`}>
        {steps.map((step) => (
          <i key={step}>{step}</i>
        ))}
        <span
          className="step"
          style={{ width: `${100 / steps.length}%`, translate: `${position * 100}%` }}
        >
          <span className={`pawn ${player}`}>{position}</span>
        </span>
      </div>
      <ol aria-label="Obstacles">
        {rounds.map((round) => {
          const obstacle = obstacles[round - 1];
          return (
            <li key={round} aria-current={round === view.round} aria-hidden={!obstacle}>
              {obstacle ? <CardFace card={obstacle} small /> : <CardBack small />}
            </li>
          );
        })}
      </ol>
      <p className="rating">
        <small>rating</small> <b>{facts.ratings[player]}</b>
      </p>
    </div>
  );
}

/** Where the pawns stand, and what each player faces. */
export function Lanes(props: Props): ReactElement {
  const { view, facts, over } = props;
  const wound = over ? '✚ Wounded' : '✚ One more wound ends the game';
  return (
    <section className="panel lanes" aria-label="The race">
      <div className="standing">
        <h2>
          Round {view.round} of {facts.roundCount}
        </h2>
        {view.wounded ? <b>{wound}</b> : <span>No wounds</span>}
      </div>
      <Lane {...props} player={nearOf(view)} />
      <Lane {...props} player={rivalOf(view)} />
    </section>
  );
}
