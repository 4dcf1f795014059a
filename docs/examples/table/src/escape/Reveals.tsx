import type { ReactElement } from 'react';
import {
  type EscapeEvent,
  type EscapePlayer,
  spaceStationEscape as game,
} from 'standard-deck-rules';
import { CardFace } from '../Card';
import { capitalized } from '../kit';

interface Props {
  readonly events: readonly EscapeEvent[];
  readonly viewer: EscapePlayer;
}

/** What both players laid in each round, the latest first. */
export function Reveals({ events, viewer }: Props): ReactElement {
  const rounds = events.filter((event) => event.type === 'round-resolved').reverse();
  return (
    <>
      {rounds.map(({ round, ratings, result }) => (
        <section className="panel reveal" key={round} aria-label={`Round ${round}`}>
          <h2>Round {round}</h2>
          {game.players.map((player) => {
            const { own, against, value, passed } = result.players[player];
            return (
              <div key={player}>
                <p>
                  <b>{player === viewer ? 'You' : capitalized(player)}</b> {passed ? '✓' : '✗'}{' '}
                  {value} against {ratings[player]}{' '}
                  {result.faster === player && <mark>faster</mark>}
                </p>
                <p className="laid">
                  {own.length + against.length === 0 && <small>no cards</small>}
                  {own.map((card) => (
                    <CardFace key={card} card={card} small />
                  ))}
                  {against.length > 0 && <small>sabotage</small>}
                  {against.map((card) => (
                    <CardFace key={card} card={card} small />
                  ))}
                </p>
              </div>
            );
          })}
        </section>
      ))}
    </>
  );
}
