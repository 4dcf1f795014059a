import type { Random } from '../cards/random';
import { engineOf } from '../core/engine';
import type { Game } from '../core/game';
import type { Rulebook, Table } from '../core/rulebook';
import type { GameTypes, ViewFor } from '../core/types';
import { readSettings, readWholeNumber } from '../errors/untrusted';
import { type Bot, defineBot } from './bot';
import { strategyFor } from './strategies';
import { pointless, type Strategy } from './strategies/strategy';

/**
 * How hard {@link searchBot} thinks.
 *
 * @category Bots
 */
export interface SearchOptions {
  /** How many games it may simulate for each decision: 1 or more, by default 1,500. */
  readonly iterations?: number | undefined;
}

const defaultIterations = 1500;

/** With fewer games than this for each move, luck would choose; the heuristic shortlists instead. */
const gamesPerCandidate = 25;

interface Candidate<T extends GameTypes> {
  readonly action: T['action'];
  wins: number;
}

/**
 * The strongest bot: Monte Carlo search for the move that wins most often, alone or shared.
 *
 * It imagines worlds that fit its view, tries every candidate move in the same worlds, and plays
 * each game out with the heuristic in all seats. It then drops the worse half of the candidates,
 * and repeats. The same view and random stream give the same move.
 *
 * @example
 * ```ts
 * import { spaceStationEscape as game } from 'standard-deck-rules';
 * import { searchBot } from 'standard-deck-rules/bots';
 *
 * const bot = searchBot(game, { iterations: 500 });
 * const view = game.view(game.setup(), 'agent');
 * console.log(game.describeAction(view, bot(view, Math.random)));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad `game` or
 * option.
 * @category Bots
 */
export function searchBot<T extends GameTypes>(game: Game<T>, options?: SearchOptions): Bot<T> {
  const engine = engineOf(game);
  const { book } = engine;
  const strategy = strategyFor(book);
  const { iterations = defaultIterations } = readSettings('options', ['iterations'], options);
  const budget = readWholeNumber('iterations', iterations, 1);

  return defineBot(engine, (view, random) => {
    const ratings = strategy.rateMoves(engine.gate.standIn(view), view.viewer);
    let candidates = view.legalMoves
      .map((action, index) => ({ action, wins: 0, rating: ratings[index] as number }))
      .filter(({ rating }) => rating !== pointless)
      .sort((a, b) => b.rating - a.rating)
      .slice(0, Math.ceil(budget / gamesPerCandidate));
    let gamesLeft = budget;
    while (candidates.length > 1) {
      const halvingsLeft = Math.ceil(Math.log2(candidates.length));
      const worlds = Math.floor(gamesLeft / halvingsLeft / candidates.length);
      for (let count = 0; count < worlds; count++)
        tryInOneWorld(book, strategy, view, candidates, random);
      gamesLeft -= worlds * candidates.length;
      candidates = candidates
        .sort((a, b) => b.wins - a.wins || b.rating - a.rating)
        .slice(0, Math.ceil(candidates.length / 2));
    }
    return (candidates[0] as Candidate<T>).action;
  });
}

function tryInOneWorld<T extends GameTypes>(
  book: Rulebook<T>,
  strategy: Strategy<T>,
  view: ViewFor<T>,
  candidates: readonly Candidate<T>[],
  random: Random,
): void {
  const world = book.sample(view, random);
  strategy.makePlausible(world, view.viewer, random);
  for (const candidate of candidates) {
    const table = book.copy(world);
    book.apply(table, candidate.action);
    if (playToEnd(book, strategy, table).winners.includes(view.viewer)) candidate.wins++;
  }
}

function playToEnd<T extends GameTypes>(
  book: Rulebook<T>,
  strategy: Strategy<T>,
  table: Table<T>,
): T['outcome'] {
  while (table.outcome === null) {
    const player = book.activePlayers(table)[0] as T['player'];
    book.apply(table, strategy.favouriteMove(table, player));
  }
  return table.outcome;
}
