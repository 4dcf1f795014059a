import type { Card, Joker } from '../cards/card';
import type { Seed } from '../cards/random';

/**
 * A game at one moment, with every secret: keep it on the server, and send players a
 * {@link GameView}. It is plain JSON, safe to store. Its other fields are private, so read it
 * through {@link Game.view}.
 *
 * @category Playing
 */
export interface GameState<Id extends string = string> {
  /** The game's id. */
  readonly game: Id;
  /** The version of the stored format. */
  readonly version: number;
}

/**
 * What the actions of every game have.
 *
 * @category Playing
 */
export interface GameAction {
  /** The kind of action. */
  readonly type: string;
  /** Who takes it. */
  readonly player: string;
}

/**
 * What the events of every game have.
 *
 * @category Playing
 */
export interface GameEvent {
  /** The kind of event. Later releases may add kinds, so ignore one that you do not know. */
  readonly type: string;
}

/**
 * How a game ended.
 *
 * @category Playing
 */
export interface Outcome<Player extends string = string, Reason extends string = string> {
  /** Who won, in the order of {@link Game.players}. It may be nobody. */
  readonly winners: readonly Player[];
  /** Which of the game's endings it was. */
  readonly reason: Reason;
}

/**
 * A player's leaving a match.
 *
 * @category Matches
 */
export interface Forfeit<T extends GameTypes = GameTypes> {
  /** Who left. */
  readonly player: T['player'];
  /** Why. */
  readonly cause: 'resigned' | 'timed-out';
  /** How many actions had been taken by then. */
  readonly actionCount: number;
  /**
   * Marks a forfeit that takes only this player out of the running, and not their team. While all
   * forfeits are such, each player is a side.
   *
   * Release 0.2.0 knew no teams, and its matches must keep their results. So in a game with teams,
   * a forfeit gains this mark if its save is of format 2 with no `whenSaved`, or if its raw match's
   * state has no `memory`. The mark is saved. To forfeit for a team in a save without `whenSaved`,
   * write `"isAlone": false`.
   */
  readonly isAlone?: true;
}

/**
 * How a game ended, if forfeits ended it or changed who won it. See {@link forfeitMatch}.
 *
 * @category Matches
 */
export interface ForfeitOutcome<Player extends string = string> extends Outcome<Player, 'forfeit'> {
  /** Who left, in order. */
  readonly forfeits: readonly (Omit<Forfeit, 'player'> & { readonly player: Player })[];
  /** The final scores, if the game was played to its end and has any. */
  readonly scores?: Readonly<Record<Player, number>>;
}

/**
 * The event of a forfeit, in a {@link matchLog}.
 *
 * @category Matches
 */
export interface Forfeited<Player extends string = string> {
  /** The kind of event. */
  readonly type: 'forfeited';
  /** Who left. */
  readonly player: Player;
  /** Why. */
  readonly cause: Forfeit['cause'];
}

/**
 * What the views of every game have. `Held` is what a hand can hold.
 *
 * @category Playing
 */
export interface GameView<
  T extends GameTypes = GameTypes,
  Held extends Card | Joker = Card | Joker,
> {
  /** The game's id. */
  readonly game: T['id'];
  /** Whose view this is. */
  readonly viewer: Viewer<T>;
  /** The rules in force. */
  readonly rules: T['rules'];
  /** How the game ended, or `null` while it is on. */
  readonly outcome: T['outcome'] | null;
  /** Who may act now. */
  readonly activePlayers: readonly T['player'][];
  /** How many actions have been taken. */
  readonly actionCount: number;
  /** How many cards are left in the stack. */
  readonly stackSize: number;
  /** The viewer's own cards, in order of arrival. A spectator has none. */
  readonly hand: readonly Held[];
  /** The viewer's own legal moves. A spectator has none. */
  readonly legalMoves: readonly T['action'][];
  /** Who has left the match, in order. It is absent until someone does. */
  readonly forfeits?: ForfeitOutcome<T['player']>['forfeits'];
}

/**
 * The types of one game, in a bundle. Write `T['action']` or `T['state']` in code that serves any
 * {@link Game}.
 *
 * @category Playing
 */
export interface GameTypes {
  /** The game's id. */
  readonly id: string;
  /** A player's name. */
  readonly player: string;
  /** The house rules. */
  readonly rules: Readonly<Record<string, unknown>>;
  /** A state. */
  readonly state: GameState;
  /** An action. */
  readonly action: GameAction;
  /** A view, for any viewer. */
  readonly view: GameView;
  /** An event. */
  readonly event: GameEvent;
  /** A preview of an action. */
  readonly preview: object;
  /** An outcome. */
  readonly outcome: Outcome;
}

/** A card of one game. */
export type CardIn<T extends GameTypes> = Card | T['view']['hand'][number];

/**
 * Someone who looks at a game: a player, or `'spectator'`.
 *
 * @category Playing
 */
export type Viewer<T extends GameTypes = GameTypes> = T['player'] | 'spectator';

/**
 * A game's view for a known viewer: by default, for one of its players.
 *
 * @category Playing
 */
export type ViewFor<T extends GameTypes, V extends Viewer<T> = T['player']> = T['view'] & {
  /** Whose view this is. */
  readonly viewer: V;
};

/**
 * How to start a game. With neither `seed` nor `deck`, the deal comes from the platform's
 * cryptographic generator. An option set to `undefined` is absent.
 *
 * @category Playing
 */
export interface SetupOptions<T extends GameTypes = GameTypes> {
  /** Makes the deal repeatable. Whoever guesses the seed knows the deck. */
  readonly seed?: Seed | undefined;
  /** A stacked deck: all the game's cards, top card first. */
  readonly deck?: readonly CardIn<T>[] | undefined;
  /**
   * For a defined game only: the secret that its shuffles in play draw on. With neither `seed` nor
   * `deck` it is cryptographic. Otherwise it defaults to a function of the deck, which is guessable.
   */
  readonly shuffleKey?: string | undefined;
  /** To replay a reshuffled match: its `pastShuffles`, beside its `deck` and `shuffleKey`. */
  readonly pastShuffles?: object | undefined;
  /** Any part of the game's `defaultRules`. */
  readonly rules?:
    { readonly [Rule in keyof T['rules']]?: T['rules'][Rule] | undefined } | undefined;
}

/** The forfeits of any game. */
export type Forfeits = ForfeitOutcome['forfeits'];

/** The outcomes or events that a game's own rules give. */
export type Own<Told> = Exclude<Told, { readonly forfeits: unknown } | Forfeited>;

/** An outcome of any game, of which some give scores. */
export type ScoredOutcome = Outcome & { readonly scores?: Readonly<Record<string, number>> };

/** How the shuffles went that a game made before it got its present `shuffleKey`. */
export interface PastShuffles {
  /** The earlier keys, oldest first. Each serves the shuffles whose numbers are below `until`. */
  readonly keys: readonly { readonly key: string; readonly until: number }[];
  /** By a shuffle's number, the result that replaces its key's, top card first. */
  readonly orders: Readonly<Record<string, readonly (Card | Joker)[]>>;
}

/** What decides a defined game's shuffles. */
export interface Secrets {
  readonly shuffleKey?: string | undefined;
  readonly pastShuffles?: PastShuffles | undefined;
}

/** What decides a deal. */
export interface Setup<T extends GameTypes> extends Secrets {
  readonly deck: readonly CardIn<T>[];
  readonly rules: T['rules'];
}

/** Keeps an argument out of inference, as the `NoInfer` of TypeScript 5.4 and later does. */
export type NoInfer<Type> = [Type][Type extends unknown ? 0 : never];
