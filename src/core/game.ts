import type { Random } from '../cards/random';
import type { Refusal } from '../input/rules-error';
import type { GameTypes, CardIn, SetupOptions, Viewer, ViewFor } from './types';

// The members are methods, not function properties, so that either game is also a plain `Game`.

/**
 * The rules of one game, as pure functions. No member uses `this`, and none changes or freezes its
 * arguments. Any argument may be an immer draft.
 *
 * A state or view that did not come straight from the library, say one read from JSON, is
 * validated on every call. Pass a stored state through {@link Game.parseState} to pay for that once.
 *
 * @example
 * ```ts
 * import { type Game, games } from 'standard-deck-rules';
 *
 * function playFirstMoves(game: Game): string {
 *   let state = game.setup({ seed: 42 });
 *   for (;;) {
 *     const outcome = game.outcome(state);
 *     if (outcome) return game.describeOutcome(outcome);
 *     state = game.reducer(state, game.legalMoves(state)[0]!);
 *   }
 * }
 *
 * console.log(games.map(playFirstMoves));
 * ```
 * @category Playing
 */
export interface Game<T extends GameTypes = GameTypes> {
  /** The name to store or send: see {@link getGame}. */
  readonly id: T['id'];
  /** The name to show. */
  readonly name: string;
  /** The players' names. */
  readonly players: readonly T['player'][];
  /** The rules as published, with every house rule off. */
  readonly defaultRules: T['rules'];

  /**
   * Deals a new game. For real play, give neither a seed nor a deck: that deal comes from the
   * platform's cryptographic generator, and cannot be guessed.
   *
   * @example
   * ```ts
   * import { crisisIn4D } from 'standard-deck-rules';
   *
   * const state = crisisIn4D.setup({ rules: { daysPass: true } });
   * console.log(crisisIn4D.activePlayers(state)); // ['jack']
   * ```
   * @throws {@link RulesError} `invalid-options` for a bad seed or rule, an unknown option, or both
   * a seed and a deck; `invalid-deck` for a bad deck.
   */
  setup(this: void, options?: SetupOptions<T>): T['state'];

  /**
   * A fair deck that is valid for this game, top card first. `setup({ seed })` deals
   * `shuffle(createRandom(seed))`.
   *
   * @throws {@link RulesError} `invalid-options` if `random` does not give numbers in [0, 1).
   */
  shuffle(this: void, random: Random): readonly CardIn<T>[];

  /**
   * The state after an action. It is deeply frozen, and shares what did not change with a deeply
   * frozen input.
   *
   * @example
   * ```ts
   * import { spaceStationEscape as game } from 'standard-deck-rules';
   *
   * const before = game.setup();
   * const after = game.reducer(before, { type: 'commit', player: 'agent', round: 1, own: [], against: [] });
   * console.log(game.activePlayers(after)); // ['scientist']
   * ```
   * @throws {@link RulesError} with the code of whatever {@link Game.whyIllegal} refuses, or
   * `invalid-state`.
   */
  reducer(this: void, state: T['state'], action: T['action']): T['state'];

  /**
   * Every legal action of a player, or of all active players, each once. The list is empty for a
   * waiting player and after the end. Its order is the same in every release.
   *
   * The list of all players' moves shows their cards. To get it, leave `player` out: an `undefined`
   * one is refused, since it is what a request with no seat gives.
   *
   * @example
   * ```ts
   * import { crisisIn4D as game } from 'standard-deck-rules';
   *
   * const state = game.setup({ seed: 42 });
   * console.log(game.legalMoves(state, 'jack').map(game.actionKey));
   * ```
   * @throws {@link RulesError} `invalid-state` or `unknown-player`.
   */
  legalMoves(this: void, state: T['state'], player?: T['player']): readonly T['action'][];

  /**
   * Why an action would be refused, or `null` if it is legal. A player's view gives the same answer
   * for their own actions as the state does, so a client can explain a disabled card.
   *
   * @example
   * ```ts
   * import { crisisIn4D as game } from 'standard-deck-rules';
   *
   * const view = game.view(game.setup(), 'jack');
   * console.log(game.whyIllegal(view, { type: 'pass', player: 'jack' })?.code); // 'cannot-pass'
   * ```
   * @throws {@link RulesError} `invalid-state` for a bad state or view. No action makes it throw.
   */
  whyIllegal(this: void, stateOrView: T['state'] | T['view'], action: unknown): Refusal | null;

  /**
   * A clean, typed copy of an untrusted action, for a server to pass to {@link Game.reducer}. It
   * looks at no state, so its errors are safe to send back.
   *
   * @param value - What the client sent, already parsed from JSON.
   * @param player - The seat that you have authenticated, never one that the client names.
   * @example
   * ```ts
   * import { crisisIn4D as game } from 'standard-deck-rules';
   *
   * const sent: unknown = JSON.parse('{"type":"play","player":"queen","card":"7H","extra":1}');
   * console.log(game.parseAction(sent, 'queen')); // { type: 'play', player: 'queen', card: '7H' }
   * ```
   * @throws {@link RulesError} `malformed-action`; `wrong-player` for another player's action;
   * `unknown-player` if `player` is no player.
   */
  parseAction(this: void, value: unknown, player: T['player']): T['action'];

