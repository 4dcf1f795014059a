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
    const laid = moves.filter(({ to }) => keyOf(to) === key);
    const from = laid[0]?.from;
    if (from?.pile !== 'hand' || from.player === null) continue;
    const dealt = moves.filter(({ to }) => keyOf(to) === keyOf(from));
    const isWhole = laid.every((move) => keyOf(move.from) === keyOf(from));
    if (isWhole && laid.length === dealt.length) hosts.set(key, from.player);
  }
  return hosts;
}
