import { type Command, InvalidArgumentError } from 'commander';
import { gameHelp, wholeNumber, withRulesFlags } from '../command/flags';
import type { ServeFlags } from './serve';

const secondsInDay = 86_400;

function urlWith(protocols: readonly string[], typed: string): URL | undefined {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  return url && protocols.includes(url.protocol) ? url : undefined;
}

function origin(typed: string): string {
  const url = urlWith(['http:', 'https:'], typed);
  if (url?.href === `${url?.origin ?? ''}/`) return url.origin;
  throw new InvalidArgumentError('It must be like https://cards.example.com, with no path.');
}

function redisUrl(typed: string): string {
  if (urlWith(['redis:', 'rediss:'], typed)) return typed.trim();
  throw new InvalidArgumentError('It must be like redis://127.0.0.1:6379.');
}

/** Node takes an empty address for every address. */
function address(typed: string): string {
  const bare = typed.trim().replace(/^\[(.*)\]$/, '$1');
  if (/^[\w.:%-]+$/.test(bare)) return bare;
  throw new InvalidArgumentError('It must be like 127.0.0.1, or 0.0.0.0 for every address.');
}

export function addServe(program: Command): void {
  const command = withRulesFlags(program.command('serve'));
  command
    .description('host tables for people to play at together, each in a browser')
    .argument('[game]', gameHelp)
    .option(
      '--turn-seconds <n>',
      'the time for a turn that a new table starts with; 0 is no limit',
      wholeNumber(0, 30 * secondsInDay),
      60,
    )
    // Links and browsers' identities go by address, so a busy port is not swapped for another.
    .option('--port <n>', 'the port; 0 takes any', wholeNumber(0, 65_535), 2567)
    .option(
      '--address <ip>',
      'where to listen; 0.0.0.0 lets other machines in',
      address,
      '127.0.0.1',
    )
    .option('--origin <url>', 'where browsers reach this process, behind a proxy or tunnel', origin)
    .option('--proxies <n>', 'how many proxies of yours add to X-Forwarded-For', wholeNumber(0, 10))
    .addOption(
      command
        .createOption('--folder <path>', 'where to keep the tables (default: "rooms")')
        .conflicts('redis'),
    )
    .option('--redis <url>', 'keep the tables in Redis, which processes can share', redisUrl)
    .option(
      '--peer <url>',
      'the origin of another process on that Redis; may be repeated',
      (typed, peers: string[] | undefined) => [...(peers ?? []), origin(typed)],
    )
    .action(async (game: string | undefined, flags: ServeFlags) =>
      (await import('./serve')).runServe(game, flags),
    );
}
