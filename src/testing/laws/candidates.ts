import { isAnyCard } from '../../cards/card';
import type { GameAction } from '../../core/types';
import { attempt } from '../breach';
import { pick } from '../values';
import type { Moment } from './law';

/** Well-formed actions of a player, legal or not: moves from any time, and near misses of those. */
export function candidates(moment: Moment, player: string, count: number): GameAction[] {
  const { game, played, state, random } = moment;
  const elsewhere = game.legalMoves(pick(played.states, random));
  const sources = [game.legalMoves(state), elsewhere, played.actions].filter(
    ({ length }) => length,
  );
  if (sources.length === 0) return [];
  const someMove = (): GameAction => pick(pick(sources, random), random);

  function varied(value: unknown, other: unknown): unknown {
    const card = pick(played.setup.deck, random);
    if (isAnyCard(value) && random() < 0.5) return card;
    if (typeof value === 'boolean' && random() < 0.5) return !value;
    if (typeof value === 'number' && random() < 0.5) {
      return pick([value + 1, value - 1, value + 0.5, 2 * value, -value, 0], random);
    }
    if (Array.isArray(value) && random() < 0.5) {
      return random() < 0.5 ? value.slice(1) : [...(value as unknown[]), card];
    }
    return other ?? value;
  }

  return Array.from({ length: count }).flatMap(() => {
    const [move, other] = [someMove(), someMove()];
    const field = pick(Object.keys(move), random) as keyof GameAction;
    const action = { ...move, [field]: varied(move[field], other[field]), player };
    return attempt(() => game.parseAction(action, player)) ?? [];
  });
}
