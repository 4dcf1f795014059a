import { useMemo, useState } from 'react';
import type { GameEvent } from 'standard-deck-rules';
import { routeOf, type Scene } from 'standard-deck-rules/ui';
import { isActed, sinceDeal } from './log';
import { keyOf } from './places';
import type { Place, PlainGame, PlainView } from './types';

/** Where a move of each type takes the viewer's cards. */
function aimedAt(game: PlainGame, view: PlainView): Place[] {
  const byType = new Map(view.legalMoves.map((move) => [move.type, move]));
  return [...byType.values()].flatMap((move) => routeOf(game, view, move)?.to ?? []);
}

/** The shared piles from which a player has drawn a card that was seen, or that came from the stack. */
function drawnFrom(log: readonly GameEvent[]): Place[] {
  const events = sinceDeal(log);
  return events
    .slice(events.some(isActed) ? events.findIndex(isActed) : events.length)
    .flatMap((event) =>
      event.type === 'card-moved' && (event.card || event.from.pile === 'stack') ? event.from : [],
    )
    .filter(({ player }) => player === null);
}

/**
 * The keys of the piles that keep a spot on the table even while they are empty: those that have
 * mattered in this round. The rest would be clutter.
 */
export function useSpots(
  game: PlainGame,
  view: PlainView,
  events: readonly GameEvent[],
  rest: Scene,
  aimed: ReadonlySet<string>,
): ReadonlySet<string> {
  const inView = useMemo(() => {
    const filled = rest.piles.filter(({ cards }) => cards.length > 0).map(({ place }) => place);
    return [...filled, ...drawnFrom(events), ...aimedAt(game, view)].map(keyOf);
  }, [game, view, events, rest]);
  const now = [...inView, ...aimed];
  const deal = events.findLastIndex(({ type }) => type === 'cards-gathered');
  const [spots, setSpots] = useState({ deal, keys: new Set(now) });
  const kept = spots.deal === deal ? spots.keys : null;
  if (!kept || now.some((key) => !kept.has(key)))
    setSpots({ deal, keys: new Set([...(kept ?? []), ...now]) });
  return spots.keys;
}
