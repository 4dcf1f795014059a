import type { Command } from 'commander';

export function addNew(program: Command): void {
  program
    .command('new')
    .description('write a small project for a game of your own')
    .argument('<folder>', 'where to write it; this also names the game')
    .option('--from <name>', 'the game to start from, such as escape (default: a tiny one)')
    .action(async (folder: string, { from }: { from?: string }) => {
      const { runNew } = await import('./new');
      // This code is built into dist/workbench.
      console.log(await runNew(folder, from, new URL('../..', import.meta.url)));
    });
}
