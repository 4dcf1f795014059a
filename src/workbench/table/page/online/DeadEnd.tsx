import type { ReactElement, ReactNode } from 'react';
import { Header } from '../frame/Header';

interface Props {
  readonly title: string;
  readonly children: ReactNode;
}

/** Stands in for a table that cannot be shown. */
export function DeadEnd({ title, children }: Props): ReactElement {
  return (
    <>
      <Header title="The card table">{null}</Header>
      <main className="lobby" tabIndex={-1}>
        <div className="panel lost-game" role="alert">
          <h2>{title}</h2>
          <p>{children}</p>
          <a href="/">Make a new table</a>
        </div>
      </main>
    </>
  );
}
