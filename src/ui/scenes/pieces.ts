import { deepFreeze } from '../../core/freeze';
import type { Face, Spot } from './setting';
import type { Scene } from './types';

/** A `SceneCard` while scenes are being made. */
export interface Piece {
  key: string;
  card: Face;
  by?: string | undefined;
  wasSeen?: true | undefined;
  isLost?: true | undefined;
}

export type Pieces = readonly (readonly Piece[])[];

const keyLength = 6;
const keyBase = 36;

/**
 * Keys count on from the highest in use, so a retired key does not soon come back. They have one
 * length, and go round after two thousand million.
 */
export function keyMaker(piles: Pieces = []): () => string {
  const used = new Set(piles.flat().map(({ key }) => key));
  const numbers = [...used].map((key) => parseInt(key.slice(0, keyLength), keyBase) || 0);
  let last = Math.max(-1, ...numbers);
  return () => {
    let key: string;
    do key = (++last % keyBase ** keyLength).toString(keyBase).padStart(keyLength, '0');
    while (used.has(key));
    return key;
  };
}

export function turnDown(piece: Piece): void {
  if (piece.card) piece.wasSeen = true;
  piece.card = null;
}

export function turnUp(piece: Piece, card: Face): void {
  piece.card = card;
  piece.wasSeen = piece.isLost = undefined;
}

/** Backs whose faces were never seen are all alike, so their keys can stay. */
export function lose(piece: Piece): void {
  turnDown(piece);
  piece.isLost = piece.wasSeen;
}

export function rekey(piece: Piece, key: string): void {
  piece.key = key;
  piece.wasSeen = piece.isLost = undefined;
}

export function sceneFrom(spots: readonly Spot[], piles: Pieces): Scene {
  return deepFreeze({
    piles: spots.map(({ place, role }, pile) => ({
      place,
      role,
      cards: (piles[pile] as Piece[]).map(({ key, card, by, wasSeen, isLost }) => ({
        key,
        card,
        ...(by !== undefined && { by }),
        ...(wasSeen && { wasSeen }),
        ...(isLost && { isLost }),
      })),
    })),
  });
}

export function lastIndexWhere<Item>(list: readonly Item[], test: (item: Item) => unknown): number {
  let at = list.length - 1;
  while (at >= 0 && !test(list[at] as Item)) at--;
  return at;
}
