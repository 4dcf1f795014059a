import type { ReactElement } from 'react';
import { parseCard } from 'standard-deck-rules';
import { CardChip } from '../Card';

/** Splitting at it leaves the cards in the odd places. */
const writtenCard = /\b((?:10|[2-9AJQK])[♠♥♦♣])/;

/** What just happened. A trick may be swept up as soon as it is complete, and is seen only here. */
export function Lately({ steps }: { readonly steps: readonly string[] }): ReactElement | null {
  if (steps.length === 0) return null;
  return (
    <section className="plain-lately" aria-label="Just now" tabIndex={0}>
      <ol>
        {steps.map((step, index) => (
          <li key={index}>
            {step
              .split(writtenCard)
              .map((part, place) =>
                place % 2 === 1 ? <CardChip key={place} card={parseCard(part)} /> : part,
              )}
          </li>
        ))}
      </ol>
    </section>
  );
}
