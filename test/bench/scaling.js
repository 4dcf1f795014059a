import { execFileSync } from 'node:child_process';
import { games } from '../../dist/index.js';

const program = `
  import { randomBot, simulate } from '${new URL('../../dist/bots.js', import.meta.url)}';
  import { getGame } from '${new URL('../../dist/index.js', import.meta.url)}';
  const game = getGame(process.argv[1]);
  const began = performance.now();
  simulate(game, { bots: randomBot(game), count: Number(process.argv[2]), seed: 'scaling' });
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const peak = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
  console.log(JSON.stringify({ seconds, 'peak MB': peak }));
`;

/** Each run has a process of its own, so that its peak resident memory is its own. */
export function scaling() {
  console.log('\nsimulate, with random bots');
  console.table(
    games.flatMap((game) =>
      [100_000, 1_000_000].map((count) => {
        const args = ['--input-type=module', '--eval', program, game.id, String(count)];
        return { game: game.name, count, ...JSON.parse(execFileSync(process.execPath, args)) };
      }),
    ),
  );
}
