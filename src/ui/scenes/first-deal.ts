import type { Piece, Pieces } from './pieces';
import { stackPile } from './setting';
import { wavesFor } from './steps';

/** The frames from a full stack to these piles. Each wave gives every pile a share, from the top. */
export function dealTo(piles: Pieces): Pieces[] {
  const dealt = piles.map((pieces, pile) => (pile === stackPile ? [] : pieces));
  const waves = wavesFor(dealt.map(({ length }) => length));
  const frames = [piles];
  for (let wave = waves - 1; wave >= 0; wave--) {
    const later = frames[0] as Pieces;
    const frame = dealt.map((pieces) => pieces.slice(0, Math.ceil((pieces.length * wave) / waves)));
    const undealt = frame.flatMap(({ length }, pile) =>
      pile === stackPile ? [] : (later[pile] as Piece[]).slice(length),
    );
    const backs = undealt.reverse().map(({ key }) => ({ key, card: null }));
    frame[stackPile] = [...(later[stackPile] as Piece[]), ...backs];
    frames.unshift(frame);
  }
  return frames;
}
