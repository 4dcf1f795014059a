import { type CardReader, readCard } from '../cards/checked';
import { fail, type Refusal } from '../errors/rules-error';
import { guarded, isRecord, readChoice, reject } from '../errors/untrusted';
import type { Rulebook, Table } from './rulebook';
import type { GameTypes, Viewer } from './types';

// What may be done at a table: the part of the rules that all games share.

export const gameOver: Refusal = {
  code: 'game-over',
  message: 'the game is over; no more actions can be taken',
};

export function activePlayers<T extends GameTypes, S extends Table<T>>(
  book: Rulebook<T, S>,
  table: S,
): T['player'][] {
  return table.outcome ? [] : book.activePlayers(table);
}

/** The moves of `viewer`, or of everyone. */
export function legalMoves<T extends GameTypes, S extends Table<T>>(
  book: Rulebook<T, S>,
  table: S,
  viewer?: Viewer<T>,
): T['action'][] {
  const moves: T['action'][] = [];
  for (const player of activePlayers(book, table)) {
    if (viewer === undefined || viewer === player) moves.push(...book.moves(table, player));
  }
  return moves;
}

/** A clean copy of a caller's action. Given an `actor`, it refuses anyone else's. */
export function readAction<T extends GameTypes>(
  book: Pick<Rulebook<T>, 'players' | 'readAction'>,
  value: unknown,
  actor?: Viewer<T>,
  cardReader: CardReader = readCard,
): T['action'] {
  const action = guarded('malformed-action', 'the action', () => {
    if (!isRecord(value)) reject('malformed-action', 'an action', 'an object', value);
    const player = readChoice('malformed-action', 'player', book.players, value.player);
    return book.readAction(value, player, cardReader);
  });
  if (actor !== undefined && actor !== action.player) {
    fail('wrong-player', `the ${actor} cannot act for the ${action.player}`);
  }
  return action;
}

export function refusal<T extends GameTypes, S extends Table<T>>(
  book: Rulebook<T, S>,
  table: S,
  action: T['action'],
): Refusal | null {
  return table.outcome ? { ...gameOver } : book.refusal(table, action);
}

/** Returns the action if it is legal at this table, and otherwise throws its refusal. */
export function checkLegal<T extends GameTypes, S extends Table<T>>(
  book: Rulebook<T, S>,
  table: S,
  action: T['action'],
): T['action'] {
  const refused = refusal(book, table, action);
  return refused ? fail(refused.code, refused.message) : action;
}

export function readPlayer<T extends GameTypes>(
  book: Pick<Rulebook<T>, 'players'>,
  value: unknown,
): T['player'] {
  return readChoice('unknown-player', 'player', book.players, value);
}

export function readViewer<T extends GameTypes>(
  book: Pick<Rulebook<T>, 'players'>,
  value: unknown,
): Viewer<T> {
  return readChoice('unknown-player', 'viewer', [...book.players, 'spectator'], value);
}
