import type { ReactElement } from 'react';
import type { CrisisEvent, CrisisTypes } from 'standard-deck-rules';
import type { Naming } from '../naming';
import { howLeft, whoLeft } from '../wording';
import { type View, whyEnded, whyOut } from './words';

interface Props {
  readonly view: View;
  readonly events: readonly CrisisEvent[];
  readonly outcome: CrisisTypes['outcome'];
  readonly naming: Naming;
}

export function Ending({ view, events, outcome, naming: { say } }: Props): ReactElement {
  // What befell the pawn of a player who had left is not why they lost.
  const knockouts = events
    .filter((event) => event.type === 'knocked-out')
    .filter(({ player }) => !howLeft(view, player));
  return (
    <section className="panel ending" aria-label="Why it ended">
      <h2>Why it ended</h2>
      {whoLeft(view).map((sentence) => (
        <p key={sentence}>{say(sentence)}</p>
      ))}
      {knockouts.map(({ player }) => (
        <p key={player}>{say(whyOut(view, events, player) ?? '')}</p>
      ))}
      <p>{say(whyEnded(view, outcome))}</p>
    </section>
  );
}
