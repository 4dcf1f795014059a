import { forfeitMatch, startMatch } from 'standard-deck-rules';
import { undo } from '../common/undo';
import { showHint, showMoves } from './hints';
import { type CommandName, commandNames, type Language } from './language';
import { ProblemError } from '../common/problem';
import { pathOf, resumeCommand, writeSave } from './saves';
import { forfeitOf, resultOf, type Session, viewOf } from './session';
import { showTable } from './show';
import { columns, indented, pick } from '../common/text';

export interface Command {
  readonly name: CommandName;
  /** Only `save` has one: its file. */
  readonly argument: string;
}

/** The command that a line names, in English or in the person's language, with or without a slash. */
export function commandIn(line: string, { commands }: Language): Command | undefined {
  const [word = '', argument = ''] = line.replace(/^\//, '').split(/\s+(.*)/s);
  const name = word === '?' ? 'help' : pick(commandNames, word, (each) => commands[each].word);
  return name && (name === 'save' || !argument) ? { name, argument } : undefined;
}

type Handler = (session: Session, argument: string) => void | Promise<void>;

function help(session: Session): void {
  const { screen, language, voice } = session;
  const goal = voice.goal(viewOf(session).rules);
  const rows = commandNames.map((name) => language.commands[name]);
  const list = columns(rows.map(({ word, does }) => [word, does])).map(indented);
  screen.say('', goal, '', ...voice.notation, '', language.commandsTitle, ...list, '');
}

function rules(session: Session): void {
  const { screen, voice } = session;
  const inForce = viewOf(session).rules;
  screen.say('', voice.goal(inForce), '', ...voice.rules(inForce), '');
}

function takeBack(session: Session): void {
  const { game, match, seat, luck, screen, language } = session;
  const forfeit = forfeitOf(session);
  if (forfeit) {
    screen.say(language.noUndoAfter[forfeit.cause]);
    return;
  }
  const undone = undo(game, match, seat, luck);
  if (!undone) {
    screen.say(language.nothingToUndo);
    return;
  }
  session.match = undone.match;
  session.isUnsaved = true;
  screen.say(language.undone(game, undone.redeal));
}

async function resign(session: Session): Promise<void> {
  const { game, match, seat, screen, language } = session;
  if (await screen.confirm(language.confirmResign, language)) {
    session.match = forfeitMatch(game, match, seat, 'resigned');
  }
}

async function save(session: Session, file: string): Promise<void> {
  const { game, folder, screen, language } = session;
  const path = pathOf(file || `${game.id}.json`, folder);
  const mayOverwrite = (): Promise<boolean> =>
    screen.confirm(language.confirmOverwrite(path), language);
  try {
    if (!(await writeSave(path, session, mayOverwrite))) {
      screen.say(language.notSaved);
      return;
    }
    session.isUnsaved = false;
    screen.say(language.saved, `    ${resumeCommand(path, session)}`);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    screen.say(...language.problem(error.problem), language.notSaved);
  }
}

async function mayLeave(session: Session): Promise<boolean> {
  const { isUnsaved, screen, language } = session;
  if (!isUnsaved || resultOf(session)) return true;
  return screen.confirm(language.confirmUnsaved, language);
}

async function again(session: Session): Promise<void> {
  if (!(await mayLeave(session))) return;
  const { game, luck } = session;
  // An old save may have been played under a rule that the game has since retired.
  const offered = Object.entries(viewOf(session).rules).filter(
    ([name]) => name in game.defaultRules,
  );
  session.match = startMatch(game, {
    rules: Object.fromEntries(offered),
    seed: luck?.().toString(),
  });
  session.isUnsaved = false;
}

async function quit(session: Session): Promise<void> {
  session.hasQuit = await mayLeave(session);
}

const duringPlay =
  (handler: Handler): Handler =>
  async (session, argument) => {
    if (resultOf(session)) session.screen.say(session.language.afterTheEnd);
    else await handler(session, argument);
  };

const handlers: Readonly<Record<CommandName, Handler>> = {
  help,
  rules,
  moves: duringPlay(showMoves),
  table: showTable,
  hint: duringPlay(showHint),
  undo: takeBack,
  resign: duringPlay(resign),
  save,
  again,
  quit,
};

export async function obey(session: Session, { name, argument }: Command): Promise<void> {
  await handlers[name](session, argument);
}
