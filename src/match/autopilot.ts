import { shuffled } from '../cards/deck';
import { createRandom } from '../cards/random';
import type { Engine, Position } from '../core/engine/engine';
import { isMisuse } from '../core/misuse';
import type { GameTypes } from '../core/types';
import { fail } from '../input/rules-error';
import { hasLeft, isOver } from './absence';
import type { Forfeit } from './types';

// The moves that a match makes for the seats of players who have left.

/** The absent seat that is to move, if one is. */
type Due<T extends GameTypes> = (position: Position<T>) => T['player'] | undefined;

/** After this many of their usual moves in a row, the absent seats are taken to be going round. */
const patience = 1000;
/** How many other moves may then be tried, in wanders of at most `patience` steps. */
const mostTries = 100_000;

/** The moves that the absent seats take from a position, until it is none's turn. It takes none of them. */
export function movesForAbsent<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  forfeits: readonly Forfeit<T>[],
): T['action'][] {
  const due: Due<T> = (at) =>
    isOver(engine, at, forfeits)
      ? undefined
      : engine.activePlayers(at).find((player) => hasLeft(forfeits, player));
  const first = forfeits.length > 0 ? due(position) : undefined;
  if (first === undefined) return [];
  return (
    usualWay(engine, position, due, patience) ??
    otherWay(engine, position, due) ??
    usualWay(engine, position, due, mostTries) ??
    fail(
      'invalid-definition',
      `${first} has left, and no moves were found that end their turn; give the game an absentMove that does`,
    )
  );
}

/** Takes those moves, and gives them. */
export function playForAbsent<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  forfeits: readonly Forfeit<T>[],
): T['action'][] {
  const actions = movesForAbsent(engine, position, forfeits);
  for (const action of actions) engine.apply(position, action);
  return actions;
}

/** The game's own moves for absent seats, if at most `most` of them pass the turn on. */
function usualWay<T extends GameTypes>(
  engine: Engine<T>,
  start: Position<T>,
  due: Due<T>,
  most: number,
): T['action'][] | undefined {
  const position = engine.copy(start);
  const actions: T['action'][] = [];
  for (let player = due(position); player !== undefined; player = due(position)) {
    const action = engine.absentMove(position, player);
    if (actions.push(action) > most || !take(engine, position, action)) return undefined;
  }
  return actions;
}

/** Wanders, the same way each time, until one move passes the turn on: if it can, without ending the game. */
function otherWay<T extends GameTypes>(
  engine: Engine<T>,
  start: Position<T>,
  due: Due<T>,
): T['action'][] | undefined {
  const random = createRandom('absent');
  let position = start;
  let actions: T['action'][] = [];
  for (let tries = 0; tries < mostTries;) {
    const moves = engine.moves(position, due(position) as T['player']);
    tries += moves.length;
    const steps = moves.flatMap((action) => {
      const next = engine.copy(position);
      return take(engine, next, action) ? { action, next } : [];
    });
    const exits = steps.filter(({ next }) => due(next) === undefined);
    const exit = exits.find(({ next }) => !next.outcome) ?? exits[0];
    if (exit) return [...actions, exit.action];
    const [step] = shuffled(steps, random);
    if (step && actions.push(step.action) < patience) position = step.next;
    else [position, actions] = [start, []];
  }
  return undefined;
}

/** Takes a legal action, and says whether the game is still within its longest. */
function take<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  action: T['action'],
): boolean {
  try {
    engine.apply(position, action);
    return true;
  } catch (error) {
    if (isMisuse(error, 'endless')) return false;
    throw error;
  }
}
