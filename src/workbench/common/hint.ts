// What a hint finds, for the table and the terminal alike.
import {
  type GameTypes,
  createRandom,
  type Game,
  type GameAction,
  isFatal,
} from 'standard-deck-rules';
import { type Analysis, analyze, botFor, type MoveValue } from 'standard-deck-rules/bots';
import { isBuiltIn, playsForScore } from './game-kinds';

type View = GameTypes['view'];

/** Work that yields how far it has got, from 0 to 1. */
export type Work<Result> = Generator<number, Result, void>;

/** A chance of a win, or points, with its 95% interval. */
export interface Figure {
  readonly value: number;
  readonly interval: readonly [low: number, high: number];
}

export interface RatedMove {
  readonly action: GameAction;
  readonly isFatal: boolean;
  /** `null` for a fatal move, one that is as good, and one that had too few games. */
  readonly figure: Figure | null;
  /** It came out above the move to make, but by no more than luck would explain. */
  readonly isAsGood?: true;
}

/**
 * Why the choice hardly matters: it is `forced`, all moves are fatal, none ever won, or all are level.
 * Or else why there are no figures: the simulated games, which are played less well than the hard bot
 * plays, leave its choice `unexplained`.
 */
export type Verdict = 'forced' | 'lost' | 'hopeless' | 'level' | 'unexplained';

export interface Hint {
  /** Every legal move: the hard bot's, any as good, the rest by their figures, those with none, and the fatal. */
  readonly moves: readonly [RatedMove, ...RatedMove[]];
  readonly verdict: Verdict | null;
}

/** With fewer games, a chance could be out by more than 10 in 100, so no figure is shown. */
export const fewestGames = 100;
const searchGames = 3000;
/** What a move gets afterwards, if the search gave it fewer. */
const fairGames = 200;
/** When a defined game's hint stops, in milliseconds: its search, its lesser moves and its first few. */
const timeLimits = { search: 1500, lesser: 3000, leading: 7000 };
const leadingMoves = 3;
const gamesInStep = 5;

/** Whether a legal move is known to lose. */
export const loses = (game: Game, view: View, action: GameAction): boolean =>
  isBuiltIn(game) && isFatal(game, view, action);

/** What the hard bot makes of these moves. With the same seed, to ask again gives the same answer. */
export function hardMove(
  game: Game,
  view: View,
  legalMoves: readonly GameAction[],
  seed = 'hint',
): GameAction {
  const offered = legalMoves.length < view.legalMoves.length ? { ...view, legalMoves } : view;
  return botFor(game, 'hard')(offered, createRandom(seed));
}

/** A search of only these moves. Its seed is fixed, so that to ask again gives the same answer. */
export const analysisOf = (
  game: Game,
  view: View,
  legalMoves: readonly GameAction[],
  seed = 'hint',
): Analysis => analyze(game, { ...view, legalMoves }, { random: createRandom(seed) });

type Tried = MoveValue;

const meanOf = ({ value }: Tried): number => value ?? -Number.MAX_VALUE;

/**
 * A search gives a move few games once it looks worse, however little and by whatever luck. So each
 * is then tried alone, and one that comes out above the `proposed` move gets as many games as that had.
 */
