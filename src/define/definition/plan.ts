import type { AnyCard } from '../../cards/card';
import type { Misuse } from '../../core/misuse';
import type { PastRules } from '../../core/past-rules';
import type { GameAction, GameEvent, ScoredOutcome } from '../../core/types';
import { fail } from '../../input/rules-error';
import type { Schema } from '../../input/schema';
import type { Fields } from '../../input/untrusted';
import type { Pack } from './pack';
import type { Role } from './types/definition';
import type { Field } from './types/layout';

/** An action or a move, of whatever fields. */
export type AnyMove = { readonly type: string } & Fields;
export type AnyAction = AnyMove & GameAction;

/** The table as an author's functions get it, without the types that they see. */
export interface AnyTable extends Piles<AnyCard> {
  readonly rules: Fields;
  data: unknown;
  readonly totals: Scores;
  roundsPlayed: number;
  actionCount: number;
  move(cards: unknown, to: unknown, from?: unknown): void;
  draw(to: unknown, count?: number, from?: unknown): void;
  shuffle(pile: unknown): void;
  gather(): void;
  reveal(cards: unknown, to?: unknown, from?: unknown): void;
  lacks(pile: unknown, cards: unknown): void;
  known(pile: unknown): unknown;
  announce(event: unknown): void;
  score(scores: unknown): void;
  endRound(scores: unknown): void;
  end(outcome: unknown): void;
}

export type Scores = Readonly<Record<string, number>>;

/** Under each name, one thing, or a row of them. */
export type Named<Each> = Readonly<Record<string, Each | readonly Each[]>>;

/** Piles in the shape that tables, states and views share. */
export interface Piles<Item> {
  readonly stack: readonly Item[];
  readonly piles: Named<readonly Item[]>;
  readonly players: Readonly<Record<string, Named<readonly Item[]>>>;
}

/** A `Place`, without the types that an author sees. */
export interface AnyPlace {
  readonly pile: string;
  readonly player: string | null;
  /** Its place in a row. */
  readonly index?: number;
}

/** One pile. */
export interface PileSpec extends AnyPlace {
  readonly seenBy: readonly string[];
}

export type FieldList = readonly (readonly [name: string, kind: Field])[];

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
  likelihood?(table: AnyTable, player: string): unknown;
  rateTable?(table: AnyTable): unknown;
  describeEvent?(event: GameEvent): unknown;
  describeOutcome?(outcome: ScoredOutcome): unknown;
  facts?(table: AnyTable, viewer: string): unknown;
  playerFacts?(table: AnyTable, player: string): unknown;
  handOrder?(table: AnyTable, card: AnyCard): unknown;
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
  readonly ruleChoices: Readonly<Record<string, readonly (boolean | number | string)[]>>;
  readonly pastRules: PastRules;
  /** Each player is in one. In a game without teams, each is in one of their own. */
  readonly teams: readonly (readonly string[])[];
  readonly aim: 'win' | 'score';
  /** 0 for each player. */
  readonly noTotals: Scores;
  readonly goal: (rules: Fields) => string | null;
  readonly shortRules: (rules: Fields) => readonly string[];
  /** Only those that the author gave. */
  readonly labels: Readonly<
    Record<'piles' | 'players' | 'rules', Readonly<Record<string, string>>>
  >;
  /** By the names of piles. Only those that the author gave. */
  readonly roles: Readonly<Record<string, Role | undefined>>;
  readonly scoresShownAs: 'points' | 'penalties';
  /** Every pile: the stack, the shared piles, then each player's. */
  readonly allPiles: readonly PileSpec[];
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
  internals: { readonly book: { readonly plan?: object } } | undefined,
): Plan | undefined {
  return internals?.book.plan as Plan | undefined;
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

export function teamOf({ teams }: Plan, player: string): readonly string[] {
  return teams.find((team) => team.includes(player)) as readonly string[];
}

export function placeOf({ pile, player, index }: PileSpec): AnyPlace {
  return index === undefined ? { pile, player } : { pile, player, index };
}

export function isPlace(spec: PileSpec, { pile, player, index }: AnyPlace): boolean {
  return spec.pile === pile && spec.player === player && spec.index === index;
}

export function pileAt<Item>(
  shaped: Piles<Item>,
  { pile, player, index }: PileSpec,
): readonly Item[] {
  if (player === null && pile === 'stack') return shaped.stack;
  const named = (player === null ? shaped.piles : shaped.players[player])?.[pile];
  return (index === undefined ? named : named?.[index]) as readonly Item[];
}

/** Gives `make(spec, number)` of every pile the shape that they have on the table. */
export function arrange<Made>(
  { allPiles }: Plan,
  make: (spec: PileSpec, number: number) => Made,
): { stack: Made; piles: Named<Made>; players: Record<string, Named<Made>> } {
  const piles: Record<string, Made | Made[]> = {};
  const players: Record<string, typeof piles> = {};
  for (let number = 1; number < allPiles.length; number++) {
    const spec = allPiles[number] as PileSpec;
    const named = spec.player === null ? piles : (players[spec.player] ??= {});
    if (spec.index === undefined) named[spec.pile] = make(spec, number);
    else ((named[spec.pile] ??= []) as Made[]).push(make(spec, number));
  }
  return { stack: make(allPiles[0] as PileSpec, 0), piles, players };
}
