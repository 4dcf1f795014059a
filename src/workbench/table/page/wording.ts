import type { Forfeit } from 'standard-deck-rules';
import { capital } from '../../common/text';

/** People's names, by their seats. */
export type Names = Readonly<Partial<Record<string, string>>>;

export const nothingSaves = 'Nothing can save you now: no move can win.';

/** A player as the viewer would name them in the middle of a sentence. */
export const nameFor = (viewer: string, player: string): string =>
  player === viewer ? 'you' : `the ${player}`;

interface Witness {
  readonly viewer: string;
  readonly forfeits?: readonly Forfeit[];
}

export const isWatching = ({ viewer }: Witness): boolean => viewer === 'spectator';

const leaving = { resigned: 'resigned', 'timed-out': 'ran out of time' };

/** "resigned" or "ran out of time", for a player who has left the match. */
export function howLeft(
  { forfeits }: Pick<Witness, 'forfeits'>,
  player: string,
): string | undefined {
  const cause = forfeits?.find((forfeit) => forfeit.player === player)?.cause;
  return cause && leaving[cause];
}

/** Who left the match, in a sentence for each, as in "You resigned." */
export const whoLeft = ({ viewer, forfeits = [] }: Witness): string[] =>
  forfeits.map(({ player, cause }) => `${capital(nameFor(viewer, player))} ${leaving[cause]}.`);
