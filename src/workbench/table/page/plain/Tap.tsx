import type { ReactElement } from 'react';
import type { ShownPile } from './piles';
import type { Picking } from './usePicking';

interface Props {
  readonly pile: ShownPile;
  readonly picking: Picking;
}

/** Covers a pile that can be pressed as a whole. The keyboard has the same move among the buttons. */
export function Tap({ pile, picking }: Props): ReactElement | null {
  const tap = picking.tapOn(pile);
  if (!tap) return null;
  return (
    <button
      className="plain-tap"
      tabIndex={-1}
      aria-hidden
      title={tap.label}
      onMouseDown={(event) => {
        // What a screen reader cannot see must not take the focus.
        event.preventDefault();
      }}
      onClick={tap.act}
    />
  );
}
