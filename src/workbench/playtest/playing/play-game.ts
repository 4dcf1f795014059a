import {
  type GameTypes,
  createRandom,
  type Game,
  hasCode,
  type Outcome,
  startMatch,
} from 'standard-deck-rules';
import { createSimulator, type Model, type Simulator } from 'standard-deck-rules/bots';
import { GameFileError } from '../../common/mistakes';
import { builtInBeneath } from '../../common/game-kinds';
import { type BotName, type Player, playerOf } from './players';
import { sidesOf } from './sides';
import type { Steps } from './time-limit';
import { bulkOf, mannerOf, workOf, workOfDeal } from './work';

/** A game, and how it is played. */
export interface GameSetup {
  readonly game: Game;
  readonly rules: GameTypes['rules'];
  readonly model?: Model;
}

/** What is kept of one game. Its lists have an entry for each side. */
export interface GameRecord {
  readonly won: readonly boolean[];
  /** The mean of each side's players, if the game gave scores. */
  readonly scores: readonly number[] | null;
  readonly ending: string;
  /** How many actions it took. */
  readonly length: number;
  readonly rounds: number;
  /** For each tenth of the game, the mean number of moves on offer. */
  readonly choices: readonly number[];
  /** How many actions had only one move on offer. */
  readonly forced: number;
  /** For each type of action, the turns on which it was on offer, and those on which it was taken. */
  readonly actions: ReadonlyMap<string, readonly [offered: number, chosen: number]>;
  readonly work: number;
  /** The work that a search would take to play as many actions. */
  readonly playoutWork: number;
}

export interface PlayOptions {
  /** Stop when the first round does, and take its totals as the scores. */
  readonly isOneRound?: boolean;
  /** Told of each action before it is taken. */
  readonly onAction?: (action: GameTypes['action']) => void;
}

/** Plays the game that `playMatch` would for this seed, with a bot for each player. */
export type PlayGame = (
  seed: string,
  seats: readonly BotName[],
  options?: PlayOptions,
) => Steps<GameRecord>;

type Scores = Readonly<Record<string, number>>;

export const stages = 10;

/** As in the library, for a game that was written by hand and so has no `longestGame`. */
const mostActions = 100_000;

class EndlessError extends GameFileError {}

/** Whether an error says that a game went on past its limit of actions. */
export const isEndless = (error: unknown): boolean =>
  error instanceof EndlessError ||
  (hasCode(error, 'invalid-definition') &&
    (error.details as { problem?: string } | undefined)?.problem === 'endless');

export function gamePlayer({ game, rules, model }: GameSetup): PlayGame {
  const [sides, isBuiltIn] = [sidesOf(game), builtInBeneath(game) !== undefined];
  const players = new Map<BotName, Player>();
  const playerFor = (name: BotName): Player => {
    if (!players.has(name)) players.set(name, playerOf(game, name, model));
    return players.get(name) as Player;
  };
  const roundsAt = (simulator: Simulator): { roundsPlayed?: number; totals?: Scores } =>
    isBuiltIn ? {} : (simulator.view('spectator') as object);

  return function* (seed, seats, { isOneRound, onAction } = {}) {
    const simulator = createSimulator(game, startMatch(game, { seed, rules }).state);
    const streams = game.players.map((player) => createRandom(`${seed}/${player}`));
    const manners = seats.map((bot) => mannerOf(game, bot));
    const counts: number[] = [];
    const actions = new Map<string, [offered: number, chosen: number, lastTurn: number]>();
    let [work, playoutWork] = [workOfDeal(isBuiltIn), 0];
    while (!simulator.outcome() && !(isOneRound && roundsAt(simulator).roundsPlayed)) {
      yield;
      if (counts.length >= mostActions)
        throw new EndlessError(`the game has not ended after ${mostActions} actions`);
      const seat = simulator.activePlayers()[0] as string;
      const at = game.players.indexOf(seat);
      const [bot, moves] = [seats[at] as BotName, simulator.legalMoves(seat)];
      const turn = counts.push(moves.length);
      const action = playerFor(bot)(simulator, seat, moves, streams[at] as () => number);
      for (const { type } of moves) {
        let uses = actions.get(type);
        if (!uses) actions.set(type, (uses = [0, 0, 0]));
        if (uses[2] === turn) continue;
        uses[0]++;
        uses[1] += Number(type === action.type);
        uses[2] = turn;
      }
      const bulk = bulkOf(moves);
      work += workOf(isBuiltIn, manners[at] as string, bulk);
      playoutWork += workOf(isBuiltIn, 'playout', bulk);
      onAction?.(action);
      simulator.apply(action);
    }
    const { roundsPlayed = 0, totals } = roundsAt(simulator);
    const { winners, reason, scores }: Outcome & { scores?: Scores } = simulator.outcome() ?? {
      winners: [],
      reason: '',
      scores: totals,
    };
    return {
      won: sides.map((side) => side.some((player) => winners.includes(player))),
      scores: scores ? sides.map((side) => meanOf(side.map((each) => scores[each] ?? 0))) : null,
      ending: reason,
      length: counts.length,
      rounds: roundsPlayed,
      choices: Array.from({ length: stages }, (_, stage) => meanOf(stageOf(counts, stage))),
      forced: counts.filter((count) => count === 1).length,
      actions: new Map([...actions].map(([type, [offered, chosen]]) => [type, [offered, chosen]])),
      work,
      playoutWork,
    };
  };
}

/** In a short game, one action spans several stages. */
const stageOf = (counts: readonly number[], stage: number): number[] =>
  counts.slice(
    Math.floor((stage * counts.length) / stages),
    Math.ceil(((stage + 1) * counts.length) / stages),
  );

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
