import type { GameOptions } from '../command/options';

export interface PlaytestFlags extends GameOptions {
  readonly games?: number;
  readonly compare?: string;
  readonly skill?: boolean;
  readonly replay?: string;
  readonly seats?: string;
  readonly out?: string;
  readonly threads?: number;
  readonly json?: boolean;
}