  /**
   * Who may act now: nobody after the end, and otherwise at least one player.
   *
   * @throws {@link RulesError} `invalid-state`.
   */
  activePlayers(this: void, state: T['state']): readonly T['player'][];

  /**
   * How the game ended, or `null` while it is on.
   *
   * @throws {@link RulesError} `invalid-state`.
   */
  outcome(this: void, state: T['state']): T['outcome'] | null;

  /**
   * What a player or a spectator may know, and nothing more. It is deeply frozen, and safe to send
   * to that viewer.
   *
   * @example
   * ```ts
   * import { crisisIn4D as game } from 'standard-deck-rules';
   *
   * const view = game.view(game.setup(), 'queen');
   * console.log(view.hand, view.players[view.viewer].day, view.players.king.handSize);
   * ```
   * @throws {@link RulesError} `invalid-state` or `unknown-player`.
   */
  view<V extends Viewer<T>>(this: void, state: T['state'], viewer: V): ViewFor<T, V>;

  /**
   * What an action makes happen, in order, as a viewer sees it. Safe to send to that viewer.
   *
   * @param state - The state before the action.
   * @example
   * ```ts
   * import { crisisIn4D as game } from 'standard-deck-rules';
   *
   * const state = game.setup({ seed: 42 });
   * const [move] = game.legalMoves(state);
   * if (move) console.log(game.events(state, move, 'spectator').map(game.describeEvent));
   * ```
   * @throws {@link RulesError} as {@link Game.reducer} does, or `unknown-player`.
   */
  events(
    this: void,
    state: T['state'],
    action: T['action'],
    viewer: Viewer<T>,
  ): readonly T['event'][];

  /**
   * What a viewer can foresee of their own legal action, so that no interface has to work out a
   * rule again.
   *
   * @example
   * ```ts
   * import { spaceStationEscape as game } from 'standard-deck-rules';
   *
   * const view = game.view(game.setup(), 'agent');
   * console.log(view.legalMoves.filter((move) => game.preview(view, move).passes));
   * ```
   * @throws {@link RulesError} as {@link Game.reducer} does, or `wrong-player` for an action that
   * is not the viewer's.
   */
  preview(this: void, view: T['view'], action: T['action']): T['preview'];

  /**
   * A state that gives this view, with the cards that the viewer cannot see placed uniformly at
   * random. Another player's pending commitment is then drawn uniformly from their legal ones.
   *
   * @example
   * ```ts
   * import { crisisIn4D as game } from 'standard-deck-rules';
   *
   * const guess = game.sample(game.view(game.setup(), 'jack'), Math.random);
   * console.log('The queen might hold', game.view(guess, 'queen').hand);
   * ```
   * @throws {@link RulesError} `game-over` after the end; `invalid-state` for a bad view;
   * `invalid-options` for a bad `random`.
   */
  sample(this: void, view: T['view'], random: Random): T['state'];

  /**
   * Validates a stored state of this or any earlier release: its shape, game and version, the 52
   * cards once each, and that its fields agree. The result is deeply frozen.
   *
   * @example
   * ```ts
   * import { crisisIn4D as game } from 'standard-deck-rules';
   *
   * const stored = JSON.stringify(game.setup());
   * console.log(game.activePlayers(game.parseState(JSON.parse(stored))));
   * ```
   * @throws {@link RulesError} `invalid-state`, naming the field at fault.
   */
  parseState(this: void, value: unknown): T['state'];

  /**
   * A short string that is equal for equal actions, and differs otherwise: for React keys and
   * search trees.
   *
   * @throws {@link RulesError} `malformed-action`.
   */
  actionKey(this: void, action: T['action']): string;

  /**
   * An action in plain English, such as "Jump to day 7 in hearts". It need not be legal, so a
   * disabled button can have a label too.
   *
   * @throws {@link RulesError} `malformed-action`, or `invalid-state` for a bad view.
   */
  describeAction(this: void, view: T['view'], action: T['action']): string;

  /**
   * An event in plain English, such as "The queen draws a card".
   *
   * @throws {@link RulesError} `invalid-options` for what it cannot read as this game's event.
   */
  describeEvent(this: void, event: T['event']): string;

  /**
   * An outcome in plain English, such as "The king wins as the last survivor".
   *
   * @throws {@link RulesError} `invalid-options` for what it cannot read as this game's outcome.
   */
  describeOutcome(this: void, outcome: T['outcome']): string;
}

type TypesOf<G> = G extends Game<infer T> ? T : never;

/**
 * A game's actions, as in `ActionOf<typeof game>`.
 *
 * @category Playing
 */
export type ActionOf<G extends Game> = TypesOf<G>['action'];

/**
 * A game's views, for any viewer, as in `ViewOf<typeof game>`.
 *
 * @category Playing
 */
export type ViewOf<G extends Game> = TypesOf<G>['view'];

/**
 * A game's events, as in `EventOf<typeof game>`.
 *
 * @category Playing
 */
export type EventOf<G extends Game> = TypesOf<G>['event'];

/**
 * The names of a game's players, as in `PlayerOf<typeof game>`.
 *
 * @category Playing
 */
export type PlayerOf<G extends Game> = TypesOf<G>['player'];

/**
 * A game's house rules, as in `RulesOf<typeof game>`.
 *
 * @category Playing
 */
export type RulesOf<G extends Game> = TypesOf<G>['rules'];
