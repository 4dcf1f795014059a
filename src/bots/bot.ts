import { type Random, readRandom } from '../cards/random';
import { refuse } from '../core/details';
import type { Engine, Position } from '../core/engine/engine';
import { readOffered } from '../core/parse-view';
import { gameOver } from '../core/referee';
import { finish, type Steps } from '../core/steps';
import type { GameTypes, ViewFor } from '../core/types';
import { inWords } from '../core/words';
import { throwRefusal } from '../input/rules-error';

/**
 * A player's mind: it takes that player's view, and returns one of its `legalMoves`. A view holds
 * no hidden card, so a bot cannot cheat. To limit a bot's choice, narrow that list. The library's
 * bots throw a `RulesError`, `game-over` or `not-your-turn`, when they have no move to make.
 *
 * @category Bots
 */
export type Bot<T extends GameTypes = GameTypes> = (
  view: ViewFor<T>,
  random: Random,
) => T['action'];

/** A valid view of an active player, and the moves to choose from: at least one. */
export interface Decision<T extends GameTypes> {
  readonly view: ViewFor<T>;
  readonly moves: readonly T['action'][];
}

export function readDecision<T extends GameTypes>(engine: Engine<T>, given: unknown): Decision<T> {
  const view = engine.admitView(given);
  if (view.outcome) throwRefusal(gameOver());
  const { viewer: player, activePlayers } = view;
  if (!activePlayers.includes(player)) noMove(player, activePlayers);
  const moves =
    view === given ? view.legalMoves : readOffered(engine.game, view, given as T['view']);
  if (moves.length === 0) noMove(player, activePlayers, 'view.legalMoves is empty; offer a move');
  return { view, moves };
}

export function noMove(
  player: string,
  activePlayers: readonly string[],
  message = `${player} has no move; wait for ${inWords(activePlayers)}`,
): never {
  return throwRefusal(refuse('not-your-turn', message, { player, activePlayers }));
}

/** Puts the guards around `choose`. */
export function defineBot<T extends GameTypes>(
  engine: Engine<T>,
  choose: (decision: Decision<T>, random: Random) => T['action'],
): Bot<T> {
  return (view, random) => {
    const action = choose(readDecision(engine, view), readRandom(random));
    // Without a gate, the move is still part of the caller's view, which may be a draft.
    return engine.internals ? action : engine.readAction(action);
  };
}

/** A decision in the making. It pauses between short steps, and returns the move. */
export type Thinking<T extends GameTypes> = Steps<T['action']>;

const slowBots = /* @__PURE__ */ new WeakMap<object, unknown>();

/** As {@link defineBot}, for a bot that takes so long that a host must be able to interrupt it. */
export function defineSlowBot<T extends GameTypes>(
  engine: Engine<T>,
  think: (decision: Decision<T>, random: Random) => Thinking<T>,
): Bot<T> {
  const bot = defineBot(engine, (decision, random) => finish(think(decision, random)));
  slowBots.set(bot, (view: unknown, random: Random) => think(readDecision(engine, view), random));
  return bot;
}

/** The move that `bot` makes, step by step. Any but a slow bot takes one step. */
export function* thinkingOf<T extends GameTypes>(
  bot: Bot<T>,
  view: ViewFor<T>,
  random: Random,
): Thinking<T> {
  const think = slowBots.get(bot) as ((view: unknown, random: Random) => Thinking<T>) | undefined;
  return think ? yield* think(view, random) : bot(view, random);
}

/** What one of the library's bots would choose from the view of a position, without building it. */
export type Shortcut<T extends GameTypes> = (
  position: Position<T>,
  player: T['player'],
  random: Random,
) => T['action'];

const shortcuts = /* @__PURE__ */ new WeakMap<object, { game: object; shortcut: unknown }>();

/** Gives a bot a shortcut, for when it plays the very game that it was made for. */
export function withShortcut<T extends GameTypes>(
  { game, internals }: Engine<T>,
  bot: Bot<T>,
  shortcut?: Shortcut<T>,
): Bot<T> {
  if (internals) shortcuts.set(bot, { game, shortcut });
  return bot;
}

export function shortcutOf<T extends GameTypes>(
  { game }: Engine<T>,
  bot: Bot<T>,
): Shortcut<T> | undefined {
  const known = shortcuts.get(bot);
  return known?.game === game ? (known.shortcut as Shortcut<T> | undefined) : undefined;
}
