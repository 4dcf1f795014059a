import {
  type GameTypes,
  type Game,
  type GameAction,
  type GameEvent,
  isOut,
  type Match,
  rewindMatch,
  type ViewFor,
} from 'standard-deck-rules';
import { roundEndOf } from 'standard-deck-rules/ui';
import { type EventLog, isAutomatic } from './entries';

type Scores = Readonly<Record<string, number>>;

interface RoundEnded extends GameEvent {
  readonly scores: Scores;
  readonly totals: Scores;
}

/** The table as it waits at the end of a round. */
export interface Pause {
  /** From 1. */
  readonly round: number;
  readonly scores: Scores;
  readonly totals: Scores;
  /** The view at that moment. Only the first of the rounds that one action ends has one. */
  readonly view: ViewFor<GameTypes> | null;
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
export function pauseIn(
  game: Game,
  match: Match,
  seat: string,
  log: EventLog,
  seen: number,
): Pause | null {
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
  const isFirst = log[at]?.findIndex(isRoundEnded) === place;
  const view = isFirst ? roundEndOf(game, state, match.actions[at] as GameAction, seat) : null;
  return { round, scores, totals, view, log: cut };
}
