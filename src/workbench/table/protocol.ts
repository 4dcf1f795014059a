// What the command and the page tell each other.
import type { GameTypes } from 'standard-deck-rules';
import type { BotChoice } from '../common/bots';
import type { GameChoice } from '../common/exports';

export const paths = {
  /** Gives the `Sitting`. */
  sitting: '/sitting.json',
  /** The author's file, as one module. */
  game: '/game.js',
  /** A stream of events, each the newest `edition`. */
  editions: '/editions',
  /** Takes a `Fault`, and gives it in words, with the author's file and line. */
  fault: '/fault',
} as const;

/** `--rule` and `--bots`, once they have been checked against the game. */
export interface CheckedFlags {
  readonly rules?: GameTypes['rules'];
  readonly bots?: BotChoice;
}

/** One run of the command. */
export interface Sitting extends CheckedFlags {
  readonly id: string;
  /** The `<game>` argument. */
  readonly typed?: string;
  /** The whole path of an author's file. */
  readonly file?: string;
  /** The flags as they were given, but for the port, as one text. */
  readonly flags: string;
  readonly pick: GameChoice;
  readonly seed?: string;
  /** For an author's file: it changes whenever the file's code does. */
  readonly edition?: string;
  /** Why this edition cannot be played. */
  readonly failure?: string;
}

/** An error as plain data. */
export interface Fault {
  readonly message: string;
  /** The stacks of the error and its causes, the first cause first. */
  readonly stack: string;
}
