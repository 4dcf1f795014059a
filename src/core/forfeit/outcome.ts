import type { Forfeits, ForfeitOutcome, Outcome, ScoredOutcome } from '../types';

// What forfeits make of a game's outcome. A rulebook knows nothing of them.

/** The players of a game, as forfeits see them in a position `P`. */
export interface Roster<P> {
  readonly players: readonly string[];
  readonly teams: readonly (readonly string[])[] | undefined;
  isOut(this: void, position: P, player: string): boolean;
  handSize(position: P, player: string): number;
}

type Side = readonly string[];

/** An author may have an ending of their own that is called `'forfeit'`. */
export function isForfeitOutcome(outcome: Outcome | null): outcome is ForfeitOutcome {
  return outcome?.reason === 'forfeit' && 'forfeits' in outcome;
}

export function canWin({ teams }: Roster<never>, forfeits: Forfeits, player: string): boolean {
  const team = teams?.find((each) => each.includes(player)) ?? [player];
  return !forfeits.some((left) =>
    left.isAlone ? left.player === player : team.includes(left.player),
  );
}

/** The sides that have neither forfeited nor been knocked out. */
export function contenders<P>(roster: Roster<P>, position: P, forfeits: Forfeits): Side[] {
  const { players, teams } = roster;
  const hasTeams = teams && !forfeits.every(({ isAlone }) => isAlone);
  return (hasTeams ? teams : players.map((player) => [player]))
    .map((side) => side.filter((player) => canWin(roster, forfeits, player)))
    .filter((side) => side.some((player) => !roster.isOut(position, player)));
}

/**
 * The outcome that everyone is told: the position's own, unless forfeits end the game or change its
 * winners. If that leaves nobody to win, `heirs` do.
 */
export function outcomeWith<P extends { readonly outcome: ScoredOutcome | null }>(
  roster: Roster<P>,
  position: P,
  forfeits: Forfeits,
  heirs: () => Side = () => [],
): P['outcome'] | ForfeitOutcome {
  const own = position.outcome;
  if (forfeits.length === 0) return own;
  const sides = own ? [own.winners] : contenders(roster, position, forfeits);
  if (sides.length > 1) return null;
  const stayers = sides.flat().filter((player) => canWin(roster, forfeits, player));
  if (stayers.length === own?.winners.length) return own;
  const winners = stayers.length > 0 ? stayers : heirs();
  return {
    winners: roster.players.filter((player) => winners.includes(player)),
    reason: 'forfeit',
    forfeits,
    ...(own?.scores && { scores: own.scores }),
  };
}

/**
 * Takes an action by `act`, and gives the outcome that everyone is then told, with the heirs if it
 * needed any.
 */
export function playWith<P extends { readonly outcome: ScoredOutcome | null }>(
  roster: Roster<P>,
  position: P,
  forfeits: Forfeits,
  act: () => void,
): { outcome: P['outcome'] | ForfeitOutcome; heirs: Side | undefined } {
  const before = contenders(roster, position, forfeits);
  act();
  let heirs: Side | undefined;
  const outcome = outcomeWith(roster, position, forfeits, () => {
    const standing = contenders(roster, position, forfeits);
    const best = bestOf(standing.length > 0 ? standing : before, meritAt(roster, position)).flat();
    return (heirs = roster.players.filter((player) => best.includes(player)));
  });
  return { outcome, heirs };
}

/** How well each player has done, higher being better, by the measure on which the rules' winners won. */
function meritAt<P extends { readonly outcome: ScoredOutcome | null }>(
  roster: Roster<P>,
  position: P,
): (player: string) => number {
  const { winners = [], scores } = position.outcome ?? {};
  if (scores) {
    const scoreOf = (player: string): number => scores[player] ?? 0;
    const won = meanOf(winners, scoreOf);
    const isLowest = roster.players.every((each) => winners.includes(each) || scoreOf(each) > won);
    return (player) => (isLowest ? -scoreOf(player) : scoreOf(player));
  }
  const held = (player: string): number => roster.handSize(position, player);
  return winners.some((player) => held(player) === 0) ? (player) => -held(player) : () => 0;
}

function bestOf(sides: readonly Side[], merit: (player: string) => number): Side[] {
  const most = Math.max(...sides.map((side) => meanOf(side, merit)));
  return sides.filter((side) => meanOf(side, merit) === most);
}

function meanOf(side: Side, merit: (player: string) => number): number {
  return side.reduce((sum, player) => sum + merit(player), 0) / side.length;
}
