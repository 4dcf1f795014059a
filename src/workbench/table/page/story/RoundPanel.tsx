import { type ReactElement, useEffect, useRef } from 'react';
import { describeEvents } from 'standard-deck-rules/text';
import { playerLabel } from '../../../common/words';
import type { Session } from '../session';
import type { Pause } from './pause';
import './roundPanel.css';

interface Props {
  readonly session: Session;
  readonly end: Pause;
  readonly onGoOn: () => void;
}

const figure = (score = 0): string => String(score).replace('-', '−');

/** How a round ended and what it scored. The match waits for its button. */
export function RoundPanel({ session: { kit, seat }, end, onGoOn }: Props): ReactElement {
  const { game } = kit;
  const { round, scores, totals, log } = end;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);
  const title = `End of round ${round}`;
  const closing = (log.at(-1) ?? []).slice(0, -1).filter(kit.isNews);

  return (
    <section className="panel result round-end" aria-label={title} tabIndex={-1} ref={panel}>
      <h2>{title}</h2>
      <button className="primary" onClick={onGoOn}>
        Next round
      </button>
      <table>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Round</th>
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {game.players.map((player) => (
            <tr key={player}>
              <th scope="row">
                {playerLabel(game, player)}
                {player === seat && game.players.length > 1 && ' (you)'}
              </th>
              <td>{figure(scores[player])}</td>
              <td>{figure(totals[player])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{describeEvents(game, closing).map((sentence) => `${sentence}. `)}</p>
    </section>
  );
}
