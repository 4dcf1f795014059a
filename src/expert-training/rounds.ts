import { availableParallelism } from 'node:os';
import { randomMove } from '../bots/simple-bots';
import { createRandom } from '../cards/random';
import { type AdamState, startAdam } from '../learning/network/adam';
import { freshWeights } from '../learning/network/trainable';
import { networksOf } from './course';
import { courseFor, type CourseId } from './courses';
import { type FrozenPlayer, type GameResult } from './shard';
import { roundsIn, type Stage, stageAt } from './stages';
import { type RunTask, withThreads } from './threads';

/** All that training needs to go on from where it is. */
export interface Checkpoint {
  readonly id: CourseId;
  readonly seed: string;
  readonly round: number;
  readonly games: number;
  readonly player: AdamState;
  readonly critic: AdamState;
  /** The weights of earlier versions of the player. */
  readonly elders: readonly Float32Array[];
}

interface Options {
  /** The result does not depend on how many. */
  readonly threads?: number;
  /** It takes the place of every earlier version. */
  readonly rival?: FrozenPlayer;
  readonly onRound?: (checkpoint: Checkpoint, results: readonly GameResult[]) => void;
}

/** Every so many rounds the player joins the elders, of whom the latest few are kept. */
const [elderEvery, mostElders] = [50, 16];
const elderSharpness = 2;

export function firstCheckpoint(id: CourseId, seed: string): Checkpoint {
  const random = createRandom(`${seed}/${id}/weights`);
  const networks = networksOf(courseFor(id));
  const player = startAdam(freshWeights(networks.player, random));
  const critic = startAdam(freshWeights(networks.critic, random));
  return { id, seed, round: 0, games: 0, player, critic, elders: [player.weights] };
}

/** Goes on from a checkpoint to the end of the stages. */
export function trainThrough(
  stages: readonly Stage[],
  from: Checkpoint,
  { threads = availableParallelism(), rival, onRound }: Options = {},
): Promise<Checkpoint> {
  return withThreads(from.id, threads, async (runTask) => {
    let checkpoint = from;
    while (checkpoint.round < roundsIn(stages)) {
      const { next, results } = await playRound(runTask, stages, checkpoint, rival);
      checkpoint = next;
      onRound?.(checkpoint, results);
    }
    return checkpoint;
  });
}

/** Some shards of games, then one update on all that they recorded. */
async function playRound(
  runTask: RunTask,
  stages: readonly Stage[],
  before: Checkpoint,
  rival: FrozenPlayer | undefined,
): Promise<{ next: Checkpoint; results: GameResult[] }> {
  const {
    shards,
    tables,
    rules,
    imitates = false,
    anchor = 0,
    rate,
    bonus,
  } = stageAt(stages, before.round);
  const seed = `${before.seed}/${before.id}/${before.round}`;
  const random = createRandom(seed);
  const played = await Promise.all(
    Array.from({ length: shards }, (_, shard) =>
      runTask('play', {
        seed: `${seed}/${shard}`,
        player: before.player.weights,
        critic: before.critic.weights,
        elder: rival ?? { weights: randomMove(before.elders, random), sharpness: elderSharpness },
        tables,
        rules,
        imitates,
      }),
    ),
  );

  const networks = networksOf(courseFor(before.id));
  const tapes = played.map(({ tape }) => tape);
  const lesson = { seed: `${seed}/learn`, tapes, batchSize: 512, advantageScale: 5 };
  const [player, critic] = await Promise.all([
    runTask('teachPlayer', {
      ...lesson,
      adam: before.player,
      used: networks.player,
      rate,
      imitates,
      anchor,
      bonus,
    }),
    runTask('teachCritic', {
      ...lesson,
      adam: before.critic,
      used: networks.critic,
      rate: 1.5 * rate,
    }),
  ]);

  const results = played.flatMap((shard) => shard.results);
  const round = before.round + 1;
  const games = before.games + results.length;
  const elders =
    round % elderEvery === 0
      ? [...before.elders, player.weights].slice(-mostElders)
      : before.elders;
  return { next: { ...before, round, games, player, critic, elders }, results };
}
