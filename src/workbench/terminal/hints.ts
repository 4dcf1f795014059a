import { setImmediate } from 'node:timers/promises';
import type { GameAction } from 'standard-deck-rules';
import { formatMove } from 'standard-deck-rules/text';
import { findHint, loses } from '../common/hint';
import { playsForScore } from '../common/opponents';
import { type Session, viewOf } from './session';
import { columns, indented } from '../common/text';

const movesInHint = 5;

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
  const work = findHint(game, viewOf(session));
  let step = work.next();
  for (; !step.done; step = work.next()) await setImmediate();
  const { moves, verdict } = step.value;
  const rows = moves.slice(0, movesInHint);
  listMoves(
    session,
    rows.map(({ action, isFatal, figure }) => {
      if (figure) return [action, worth(figure.value, figure.interval)];
      return [action, isFatal ? '' : language.tooFewGames];
    }),
  );
  if (verdict) screen.say(language.verdicts[verdict]);
  if (rows.some(({ figure }) => figure)) screen.say(caveat);
}
