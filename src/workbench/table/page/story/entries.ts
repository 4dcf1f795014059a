import { type AnyGameTypes, type GameEvent, type Match, matchResult } from 'standard-deck-rules';
import { describeEvents } from 'standard-deck-rules/text';
import { capital } from '../../../common/text';
import type { Kit } from '../kit';
import { listed } from '../wording';
import { departure, nameIn, verdict } from './verdict';

/** The events of each action, as the person saw them. */
export type EventLog = readonly (readonly GameEvent[])[];

/** A row of the log. Its sentences have no full stops, and there is at least one. */
export interface Entry {
  /** Says that the move was made for a player who had left, and not by them. */
  readonly automatic?: string | undefined;
  readonly sentences: readonly string[];
}

/** Whether the match itself made this action, for a player who had left. */
export const isAutomatic = ({ actions, forfeits = [] }: Match<AnyGameTypes>, at: number): boolean =>
  forfeits.some(({ player, actionCount }) => actionCount <= at && actions[at]?.player === player);

/** The absent players whose moves these events tell. One made in secret is told with the last of its round. */
function movedFor(match: Match<AnyGameTypes>, at: number, news: readonly GameEvent[]): string[] {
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

/** The story of a match: its actions, each forfeit in its place, and the result that the panel gives. */
export function entriesOf(
  { game, isNews }: Kit<AnyGameTypes>,
  match: Match<AnyGameTypes>,
  log: EventLog,
): Entry[] {
  const { forfeits = [] } = match;
  const result = forfeits.length > 0 && matchResult(game, match);
  const departuresAt = (count: number): Entry[] =>
    forfeits
      .filter(({ actionCount }) => actionCount === count)
      .map((forfeit) => ({ sentences: [capital(departure(game, forfeit))] }));

  const entries = log.flatMap((events, at): Entry[] => {
    const news = events.filter((event) => isNews(event) && !(result && event.type === 'game-over'));
    const absent = listed(movedFor(match, at, news).map((player) => nameIn(game, player)));
    const automatic = absent ? `The table moves for ${absent}, who left:` : undefined;
    return [...departuresAt(at), { automatic, sentences: describeEvents(game, news) }];
  });
  // The verdict names whoever left, so a forfeit that ended the match needs no row of its own.
  entries.push(...(result ? [{ sentences: [verdict(game, result)] }] : departuresAt(log.length)));
  return entries.filter(({ sentences }) => sentences.length > 0);
}
