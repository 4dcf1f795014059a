import type { ReactElement } from 'react';
import type { CrisisEvent, CrisisTypes } from 'standard-deck-rules';
import { howLeft, whoLeft } from '../wording';
import { type View, whyEnded, whyOut } from './words';

interface Props {
  readonly view: View;
  readonly events: readonly CrisisEvent[];
  readonly outcome: CrisisTypes['outcome'];
}

export function Ending({ view, events, outcome }: Props): ReactElement {
  // What befell the pawn of a player who had left is not why they lost.
  const knockouts = events
    .filter((event) => event.type === 'knocked-out')
    .filter(({ player }) => !howLeft(view, player));
  return (
    <section className="panel ending" aria-label="Why it ended">
      <h2>Why it ended</h2>
      {whoLeft(view).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {knockouts.map(({ player }) => (
        <p key={player}>{whyOut(view, events, player)}</p>
      ))}
      <p>{whyEnded(view, outcome)}</p>
    </section>
  );
}
