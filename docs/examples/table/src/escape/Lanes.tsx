import type { ReactElement } from 'react';
import {
  type EscapePlayer,
  type EscapeView,
  spaceStationEscape as game,
} from 'standard-deck-rules';
import { CardBack, CardFace } from '../Card';
import { capitalized } from '../kit';

const rounds = [1, 2, 3, 4, 5];

export function Lanes({ view }: { readonly view: EscapeView<EscapePlayer> }): ReactElement {
  return (
    <section className="panel lanes" aria-label="The race">
      <p className="summary">
        <b>Round {view.round} of 5</b>
        {view.wounded ? <span className="wound">✚ Both wounded</span> : <span>No wounds</span>}
      </p>
      {game.players.map((player) => {
        const { position, obstacles, handSize, committed } = view.players[player];
        return (
          <div className="lane" key={player}>
            <div className="runner">
              <h2>
                {capitalized(player)} {player === view.viewer && '(you)'}
              </h2>
              <small>
                {handSize} in hand
                {!view.outcome && (committed ? ' · committed ✓' : ' · choosing')}
              </small>
              <div className="track" role="img" aria-label={`Position ${position}`}>
                {[0, ...rounds].map((step) => (
                  <i key={step}>{step}</i>
                ))}
                <span className="step" style={{ left: `${(position * 100) / 6}%` }}>
                  <span className={`pawn ${player}`}>{player.charAt(0).toUpperCase()}</span>
                </span>
              </div>
            </div>
            <ol aria-label={`The ${player}'s obstacles`}>
              {rounds.map((round) => {
                const obstacle = obstacles[round - 1];
                const attempt = view.results[round - 1]?.players[player];
                return (
                  <li key={round} aria-current={round === view.round && !attempt}>
                    {obstacle ? <CardFace card={obstacle} /> : <CardBack />}
                    <small>
                      {attempt ? (attempt.passed ? '✓ passed' : '✗ failed') : obstacle && 'now'}
                    </small>
                  </li>
                );
              })}
            </ol>
          </div>
        );
      })}
    </section>
  );
}
