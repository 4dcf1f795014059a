import type { ReactElement } from 'react';
import type { EscapeExplanation, EscapeTypes } from 'standard-deck-rules';
import type { Naming } from '../naming';
import { type View, whyEnded } from './words';

interface Props {
  readonly view: View;
  readonly facts: EscapeExplanation;
  readonly outcome: EscapeTypes['outcome'];
  readonly naming: Naming;
}

export function Ending({ view, facts, outcome, naming }: Props): ReactElement {
  return (
    <section className="panel ending" aria-label="Why it ended">
      <h2>Why it ended</h2>
      {whyEnded(view, facts, outcome).map((paragraph) => (
        <p key={paragraph}>{naming.say(paragraph)}</p>
      ))}
    </section>
  );
}
