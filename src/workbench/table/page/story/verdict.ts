import type { AnyGameTypes, Forfeit, Game, MatchResult } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { capital } from '../../../common/text';
import { leaving, listed } from '../wording';

type AnyGame = Game<AnyGameTypes>;

/** A player as the game's own sentences name them: "North", "the jack". */
export const nameIn = (game: AnyGame, player: string): string =>
  presentationOf(game)?.labels.players[player] ?? `the ${player}`;

export const departure = (game: AnyGame, { player, cause }: Forfeit<AnyGameTypes>): string =>
  `${nameIn(game, player)} ${leaving[cause]}`;

/** How the match ended, for the panel and the log alike. It has no full stop. */
export function verdict(game: AnyGame, result: MatchResult<AnyGameTypes>): string {
  const { outcome, winners, forfeits } = result;
  const names = (players: readonly string[]): string =>
    listed(players.map((player) => nameIn(game, player)));
  const left = listed(forfeits.map((forfeit) => departure(game, forfeit)));
  if (outcome?.winners.length === winners.length) {
    const ending = game.describeOutcome(outcome);
    return left ? `${capital(left)}. ${ending}` : ending;
  }
  if (game.players.length === 1) return capital(`${left}, which ends the game`);
  const wins = `${names(winners) || 'nobody'} ${winners.length > 1 ? 'win' : 'wins'}`;
  if (!outcome) {
    const beaten = beatenIn(game, result);
    const out = `${names(beaten)} ${beaten.length > 1 ? 'are' : 'is'} out`;
    return capital(`${left}${beaten.length > 0 ? ` and ${out}` : ''}, so ${wins}`);
  }
  // The game's own words know nothing of forfeits, and would name a winner who has left.
  const barred = outcome.winners.filter((player) => !winners.includes(player));
  return capital(
    `${left}, so ${wins}. Otherwise ${names(barred)} would have won${winners.length > 0 ? ' too' : ''}`,
  );
}

/** In a match that forfeits cut short, the losers whose side did not leave it. */
function beatenIn(game: AnyGame, { winners, forfeits }: MatchResult<AnyGameTypes>): string[] {
  const teams = presentationOf(game)?.teams ?? game.players.map((player) => [player]);
  const accounted = [...winners, ...forfeits.map(({ player }) => player)];
  return teams.filter((team) => !team.some((player) => accounted.includes(player))).flat();
}
