import { type GameEvent, type Match } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { describeEvents } from 'standard-deck-rules/text';
import { listed } from '../../../common/text';
import type { Kit } from '../kit';

/** The events of each action, as the person saw them. */
export type EventLog = readonly (readonly GameEvent[])[];

/** A row of the log. Its sentences have no full stops, and there is at least one. */
export interface LogEntry {
  /** Says that the move was made for a player who had left, and not by them. */
  readonly automatic?: string | undefined;
  readonly sentences: readonly string[];
}

/** Whether the match itself made this action, for a player who had left. */
export const isAutomatic = ({ actions, forfeits = [] }: Match, at: number): boolean =>
  forfeits.some(({ player, actionCount }) => actionCount <= at && actions[at]?.player === player);

/** The absent players whose moves these events tell. One made in secret is told with the last of its round. */
function movedFor(match: Match, at: number, news: readonly GameEvent[]): string[] {
  const acted = news.flatMap((event) =>
    event.type === 'acted' && 'player' in event ? [event.player] : [],
  );
  const movers = acted.length > 0 ? acted : [match.actions[at]?.player];
  const lastMoveOf = (mover: string): number =>
    match.actions.findLastIndex(({ player }, index) => index <= at && player === mover);
  return (match.forfeits ?? [])
    .map(({ player }) => player)
    .filter((player) => movers.includes(player) && isAutomatic(match, lastMoveOf(player)));
}

const isMove = ({ type }: GameEvent): boolean => type !== 'forfeited' && type !== 'game-over';

/** The story of a match: a row for each action, each forfeit, and the end. */
export function entriesOf({ game, isNews }: Kit, match: Match, log: EventLog): LogEntry[] {
  const nameOf = (player: string): string =>
    presentationOf(game)?.labels.players[player] ?? `the ${player}`;
  const rowEach = (events: readonly GameEvent[]): LogEntry[] =>
    events.map((event) => ({ sentences: describeEvents(game, [event]) }));

  return log
    .flatMap((events, at): LogEntry[] => {
      const [start, end] = [
        Math.max(events.findIndex(isMove), 0),
        events.findLastIndex(isMove) + 1,
      ];
      const news = events.slice(start, end).filter(isNews);
      const absent = listed(movedFor(match, at, news).map(nameOf));
      const automatic = absent ? `The table moves for ${absent}, who left:` : undefined;
      return [
        ...rowEach(events.slice(0, start)),
        { automatic, sentences: describeEvents(game, news) },
        ...rowEach(events.slice(end)),
      ];
    })
    .filter(({ sentences }) => sentences.length > 0);
}
