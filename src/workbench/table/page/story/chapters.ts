import type { GameEvent } from 'standard-deck-rules';
import type { Kit } from '../kit';

/** A stretch of a room's log: one move and all that followed from it, a forfeit, or the end. */
export interface Chapter {
  /** How many events came before it. */
  readonly start: number;
  readonly events: GameEvent[];
  /** Who chose the move. There is nobody if it is no move, or was made for a player who had left. */
  readonly chooser: string | undefined;
  /** The players who had left before the moves that it tells were made for them. */
  readonly movedFor: string[];
}

/** A room's log, move by move. Moves made in secret are told with the last of them. */
export function chaptersOf({ moverOf }: Kit, log: readonly GameEvent[]): Chapter[] {
  const chapters: Chapter[] = [];
  const left = new Set<string | undefined>();
  /** Whether each move that is still secret was made for its player. */
  const secrets = new Map<string, boolean>();

  for (const [start, event] of log.entries()) {
    const mover = moverOf(event);
    const isReveal = mover !== undefined && event.type === 'acted' && secrets.has(mover);
    const isApart = event.type === 'forfeited' || event.type === 'game-over';
    let chapter = chapters.at(-1);
    if (!chapter || isApart || (mover !== undefined && !isReveal)) {
      chapter = { start, events: [], chooser: left.has(mover) ? undefined : mover, movedFor: [] };
      chapters.push(chapter);
    }
    chapter.events.push(event);

    if (event.type === 'forfeited' && 'player' in event) left.add(event.player as string);
    if (mover === undefined) continue;
    if (event.type === 'committed') secrets.set(mover, left.has(mover));
    else if (isReveal ? secrets.get(mover) : left.has(mover)) chapter.movedFor.push(mover);
    if (isReveal) secrets.delete(mover);
  }
  return chapters;
}
