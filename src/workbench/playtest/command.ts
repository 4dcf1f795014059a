import type { Command } from 'commander';
import { gameHelp, wholeNumber, withBotsFlag, withGameFlags } from '../command/flags';
import type { PlaytestFlags } from './flags';

export function addPlaytest(program: Command): void {
  withBotsFlag(withGameFlags(program.command('playtest')))
    .description('measure a game on every core; Ctrl-C reports on the games so far')
    .argument('<game>', gameHelp)
    .option('--games <n>', 'how many deals (default: what fits a fixed budget)', wholeNumber(1))
    .option('--compare <rule or file>', 'a house rule, name=a,b,c, or a second game')
    .option('--no-skill', 'do not measure whether skill matters')
    .option('--replay <seed>', 'print one game, and write a save of it')
    .option('--seats <bots>', 'with --replay, a bot for each player, as in search:40,random')
    .option('--out <file>', 'where to write the report (default: <id>.playtest.html) or the save')
    .option('--threads <n>', 'how many cores to use (default: all)', wholeNumber(1, 256))
    .option('--json', 'print the result as JSON')
    .action(async (game: string, flags: PlaytestFlags) =>
      (await import('./run')).runPlaytest(game, flags),
    );
}
