import { tmpdir } from 'node:os';
import { isRulesError } from 'standard-deck-rules';
import { describeFault } from '../command/failure';
import { faultInFile } from '../command/fault';
import { keepSave } from '../command/keep-save';
import { resumeCommand, saveOf, textOf } from './saves';
import type { Session } from './session';

/** Tells of a fault in play, and keeps the game, so that it can go on once the rule is mended. */
export async function rescue(session: Session, error: unknown): Promise<void> {
  const { game, folder, screen, language } = session;
  const isRefusal = isRulesError(error) && faultInFile(error).length === 0;
  screen.warn(
    ...(isRefusal
      ? language.problem({ kind: 'broken-game', refusal: error })
      : describeFault(error).split('\n')),
  );
  const keepIn = async (place: string): Promise<string> =>
    keepSave(place, `${game.id}.rescued`, textOf(saveOf(session)));
  const path = await keepIn(folder)
    .catch(() => keepIn(tmpdir()))
    .catch(() => undefined);
  if (path === undefined) screen.warn(language.notRescued);
  else screen.warn(language.saved, `    ${resumeCommand(path, session)}`);
}
