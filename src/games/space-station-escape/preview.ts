import { marginOf, passes, ratingOf, totalWorth } from './scoring';
import { type EscapeTable, obstacleOf, opponentOf } from './table';
import type { EscapeAction, EscapePreview } from './types';

export function preview(table: EscapeTable, { player, own, against }: EscapeAction): EscapePreview {
  const obstacle = obstacleOf(table, player);
  const value = totalWorth(own, obstacle);
  return {
    value,
    rating: ratingOf(obstacle),
    margin: marginOf(value, obstacle),
    passes: passes(value, obstacle),
    sabotage: totalWorth(against, obstacleOf(table, opponentOf(player))),
  };
}
