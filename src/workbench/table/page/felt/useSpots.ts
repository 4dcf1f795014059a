import { useMemo, useState } from 'react';
import { placesOf, routeOf, type Scene } from 'standard-deck-rules/ui';
import { keyOf } from './places';
import type { Place, PlainGame, PlainView } from './types';

/** Where a move of each type takes a card or points. */
function aimedAt(game: PlainGame, view: PlainView): Place[] {
  const byType = new Map(view.legalMoves.map((move) => [move.type, move]));
  return [...byType.values()].flatMap(
    (move) => routeOf(game, view, move)?.to ?? placesOf(game, view, move),
  );
}

/**
 * The keys of the piles that keep a spot on the table even while they are empty: those that have
 * mattered in this round. The rest would be clutter.
 */
export function useSpots(game: PlainGame, view: PlainView, rest: Scene): ReadonlySet<string> {
  const now = useMemo(() => {
    const filled = rest.piles.filter(({ cards }) => cards.length > 0).map(({ place }) => place);
    const isShort = filled.length < rest.piles.length && game.players.length > 1;
    return [...filled, ...(isShort ? aimedAt(game, view) : [])].map(keyOf);
  }, [game, view, rest]);
  const round = view.roundsPlayed;
  const [spots, setSpots] = useState({ round, keys: new Set(now) });
  const kept = spots.round === round || view.isRoundEnd ? spots.keys : null;
  if (!kept || now.some((key) => !kept.has(key)))
    setSpots({ round, keys: new Set([...(kept ?? []), ...now]) });
  return spots.keys;
}
