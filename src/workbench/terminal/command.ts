import type { Command } from 'commander';

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('play in the terminal')
    .argument('[game...]')
    // The terminal reads its own flags, since it explains and refuses them in two languages.
    .helpOption(false)
    .allowUnknownOption()
    .action(async (args: string[]) => {
      const [{ run }, { openTerminal }] = await Promise.all([
        import('./run'),
        import('./terminal'),
      ]);
      const terminal = openTerminal();
      try {
        process.exitCode = await run(args, terminal, process.env.INIT_CWD ?? process.cwd());
      } finally {
        terminal.close();
      }
    });
}
