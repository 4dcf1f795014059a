import type { Command } from 'commander';
import { gameHelp, wholeNumber, withBotsFlag, withGameFlags } from '../command/flags';
import type { TableFlags } from './table';

export function addTable(program: Command): void {
  withBotsFlag(withGameFlags(program.command('table')))
    .description('play in a browser; it reloads when you save the game’s file')
    .argument('[game]', gameHelp)
    // A browser keeps its games by address, so the usual port must never change.
    .option('--port <n>', 'the first port to try; 0 takes any', wholeNumber(0, 65_535), 5173)
    .action(async (game: string | undefined, flags: TableFlags) =>
      (await import('./table')).runTable(game, flags),
    );
}