function* tryMoves(
  game: Game,
  view: View,
  actions: readonly GameAction[],
  proposed: GameAction,
): Work<[Tried, ...Tried[]]> {
  const start = performance.now();
  const spent = (limit: number): number =>
    isBuiltIn(game) ? 0 : (performance.now() - start) / limit;

  const search = analysisOf(game, view, actions);
  const budget = actions.length > 1 ? searchGames : fairGames;
  for (let games = 1, share = 0; share < 1; games++) {
    search.step(1);
    share = Math.min(1, Math.max(games / budget, spent(timeLimits.search)));
    yield share / 2;
  }

  const bestKey = game.actionKey(proposed);
  const isBest = ({ action }: Tried): number => Number(game.actionKey(action) === bestKey);
  const queue = search.moves().toSorted((a, b) => isBest(b) - isBest(a) || b.games - a.games);
  const tried: Tried[] = [];
  for (const [place, searched] of queue.entries()) {
    const limit = place < leadingMoves ? timeLimits.leading : timeLimits.lesser;
    const [leader] = tried;
    const isOpen = (move: Tried): boolean =>
      move.games < fairGames ||
      (leader !== undefined && meanOf(move) > meanOf(leader) && move.games < leader.games);
    let move = searched;
    let alone: Analysis | undefined;
    while (isOpen(move) && spent(limit) < 1) {
      alone ??= analysisOf(game, view, [move.action]);
      alone.step(gamesInStep);
      const [retried] = alone.moves() as [Tried];
      if (retried.games > move.games) move = retried;
      yield (1 + place / queue.length) / 2;
    }
    tried.push(move);
  }
  return tried as [Tried, ...Tried[]];
}

const isWeighed = ({ games }: Tried): boolean => games >= fewestGames;
const unrated = ({ action }: Tried): RatedMove => ({ action, isFatal: false, figure: null });

/**
 * Whether figures would speak against the hard bot's move: another did clearly better, or in a patience
 * it never won. The bot may have learned, or planned, what play by rules of thumb cannot show.
 */
function isUnexplained(game: Game, [leader, ...others]: readonly [Tried, ...Tried[]]): boolean {
  if (others.length === 0 || !isWeighed(leader)) return false;
  if (game.players.length === 1 && !playsForScore(game) && leader.value === 0) return true;
  const most = leader.interval?.[1] ?? Infinity;
  return others.some((move) => isWeighed(move) && (move.interval?.[0] ?? most) > most);
}

function rate([leader, ...others]: readonly [Tried, ...Tried[]]): RatedMove[] {
  const rated = (move: Tried): RatedMove => {
    const { value, interval } = move;
    if (!isWeighed(move) || !isWeighed(leader) || value === null || !interval) return unrated(move);
    return value > meanOf(leader)
      ? { ...unrated(move), isAsGood: true }
      : { ...unrated(move), figure: { value, interval } };
  };
  const order = ({ figure, isAsGood }: RatedMove): number =>
    isAsGood ? meanOf(leader) : (figure?.value ?? -Number.MAX_VALUE);
  return [rated(leader), ...others.map(rated).sort((a, b) => order(b) - order(a))];
}

function verdictOn(game: Game, moves: Hint['moves']): Verdict | null {
  const [{ figure: best }] = moves;
  if (moves.length === 1) return 'forced';
  if (!best) return null;
  const neverWon = (move: RatedMove): boolean => move.isFatal || move.figure?.value === 0;
  if (!playsForScore(game) && moves.every(neverWon)) return 'hopeless';
  const isLevel = ({ figure, isAsGood }: RatedMove): boolean =>
    isAsGood ?? (figure !== null && figure.interval[1] >= best.value);
  // In a patience, moves that come to the same by rules of thumb need not do so in a plan.
  return game.players.length > 1 && moves.every(isLevel) ? 'level' : null;
}

export function* findHint(game: Game, view: View): Work<Hint> {
  const legal: readonly GameAction[] = view.legalMoves;
  const fatal = legal.filter((action) => loses(game, view, action));
  const hopeful = legal.filter((action) => !fatal.includes(action));
  const withFatal = (rated: readonly RatedMove[]): Hint['moves'] =>
    [...rated, ...fatal.map((action) => ({ action, isFatal: true, figure: null }))] as [
      RatedMove,
      ...RatedMove[],
    ];
  if (hopeful.length === 0) return { moves: withFatal([]), verdict: 'lost' };

  yield 0;
  const tried = yield* tryMoves(game, view, hopeful, hardMove(game, view, hopeful));
  if (isUnexplained(game, tried))
    return { moves: withFatal(tried.map(unrated)), verdict: 'unexplained' };
  const moves = withFatal(rate(tried));
  return { moves, verdict: verdictOn(game, moves) };
}
