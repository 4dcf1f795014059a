import type { Bot } from '../bots/bot';
import { randomMove } from '../bots/simple-bots';
import { createSimulator } from '../bots/simulator';
import type { Card } from '../cards/card';
import { createRandom, type Random } from '../cards/random';
import type { GameTypes } from '../core/types';
import { createArena } from '../learning/network/arena';
import { createTrainable, type Trainable } from '../learning/network/trainable';
import { type Judged, Recorder } from '../learning/tape';
import { type Course, networksOf, prize, type Style } from './course';
import type { Stage, TableKind } from './stages';

type Action = GameTypes['action'];
type View = Parameters<Bot>[0];
type Seat = Exclude<TableKind, 'mixed'> | Style<GameTypes>;

/** A player that does not learn. */
export interface FrozenPlayer {
  readonly weights: Float32Array;
  readonly sharpness: number;
}

/** One thread's part of a round's games. */
export interface Shard {
  readonly seed: string;
  readonly player: Float32Array;
  readonly critic: Float32Array;
  readonly elder: FrozenPlayer;
  readonly tables: Stage['tables'];
  readonly rules: Stage['rules'];
  readonly imitates: boolean;
}

export interface GameResult {
  readonly table: TableKind;
  /** The learner's share of the prize. */
  readonly won: number;
}

export interface PlayedShard {
  readonly tape: Float32Array;
  readonly results: readonly GameResult[];
}

/** How far an advantage looks ahead before it trusts the critic. */
const reach = 0.8;
const tapeSize = 2 ** 23;
/** The odds of each kind of rival at a mixed table. */
const mixedRivals = { self: 1, elder: 1, heuristic: 1, style: 2 };

/** Gives a function that plays a shard's games, and records the learner's decisions. */
export function createShardPlayer(course: Course): (shard: Shard) => PlayedShard {
  const { game } = course;
  const { perception } = course.expertise;
  const networks = networksOf(course);
  const arena = createArena(tapeSize + 2 ** 20);
  const learner = createTrainable(arena, networks.player, networks.mostMoves);
  const elder = createTrainable(arena, networks.player, networks.mostMoves);
  const critic = createTrainable(arena, networks.critic, networks.mostMoves);
  const recorder = new Recorder(arena, tapeSize);
  const { sheet } = recorder;

  function decide(
    network: Trainable,
    sharpness: number,
    view: View,
    moves: readonly Action[],
    random: Random,
  ): Action {
    const describe = (): ((number: number) => void) => {
      const describeMove = perception.describe(view, sheet);
      return (number) => {
        describeMove(moves[number] as Action);
      };
    };
    return moves[recorder.decide(network, describe, moves.length, random, sharpness)] as Action;
  }

  function rivalAt(table: TableKind, random: Random): Seat {
    const kind = table === 'mixed' ? drawKey(mixedRivals, random) : table;
    return kind === 'style' ? randomMove(course.styles, random) : kind;
  }

  function playGame(seats: readonly Seat[], shard: Shard, random: Random): GameTypes['outcome'] {
    const rules = shard.rules ?? course.rules(random);
    const deck = game.shuffle(random) as readonly Card[];
    const simulator = createSimulator(game, game.setup({ deck, rules }));
    const decisions = seats.map((): Judged[] => []);

    let views: Record<string, View> = {};
    const viewOf = (player: string): View => (views[player] ??= simulator.view(player));
    const learns = (player: string): number =>
      Number(seats[game.players.indexOf(player)] === 'self');

    function moveOf(player: string): Action {
      const seat = game.players.indexOf(player);
      const kind = seats[seat];
      if (kind === 'heuristic') return simulator.heuristicMove(player, random);
      const forced = course.forcedMove?.(simulator, player);
      if (forced) return forced;
      const view = viewOf(player);
      if (typeof kind === 'function')
        return kind(view, random, () => simulator.heuristicMove(player, random));
      const moves = perception.shortlist(view, view.legalMoves);
      if (moves.length === 1) return moves[0] as Action;
      const record = sheet.length;
      if (kind === 'elder') {
        const move = decide(elder, shard.elder.sharpness, view, moves, random);
        sheet.length = record;
        return move;
      }
      const move = decide(learner, 1, view, moves, random);
      const judged = recorder.judge(record, critic, () => {
        course.describeSecrets(sheet, view, viewOf, deck);
      });
      decisions[seat]?.push(judged);
      if (!shard.imitates) return move;
      const shown = game.actionKey(simulator.heuristicMove(player, random));
      const choice = moves.findIndex((each) => game.actionKey(each) === shown);
      if (choice >= 0) recorder.overrule(record, choice);
      return moves[choice] ?? move;
    }

    while (!simulator.outcome()) {
      // Views are the main cost. Those who act at once share theirs, and the learner goes last,
      // so that its critic sees the hand of a rival who has no moves left to list.
      views = {};
      const active = simulator.activePlayers().toSorted((a, b) => learns(a) - learns(b));
      for (const player of active) simulator.apply(moveOf(player));
    }
    const outcome = simulator.outcome() as GameTypes['outcome'];
    decisions.forEach((made, seat) =>
      recorder.credit(made, prize(outcome, game.players[seat] as string), reach),
    );
    return outcome;
  }

  return (shard) => {
    const random = createRandom(shard.seed);
    learner.weights.set(shard.player);
    critic.weights.set(shard.critic);
    elder.weights.set(shard.elder.weights);
    const results = Array.from({ length: course.gamesPerShard }, () => {
      const table = drawKey(shard.tables, random);
      const own = randomMove(game.players, random);
      const seats = game.players.map((player) =>
        player === own ? 'self' : rivalAt(table, random),
      );
      return { table, won: prize(playGame(seats, shard, random), own) };
    });
    return { tape: recorder.cut(), results };
  };
}

/** One of an object's keys, with its values as the odds. */
function drawKey<Key extends string>(odds: Partial<Record<Key, number>>, random: Random): Key {
  const entries = Object.entries(odds) as [Key, number][];
  let rest = random() * entries.reduce((sum, [, each]) => sum + each, 0);
  return (entries.find(([, each]) => (rest -= each) < 0) ?? entries[0])?.[0] as Key;
}
