import { type Match } from 'standard-deck-rules';
import { forfeitOf, resultOf, type Session, viewOf } from './session';
import { indented } from '../common/text';

/** Goes on to a later match, and tells what the person saw on the way, unless they have left. */
export function tell(session: Session, next: Match): void {
  const { game, seat, screen, voice, match } = session;
  session.match = next;
  if (forfeitOf(session)) return;
  const view = viewOf(session);
  let { state } = match;
  for (const action of next.actions.slice(match.actions.length)) {
    screen.say(...voice.story(game.events(state, action, seat), view).map(indented));
    state = game.reducer(state, action);
  }
}

export function showTable(session: Session): void {
  const { seat, screen, language, voice } = session;
  const result = resultOf(session);
  // The view of a game written by hand knows of no forfeit, and would still ask for a move.
  if (!result || result.outcome) screen.say('', ...voice.board(viewOf(session)));
  screen.say('');
  if (result) screen.say(...language.result(result, seat, voice), language.afterTheEnd);
}
