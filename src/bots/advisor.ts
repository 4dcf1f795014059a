import { shuffled } from '../cards/deck';
import type { Random } from '../cards/random';
import { bestRated } from '../core/best-rated';
import type { Engine, Position } from '../core/engine/engine';
import { refuseGame } from '../core/engine/engine-of';
import type { BaseTable } from '../core/rulebook';
import type { Rated } from '../core/strategy';
import type { GameTypes, Viewer } from '../core/types';
import { planOf } from '../define/definition/plan';
import type { AnyView } from '../define/view';
import { strategyFor } from '../games/strategies';
import { show } from '../input/untrusted';
import type { Decision } from './bot';
import { likelyWorld } from './likely-world';

/** A game's strategy, put to use on its engine. */
export interface Advisor<T extends GameTypes> {
  /** One of the moves that look best, each as likely. */
  choose(decision: Decision<T>, random: Random): T['action'];
  /** How good each of the moves looks. */
  ratings(decision: Decision<T>): number[];
  /** The moves that are worth a search, best first and ties shuffled: at least one. */
  shortlist(decision: Decision<T>, random: Random): Rated<T>[];
  /** What `heuristicBot` does at a position. An author's `rateMove` meets none of its hidden cards. */
  fairMove(this: void, position: Position<T>, player: T['player'], random: Random): T['action'];
  /** A quicker way, for imagined worlds: an author's `rateMove` may meet the position itself. */
  favouriteMove(
    this: void,
    position: Position<T>,
    player: T['player'],
    random: Random,
  ): T['action'];
  /** Redoes the others' secret choices in a world with more sense, in place. */
  makePlausible(world: Position<T>, viewer: Viewer<T>, random: Random): void;
}

const advisors = /* @__PURE__ */ new WeakMap<object, unknown>();

export function advisorFor<T extends GameTypes>(engine: Engine<T>): Advisor<T> | undefined {
  if (!advisors.has(engine)) advisors.set(engine, createAdvisor(engine));
  return advisors.get(engine) as Advisor<T> | undefined;
}

export function needAdvisor<T extends GameTypes>(engine: Engine<T>): Advisor<T> {
  return (
    advisorFor(engine) ??
    refuseGame(
      engine.game,
      `${show(engine.game.id)} has no heuristic; add rateMove to a definition, or for a game written by hand use searchBot`,
    )
  );
}

/**
 * A world that gives an admitted view, guessed as sensibly as the game's heuristic and `likelihood`
 * allow. `noteAsked` is told how often the latter was asked.
 */
export function imagine<T extends GameTypes>(
  engine: Engine<T>,
  view: T['view'],
  random: Random,
  noteAsked?: (times: number) => void,
): Position<T> {
  const plan = planOf(engine.internals);
  const [world, asked] = plan?.author.likelihood
    ? likelyWorld(plan, view as AnyView, random)
    : [engine.sample(view, random), 0];
  noteAsked?.(asked);
  advisorFor(engine)?.makePlausible(world, view.viewer, random);
  return world;
}

function createAdvisor<T extends GameTypes>(engine: Engine<T>): Advisor<T> | undefined {
  const { internals } = engine;
  const strategy = internals && strategyFor(internals.book);
  if (!internals || !strategy) return undefined;
  const { book, gate } = internals;

  /** Rates the offered moves on a stand-in. */
  const rate = ({ view, moves }: Decision<T>): [BaseTable<T>, Rated<T>[]] => {
    const table = gate.standIn(view);
    const ratings = strategy.rateMoves(table, view.viewer);
    if (moves === view.legalMoves) {
      return [table, moves.map((action, index) => ({ action, rating: ratings[index] as number }))];
    }
    const { actionKey } = book.words;
    const byKey = new Map(view.legalMoves.map((move, at) => [actionKey(move), ratings[at]]));
    const ratingOf = (move: T['action']): number =>
      byKey.get(actionKey(move)) ?? (strategy.rateUnlisted?.(table, move) as number);
    return [table, moves.map((action) => ({ action, rating: ratingOf(action) }))];
  };

  const ratings = (decision: Decision<T>): number[] =>
    rate(decision)[1].map(({ rating }) => rating);
  const choose = (decision: Decision<T>, random: Random): T['action'] =>
    decision.moves[bestRated(ratings(decision), random)] as T['action'];
  const moveFromView = (
    position: Position<T>,
    player: T['player'],
    random: Random,
  ): T['action'] => {
    const view = engine.view(position, player);
    return choose({ view, moves: view.legalMoves }, random);
  };

  return {
    choose,
    ratings,
    shortlist(decision, random) {
      const [table, inOrder] = rate(decision);
      // The first is the one that `choose` would take, from the same stream.
      const all = inOrder.map(({ rating }) => rating);
      const rated = [...inOrder.splice(bestRated(all, random), 1), ...shuffled(inOrder, random)];
      const allowed = rated.filter(({ rating }) => rating > -Infinity);
      const open = allowed.length > 0 ? allowed : rated;
      const kept = strategy.worthSearching(table, open);
      return (kept.length > 0 ? kept : open).sort((a, b) => b.rating - a.rating || 0);
    },
    // A built-in heuristic reads no hidden card. An author's might.
    fairMove: book.strategy ? moveFromView : strategy.favouriteMove,
    favouriteMove: strategy.favouriteMove,
    makePlausible: strategy.makePlausible,
  };
}
