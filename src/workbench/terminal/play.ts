import { type GameAction, hasCode, type Refusal } from 'standard-deck-rules';
import type { Room } from 'standard-deck-rules/room';
import { formatMove, parseMove } from 'standard-deck-rules/text';
import { commandIn, obey } from './commands';
import { loses } from '../common/hint';
import { send, wakeBots } from './room';
import { type Session, viewOf } from './session';
import { showTable } from './show';
import { excerpt } from '../common/text';

/** The loop: the bots play, the table is shown if it has changed, and the person types a line. */
export async function play(session: Session): Promise<void> {
  const { game, seat, level, trained, screen, language, voice } = session;
  screen.say(
    '',
    language.welcome(game, voice.player(seat), game.players.length > 1 && !trained ? level : null),
    ...(trained ? [language.modelPlays(trained.path)] : []),
    voice.goal(viewOf(session).rules),
    ...voice.notation,
  );
  let shown: Room | undefined;
  while (!session.hasQuit) {
    await wakeBots(session);
    if (session.room !== shown) showTable(session);
    if (!shown) screen.say(language.helpIsNear);
    shown = session.room;
    const line = await screen.ask(session.update.result ? '> ' : language.prompt);
    if (line === null) break;
    await answer(session, line);
  }
  screen.say(language.goodbye);
}

/** A move always wins over a command of the same name, and `/name` is always the command. */
async function answer(session: Session, line: string): Promise<void> {
  const { game, screen, language } = session;
  const command = commandIn(line, language);
  if (line.startsWith('/')) {
    if (command) return obey(session, command);
    screen.say(language.unknownCommand(excerpt(line)));
    return;
  }
  let action: GameAction;
  try {
    action = parseMove(game, viewOf(session), line);
  } catch (error) {
    if (!hasCode(error, 'malformed-action') && !hasCode(error, 'wrong-player')) throw error;
    if (command) return obey(session, command);
    if (session.update.result) {
      screen.say(language.afterTheEnd);
      return;
    }
    screen.say(language.refusal(error), language.helpIsNear);
    return;
  }
  return attempt(session, action);
}

async function attempt(session: Session, action: GameAction): Promise<void> {
  const { game, screen, language } = session;
  if (session.update.result) {
    screen.say(language.afterTheEnd);
    return;
  }
  if (isNeedlesslyFatal(session, action)) {
    const isSure = await screen.confirm(language.confirmFatal(formatMove(game, action)), language);
    if (!isSure) {
      screen.say(language.tryAgain);
      return;
    }
  }
  const { refusal } = send(session, { type: 'act', action, revision: session.update.revision });
  // The person is seated and up to date, so only the game can refuse.
  if (refusal) screen.say(language.refusal(refusal as Refusal));
  else session.isUnsaved = true;
}

function isNeedlesslyFatal(session: Session, action: GameAction): boolean {
  const { game } = session;
  const view = viewOf(session);
  const isFatal = (move: GameAction): boolean => loses(game, view, move);
  return !game.whyIllegal(view, action) && isFatal(action) && !view.legalMoves.every(isFatal);
}
