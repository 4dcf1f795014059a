import { type Forfeit, hasCode, type Refusal } from 'standard-deck-rules';
import { capital } from '../../common/text';

/** People's names, by their seats. */
export type Names = Readonly<Partial<Record<string, string>>>;

export const nothingSaves = 'Nothing can save you now: no move can win.';

/** A player as the viewer would name them in the middle of a sentence. */
export const nameFor = (viewer: string, player: string): string =>
  player === viewer ? 'you' : `the ${player}`;

/** A seat's heading in a built-in game. The person's bears its own name too, as in the log. */
export const seatName = (viewer: string, player: string): string =>
  `${capital(player)}${player === viewer ? ' (you)' : ''}`;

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

/** A refusal that speaks to the person, made from its code and details. It has no full stop. */
export function refusalToYou(refusal: Refusal): string {
  if (hasCode(refusal, 'not-a-quick-action')) return 'you can play only a face card now';
  if (hasCode(refusal, 'dimension-collapsed'))
    return `you cannot play this card: ${refusal.details.dimension} has collapsed`;
  if (hasCode(refusal, 'target-knocked-out'))
    return `you cannot play this card: the ${refusal.details.target} is out`;
  if (hasCode(refusal, 'too-many-cards'))
    return `you may commit at most ${refusal.details.most} cards, so put one back first`;
  return refusal.message;
}
