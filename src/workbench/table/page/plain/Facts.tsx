import type { ReactElement } from 'react';
import type { Fact } from './data';

export function Facts({ facts }: { readonly facts: readonly Fact[] }): ReactElement | null {
  if (facts.length === 0) return null;
  return (
    <dl className="plain-facts">
      {facts.map(({ label, text }, index) => (
        <div key={index}>
          <dt>{label}</dt> <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
