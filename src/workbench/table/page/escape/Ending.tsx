import type { ReactElement } from 'react';
import type { EscapeExplanation, EscapeTypes, MatchResult } from 'standard-deck-rules';
import { type View, whyEnded } from './words';

interface Props {
  readonly view: View;
  readonly facts: EscapeExplanation;
  readonly result: MatchResult<EscapeTypes>;
}

export function Ending({ view, facts, result }: Props): ReactElement {
  return (
    <section className="panel ending" aria-label="Why it ended">
      <h2>Why it ended</h2>
      {whyEnded(view, facts, result).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </section>
  );
}
