import {
  type AnyGameTypes,
  type Game,
  type GameEvent,
  isOut,
  type Match,
  rewindMatch,
  type ViewFor,
} from 'standard-deck-rules';
import { type EventLog, isAutomatic } from './entries';

type Scores = Readonly<Record<string, number>>;

interface RoundEnded extends GameEvent {
  readonly scores: Scores;
  readonly totals: Scores;
}

/** The table as a round ended. It is made of what the person saw, and has nothing of the next deal. */
export interface RoundEnd {
  /** From 1. */
  readonly round: number;
  readonly scores: Scores;
  readonly totals: Scores;
  /** The view before the action that ended the round, which as a rule also dealt the next. */
  readonly view: ViewFor<AnyGameTypes>;
  /** The log, up to the event that ended the round. */
  readonly log: EventLog;
}

/** An author's announcement may have the same type. */
const isRoundEnded = (event: GameEvent): event is RoundEnded =>
  event.type === 'round-ended' && 'scores' in event && 'totals' in event;

/**
 * The first end of a round that nobody has moved on from, and that lies beyond the `seen` first events.
 * A player who was already out is not kept waiting for the others' rounds.
 */
export function roundEndIn(
  game: Game<AnyGameTypes>,
  match: Match<AnyGameTypes>,
  seat: string,
  log: EventLog,
  seen: number,
): RoundEnd | null {
  const lastChosen = log.findLastIndex((_, at) => !isAutomatic(match, at));
  const events = log.flatMap((each, at) => each.map((event, place) => ({ event, at, place })));
  const found = events.slice(seen).find(({ event, at }) => at >= lastChosen && isRoundEnded(event));
  if (!found) return null;
  const { at, place } = found;
  const { scores, totals } = found.event as RoundEnded;

  // A rewind stops short of an absent seat's move.
  const earlier = rewindMatch(game, match, at);
  const state = match.actions
    .slice(earlier.actions.length, at)
    .reduce((now, action) => game.reducer(now, action), earlier.state);
  if (isOut(game, state, seat)) return null;

  const cut = log
    .slice(0, at + 1)
    .map((each, index) => (index === at ? each.slice(0, place + 1) : each));
  const round = cut.flat().filter(isRoundEnded).length;
  return { round, scores, totals, view: game.view(state, seat), log: cut };
}
