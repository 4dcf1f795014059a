// The expert's rounds. A round is some shards of games, then one update on all that they recorded.
import { availableParallelism } from 'node:os';
import { createRandom } from 'standard-deck-rules';
import { courses, networksOf } from './courses.js';
import internals from './internals.js';

const { freshWeights, pupilOf } = internals;

/** Every so many rounds the player joins the pool of earlier versions, which keeps the latest few. */
const [elderEvery, mostElders] = [50, 16];

/** All that training needs to go on from where it is. */
export function freshRun(id, seed) {
  const random = createRandom(`${seed}/${id}/weights`);
  const { player, critic: judge } = networksOf(courses[id]);
  const [policy, critic] = [player, judge].map((sizes) => pupilOf(freshWeights(sizes, random)));
  return { id, seed, round: 0, games: 0, policy, critic, elders: [policy.weights.slice()] };
}

export const roundsIn = (stages) => stages.reduce((sum, { rounds }) => sum + rounds, 0);

/** A round's stage, with its rate and its entropy bonus, which slide from their first value to their last. */
function settingsAt(stages, round) {
  const [stage, ...later] = stages;
  if (round >= stage.rounds) return settingsAt(later, round - stage.rounds);
  const slide = ([first, last]) => first + ((last - first) * round) / stage.rounds;
  return { ...stage, rate: slide(stage.rate), bonus: slide(stage.bonus) };
}

/**
 * Takes a run to the end of the stages, in place. The result does not depend on `threads`.
 * With `frozen`, `{ weights, sharpness }`, that player takes the place of every earlier version.
 */
export async function train(
  run,
  stages,
  { threads = availableParallelism(), frozen, onRound } = {},
) {
  const networks = networksOf(courses[run.id]);
  const crew = internals.hireCrew(new URL('./worker.js', import.meta.url), run.id, threads);
  try {
    while (run.round < roundsIn(stages)) {
      const {
        shards,
        tables,
        rules,
        imitates,
        anchor = 0,
        rate,
        bonus,
      } = settingsAt(stages, run.round);
      const seed = `${run.seed}/${run.id}/${run.round}`;
      const random = createRandom(seed);
      const played = await Promise.all(
        Array.from({ length: shards }, (_, shard) =>
          crew.ask('play', {
            seed: `${seed}/${shard}`,
            policy: run.policy.weights,
            values: run.critic.weights,
            rival: frozen?.weights ?? run.elders[Math.floor(random() * run.elders.length)],
            rivalSharpness: frozen?.sharpness ?? 2,
            tables,
            rules,
            imitates,
          }),
        ),
      );
      const tapes = played.map(({ tape }) => tape);
      const lesson = { seed: `${seed}/learn`, tapes, batchSize: 512, advantageScale: 5 };
      const [policy, critic] = await Promise.all([
        crew.ask('teachPlayer', {
          ...lesson,
          pupil: run.policy,
          used: networks.player,
          rate,
          imitates,
          anchor,
          bonus,
        }),
        crew.ask('teachCritic', {
          ...lesson,
          pupil: run.critic,
          used: networks.critic,
          rate: 1.5 * rate,
        }),
      ]);
      const results = played.flatMap((shard) => shard.results);
      Object.assign(run, {
        policy,
        critic,
        round: run.round + 1,
        games: run.games + results.length,
      });
      if (run.round % elderEvery === 0)
        run.elders = [...run.elders, policy.weights.slice()].slice(-mostElders);
      onRound?.(results);
    }
  } finally {
    await crew.dismiss();
  }
  return run;
}
