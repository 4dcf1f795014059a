import { setImmediate } from 'node:timers/promises';
import { advanceMatch, type GameAction, hasCode, type Match } from 'standard-deck-rules';
import { learnedBot } from 'standard-deck-rules/bots';
import { formatMove, parseMove } from 'standard-deck-rules/text';
import { botFor } from '../common/opponents';
import { commandIn, obey } from './commands';
import { loses } from '../common/hint';
import { forfeitOf, resultOf, type Session, viewOf } from './session';
import { showTable, tell } from './show';
import { excerpt } from '../common/text';

/** The loop: the bots play, the table is shown if it has changed, and the person types a line. */
export async function play(session: Session): Promise<void> {
  const { game, seat, strength, trained, screen, language, voice } = session;
  screen.say(
    '',
    language.welcome(
      game,
      voice.player(seat),
      game.players.length > 1 && !trained ? strength : null,
    ),
    ...(trained ? [language.modelPlays(trained.path)] : []),
    voice.goal(viewOf(session).rules),
    ...voice.notation,
  );
  let shown: Match | undefined;
  while (!session.hasQuit) {
    await letBotsPlay(session);
    if (session.match !== shown) showTable(session);
    if (!shown) screen.say(language.helpIsNear);
    shown = session.match;
    const line = await screen.ask(resultOf(session) ? '> ' : language.prompt);
    if (line === null) break;
    await answer(session, line);
  }
  screen.say(language.goodbye);
}

/** In a simultaneous round the person goes first, so no bot's choice waits while they think. */
async function letBotsPlay(session: Session): Promise<void> {
  const { game, seat, screen, language, voice, luck = Math.random } = session;
  // Someone who has left should not have to wait for a search.
  const strength = forfeitOf(session) && session.strength === 'hard' ? 'easy' : session.strength;
  const bot = session.trained ? learnedBot(game, session.trained.model) : botFor(game, strength);
  while (!resultOf(session)) {
    const active = game.activePlayers(session.match.state);
    const [player] = active;
    if (player === undefined || active.includes(seat)) return;
    if (strength === 'hard' && !session.trained)
      screen.say(`  ${language.thinking(voice.player(player))}`);
    // A bot blocks while it thinks. This lets Ctrl-C be heard between its moves.
    await setImmediate();
    const action = bot(game.view(session.match.state, player), luck);
    tell(session, advanceMatch(game, session.match, action));
  }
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
    if (resultOf(session)) {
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
  if (resultOf(session)) {
    screen.say(language.afterTheEnd);
    return;
  }
  const view = viewOf(session);
  const refusal = game.whyIllegal(view, action);
  if (refusal) {
    screen.say(language.refusal(refusal));
    return;
  }

  if (loses(game, view, action) && !view.legalMoves.every((move) => loses(game, view, move))) {
    const isSure = await screen.confirm(language.confirmFatal(formatMove(game, action)), language);
    if (!isSure) {
      screen.say(language.tryAgain);
      return;
    }
  }
  session.isUnsaved = true;
  tell(session, advanceMatch(game, session.match, action));
}
