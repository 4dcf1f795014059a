import type { GameAction } from 'standard-deck-rules';
import { fieldsOf } from '../../../common/fields';
import { readSession } from '../session';
import { listGames } from './storage';

/** What a bot's move leaves as it was. */
const fixedParts = 'game rules deck shuffleKey pastShuffles forfeits seat'.split(' ');

const agree = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The id of a stored game that is this save, but for any moves that bots have made since. */
export function idOfSameGame(save: string): string | undefined {
  const parts = fieldsOf(save);
  const made = parts.actions as GameAction[];
  const { strength } = readSession(save).session ?? {};
  return listGames().find(({ text }) => {
    const stored = fieldsOf(text);
    if (!fixedParts.every((part) => agree(parts[part], stored[part]))) return false;
    const { session } = readSession(text);
    if (!session || session.strength !== strength) return false;
    const moves = session.match.actions;
    return (
      agree(made, moves.slice(0, made.length)) &&
      moves.slice(made.length).every(({ player }) => player !== parts.seat)
    );
  })?.id;
}
