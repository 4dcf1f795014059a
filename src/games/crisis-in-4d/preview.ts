import { cardSuit, isAce } from '../../cards/card';
import { destinationOf, isFreeDiscard, travellerOf } from './effects';
import { collapsing, type CrisisTable, locationOf, occupants, scientistOf } from './table';
import type { CrisisAction, CrisisJump, CrisisPreview } from './types';

export function preview(table: CrisisTable, action: CrisisAction): CrisisPreview {
  let dimension = table.responder && collapsing(table);
  let move: CrisisJump | null = null;
  if (action.type === 'play' && isAce(action.card)) {
    dimension = cardSuit(action.card);
  } else if (action.type === 'play') {
    const player = travellerOf(action.card, action.player);
    move = { player, from: locationOf(scientistOf(table, player)), to: destinationOf(action.card) };
  }
  const moved = move?.player;
  return {
    move,
    // No card leads into a closed dimension, so whoever is moved has left it.
    collapse: dimension && {
      dimension,
      occupants: occupants(table, dimension).filter((player) => player !== moved),
    },
    mustJump: table.mustJump && action.player === table.turn && action.player !== moved,
    freeDiscard: action.type === 'discard' && isFreeDiscard(table, action.card),
  };
}
