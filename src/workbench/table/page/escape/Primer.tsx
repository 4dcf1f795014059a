import type { ReactElement } from 'react';
import type { EscapeExplanation } from 'standard-deck-rules';
import { CardChip } from '../Card';
import './account.css';
import type { View } from './words';

interface Props {
  readonly view: View;
  readonly facts: EscapeExplanation;
}

/** What a newcomer must know before the first commitment. */
export function Primer({ view, facts: { roundCount } }: Props): ReactElement {
  const [obstacle] = view.players[view.viewer].obstacles;
  return (
    <section className="panel primer" aria-label="Before you start">
      <h2>Be ahead after {roundCount} rounds</h2>
      <ul>
        <li>
          Your obstacle is {obstacle && <CardChip card={obstacle} />}. Beat its rating by more than
          your rival beats theirs, and you move up.
        </li>
        <li>
          If both fail, both are <b>wounded</b>. The second time, both lose.
        </li>
        <li>
          {view.rules.refillHands ? (
            <>
              <b>Cards are drawn</b> to refill your hand each round.
            </>
          ) : (
            <>
              <b>No cards are drawn.</b> These {view.hand.length} must last the race.
            </>
          )}
        </li>
        <li>A face card can sabotage your rival instead, if it has their obstacle’s colour.</li>
        <li>
          If you finish level, <b>gear</b> decides: the best sum of one suit left in your hand.
        </li>
      </ul>
    </section>
  );
}
