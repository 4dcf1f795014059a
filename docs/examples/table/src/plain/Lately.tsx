import type { ReactElement } from 'react';
import { CardChip } from '../Card.js';
import type { Step } from './steps.js';

/** What just happened. A trick may be swept up as soon as it is complete, and is seen only here. */
export function Lately({ steps }: { readonly steps: readonly Step[] }): ReactElement | null {
  if (steps.length === 0) return null;
  return (
    <section className="plain-lately" aria-label="Just now" tabIndex={0}>
      <ol>
        {steps.map(({ words, cards, to, times }, index) => (
          <li key={index}>
            {words && <span>{times > 1 ? `${words} (${times} times)` : words}</span>}
            {cards.map((card, place) => (
              <CardChip key={place} card={card} />
            ))}
            {to && <small>to {to}</small>}
          </li>
        ))}
      </ol>
    </section>
  );
}
