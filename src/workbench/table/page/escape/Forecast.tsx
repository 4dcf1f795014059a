import type { ReactElement } from 'react';
import {
  type EscapeAction,
  type EscapeExplanation,
  type EscapeTypes,
  type EscapeGear,
  explainEscape,
  formatCard,
  type Game,
} from 'standard-deck-rules';
import type { Naming } from '../naming';
import { rivalOf, type View } from './words';

interface Props {
  readonly game: Game<EscapeTypes>;
  readonly id: string;
  readonly view: View;
  readonly facts: EscapeExplanation;
  readonly action: EscapeAction;
  /** What to say of a commitment that cannot win. */
  readonly warning: string | null;
  readonly naming: Naming;
}

function Gear({ gear }: { readonly gear: EscapeGear }): ReactElement {
  return (
    <>
      {gear.total}
      {gear.cards.length > 0 && (
        <span className="parts"> ({gear.cards.map(formatCard).join(' + ')})</span>
      )}
    </>
  );
}

/** What a legal commitment would come to, and what it would leave. */
export function Forecast({ game, id, view, facts, action, warning, naming }: Props): ReactElement {
  const { value, rating, margin, passes, sabotage } = game.preview(view, action);
  const taken =
    sabotage > 0
      ? `Your sabotage takes ${sabotage} from the ${rivalOf(view)}.`
      : 'Your sabotage takes nothing: other colour.';
  return (
    <output className="forecast" id={id}>
      <span className={passes ? 'passed' : ''}>
        {passes
          ? `✓ ${value} beats ${rating} by ${margin}, before any sabotage.`
          : `✗ ${value} does not beat your rating of ${rating}.`}
      </span>{' '}
      <span className="gear">
        Gear (best suit, breaks ties): <Gear gear={facts.gear} /> now,{' '}
        <Gear gear={explainEscape(view, action).gear} /> after.
      </span>{' '}
      {warning ? <b>{warning}</b> : action.against.length > 0 && <span>{naming.say(taken)}</span>}
    </output>
  );
}
