import type { AnyCard } from '../cards/card';
import type { CardReader } from '../cards/checked';
import type { Random } from '../cards/random';
import type { Refusal } from '../input/rules-error';
import type { Schema } from '../input/schema';
import type { Fields } from '../input/untrusted';
import type { Opening } from './openings';
import type { Strategy } from './strategy';
import type { GameTypes, CardIn, GameView, Setup, Viewer } from './types';

/** A table is a state seen from the inside: all its fields, open to change in place. */
export interface BaseTable<T extends GameTypes> {
  readonly game: T['id'];
  readonly version: number;
  readonly rules: T['rules'];
  actionCount: number;
  outcome: T['outcome'] | null;
  /** The top card is last. */
  stack: CardIn<T>[];
  /** Whom the rules tell what happens. A table that has one never becomes a state. */
  witness?: Witness<T>;
}

/** Someone who watches an action. Only what `viewer` may see is ever put into `events`. */
export interface Witness<T extends GameTypes> {
  readonly viewer: Viewer<T>;
  readonly events: T['event'][];
  /** Called as a defined game scores a round, before it deals the next. */
  atRoundEnd?(): void;
}

/** The part of a view that the core fills in. */
export type CommonView<T extends GameTypes> = Omit<GameView<T>, 'hand'>;

