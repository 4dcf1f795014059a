import type { Game } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { listed } from '../../../common/text';
import type { Chapter } from './chapters';
import type { Teller } from './telling';

/** A row of the log. Its sentences have no full stops, and there is at least one. */
export interface LogEntry {
  /** Says that the move was made for a player who had left, and not by them. */
  readonly automatic?: string | undefined;
  readonly sentences: readonly string[];
}

/** The story of a match: a row for each action, each forfeit, and the end. */
export function entriesOf(
  game: Game,
  { tell, reword }: Teller,
  chapters: readonly Chapter[],
): LogEntry[] {
  const nameOf = (player: string): string =>
    presentationOf(game)?.labels.players[player] ?? `the ${player}`;

  return chapters
    .map(({ events, movedFor }): LogEntry => {
      const absent = listed(movedFor.map(nameOf));
      const automatic = absent ? reword(`The table moves for ${absent}, who left:`) : undefined;
      return { automatic, sentences: tell(events) };
    })
    .filter(({ sentences }) => sentences.length > 0);
}
