import { type CardReader, readCard } from '../cards/checked';
import {
  fail,
  isRulesError,
  type Refusal,
  type RulesError,
  throwRefusal,
} from '../input/rules-error';
import { readOneOf } from '../input/schema';
import { type Fields, guarded, isRecord, reject } from '../input/untrusted';
import { refuse } from './details';
import type { Rulebook, BaseTable } from './rulebook';
import type { GameAction, GameTypes, Viewer } from './types';

// What may be done at a table: the part of the rules that all games share.

type Refereed<T extends GameTypes, S extends BaseTable<T>> = Pick<Rulebook<T, S>, 'play'>;

export function gameOver(): Refusal {
  return refuse('game-over', 'the game is over; no more actions can be taken', {});
}

export function activePlayers<T extends GameTypes, S extends BaseTable<T>>(
  book: Refereed<T, S>,
  table: S,
): T['player'][] {
  return table.outcome ? [] : book.play.activePlayers(table);
}

/** The moves of `viewer`, or of everyone. */
export function legalMoves<T extends GameTypes, S extends BaseTable<T>>(
  book: Refereed<T, S>,
  table: S,
  viewer?: Viewer<T>,
): T['action'][] {
  const players = activePlayers(book, table);
  if (viewer !== undefined) return players.includes(viewer) ? book.play.moves(table, viewer) : [];
  const moves: T['action'][] = [];
  for (const player of players) moves.push(...book.play.moves(table, player));
  return moves;
}

/** Whose action a caller's value claims to be. */
export function readActor<Player>(players: readonly Player[], value: unknown): Player {
  return guarded('malformed-action', 'the action', () => {
    if (!isRecord(value))
      reject('malformed-action', 'an action', 'object', value, { field: 'action' });
    return readOneOf(players, value.player, 'malformed-action', 'player');
  });
}

/** Given an `actor`, refuses anyone else's action. */
export function checkActor<Action extends GameAction>(action: Action, actor?: string): Action {
  return actor === undefined || actor === action.player
    ? action
    : fail('wrong-player', `this action is ${action.player}'s, and ${actor} cannot take it`, {
        player: action.player,
        viewer: actor,
      });
}

/** A clean copy of a caller's action. Given an `actor`, it refuses anyone else's. */
export function readAction<T extends GameTypes>(
  book: Pick<Rulebook<T>, 'players' | 'words'>,
  value: unknown,
  actor?: Viewer<T>,
  cardReader: CardReader = readCard,
): T['action'] {
  const player = readActor(book.players, value);
  const action = guarded('malformed-action', 'the action', () =>
    book.words.readAction(value as Fields, player, cardReader),
  );
  return checkActor(action, actor);
}

export function refusal<T extends GameTypes, S extends BaseTable<T>>(
  book: Refereed<T, S>,
  table: S,
  action: T['action'],
): Refusal | null {
  return table.outcome ? gameOver() : book.play.refusal(table, action);
}

/** Returns the action if it is legal at this table, and otherwise throws its refusal. */
export function checkLegal<T extends GameTypes, S extends BaseTable<T>>(
  book: Refereed<T, S>,
  table: S,
  action: T['action'],
): T['action'] {
  const refused = refusal(book, table, action);
  return refused ? throwRefusal(refused) : action;
}

export function readPlayer<T extends GameTypes>(
  book: Pick<Rulebook<T>, 'players'>,
  value: unknown,
): T['player'] {
  return readOneOf(book.players, value, 'unknown-player', 'player');
}

export function readViewer<T extends GameTypes>(
  book: Pick<Rulebook<T>, 'players'>,
  value: unknown,
): Viewer<T> {
  return readOneOf([...book.players, 'spectator'], value, 'unknown-player', 'viewer');
}

/** Takes a legal action, and gives what a viewer saw of it. */
export function watch<T extends GameTypes, S extends BaseTable<T>>(
  book: Refereed<T, S>,
  table: S,
  action: T['action'],
  viewer: Viewer<T>,
): T['event'][] {
  const events: T['event'][] = [];
  table.witness = { viewer, events };
  book.play.apply(table, action);
  return events;
}

/** Whether a reducer refused the action, and did not fail for a reason of its own. */
export function isRefusal(error: unknown): error is RulesError {
  return isRulesError(error) && !/^(invalid|unknown)-/.test(error.code);
}
