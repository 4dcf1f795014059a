import type { Sitting } from '../table/protocol';

/** What the online page is told of the command. Anyone may read it. */
export interface OnlineSitting extends Sitting {
  /** The time for a turn that the form starts with, or 0 for no limit. */
  readonly turnSeconds: number;
  /** Where other people reach the page, if the command knows better than the browser. */
  readonly origin?: string;
  /** Other processes that have the same rooms. */
  readonly peers: readonly string[];
}
