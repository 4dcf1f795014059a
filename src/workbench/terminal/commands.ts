import { openSoloRoom } from '../common/solo-room';
import { showHint, showMoves } from './hints';
import { type CommandName, commandNames, type Language } from './language';
import { ProblemError } from '../common/problem';
import { send } from './room';
import { pathOf, resumeCommand, saveOf, writeSave } from './saves';
import { forfeitOf, type Session, viewOf } from './session';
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
  const { game, seat, screen, language } = session;
  const forfeit = forfeitOf(session);
  if (forfeit) {
    screen.say(language.noUndoAfter[forfeit.cause]);
    return;
  }
  const { refusal, redeal = 'none' } = send(session, { type: 'undo' });
  if (refusal) {
    const hasMoved = saveOf(session).match.actions.some(({ player }) => player === seat);
    screen.say(hasMoved ? language.cannotUndo(refusal) : language.nothingToUndo);
    return;
  }
  session.isUnsaved = true;
  screen.say(language.undone(game, redeal));
}

async function resign(session: Session): Promise<void> {
  const { screen, language } = session;
  if (await screen.confirm(language.confirmResign, language)) send(session, { type: 'resign' });
}

async function save(session: Session, file: string): Promise<void> {
  const { game, folder, screen, language } = session;
  const path = pathOf(file || `${game.id}.json`, folder);
  const mayOverwrite = (): Promise<boolean> =>
    screen.confirm(language.confirmOverwrite(path), language);
  try {
    if (!(await writeSave(path, saveOf(session), mayOverwrite))) {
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
  if (!isUnsaved || session.update.result) return true;
  return screen.confirm(language.confirmUnsaved, language);
}

async function again(session: Session): Promise<void> {
  if (!(await mayLeave(session))) return;
  // A rematch would have to wait for the end.
  const { game, seat, level, update, luck } = session;
  const options = { rules: update.rules, seed: luck?.().toString() };
  Object.assign(session, openSoloRoom(game, seat, level, options));
  session.isUnsaved = false;
}

async function quit(session: Session): Promise<void> {
  session.hasQuit = await mayLeave(session);
}

const duringPlay =
  (handler: Handler): Handler =>
  async (session, argument) => {
    if (session.update.result) session.screen.say(session.language.afterTheEnd);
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
