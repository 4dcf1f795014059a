import { lose, type Piece, type Pieces, turnUp } from './pieces';
import type { Face, Spot } from './setting';

/** Whether each pile has the view's cards, in any order. */
export function hasCardsOf(spots: readonly Spot[], piles: Pieces): boolean {
  const spelt = (faces: readonly Face[]): string => faces.map(String).sort().join();
  return spots.every(
    ({ faces }, pile) => spelt(faces) === spelt((piles[pile] as Piece[]).map(({ card }) => card)),
  );
}

/** Lays the cards out as the view has them, with as many keys kept as can be, and no events to go by. */
export function fitToView(spots: readonly Spot[], piles: Pieces, freshKey: () => string): Pieces {
  const left = piles.map((pieces) => pieces.map((piece) => ({ ...piece })));
  const take = (pieces: Piece[], test: (piece: Piece) => boolean): Piece | undefined => {
    const at = pieces.findIndex(test);
    return at < 0 ? undefined : pieces.splice(at, 1)[0];
  };
  const fitted = spots.map(({ faces }, pile) =>
    faces.map((face) => take(left[pile] as Piece[], ({ card }) => card === face)),
  );
  if (hasCardsOf(spots, piles)) return fitted as Piece[][];

  const strays = left.flat().map((piece): Piece => ({ ...piece, by: undefined }));
  const fill = (find: (face: Face) => Piece | undefined): void => {
    spots.forEach(({ faces }, pile) => {
      fitted[pile] = faces.map((face, at) => fitted[pile]?.[at] ?? find(face));
    });
  };
  fill((face) => take(strays, ({ card }) => card === face && face !== null));
  fill((face) => take(strays, ({ card, wasSeen }) => face !== null && !card && !wasSeen));
  fill((face) => (face ? { key: freshKey(), card: face } : strays.shift()));

  return spots.map(({ faces }, pile) =>
    faces.map((face, at) => {
      const piece = fitted[pile]?.[at] as Piece;
      // An undo may have dealt any face-down card again.
      if (face) turnUp(piece, face);
      else lose(piece);
      return piece;
    }),
  );
}
