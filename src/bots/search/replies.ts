import type { Engine, Position } from '../../core/engine/engine';
import { teamOf } from '../../core/engine/teams';
import type { GameTypes } from '../../core/types';
import { addValue, type Moments, noMoments } from '../statistics';
import { type Entrant, gamesOfProof, type Race } from './race';

// A move can lead only because the rules of thumb answer it badly, as a wild bid does if they never
// double. So a departure from them is also played against each plain reply that the next rival has.
// The rival makes that reply in every world, and so gains nothing from seeing the hidden cards.

/** The moves with no fields, such as to double or to call, among which a rival of `player` must now choose. */
export function plainReplies<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  player: T['player'],
): T['action'][] {
  const [next, another] = position.outcome ? [] : engine.activePlayers(position);
  if (next === undefined || another !== undefined || teamOf(engine, player).includes(next))
    return [];
  const moves = engine.moves(position, next);
  return moves.length > 1 ? moves.filter((move) => Object.keys(move).length === 2) : [];
}

export interface Examiner {
  /** Whether the leader is a departure that has yet to face a reply. */
  isDue(): boolean;
  /** Plays one game of it. */
  examine(): void;
}

export interface Examinable<Each> {
  /** The types of the plain replies to a move. */
  repliesTo(entrant: Each): string[];
  /** What a move is worth in one of its worlds, against a reply. */
  meritAgainst(entrant: Each, reply: string, world: number): number;
  /** Takes a move out of the race, with any that are like it. */
  refute(entrant: Each): void;
}

interface Case {
  readonly reply: string;
  /** The move's merits against the reply, less its usual ones, and less the favourite's. */
  readonly harms: Moments;
  readonly leads: Moments;
}

/** A reply that does no harm is given up after this many games. */
const fewestGames = 8;
/** How many standard errors of harm show that the rules of thumb answer badly. */
const proof = 1.5;

export function createExaminer<Each extends Entrant>(
  race: Race<Each>,
  favourite: Each,
  game: Examinable<Each>,
): Examiner {
  const cases = new Map<Each, Case[]>();

  function openCases(): Case[] {
    const leader = race.leader();
    if (leader.isFavourite || favourite.merits.length < gamesOfProof) return [];
    const open =
      cases.get(leader) ??
      game.repliesTo(leader).map((reply) => ({ reply, harms: noMoments(), leads: noMoments() }));
    cases.set(leader, open);
    return open;
  }

  return {
    isDue: () => openCases().length > 0,
    examine() {
      const [leader, open] = [race.leader(), openCases()];
      const { reply, harms, leads } = open[0] as Case;
      const world = harms.count;
      const merit = game.meritAgainst(leader, reply, world);
      addValue(harms, merit - (leader.merits[world] as number));
      addValue(leads, merit - (favourite.merits[world] as number));
      const { count, mean, scatter } = harms;
      if (count < (mean < 0 ? gamesOfProof : fewestGames)) return;
      open.shift();
      const error = Math.sqrt(scatter / (count - 1) / count);
      if (mean + proof * error < 0 && leads.mean < 0) game.refute(leader);
    },
  };
}
