import type { Pick } from '../common/exports';

/** The flags of every command that plays a game. */
export interface GameOptions extends Pick {
  /** Each is `name=value`. */
  readonly rule?: readonly string[];
  readonly seed?: string;
  readonly bots?: string;
}
