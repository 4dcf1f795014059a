// `npm run play -- --help`
import { run } from './run.js';
import { openTerminal } from './terminal.js';

// npm runs a script in its package's folder, and notes where the last `npm` was called from.
const folder = process.env.INIT_CWD ?? process.cwd();
const terminal = openTerminal();
try {
  process.exitCode = await run(process.argv.slice(2), terminal, folder);
} finally {
  terminal.close();
}
