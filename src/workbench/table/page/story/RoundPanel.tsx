import { type ReactElement, useEffect, useRef } from 'react';
import { describeEvents } from 'standard-deck-rules/text';
import { playerLabel } from '../../../common/words';
import type { Kit } from '../kit';
import type { Names } from '../wording';
import type { Pause } from './pause';
import './roundPanel.css';

interface Props {
  readonly kit: Kit;
  readonly viewer: string;
  readonly names: Names | undefined;
  readonly end: Pause;
  readonly onGoOn: () => void;
}

const figure = (score = 0): string => String(score).replace('-', '−');

/** How a round ended and what it scored. The table waits for its button. */
export function RoundPanel({ kit, viewer, names, end, onGoOn }: Props): ReactElement {
  const { game } = kit;
  const { round, scores, totals, chapters } = end;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);
  const title = `End of round ${round}`;
  const closing = (chapters.at(-1)?.events ?? []).slice(0, -1).filter(kit.isNews);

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
                {names?.[player] ?? playerLabel(game, player)}
                {player === viewer && game.players.length > 1 && ' (you)'}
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
