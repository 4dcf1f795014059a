import { type GameTypes, loadMatch, type Match, matchResult, saveMatch } from 'standard-deck-rules';
import { fieldsOf } from '../../common/fields';
import { deal, rulesAfter, usualRules } from './dealing';
import type { Kit } from './kit';
import { kitOf, kits } from './kits';
import { type Opponent, opponentFor } from './opponents';
import { gameOf, ownGame } from './sitting';

type Rules = GameTypes['rules'];

/** A match, and how the person plays it. */
export interface Session {
  readonly kit: Kit;
  readonly match: Match;
  readonly seat: string;
  readonly strength: Opponent;
  /** The usual rules when it was dealt, if they may since have changed with the author's file. */
  readonly usual?: Rules;
}

export type Unseated = Omit<Session, 'seat'>;

/** What a save turned out to be: one of the three. */
export interface OpenedSave {
  readonly session?: Session;
  readonly unseated?: Unseated;
  readonly error?: unknown;
}

export const firstKit = kits[0] as Kit;

export const rulesOf = ({ kit, match }: Unseated): Rules =>
  kit.game.view(match.state, 'spectator').rules;

export const isFinished = ({ kit, match }: Unseated): boolean =>
  matchResult(kit.game, match) !== null;

export const nextRules = (session: Session): Rules =>
  rulesAfter(session.kit.game, rulesOf(session), session.usual);

/** A new deal, with the same seat, opponents and house rules. */
export const dealtAgain = (session: Session): Session => ({
  ...session,
  match: deal(session.kit.game, nextRules(session)),
  usual: undefined,
});

/** A save with a few keys of our own, which the library ignores. */
export function writeSession({ kit: { game }, match, seat, strength, usual }: Session): string {
  const notes = {
    seat,
    strength,
    usual: game === ownGame ? (usual ?? usualRules(game)) : undefined,
  };
  return JSON.stringify({ ...fieldsOf(saveMatch(game, match)), ...notes });
}

/** Reads any save, from this table or not. */
export function readSession(text: string): OpenedSave {
  const notes = fieldsOf(text);
  const game = (typeof notes.game === 'string' && gameOf(notes.game)) || firstKit.game;
  const kit = kitOf(game);
  try {
    const unseated = {
      kit,
      match: loadMatch(game, text),
      strength: opponentFor(game, notes.strength),
      usual: typeof notes.usual === 'object' ? { ...notes.usual } : undefined,
    };
    const seat = game.players.find((player) => player === notes.seat || game.players.length === 1);
    return seat === undefined ? { unseated } : { session: { ...unseated, seat } };
  } catch (error) {
    return { error };
  }
}
