import type { Presentation } from 'standard-deck-rules/define';

export type Scores = Readonly<Record<string, number>>;

/** A score as the game's players say it, with a true minus sign. */
export function scoreText({ scoresShownAs }: Presentation, score: number): string {
  return String(scoresShownAs === 'penalties' ? -score : score).replace('-', '−');
}

/** Who shares a row of a table of scores: partners, if they are level in each of its columns. */
export function sidesIn(
  { teams }: Presentation,
  columns: readonly Scores[],
): (readonly string[])[] {
  const isLevel = (team: readonly string[]): boolean =>
    columns.every((scores) => new Set(team.map((player) => scores[player])).size === 1);
  return teams.flatMap((team) => (isLevel(team) ? [team] : team.map((player) => [player])));
}
