import { availableParallelism } from 'node:os';
import { abilitiesOf, type Model } from 'standard-deck-rules/bots';
import { train, type TrainOptions } from 'standard-deck-rules/learning';
import { hireCrew } from '../command/crew';
import { untilInterrupted } from '../command/interrupt';
import { loadGame } from '../command/load-game';
import type { GameOptions } from '../command/options';
import { prepareOut } from '../command/prepare-out';
import { startProgress } from '../command/progress';
import { readRules } from '../common/house-rules';
import { UsageError } from '../common/mistakes';
import { earlierModel, type ModelFlags } from './model-file';

export interface TrainFlags extends GameOptions, ModelFlags {
  readonly seconds?: number;
  readonly games?: number;
  readonly out?: string;
  readonly threads?: number;
  readonly json?: boolean;
}

/** A round of training has about this many tasks, so more threads would stand idle. */
const mostThreads = 11;

export async function runTrain(typed: string, flags: TrainFlags): Promise<void> {
  const { game, source } = await loadGame(typed, flags);
  const { training, expert } = abilitiesOf(game);
  if (!training) {
    const cure = expert ? 'Play it with --bots hard.' : 'Export what defineGame returns.';
    throw new UsageError(
      `Only a game from defineGame can be trained, and ${game.name} is not one. ${cure}`,
    );
  }
  const { games, seed, out = `${game.id}.model.json`, seconds = games ? undefined : 300 } = flags;
  const rules = flags.rule && readRules(game, flags.rule);
  // In this order, a model that another run writes between the two is not replaced.
  const write = await prepareOut(out, 'model');
  const from = await earlierModel(game, out, flags);
  if (from)
    console.error(`Going on from ${flags.from ?? out}, which has trained on ${from.games} games.`);

  const signal = untilInterrupted();
  const progress = startProgress();
  const onProgress: TrainOptions['onProgress'] = (now) => {
    const share = Math.max(now.seconds / (seconds ?? Infinity), now.games / (games ?? Infinity));
    progress.show(share, `${now.games} games · ${figureOf(now.result)}`);
  };
  const threads = flags.threads ?? Math.min(availableParallelism(), mostThreads);
  const crew = hireCrew(new URL('train-thread.js', import.meta.url), source, threads);
  const pool = { run: (task: object) => crew.ask('train', task) };
  const options = { games, seconds, seed, rules, from, signal, onProgress, pool };
  const model = await train(game, options).finally(() => {
    progress.stop();
    return crew.dismiss();
  });
  if (model.games === (from?.games ?? 0)) {
    console.error('Stopped before any game was played, so nothing was written.');
    return;
  }
  const file = await write(`${JSON.stringify(model)}\n`);
  if (flags.json) {
    console.log(JSON.stringify({ file, games: model.games, result: model.result }, null, 2));
    return;
  }
  console.log(model.result.summary);
  console.log(`Wrote ${file}, trained on ${model.games} games.`);
  console.log('Give that file to --bots to play it, or train again to go on from it.');
}

function figureOf({ against, gain, deals }: Model['result']): string {
  const [mean, low, high] = [gain.mean, ...gain.interval].map((value) => value.toFixed(2));
  const yardstick = against === 'random' ? 'random play' : 'rules of thumb';
  return deals === 0 ? 'not yet measured' : `gains ${mean} (${low} to ${high}) over ${yardstick}`;
}
