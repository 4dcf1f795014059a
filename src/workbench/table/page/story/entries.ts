import type { Game, GameEvent } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { listed } from '../../../common/text';
import type { Chapter } from './chapters';
import type { Tell, Teller } from './telling';

/** A row of the log. Its sentences have no full stops, and there is at least one. */
export interface LogEntry {
  /** Says that the move was made for a player who had left, and not by them. */
  readonly automatic?: string | undefined;
  readonly sentences: readonly string[];
}

const hidesCard = (event: GameEvent): boolean =>
  event.type === 'card-moved' && 'card' in event && event.card === null;

/** An action's sentences. A card that it hides may have been named by the action `before`. */
function tellAfter(
  tell: Tell,
  before: readonly GameEvent[] | undefined,
  events: readonly GameEvent[],
): string[] {
  const alone = tell(events);
  if (!before || alone.length === 0 || !events.some(hidesCard)) return alone;
  const together = tell([...before, ...events]).slice(tell(before).length);
  return together.length === alone.length ? together : alone;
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
    .map(({ events, movedFor }, at): LogEntry => {
      const absent = listed(movedFor.map(nameOf));
      const automatic = absent ? reword(`The table moves for ${absent}, who left:`) : undefined;
      return { automatic, sentences: tellAfter(tell, chapters[at - 1]?.events, events) };
    })
    .filter(({ sentences }) => sentences.length > 0);
}
