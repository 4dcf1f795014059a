import { setImmediate } from 'node:timers/promises';
import { botFor, learnedBot } from 'standard-deck-rules/bots';
import { botTurnOf, type RoomRequest, type RoomUpdate } from 'standard-deck-rules/room';
import { askSoloRoom, type SoloRoom, wakeSoloRoom } from '../common/solo-room';
import { indented } from '../common/text';
import { forfeitOf, type Session, viewOf } from './session';

/** Tells what the person saw happen, unless they have left. An undo's whole log is no news. */
function follow(session: Session, next: SoloRoom): void {
  Object.assign(session, next);
  const { update, screen, voice } = session;
  if (update.since === null || update.events.length === 0 || forfeitOf(session)) return;
  screen.say(...voice.story(update.events, viewOf(session)).map(indented));
}

/** Sends the person's request, and gives the room's answer. */
export function send(session: Session, request: RoomRequest): RoomUpdate {
  follow(session, askSoloRoom(session.game, session.room, request));
  return session.update;
}

/** In a simultaneous round the person goes first, so no bot's choice waits while they think. */
export async function wakeBots(session: Session): Promise<void> {
  const { game, trained, screen, language, voice } = session;
  // Someone who has left should not have to wait for a search.
  const level = forfeitOf(session) && session.level === 'hard' ? 'normal' : session.level;
  const bot = trained ? learnedBot(game, trained.model) : botFor(game, level);
  while (viewOf(session).legalMoves.length === 0) {
    const turn = botTurnOf(game, session.room);
    if (!turn) return;
    if (level === 'hard' && !trained)
      screen.say(indented(language.thinking(voice.player(turn.view.viewer))));
    // A bot blocks while it thinks. This lets Ctrl-C be heard between its moves.
    await setImmediate();
    follow(session, wakeSoloRoom(game, session.room, bot));
  }
}
