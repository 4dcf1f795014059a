import { setImmediate } from 'node:timers/promises';
import type { GameAction } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { formatMove } from 'standard-deck-rules/text';
import { findHint, loses } from '../common/hint';
import { playsForScore } from '../common/game-kinds';
import { rangesOf } from './ranges';
import { type Session, viewOf } from './session';
import { columns, indented } from '../common/text';

const movesInHint = 5;
/** More moves of one type may be a range's. Only a defined game has those, and it speaks English. */
const mostUnranged = 4;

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
  const { game, screen } = session;
  const view = viewOf(session);
  const legal: readonly GameAction[] = view.legalMoves;
  const ranges: string[] = [];
  const unsaid = new Set<GameAction>();
  for (const type of new Set(legal.map((move) => move.type))) {
    const moves = legal.filter((move) => move.type === type) as [GameAction, ...GameAction[]];
    const found = moves.length > mostUnranged ? rangesOf(game, view, moves) : [];
    ranges.push(...found);
    // Where the range says it all, its two ends do as examples.
    const fieldCount = Object.keys(presentationOf(game)?.actions[type] ?? {}).length;
    if (found.length > 0 && fieldCount === 1)
      for (const move of moves.slice(1, -1)) unsaid.add(move);
  }
  listMoves(
    session,
    legal.filter((action) => !unsaid.has(action)).map((action) => [action]),
  );
  if (ranges.length > 0) screen.say('You can type:', ...ranges.map(indented));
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
    rows.map(({ action, isFatal, figure, isAsGood }) => {
      if (figure) return [action, worth(figure.value, figure.interval)];
      if (isAsGood) return [action, language.asGood];
      return [action, isFatal || verdict === 'unexplained' ? '' : language.tooFewGames];
    }),
  );
  if (verdict) screen.say(language.verdicts[verdict]);
  if (rows.some(({ figure }) => figure)) screen.say(caveat);
}
