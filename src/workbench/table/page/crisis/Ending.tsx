import type { ReactElement } from 'react';
import type { CrisisEvent, CrisisTypes, MatchResult } from 'standard-deck-rules';
import { whoLeft } from '../wording';
import { type View, whyEnded, whyOut } from './words';

interface Props {
  readonly view: View;
  readonly events: readonly CrisisEvent[];
  readonly result: MatchResult<CrisisTypes>;
}

export function Ending({ view, events, result }: Props): ReactElement {
  const { forfeits } = result;
  // What befell the pawn of a player who had left is not why they lost.
  const knockouts = events
    .filter((event) => event.type === 'knocked-out')
    .filter(({ player }) => !forfeits.some((forfeit) => forfeit.player === player));
  return (
    <section className="panel ending" aria-label="Why it ended">
      <h2>Why it ended</h2>
      {whoLeft(view.viewer, forfeits).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {knockouts.map(({ player }) => (
        <p key={player}>{whyOut(view, events, player)}</p>
      ))}
      <p>{whyEnded(view, result)}</p>
    </section>
  );
}
