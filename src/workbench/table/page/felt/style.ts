import type { CSSProperties } from 'react';

/** Numbers for the style sheets to lay out by: `{ count: 3 }` sets `--count`. */
export const variables = (values: Readonly<Record<string, number>>): CSSProperties =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
