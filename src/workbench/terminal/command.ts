import type { Command } from 'commander';
import { isOwnScript } from '../command/invocation';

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
      // npm runs a script in the package's folder, wherever it was typed.
      const typedIn = isOwnScript('play') ? process.env.INIT_CWD : undefined;
      try {
        process.exitCode = await run(args, terminal, typedIn ?? process.cwd());
      } finally {
        terminal.close();
      }
    });
}
