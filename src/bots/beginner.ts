import { type Random, randomIndex } from '../cards/random';
import { shuffled } from '../cards/deck';
import { bestRated } from '../core/best-rated';
import type { Engine } from '../core/engine/engine';
import type { Rulebook } from '../core/rulebook';
import type { Rated } from '../core/strategy';
import type { GameTypes } from '../core/types';
import { isFatal } from '../games/is-fatal';
import { strategyFor } from '../games/strategies';
import { type Advisor, advisorFor } from './advisor';
import { type Bot, type Decision, defineBot } from './bot';

/**
 * How many of ten decisions a beginner slips in. In a choice of yes or no, the next best is also the
 * worst. A brief search is weak already, so it needs more slips for them to show.
 */
const slipsInTen = { usual: 4, yesOrNo: 2, bySearch: 5 };
/** Among several players, slips can keep a round from ending, so they stop after this many actions. */
const longRound = 200;
/** How many places down the order of merit a slip can go. */
const deepestSlip = 4;

/**
 * Plays as `normal` does, but now and then overlooks the best move and makes one of the next best.
 * Only the order of the ratings counts, so their scale does not.
 */
export function beginnerBot<T extends GameTypes>(engine: Engine<T>, normal: Bot<T>): Bot<T> {
  const advisor = advisorFor(engine);
  return defineBot(engine, (decision, random) => {
    if (decision.moves.length === 1) return decision.moves[0] as T['action'];
    return advisor
      ? byRulesOfThumb(engine, advisor, decision, random)
      : bySearch(engine, normal, decision, random);
  });
}

function byRulesOfThumb<T extends GameTypes>(
  engine: Engine<T>,
  advisor: Advisor<T>,
  decision: Decision<T>,
  random: Random,
): T['action'] {
  const ratings = advisor.ratings(decision);
  const rated = decision.moves.map((action, at) => ({ action, rating: ratings[at] as number }));
  // Drawn first, so that from one stream a tie breaks as it does for `normal`.
  const favourite = rated[bestRated(ratings, random)] as Rated<T>;
  const ranked = shuffled(rated, random).sort((a, b) => b.rating - a.rating || 0);
  const isSafe = ({ action }: Rated<T>): boolean => !isKnownFatal(engine, decision, action);
  const best = [favourite, ...ranked].find(isSafe) ?? favourite;
  const luck = randomIndex(10, random);
  if (luck >= slipsInTen.usual || isDragging(engine, decision)) return best.action;

  const worse = plausible(engine, decision, ranked).filter(({ rating }) => rating < best.rating);
  const places = [...new Set(worse.map(({ rating }) => rating))];
  if (places.length === 1 && luck >= slipsInTen.yesOrNo) return best.action;
  const place = places[depthOfSlip(places.length, random) - 1];
  const slip = worse.find(({ rating }) => rating === place);
  return slip && isSafe(slip) && !losesAtOnce(engine, decision, slip.action, random)
    ? slip.action
    : best.action;
}

function bySearch<T extends GameTypes>(
  engine: Engine<T>,
  search: Bot<T>,
  decision: Decision<T>,
  random: Random,
): T['action'] {
  const { view } = decision;
  const { actionKey } = engine.game;
  let { moves } = decision;
  const best = search({ ...view, legalMoves: moves }, random);
  if (randomIndex(10, random) >= slipsInTen.bySearch) return best;

  let slip = best;
  for (let depth = depthOfSlip(moves.length - 1, random); depth > 0; depth--) {
    const overlooked = actionKey(slip);
    moves = moves.filter((move) => actionKey(move) !== overlooked);
    slip = search({ ...view, legalMoves: moves }, random);
  }
  return losesAtOnce(engine, decision, slip, random) ? best : slip;
}

function isDragging<T extends GameTypes>({ game }: Engine<T>, { view }: Decision<T>): boolean {
  const { actionCount, roundsPlayed = 0 } = view as { actionCount: number; roundsPlayed?: number };
  return game.players.length > 1 && actionCount > longRound * (roundsPlayed + 1);
}

/** From 1, and within the better half of the `places` that lie below the best. */
function depthOfSlip(places: number, random: Random): number {
  return 1 + randomIndex(Math.min(deepestSlip, Math.ceil(places / 2)) || 1, random);
}

/** The moves that the rules of thumb do not rule out. A variant is judged as its original. */
function plausible<T extends GameTypes>(
  { internals }: Engine<T>,
  { view }: Decision<T>,
  ranked: Rated<T>[],
): Rated<T>[] {
  const allowed = ranked.filter(({ rating }) => rating > -Infinity);
  if (!internals) return allowed;
  const strategy = strategyFor(originalOf(internals.book));
  return strategy?.worthSearching(internals.gate.standIn(view), allowed) ?? allowed;
}

function originalOf<T extends GameTypes>(book: Rulebook<T>): Rulebook<T> {
  return book.original ? originalOf(book.original) : book;
}

function isKnownFatal<T extends GameTypes>(
  { game, internals }: Engine<T>,
  { view }: Decision<T>,
  action: T['action'],
): boolean {
  const book = internals?.book;
  return book?.builtIn !== undefined && !book.original && isFatal(game, view, action);
}

/** Whether the move gives up, or loses on the spot, in a world that fits the view. Even a beginner sees that. */
function losesAtOnce<T extends GameTypes>(
  engine: Engine<T>,
  { view }: Decision<T>,
  action: T['action'],
  random: Random,
): boolean {
  const world = engine.sample(view, random);
  engine.apply(world, action);
  const { outcome } = world;
  return outcome ? !outcome.winners.includes(action.player) : engine.isOut(world, action.player);
}
