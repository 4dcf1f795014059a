import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import * as bots from '../../dist/bots.js';
import { weights as crisis } from '../../src/bots/expert/crisis-in-4d/weights';
import { weights as escape } from '../../src/bots/expert/space-station-escape/weights';

async function weightsIn(names) {
  const { outputFiles } = await build({
    stdin: { contents: `export { ${names} } from './dist/bots.js';`, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return [crisis, escape].map((weights) => outputFiles[0].text.includes(weights.slice(0, 100)));
}

it("keeps each game's weights within 40 kB gzipped", () => {
  for (const weights of [crisis, escape]) expect(gzipSync(weights).length).toBeLessThan(40_000);
});

it('puts the weights only in a bundle that imports expertBot or botFor', async () => {
  const others = Object.keys(bots).filter((name) => !['expertBot', 'botFor'].includes(name));
  expect(others).toContain('searchBot');
  expect(await weightsIn(others)).toEqual([false, false]);
  expect(await weightsIn(['expertBot'])).toEqual([true, true]);
});
