import type { CardReader } from '../../cards/checked';
import type { Random } from '../../cards/random';
import type { Refusal } from '../../input/rules-error';
import type { Game } from '../game';
import type { Internals } from '../internals';
import type { GameTypes, Setup, Viewer } from '../types';

/** A game in progress, which only its engine can read or change. */
export interface Position<T extends GameTypes> {
  readonly outcome: T['outcome'] | null;
}

/**
 * Plays any `Game` in place, for matches and bots. Members whose name starts with `read` or `admit`
 * take a caller's value; the rest trust their arguments.
 */
export interface Engine<T extends GameTypes = GameTypes, P extends Position<T> = Position<T>> {
  readonly game: Game<T>;
  /** Only a game that the library made has them. Its positions are then the tables of its rulebook. */
  readonly internals: Internals<T> | undefined;

  readRules(rules: unknown): T['rules'];
  readSetup(options: unknown): Setup<T>;
  /** Given an `actor`, it refuses anyone else's action. */
  readAction(value: unknown, actor?: Viewer<T>, cardReader?: CardReader): T['action'];
  admitState(value: unknown): T['state'];
  admitView(value: unknown): T['view'];
  rulesOf(state: T['state']): T['rules'];

  /** As `readSetup`, without reading the same rules again for each game of a run. */
  seededSetup(seed: string, rules: T['rules']): Setup<T>;
  deal(setup: Setup<T>): P;
  open(state: unknown): P;
  sample(view: T['view'], random: Random): P;
  copy(position: P): P;
  /** The position as a state. It must not be played on afterwards. */
  close(position: P): T['state'];

  activePlayers(position: P): readonly T['player'][];
  moves(position: P, player: T['player']): readonly T['action'][];
  view(position: P, viewer: Viewer<T>): T['view'];
  /** Takes a well-formed action if it is legal, and otherwise says why not. */
  attempt(position: P, action: T['action']): Refusal | null;
  apply(position: P, action: T['action']): void;
  /** As `apply`, giving what a viewer saw. The position can then only be watched further. */
  watch(position: P, action: T['action'], viewer: Viewer<T>): readonly T['event'][];
  /** Whether a player has been knocked out, and what an absent one does. */
  isOut(position: P, player: T['player']): boolean;
  absentMove(position: P, player: T['player']): T['action'];
  /** Plays to the end with uniformly random moves. */
  playOut(position: P, random: Random): T['outcome'];
}
