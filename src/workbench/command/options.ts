import type { GameChoice } from '../common/exports';

/** The flags of every command that plays a game. */
export interface GameOptions extends GameChoice {
  /** Each is `name=value`. */
  readonly rule?: readonly string[];
  readonly seed?: string;
  readonly bots?: string;
}
