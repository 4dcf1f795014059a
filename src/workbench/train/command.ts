import type { Command } from 'commander';
import { gameHelp, wholeNumber, withGameFlags } from '../command/flags';
import type { TrainFlags } from './train';

export function addTrain(program: Command): void {
  withGameFlags(program.command('train'))
    .description('train a model on every core; Ctrl-C or SIGTERM keeps what it has')
    .argument('<game>', gameHelp)
    .option('--seconds <n>', 'how long to train (default: 300)', wholeNumber(1))
    .option(
      '--games <n>',
      'how many games to train on; with --seed, it repeats exactly',
      wholeNumber(1),
    )
    .option('--out <file>', 'where to keep the model (default: <id>.model.json)')
    .option('--from <file>', 'the model to go on from (default: the one at --out, if any)')
    .option('--fresh', 'start anew, and replace the model at --out')
    .option('--threads <n>', 'how many cores to use (default: all)', wholeNumber(1, 256))
    .option('--json', 'print the result as JSON')
    .action(async (game: string, flags: TrainFlags) =>
      (await import('./train')).runTrain(game, flags),
    );
}
