import type { GameEvent } from 'standard-deck-rules';
import { sinceDeal } from './log';
import type { DrawnPile } from './piles';
import { keyOf } from './places';

/**
 * The shared fans that are a player's whole hand laid open, as a dummy is, each with that player.
 * Such a pile lies at their seat, and its cards are played from there.
 */
export function hostsOf(
  piles: readonly DrawnPile[],
  events: readonly GameEvent[],
): ReadonlyMap<string, string> {
  const moves = sinceDeal(events).filter((event) => event.type === 'card-moved');
  const hosts = new Map<string, string>();
  for (const { key, role, isSeen, source } of piles) {
    if (role !== 'fan' || !isSeen || source.place.player !== null) continue;
    const first = moves.find(({ to }) => keyOf(to) === key)?.from;
    const hand = first && piles.find((pile) => pile.isHand && pile.key === keyOf(first));
    if (!first?.player || !hand) continue;
    const isWhole = moves.every(
      ({ from, to }) => (keyOf(from) === hand.key) === (keyOf(to) === key),
    );
    if (isWhole && hand.sizeAtRest === 0) hosts.set(key, first.player);
  }
  return hosts;
}
