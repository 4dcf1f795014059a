import type { ReactElement } from 'react';
import type { Fact } from './facts';

export function FactList({ facts }: { readonly facts: readonly Fact[] }): ReactElement | null {
  if (facts.length === 0) return null;
  return (
    <dl className="felt-facts">
      {facts.map(({ label, text }, index) => (
        <div key={index}>
          <dt>{label}</dt> <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
