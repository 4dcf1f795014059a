import { type Session, viewOf } from './session';

export function showTable(session: Session): void {
  const { seat, screen, language, voice } = session;
  const { result } = session.update;
  // The view of a game written by hand knows of no forfeit, and would still ask for a move.
  if (!result || result.outcome) screen.say('', ...voice.board(viewOf(session)));
  screen.say('');
  if (result) screen.say(...language.result(result, seat, voice), language.afterTheEnd);
}
