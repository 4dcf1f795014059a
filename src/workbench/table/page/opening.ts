import { hasCode } from 'standard-deck-rules';
import { deal, dealsSoFar, rulesAfter, usualRules } from './dealing';
import { isFault } from './faults/fault';
import { kits } from './kits';
import { messageOf } from './messageOf';
import { opponentFor } from './opponents';
import { idOfTabGame, readGame } from './saving/storage';
import type { GameNews } from './saving/useNews';
import { isFinished, nextRules, peek, readSession, rulesOf, type Session } from './session';
import { namedGame, ownGame } from './sitting';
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

function dealAgain(notes: Record<string, unknown>, cause: string): GameNews {
  const kept = idOfTabGame();
  dealNamedGame(dealsSoFar() - 1, notes);
  return {
    text: `The game has changed and its moves no longer replay (${cause}). This is a new deal, and the old one is in Your games.`,
    kept,
  };
}

const hasOldRules = (session: Session): boolean =>
  JSON.stringify(nextRules(session)) !== JSON.stringify(rulesOf(session));

/**
 * Deals the named game when a sitting starts, and again if its moves no longer replay. It gives what
 * the person should be told, and throws a fault of the game's.
 */
export function openTable(): GameNews | null {
  if (!kit) return null;
  const text = readGame(idOfTabGame())?.text;
  if (text === undefined || dealsSoFar() === 0) {
    dealNamedGame(dealsSoFar());
    return null;
  }
  const notes = peek(text);
  // Only an author's game notes its usual rules.
  if (!ownGame || notes.usual === undefined) return null;
  if (notes.game !== ownGame.id) return dealAgain(notes, `its id is now "${ownGame.id}"`);
  const { session, error } = readSession(text);
  if (session && !isFinished(session) && hasOldRules(session))
    return {
      text: 'This game keeps the house rules it was dealt with. The next deal has the new ones.',
    };
  if (error === undefined) return null;
  // Once the fault is mended, the game may well go on.
  if (isFault(error)) throw error as Error;
  return dealAgain(notes, messageOf(error));
}
