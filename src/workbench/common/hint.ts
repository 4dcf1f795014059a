// What a hint finds, for the table and the terminal alike.
import {
  type GameTypes,
  createRandom,
  type Game,
  type GameAction,
  isFatal,
} from 'standard-deck-rules';
import { type Analysis, analyze, type MoveValue } from 'standard-deck-rules/bots';
import { isBuiltIn, playsForScore } from './opponents';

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
  /** `null` for a fatal move, and for one that had too few games. */
  readonly figure: Figure | null;
}

/** Why the choice hardly matters: it is `forced`, all moves are fatal, none ever won, or all are level. */
export type Verdict = 'forced' | 'lost' | 'hopeless' | 'level';

export interface Hint {
  /** Every legal move: the one to make, the rest by their figures, those with none, and the fatal. */
  readonly moves: readonly [RatedMove, ...RatedMove[]];
  readonly verdict: Verdict | null;
}

/** With fewer games, a chance could be out by more than 10 in 100, so no figure is shown. */
export const fewestGames = 100;
const searchGames = 3000;
/** What a move gets afterwards, if the search gave it fewer. */
const fairGames = 200;
/** When a defined game's hint stops, in milliseconds: its search, its lesser moves and its first few. */
const timeLimits = { search: 2000, lesser: 3500, leading: 8000 };
const leadingMoves = 3;
const gamesInStep = 5;

/** Whether a legal move is known to lose. */
export const loses = (game: Game, view: View, action: GameAction): boolean =>
  isBuiltIn(game) && isFatal(game, view, action);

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
 * is then tried alone, and one that comes out on top must stay there for as many games as the leader.
 */
function* tryMoves(
  game: Game,
  view: View,
  actions: readonly GameAction[],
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

  const bestKey = game.actionKey(search.best());
  const isBest = ({ action }: Tried): number => Number(game.actionKey(action) === bestKey);
  const queue = search.moves().toSorted((a, b) => isBest(b) - isBest(a) || b.games - a.games);
  const tried: Tried[] = [];
  let leader = queue[0] as Tried;
  for (const [place, searched] of queue.entries()) {
    const limit = place < leadingMoves ? timeLimits.leading : timeLimits.lesser;
    const isOpen = (move: Tried): boolean =>
      move.games < (meanOf(move) > meanOf(leader) ? Math.max(leader.games, fairGames) : fairGames);
    let move = searched;
    let alone: Analysis | undefined;
    while (isOpen(move) && spent(limit) < 1) {
      alone ??= analysisOf(game, view, [move.action]);
      alone.step(gamesInStep);
      const [retried] = alone.moves() as [Tried];
      if (retried.games > move.games) move = retried;
      yield (1 + place / queue.length) / 2;
    }
    if (place === 0 || (move.games >= leader.games && meanOf(move) > meanOf(leader))) leader = move;
    tried.push(move);
  }
  return [leader, ...tried.filter((move) => move !== leader)];
}

function rate([leader, ...others]: readonly [Tried, ...Tried[]]): RatedMove[] {
  const rated = (move: Tried): RatedMove => {
    const { action, games, value, interval } = move;
    // Above the leader stands only a move whose luck there was no time to check.
    const isSound = Math.min(games, leader.games) >= fewestGames && meanOf(move) <= meanOf(leader);
    const figure = isSound && value !== null && interval ? { value, interval } : null;
    return { action, isFatal: false, figure };
  };
  const order = ({ figure }: RatedMove): number => figure?.value ?? -Number.MAX_VALUE;
  return [rated(leader), ...others.map(rated).sort((a, b) => order(b) - order(a))];
}

function verdictOn(game: Game, moves: Hint['moves']): Verdict | null {
  const [{ isFatal: isLost, figure: best }] = moves;
  if (isLost) return 'lost';
  if (moves.length === 1) return 'forced';
  if (!best) return null;
  const neverWon = (move: RatedMove): boolean => move.isFatal || move.figure?.value === 0;
  if (!playsForScore(game) && moves.every(neverWon)) return 'hopeless';
  return moves.every(({ figure }) => figure && figure.interval[1] >= best.value) ? 'level' : null;
}

export function* findHint(game: Game, view: View): Work<Hint> {
  const legal: readonly GameAction[] = view.legalMoves;
  const fatal = legal.filter((action) => loses(game, view, action));
  const hopeful = legal.filter((action) => !fatal.includes(action));
  const moves = [
    ...(hopeful.length > 0 ? rate(yield* tryMoves(game, view, hopeful)) : []),
    ...fatal.map((action) => ({ action, isFatal: true, figure: null })),
  ] as [RatedMove, ...RatedMove[]];
  return { moves, verdict: verdictOn(game, moves) };
}
