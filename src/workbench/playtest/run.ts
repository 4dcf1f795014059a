import { availableParallelism } from 'node:os';
import { printable } from 'standard-deck-rules/text';
import { hireCrew } from '../command/crew';
import { untilInterrupted } from '../command/interrupt';
import { startProgress } from '../command/progress';
import { GameFileError, UsageError } from '../common/mistakes';
import { indented } from '../common/text';
import type { PlaytestFlags } from './flags';
import type { PlayedBatch } from './playing/batch';
import type { Venue } from './playing/series';
import { prepareOut } from '../command/prepare-out';
import { playtest, type PlaytestOptions, type Results } from './playtest';
import { runReplay } from './replay';
import { findingsOf, leftOutOf, summaryOf, warningsOf } from './report/findings';
import { pageOf } from './report/page';
import { readVariants, type Variants } from './variants';

export async function runPlaytest(typed: string, flags: PlaytestFlags): Promise<void> {
  const { replay, games, seed = 'playtest', skill = true } = flags;
  if (replay === undefined && flags.seats !== undefined)
    throw new UsageError('--seats goes with --replay. To choose who plays a playtest, use --bots.');
  if (replay !== undefined && (flags.compare ?? games ?? flags.seed) !== undefined)
    throw new UsageError('--replay plays one game. Leave out --compare, --games and --seed.');
  const { variants, bots } = await readVariants(typed, flags);
  if (replay !== undefined) return runReplay(variants[0], bots, replay, flags);

  const write = await prepareOut(flags.out ?? `${variants[0].game.id}.playtest.html`, 'report');
  const threads = flags.threads ?? availableParallelism();
  const results = await playOnThreads(variants, { seed, bots, games, skill }, threads);
  if (!results) {
    console.error('Stopped before any game had ended, so nothing was written.');
    if (flags.json) console.log(JSON.stringify({ games: 0, isInterrupted: true }, null, 2));
    return;
  }
  const file = await write(pageOf(results));
  const [findings, warnings] = [findingsOf(results), warningsOf(results)];
  const { leftOut } = results;
  const lines = [
    summaryOf(results),
    ...(leftOut ? [leftOutOf(leftOut, results.games), indented(leftOut.replay)] : []),
    ...findings.map((finding) => `- ${finding}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
    `Wrote ${file}, with the charts and the seeds of odd games.`,
  ];
  console.log(
    flags.json
      ? JSON.stringify({ file, findings, warnings, ...results }, null, 2)
      : lines.map(printable).join('\n'),
  );
  // A game that never ends is a fault, which a script must be able to notice.
  if (leftOut) process.exitCode = 1;
}

async function playOnThreads(
  variants: Variants,
  options: PlaytestOptions,
  threads: number,
): Promise<Results | null> {
  const settings = variants.map(({ source, rules, model }) => ({ source, rules, model }));
  const crew = hireCrew(new URL('playtest-thread.js', import.meta.url), settings, threads);
  untilInterrupted().addEventListener('abort', () => void crew.dismiss());
  const progress = startProgress();
  let spent = 0;
  const venue: Venue = {
    threads,
    play: (batch) => crew.ask('play', batch) as Promise<PlayedBatch | undefined>,
    onWork(done, left, note) {
      spent += done;
      progress.show(spent / (spent + left), note);
    },
    fail({ text, seed, variant, seats }) {
      const command = variants[variant]?.replayCommand(seed, seats) ?? '';
      throw new GameFileError(
        `${text}\nThat was in the game with the seed ${seed}. To see its moves, run:\n  ${command}`,
      );
    },
  };
  try {
    return await playtest(venue, variants, options);
  } finally {
    progress.stop();
    await crew.dismiss();
  }
}
