import type { Forfeit } from 'standard-deck-rules';
import { and, the } from './french-words';
import { capital } from '../common/text';

type Leaving = Pick<Forfeit, 'player' | 'cause'>;

/** What follows "avoir". */
export function deed(cause: Forfeit['cause']): string {
  switch (cause) {
    case 'resigned':
      return 'abandonné';
    case 'timed-out':
      return 'dépassé le temps imparti';
  }
}

const clause = ({ player, cause }: Leaving): string => `${the(player)} a ${deed(cause)}`;

export const departure = (forfeit: Leaving): string => capital(clause(forfeit));

/** "Le roi gagne", "Personne ne gagne". */
export function whoWins(winners: readonly string[]): string {
  if (winners.length === 0) return 'Personne ne gagne';
  return `${capital(and(winners.map(the)))} ${winners.length > 1 ? 'gagnent' : 'gagne'}`;
}

export const forfeitOutcome = (outcome: {
  readonly winners: readonly string[];
  readonly forfeits: readonly Leaving[];
}): string => `${whoWins(outcome.winners)} : ${and(outcome.forfeits.map(clause))}`;
