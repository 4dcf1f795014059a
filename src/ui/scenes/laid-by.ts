import { lastIndexWhere, type Piece, type Pieces } from './pieces';
import { type Cue, type Face, type Spot, stackPile } from './setting';

/** A card at some time in the past, and the piece that it is now, while its `by` is still sought. */
interface Trail {
  readonly card: Face;
  piece?: Piece | undefined;
}

/** Whether the cards of a pile can have a `by`. */
export function isCommon(spots: readonly Spot[], pile: number): boolean {
  return pile !== stackPile && spots[pile]?.place.player === null;
}

/** Sets each `by`, following the cards of the shared piles back through a log until none is left. */
export function findWhoLaid(spots: readonly Spot[], piles: Pieces, backwards: Iterable<Cue>): void {
  const trails = piles.map((pieces, pile): Trail[] =>
    isCommon(spots, pile) ? pieces.map((piece) => ({ card: piece.card, piece })) : [],
  );
  const giveUp = (pile: readonly Trail[] = []): void => {
    for (const trail of pile) trail.piece = undefined;
  };
  for (const cue of backwards) {
    if (cue.type === 'gather' || !trails.some((pile) => pile.some(({ piece }) => piece))) return;
    if (cue.type === 'shuffle') giveUp(trails[cue.pile]);
    if (cue.type !== 'move') continue;

    const { card, from, to, position, mixedWith } = cue;
    const [source, target] = [trails[from] as Trail[], trails[to] as Trail[]];
    if (mixedWith) giveUp(target.slice(-mixedWith - 1));
    const at = lastIndexWhere(
      target,
      (each) => spots[to]?.seenBy !== 'viewer' || each.card === card,
    );
    const trail = { card, piece: at < 0 ? undefined : target.splice(at, 1)[0]?.piece };

    const { place, seenBy } = spots[from] as Spot;
    if (trail.piece && place.player !== null) trail.piece.by = place.player;
    if (!isCommon(spots, from)) continue;
    source.splice(position ?? source.length, 0, trail);
    if (seenBy !== 'viewer' && position === undefined && source.length > 1) giveUp(source);
  }
}
