import type { Command } from 'commander';
import { gameHelp, wholeNumber, withGameFlags } from '../command/flags';
import type { CheckFlags } from './check';

export function addCheck(program: Command): void {
  withGameFlags(program.command('check'))
    .description('play many games, and check the laws that every game obeys')
    .argument('<game>', gameHelp)
    .option('--games <n>', 'how many games to check in full (default: up to 100)', wholeNumber(1))
    .option('--strict', 'fail on a tell too')
    .option('--allow-tells <types>', 'the types of action whose being legal may tell, with commas')
    .option('--out <folder>', 'where to write the saves (default: here)')
    .option('--json', 'print the result as JSON')
    .action(async (game: string, flags: CheckFlags) =>
      (await import('./check')).runCheck(game, flags),
    );
}
