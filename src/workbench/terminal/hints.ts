import { setImmediate } from 'node:timers/promises';
import {
  type AnyGameTypes,
  createRandom,
  type Game,
  type GameAction,
  isFatal,
} from 'standard-deck-rules';
import { analyze } from 'standard-deck-rules/bots';
import { formatMove } from 'standard-deck-rules/text';
import { isBuiltIn, playsForScore } from '../common/opponents';
import { type Session, viewOf } from './session';
import { columns, indented } from '../common/text';

const slices = 300;
const gamesInSlice = 5;
/** A defined game can be long to play out, so its hint also stops at this many milliseconds. */
const longestHint = 3000;
const movesInHint = 5;

/** Whether a legal move is known to lose. */
export const loses = (
  game: Game<AnyGameTypes>,
  view: AnyGameTypes['view'],
  action: GameAction,
): boolean => isBuiltIn(game) && isFatal(game, view, action);

/** A line for each move: what to type, any other cells, and what it does. */
function listMoves(session: Session, rows: readonly [GameAction, ...string[]][]): void {
  const { game, screen, language, voice } = session;
  const view = viewOf(session);
  const cells = rows.map(([action, ...rest]) => {
    const mark = loses(game, view, action) ? ` ${language.fatalMark}` : '';
    return [formatMove(game, action), ...rest, voice.action(view, action) + mark];
  });
  screen.say(...columns(cells).map(indented));
}

export function showMoves(session: Session): void {
  listMoves(
    session,
    viewOf(session).legalMoves.map((action) => [action]),
  );
}

export async function showHint(session: Session): Promise<void> {
  const { game, screen, language } = session;
  const { title, worth, caveat } = playsForScore(game) ? language.scoreHint : language.winHint;
  screen.say(title);
  // A stream of its own, so that asking changes neither the bots' moves nor the answer.
  const analysis = analyze(game, viewOf(session), { random: createRandom('hint') });
  const end = isBuiltIn(game) ? Infinity : performance.now() + longestHint;
  for (let slice = 0; slice < slices && performance.now() < end; slice++) {
    await setImmediate();
    analysis.step(gamesInSlice);
  }
  // A move with few games can rank high by luck, so only those that were tried most are shown.
  const ranked = analysis.moves();
  const mostTried = ranked.toSorted((a, b) => b.games - a.games).slice(0, movesInHint);
  const rows = ranked
    .filter((move) => mostTried.includes(move))
    .flatMap(({ action, value, interval }): [GameAction, string][] =>
      value === null || interval === null ? [] : [[action, worth(value, interval)]],
    );
  listMoves(session, rows);
  screen.say(caveat);
}
