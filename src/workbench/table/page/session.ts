import {
  type AnyGameTypes,
  loadMatch,
  type Match,
  matchResult,
  saveMatch,
  startMatch,
} from 'standard-deck-rules';
import { type Strength, strengthFor } from '../../common/opponents';
import type { Kit } from './kit';
import { kits } from './kits';

/** A match, and how the person plays it. */
export interface Session {
  readonly kit: Kit<AnyGameTypes>;
  readonly match: Match<AnyGameTypes>;
  readonly seat: string;
  readonly strength: Strength;
}

export type Unseated = Omit<Session, 'seat'>;

/** What a save turned out to be: one of the three. */
export interface Reading {
  readonly session?: Session;
  readonly unseated?: Unseated;
  readonly error?: unknown;
}

export const firstKit = kits[0] as Kit<AnyGameTypes>;

export const rulesOf = ({ kit, match }: Unseated): AnyGameTypes['rules'] =>
  kit.game.view(match.state, 'spectator').rules;

export const isFinished = ({ kit, match }: Unseated): boolean =>
  matchResult(kit.game, match) !== null;

/** A new deal, with the same seat, opponents and house rules. */
export const dealtAgain = (session: Session): Session => ({
  ...session,
  match: startMatch(session.kit.game, { rules: rulesOf(session) }),
});

/** A save with two keys of our own, which the library ignores. */
export function writeSession({ kit, match, seat, strength }: Session): string {
  return JSON.stringify({ ...JSON.parse(saveMatch(kit.game, match)), seat, strength });
}

function peek(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text.replace(/^\uFEFF/, '')) };
  } catch {
    return {}; // `loadMatch` will say what is wrong.
  }
}

/** Reads any save, from this table or not. */
export function readSession(text: string): Reading {
  const notes = peek(text);
  const kit = kits.find(({ game }) => game.id === notes.game) ?? firstKit;
  const { game } = kit;
  try {
    const unseated = {
      kit,
      match: loadMatch(game, text),
      strength: strengthFor(game, notes.strength),
    };
    const seat = game.players.find((player) => player === notes.seat || game.players.length === 1);
    return seat === undefined ? { unseated } : { session: { ...unseated, seat } };
  } catch (error) {
    return { error };
  }
}
