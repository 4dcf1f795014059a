import type { GameTypes } from '../types';
import type { Engine } from './engine';

/** The sides of a game: its teams, or else each player alone. A changed game keeps its original's. */
export function teamsOf<T extends GameTypes>(engine: Engine<T>): (readonly T['player'][])[] {
  const { players } = engine.game;
  return players
    .map((player) => teamOf(engine, player))
    .filter(([first], at) => first === players[at]);
}

/** A player and their partners, in the order of the players. */
export function teamOf<T extends GameTypes>(
  { game, internals }: Engine<T>,
  player: T['player'],
): readonly T['player'][] {
  const team = internals?.book.teams?.find((each) => each.includes(player)) ?? [player];
  return game.players.filter((each) => team.includes(each));
}
