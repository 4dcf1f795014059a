import type { ReactElement } from 'react';
import type { CrisisEvent, CrisisOutcome } from 'standard-deck-rules';
import { type View, whyEnded, whyOut } from './words';

interface Props {
  readonly view: View;
  readonly events: readonly CrisisEvent[];
  readonly outcome: CrisisOutcome;
}

export function Ending({ view, events, outcome }: Props): ReactElement {
  const knockouts = events.filter((event) => event.type === 'knocked-out');
  return (
    <section className="panel ending" aria-label="Why it ended">
      <h2>Why it ended</h2>
      {knockouts.map(({ player }) => (
        <p key={player}>{whyOut(view, events, player)}</p>
      ))}
      <p>{whyEnded(view, outcome)}</p>
    </section>
  );
}
