import type { Card } from '../cards/card';
import type { CardReader } from '../cards/checked';
import type { Random } from '../cards/random';
import type { Refusal } from '../input/rules-error';
import type { Schema } from '../input/schema';
import type { Fields } from '../input/untrusted';
import type { Strategy } from './strategy';
import type { GameTypes, GameView, Setup, Viewer } from './types';

/** A table is a state seen from the inside: all its fields, open to change in place. */
export interface Table<T extends GameTypes> {
  readonly game: T['id'];
  readonly version: number;
  readonly rules: T['rules'];
  actionCount: number;
  outcome: T['outcome'] | null;
  /** The top card is last. */
  stack: Card[];
  /** Whom the rules tell what happens. A table that has one never becomes a state. */
  witness?: Witness<T>;
}

/** Someone who watches an action. Only what `viewer` may see is ever put into `events`. */
export interface Witness<T extends GameTypes> {
  readonly viewer: Viewer<T>;
  readonly events: T['event'][];
}

/** The part of a view that the core fills in. */
export type CommonView<T extends GameTypes> = Omit<GameView<T>, 'hand'>;

/** Some cards, and the viewers who see them. */
export interface SeenCards {
  readonly cards: readonly Card[];
  readonly seenBy: readonly string[];
}

export interface Schemas<T extends GameTypes, Stored> {
  readonly rules: Schema<T['rules']>;
  readonly table: Schema<Stored>;
  /** The fields that `sample` reads. */
  readonly view: Schema<object>;
  /** Only the outcomes that the game can produce. */
  readonly outcome: Schema<T['outcome']>;
  /** Likewise, an event, or else `invalid-options`. */
  readEvent(value: unknown): object;
}

/**
 * A game's rules, each written once, on a table `S` that is stored as `Stored`. These functions
 * trust their arguments, unless their name starts with `read` or `check`. `createGame` puts the
 * guards around them, and fills in the {@link Defaults}.
 */
export interface Rulebook<
  T extends GameTypes = GameTypes,
  S extends Table<T> = Table<T>,
  Stored extends Table<T> = S,
> extends Partial<Defaults<T, S, Stored>> {
  readonly id: T['id'];
  readonly name: string;
  readonly players: readonly T['player'][];
  readonly defaultRules: T['rules'];
  /** Every `reason` that an outcome can have. */
  readonly endings: readonly T['outcome']['reason'][];
  /** The key for `forBuiltIn`. A defined game may share a built-in game's id, but never has this. */
  readonly builtIn?: T['id'];
  /** A defined game's, if it has one. A built-in game's is looked up, to keep bundles small. */
  readonly strategy?: Strategy<T, S> | null;
  /** What a defined game was compiled from. Read it with `planOf`. */
  readonly plan?: object;

  /** Called once. Schemas are built on demand so that a bundler can drop an unused game. */
  schemas(): Schemas<T, Stored>;
  /** Throws `invalid-state` unless the fields of a well-shaped state agree. */
  checkTable(state: Stored): void;
  /** Copies an action of `player` from a caller's fields, or throws `malformed-action`. */
  readAction(fields: Fields, player: T['player'], readCard: CardReader): T['action'];

  /**
   * Throws `invalid-deck` if the game does not allow this order of the cards. A deal that can show
   * a card and hide it again tells the `witness`.
   */
  deal(setup: Setup<T>, witness?: Witness<T>): S;
  /** A copy that `apply` can change without touching the original. */
  copy(table: S): S;
  /** Every card, by who sees it. */
  piles(state: Stored): SeenCards[];

  // The next five are asked only while the game is on.
  activePlayers(table: S): T['player'][];
  /** An active player's legal moves: at least one. Their order must never change. */
  moves(table: S, player: T['player']): T['action'][];
  refusal(table: S, action: T['action']): Refusal | null;
  /** Takes a legal action, in place. */
  apply(table: S, action: T['action']): void;
  /**
   * Plays to the end in place, each move a uniform pick from the first active player's `moves`.
   * Each game has its own loop, so that the JIT can inline that game's rules into it.
   */
  playOut(table: S, random: Random): T['outcome'];
  /** For forfeits. Without these, nobody is knocked out, and an absent player takes the first move. */
  isOut?(table: S, player: T['player']): boolean;
  absentMove?(table: S, player: T['player']): T['action'];

  /**
   * Builds a view from what is allowed, by adding to `common`: a spread copy is several times as slow
   * to freeze. It shares nothing that `apply` changes.
   */
  view(table: S, common: CommonView<T>): T['view'];
  /** A table that gives this view. */
  sample(view: T['view'], random: Random): S;
  /** `table` is a stand-in for the actor's view, so nothing hidden can reach the result. */
  preview(table: S, action: T['action']): T['preview'];

  actionKey(action: T['action']): string;
  describeAction(table: S, action: T['action']): string;
  describeEvent(event: T['event']): string;
  describeOutcome(outcome: T['outcome']): string;
}

/** What a rulebook may leave out. The defaults suit 52 cards on a table that is stored as it is. */
export interface Defaults<T extends GameTypes, S extends Table<T>, Stored extends Table<T>> {
  /** The format of stored states. Raise it only together with `migrate`. */
  readonly version: number;
  /** A caller's state, in the current version if it has a known one. */
  migrate(given: Fields): unknown;
  readSetup(options: unknown, readRules: (rules: unknown) => T['rules']): Setup<T>;
  /** A fair deck that is valid under these rules, or else the default ones. */
  shuffle(random: Random, rules?: T['rules']): Card[];
  /** A private table for a state, and the state for a table that is not played on afterwards. */
  open(state: Stored): S;
  close(table: S): Stored;
  /** One fixed table among those that give a valid view. */
  standIn(view: T['view']): S;
  /** The stand-in for a well-shaped view, or `invalid-state` if its fields do not agree. */
  openView(view: T['view']): S;
}

/** A rulebook with nothing left out. */
export type Book<
  T extends GameTypes = GameTypes,
  S extends Table<T> = Table<T>,
  Stored extends Table<T> = S,
> = Rulebook<T, S, Stored> & Defaults<T, S, Stored>;
