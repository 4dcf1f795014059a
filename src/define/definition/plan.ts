import type { Card } from '../../cards/card';
import type { Misuse } from '../../core/misuse';
import type { GameAction, GameEvent, ScoredOutcome } from '../../core/types';
import { fail } from '../../input/rules-error';
import type { Schema } from '../../input/schema';
import type { Fields } from '../../input/untrusted';
import type { Pack } from './pack';
import type { Field } from './types/layout';

/** An action or a move, of whatever fields. */
export type AnyMove = { readonly type: string } & Fields;
export type AnyAction = AnyMove & GameAction;

/** The table as an author's functions get it, without the types that they see. */
export interface AnyTable extends Piles<Card> {
  readonly rules: Fields;
  data: unknown;
  move(cards: unknown, to: unknown): void;
  draw(to: unknown, count?: number, from?: unknown): void;
  shuffle(pile: unknown): void;
  reveal(cards: unknown, to?: unknown): void;
  lacks(pile: unknown, cards: unknown): void;
  known(pile: unknown): unknown;
  announce(event: unknown): void;
  end(outcome: unknown): void;
}

/** Piles in the shape that tables, states and views share. */
export interface Piles<Item> {
  readonly stack: readonly Item[];
  readonly piles: Readonly<Record<string, readonly Item[]>>;
  readonly players: Readonly<Record<string, Readonly<Record<string, readonly Item[]>>>>;
}

/** A `Place`, without the types that an author sees. */
export interface AnyPlace {
  readonly pile: string;
  readonly player: string | null;
}

/** One pile. */
export interface Spot extends AnyPlace {
  readonly seenBy: readonly string[];
}

export type FieldList = readonly (readonly [name: string, kind: Field | 'number'])[];

/** The fields of each type of action, or of announcement. */
export type Kinds = ReadonlyMap<string, FieldList>;

/** An author's functions. What they return is checked where it is used. */
interface Authored {
  deal(table: AnyTable): unknown;
  activePlayers(table: AnyTable): unknown;
  moves(table: AnyTable, player: string): unknown;
  apply(table: AnyTable, ...actions: AnyAction[]): unknown;
  isPossible?(table: AnyTable): unknown;
  isOut?(table: AnyTable, player: string): unknown;
  absentMove?(table: AnyTable, player: string): unknown;
  explainRefusal?(table: AnyTable, action: AnyAction): unknown;
  describeAction?(table: AnyTable, action: AnyAction): unknown;
  preview?(table: AnyTable, action: AnyAction): unknown;
  rateMove?(table: AnyTable, action: AnyAction): unknown;
  describeEvent?(event: GameEvent): unknown;
  describeOutcome?(outcome: ScoredOutcome): unknown;
  migrate?(state: unknown): unknown;
}

/** A definition, checked, copied and given its defaults. */
export interface Plan {
  readonly id: string;
  readonly name: string;
  readonly players: readonly string[];
  /** The players, then `'spectator'`. */
  readonly viewers: readonly string[];
  readonly pack: Pack;
  readonly rules: Fields;
  /** Every pile: the stack, the shared piles, then each player's. */
  readonly spots: readonly Spot[];
  /** For each player, which of those is their hand. */
  readonly hands: readonly number[];
  readonly actions: Kinds;
  /** The first type of action whose one field is `card`: the commonest kind, which has a quick path. */
  readonly cardAction: string | undefined;
  readonly announcements: Kinds | undefined;
  readonly endings: readonly string[];
  /** An outcome, with its winners in any order. */
  readonly outcome: Schema<ScoredOutcome>;
  readonly data: unknown;
  readonly longestGame: number;
  readonly version: number;
  readonly author: Authored;
}

/** The plan of the library's game beneath a game, if that is a defined one. */
export function planOf(
  origin: { readonly book: { readonly plan?: object } } | undefined,
): Plan | undefined {
  return origin?.book.plan as Plan | undefined;
}

/** Blames the author, in a way that no caller can take for a player's mistake. */
export function misuse(message: string, problem?: Misuse): never {
  return fail('invalid-definition', message, problem && { problem });
}

/** A player's place among the players, or -1. It is quicker than `indexOf`, and is asked at every move. */
export function seatOf({ players }: Plan, player: unknown): number {
  let seat = players.length - 1;
  while (seat >= 0 && players[seat] !== player) seat--;
  return seat;
}

export function placeOf({ pile, player }: Spot): AnyPlace {
  return { pile, player };
}

export function pileAt<Item>(shaped: Piles<Item>, { pile, player }: Spot): readonly Item[] {
  if (player !== null) return shaped.players[player]?.[pile] as readonly Item[];
  return pile === 'stack' ? shaped.stack : (shaped.piles[pile] as readonly Item[]);
}

/** Gives `make(spot, index)` of every pile the shape that they have on the table. */
export function arrange<Made>(
  { spots }: Plan,
  make: (spot: Spot, index: number) => Made,
): { stack: Made; piles: Record<string, Made>; players: Record<string, Record<string, Made>> } {
  const piles: Record<string, Made> = {};
  const players: Record<string, Record<string, Made>> = {};
  for (let index = 1; index < spots.length; index++) {
    const spot = spots[index] as Spot;
    (spot.player === null ? piles : (players[spot.player] ??= {}))[spot.pile] = make(spot, index);
  }
  return { stack: make(spots[0] as Spot, 0), piles, players };
}