/** Some cards, and the viewers who see them. */
export interface SeenCards {
  readonly cards: readonly AnyCard[];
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
 * guards around them, and gives the optional ones of `dealing`, `sight` and `storage` defaults that
 * suit 52 cards on a table that is stored as it is.
 */
export interface Rulebook<
  T extends GameTypes = GameTypes,
  S extends BaseTable<T> = BaseTable<T>,
  Stored extends BaseTable<T> = S,
> {
  readonly id: T['id'];
  readonly name: string;
  readonly players: readonly T['player'][];
  readonly defaultRules: T['rules'];
  /** Every `reason` that an outcome can have. */
  readonly endings: readonly T['outcome']['reason'][];
  /** Each player is in one. By default, each is in one of their own. */
  readonly teams?: readonly (readonly T['player'][])[];
  readonly aim?: 'win' | 'score';

  readonly dealing: Dealing<T, S>;
  readonly play: Play<T, S>;
  readonly sight: Sight<T, S, Stored>;
  readonly storage: Storage<T, S, Stored>;
  readonly words: Words<T, S>;

  /** The key for `forBuiltIn`. A defined game may share a built-in game's id, but never has this. */
  readonly builtIn?: T['id'];
  /** What a defined game was compiled from. Read it with `planOf`. */
  readonly plan?: object;
  /** The rulebook that a variant changes. Their tables are alike. */
  readonly original?: Rulebook<T, S, Stored>;
  /** A defined game's, if it has one. A built-in game's is looked up, to keep bundles small. */
  readonly strategy?: Strategy<T, S> | null;
}

/** A rulebook with its defaults filled in. */
export interface FullRulebook<
  T extends GameTypes = GameTypes,
  S extends BaseTable<T> = BaseTable<T>,
  Stored extends BaseTable<T> = S,
> extends Rulebook<T, S, Stored> {
  readonly dealing: Required<Dealing<T, S>>;
  readonly sight: Required<Sight<T, S, Stored>>;
  readonly storage: Required<Storage<T, S, Stored>>;
}

/** Asked after each simulated action, with how many moves were listed and rated, and whether by memory. */
export type Stop = (listed: number, rated: number, hasRecalled?: boolean) => boolean;

/** How a game begins. */
interface Dealing<T extends GameTypes, S> {
  readSetup?(options: unknown, readRules: (rules: unknown) => T['rules']): Setup<T>;
  /** A fair deck that is valid under these rules, or else the default ones. */
  shuffle?(random: Random, rules?: T['rules']): AnyCard[];
  /**
   * Throws `invalid-deck` if the game does not allow this order of the cards. A deal that can show
   * a card and hide it again tells the `witness`.
   */
  deal(setup: Setup<T>, witness?: Witness<T>): S;
}

/** How a game goes on. All but `isOut` are asked only while it is on. */
interface Play<T extends GameTypes, S> {
  activePlayers(table: S): T['player'][];
  /** An active player's legal moves: at least one. Their order must never change. */
  moves(table: S, player: T['player']): T['action'][];
  /** A defined game's: those of an active player's moves that stand for many. */
  openings?(table: S, player: T['player']): readonly Opening[];
  /** A variant's: a test of whether it keeps an action that the first game allows this player. */
  keeperAt?(table: S, player: T['player']): (action: T['action']) => boolean;
  refusal(table: S, action: T['action']): Refusal | null;
  /** Takes a legal action, in place. */
  apply(table: S, action: T['action']): void;
  /**
   * Plays to the end in place, each move a uniform pick from the first active player's `moves`.
   * Each game has its own loop, so that the JIT can inline that game's rules into it.
   */
  playOut(table: S, random: Random): T['outcome'];
  /** A defined game's: as `playOut`, or by its rules of thumb, and no further than `stop` allows. */
  playOn?(table: S, random: Random, policy: 'random' | 'heuristic', stop?: Stop): void;
  /** For forfeits. Without these, nobody is knocked out, and an absent player takes the first move. */
  isOut?(table: S, player: T['player']): boolean;
  absentMove?(table: S, player: T['player']): T['action'];
}

/** Who sees what, and the way back from a view to a table. */
interface Sight<T extends GameTypes, S, Stored> {
  /** Every card, by who sees it. */
  piles(state: Stored): SeenCards[];
  /**
   * Builds a view from what is allowed, by adding to `common`: a spread copy is several times as slow
   * to freeze. It shares nothing that `apply` changes.
   */
  view(table: S, common: CommonView<T>): T['view'];
  /** A table that gives this view. */
  sample(view: T['view'], random: Random): S;
  /** One fixed table among those that give a valid view. */
  standIn?(view: T['view']): S;
  /** The stand-in for a well-shaped view, or `invalid-state` if its fields do not agree. */
  openView?(view: T['view']): S;
  /** `table` is a stand-in for the actor's view, so nothing hidden can reach the result. */
  preview(table: S, action: T['action']): T['preview'];
}

/** How a table is kept as a state. */
interface Storage<T extends GameTypes, S, Stored> {
  /** The format of stored states. Raise it only together with `migrate`. */
  readonly version?: number;
  /** Called once. Schemas are built on demand so that a bundler can drop an unused game. */
  schemas(): Schemas<T, Stored>;
  /** A caller's state, in the current version if it has a known one. */
  migrate?(given: Fields): unknown;
  /** Throws `invalid-state` unless the fields of a well-shaped state agree. */
  checkTable(state: Stored): void;
  /** A private table for a state. */
  open?(state: Stored): S;
  /** A copy that `apply` can change without touching the original. */
  copy(table: S): S;
  /**
   * The state for a table, which may share its parts and so is not played on afterwards. The reducer
   * alone gives `before`, the table's last state: it copies the result, and does play on.
   */
  close?(table: S, before?: Stored): Stored;
}

/** How actions are read and named, and how a game is put into English. */
interface Words<T extends GameTypes, S> {
  /** Copies an action of `player` from a caller's fields, or throws `malformed-action`. */
  readAction(fields: Fields, player: T['player'], readCard: CardReader): T['action'];
  actionKey(action: T['action']): string;
  describeAction(table: S, action: T['action']): string;
  describeEvent(event: T['event']): string;
  describeOutcome(outcome: T['outcome']): string;
  /** For the words of forfeits, which the two above are never asked for. By default, "the jack" and no scores. */
  namePlayer?(player: T['player']): string;
  nameScores?(scores: Readonly<Record<string, number>>): string;
}
