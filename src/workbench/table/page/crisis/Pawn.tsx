import type { ReactElement } from 'react';
import type { CrisisPlayer } from 'standard-deck-rules';

export function Pawn({ player }: { readonly player: CrisisPlayer }): ReactElement {
  return (
    <span className={`pawn ${player}`} aria-hidden>
      {player.charAt(0).toUpperCase()}
    </span>
  );
}
