import type { GameChoice } from '../common/exports';
import { UsageError } from '../common/mistakes';

/** The flags of every command that plays a game. */
export interface GameOptions extends GameChoice {
  /** Each is `name=value`. */
  readonly rule?: readonly string[];
  readonly seed?: string;
  readonly bots?: string;
}

/** For a command that was given no game, and so offers them all. */
export function refuseFlagsForAGame(command: string, flags: GameOptions): void {
  const flag = (['rule', 'bots', 'players', 'export'] as const).find((name) => name in flags);
  if (flag) throw new UsageError(`--${flag} needs a game. Name one, as in: ${command} spades`);
}
