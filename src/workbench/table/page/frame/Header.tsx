import type { ReactElement, ReactNode } from 'react';
import './header.css';

interface Props {
  readonly title: string;
  readonly children: ReactNode;
}

/** One row, which stays on the screen. */
export function Header({ title, children }: Props): ReactElement {
  return (
    <header className="top-bar">
      <h1>{title}</h1>
      {children}
    </header>
  );
}
