import { hasCode } from 'standard-deck-rules';
import { fieldsOf } from '../../common/fields';
import { deal, dealsSoFar, rulesAfter, usualRules } from './dealing';
import { isFault } from './faults/fault';
import { kits } from './kits';
import { opponentFor } from './opponents';
import { type Command, isSameCommand, lastCommand, noteCommand, restartFrom } from './restart';
import { idOfTabGame, readGame } from './saving/storage';
import type { GameNews } from './saving/useNews';
import { isFinished, nextRules, readSession, rulesOf, type Session } from './session';
import { namedGame, ownGame, sitting } from './sitting';
import { openSession } from './useSession';

const kit = kits.find(({ game }) => game === namedGame);

/** Deals the named game, with the seat, opponents and chosen rules of a save if it still has them. */
function dealNamedGame(number: number, notes: Record<string, unknown> = {}): void {
  if (!kit) return;
  const { game } = kit;
  const rules = rulesAfter(game, { ...(notes.rules as object) }, { ...(notes.usual as object) });
  const seated: Omit<Session, 'match'> = {
    kit,
    seat: game.players.find((player) => player === notes.seat) ?? (game.players[0] as string),
    strength: opponentFor(game, notes.strength),
  };
  try {
    openSession({ ...seated, match: deal(game, rules, number) });
  } catch (error) {
    if (!hasCode(error, 'invalid-options')) throw error;
    openSession({ ...seated, match: deal(game, usualRules(game), number) });
  }
}

function dealAgain(notes: Record<string, unknown>, cause?: string): GameNews {
  const kept = idOfTabGame();
  dealNamedGame(Math.max(dealsSoFar() - 1, 0), notes);
  return {
    text: `The game has changed and its moves no longer replay${cause ? ` (${cause})` : ''}. This is a new deal, and the old one is in Your games.`,
    kept,
  };
}

const hasOldRules = (session: Session): boolean =>
  JSON.stringify(nextRules(session)) !== JSON.stringify(rulesOf(session));

/** Only an author's game notes its usual rules. */
const isAuthors = (save: string): boolean => fieldsOf(save).usual !== undefined;

/** Deals the game that a new command names, and says what became of the tab's own. */
function dealInstead(text: string, last?: Command): GameNews | null {
  const kept = idOfTabGame();
  dealNamedGame(dealsSoFar());
  // A seed deals the same game again.
  if (idOfTabGame() === kept || (!last && readGame(kept)?.finished)) return null;
  const opening = last ? `${restartFrom(last)}, so this is a new deal. ` : '';
  // Another file's game may have this one's id, and would then be played by the wrong rules.
  const file = isAuthors(text) ? last?.file : undefined;
  if (file !== undefined && file !== sitting.file)
    return {
      text: `${opening}Your other game is kept: run the table on ${file} to open it.`,
      kept,
    };
  const { session } = readSession(text);
  const canGoBack = session !== undefined && isAuthors(text) === (session.kit.game === ownGame);
  return { text: `${opening}Your other game is kept.`, kept, canGoBack };
}

/** With no game named, the tab keeps its own. An author's may have the id of one of ours. */
function warnOfOtherRules(text: string, last?: Command): GameNews | null {
  const session = last?.file !== undefined && isAuthors(text) && readSession(text).session;
  if (!session) return null;
  const { name } = session.kit.game;
  return { text: `${restartFrom(last)}, so this game goes on by the library's rules of ${name}.` };
}

function greet(): GameNews | null {
  const last = lastCommand();
  const id = idOfTabGame();
  const text = readGame(id)?.text;
  if (!kit) return text === undefined ? null : warnOfOtherRules(text, last);
  if (text === undefined) {
    dealNamedGame(dealsSoFar());
    const deleted = 'The game that was on this table has been deleted, so this is a new deal.';
    return id === undefined ? null : { text: deleted };
  }
  if (last ? !isSameCommand(last) : dealsSoFar() === 0) return dealInstead(text, last);
  return followEdits(text);
}

/** Deals an author's game again if its moves no longer replay. */
function followEdits(text: string): GameNews | null {
  const notes = fieldsOf(text);
  if (!ownGame || !isAuthors(text)) return null;
  if (notes.game !== ownGame.id) return dealAgain(notes, `its id is now "${ownGame.id}"`);
  const { session, error } = readSession(text);
  if (session && !isFinished(session) && hasOldRules(session))
    return {
      text: 'This game keeps the house rules it was dealt with. The next deal has the new ones.',
    };
  if (error === undefined) return null;
  // Once the fault is mended, the game may well go on.
  if (isFault(error)) throw error as Error;
  const fault = hasCode(error, 'invalid-save') ? error.details : undefined;
  const move = fault?.problem === 'bad-action' ? fault.number : undefined;
  return dealAgain(notes, move === undefined ? undefined : `move ${move} is not allowed now`);
}

/**
 * Finds or deals this tab's game. It gives what the person should be told, for no game is replaced
 * in silence, and throws a fault of the game's.
 */
export function openTable(): GameNews | null {
  const news = greet();
  noteCommand();
  return news;
}
