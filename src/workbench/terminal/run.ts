import { failureOf } from '../command/failure';
import { menuGames } from '../common/games';
import { english } from './english';
import { french } from './french';
import { languageIn, readOptions } from './options';
import { play } from './play';
import { complain, ProblemError } from '../common/problem';
import { rescue } from './rescue';
import { type Io, Screen } from './screen';
import { openSession } from './opening';
import type { Session } from './session';
import { folded } from '../common/text';

const languages = [english, french];

/** The whole program. It gives the exit code: 2 for a bad option or file, 1 for a broken game. */
export async function run(args: string[], io: Io, folder: string): Promise<number> {
  const screen = new Screen(io);
  const typed = languageIn(args) || english.code;
  // "fr-CA" and "fr_FR.UTF-8" are French too.
  const known = languages.find(({ code }) => code === folded(typed).split(/[-_]/)[0]);
  const language = known ?? english;
  let session: Session | null = null;
  try {
    const choices = languages.map(({ code }) => code);
    if (!known) complain({ kind: 'bad-choice', option: '--lang', typed, choices });
    const options = readOptions(args);
    if (options.help) {
      screen.say(...language.usage(menuGames));
      return 0;
    }
    session = await openSession(options, { screen, language, folder });
    if (session) await play(session);
    return 0;
  } catch (error) {
    if (error instanceof ProblemError) {
      screen.warn(...language.problem(error.problem));
      return 2;
    }
    if (session) {
      await rescue(session, error);
      return 1;
    }
    const { text, status } = failureOf(error);
    screen.warn(...text.split('\n'));
    return status;
  }
}
