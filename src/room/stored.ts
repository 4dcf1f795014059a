import * as v from 'valibot';
import type { Level } from '../bots/bot-for';
import type { GameTypes } from '../core/types';
import type { Schema } from '../input/schema';
import { roomLimits } from './limits';
import type { Play } from './play';
import type { Room } from './types';

// Room format 1. Every later release must open it.

export interface Guest {
  readonly person: string;
  readonly name: string | null;
}

export interface Seat {
  person: string | null;
  name: string | null;
  level: Level | null;
  isHere: boolean;
  isAway: boolean;
  /** The revision of the seat's latest action or turn. An answer to an earlier one is late. */
  turnRevision: number;
  /** While the seat is to act, the time from which its clock runs. */
  turnBegan: number | null;
  undo: number | null;
  wantsRematch: boolean;
}

export interface StoredRoom extends Room {
  revision: number;
  readonly secret: string;
  readonly rules: GameTypes['rules'];
  readonly turnSeconds: number | null;
  readonly botSeconds: number;
  readonly onTimeout: 'stand-in' | 'forfeit';
  seats: Record<string, Seat>;
  spectators: readonly Guest[];
  /** The revision of the latest deal or undo, or `null` before the deal. */
  dealRevision: number | null;
  /** The revision at which requests for an undo were last dropped. One from before it is late. */
  undoRevision: number;
  /** Before the deal, the match to go on from, if there is one. */
  play: Play | null;
}

export const openSeat: Readonly<Seat> = {
  person: null,
  name: null,
  level: null,
  isHere: false,
  isAway: false,
  turnRevision: 0,
  turnBegan: null,
  undo: null,
  wantsRematch: false,
};

export function shortText(least: number, most: number): Schema<string> {
  return v.custom<string>(
    (value) => typeof value === 'string' && value.length >= least && value.length <= most,
    `text of ${least} to ${most} characters`,
  );
}

export function seconds(least: number): Schema<number> {
  return v.custom<number>(
    (value) => typeof value === 'number' && value >= least && value <= roomLimits.seconds,
    `a number from ${least} to ${roomLimits.seconds}`,
  );
}

export function secretText(): Schema<string> {
  return shortText(1, 1000);
}

export const shortestTurn = 0.001;
export const timeoutRules = ['stand-in', 'forfeit'] as const;
