import type { Game } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';

/** Those who win and lose together: a game's teams, or else each player alone, in the order of play. */
export function sidesOf(game: Game): string[][] {
  const teams = presentationOf(game)?.teams ?? [];
  return game.players
    .map((player) => teams.find((team) => team.includes(player)) ?? [player])
    .map((team) => game.players.filter((player) => team.includes(player)))
    .filter(([first], at) => first === game.players[at]);
}
