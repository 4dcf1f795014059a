import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import * as esm from '../../dist/index.js';
import { gameEntries, portableEntries } from '../support/entries';

async function bundle(name, contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
  });
  const [{ text }] = outputFiles;
  const size = gzipSync(text).length;
  console.log(`${name}: ${size} bytes, minified and gzipped`);
  return { text, size };
}

it.each([
  ['crisisIn4D', /knockedOutBy/, /space-station-escape|refillHands|scientist"|obstacle|wounded/],
  ['spaceStationEscape', /refillHands/, /crisis-in-4d|knockedOutBy|daysPass|"queen"|quick/],
])('bundles %s for a browser in 19.5 kB, without the other game', async (name, own, other) => {
  const { text, size } = await bundle(name, `export { ${name} } from './dist/index.js';`);
  expect(size).toBeLessThanOrEqual(19_500);
  expect(text).toMatch(own);
  expect(text).not.toMatch(other);
});

const [, ladder] = /```ts\n([^]*?)```/.exec(readFileSync('docs/defining.md', 'utf8'));
const definedGame = await bundle('a defined game', ladder.replaceAll(' as const', ''));

it("bundles the manual's defined game in 39 kB, with no built-in game or fast-check", () => {
  const { text, size } = definedGame;
  expect(size).toBeLessThanOrEqual(39_000);
  expect(text).toMatch(/empty-stack/);
  expect(text).not.toMatch(/knockedOutBy|refillHands|fast-check/);
});

/** Hold'em carries its evaluator and open moves, Bridge a bidding system, and Gin a fast deadwood. */
const allowances = { holdem: 6800, bridge: 5100, 'gin-rummy': 4200 };
const allowanceOf = ({ name }) => allowances[name] ?? 4000;

it.each(gameEntries)(
  'adds at most its allowance to that for $name, and no other game',
  async (entry) => {
    const { text, size } = await bundle(entry.name, `export * from '${entry.esm}';`);
    expect(size - definedGame.size).toBeLessThanOrEqual(allowanceOf(entry));
    const held = gameEntries.filter(({ name }) => new RegExp(`id:["\`]${name}\\b`).test(text));
    expect(held).toEqual([entry]);
    expect(text).not.toMatch(/knockedOutBy|refillHands/);
  },
);

it.each(gameEntries)('gives $name to `require` as to `import`', async ({ specifier }) => {
  const required = createRequire(import.meta.url)(specifier);
  expect(Object.keys(required).sort()).toEqual(Object.keys(await import(specifier)).sort());
});

it('bundles the client of a host for a browser, with no server, game or bot', async () => {
  const { text } = await bundle('the client', `export * from './dist/colyseus-client.js';`);
  expect(text).toMatch(/shouldLook/);
  expect(text).not.toMatch(/node:|matchMaker|ioredis|x-forwarded-for|knockedOutBy|simulateOne/);
});

/** The modules that must be there for an entry to load, beyond the package's own dependencies. */
async function peersOf(file) {
  const { metafile } = await build({
    entryPoints: [file],
    bundle: true,
    format: 'esm',
    packages: 'external',
    metafile: true,
    write: false,
  });
  const paths = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind }) => kind !== 'dynamic-import')
    .map(({ path }) => path);
  return [...new Set(paths)]
    .filter((path) => !/^(dist\/|\.\.?\/|immer$|valibot$)/.test(path))
    .sort();
}

it.each(portableEntries)('$specifier needs nothing of Node or Colyseus', async ({ esm, cjs }) => {
  expect([...(await peersOf(esm)), ...(await peersOf(cjs))]).toEqual([]);
});

it.each(['js', 'cjs'])(
  'loads a host without Redis, and a client with the SDK alone (%s)',
  async (end) => {
    const ofHost = await peersOf(`dist/colyseus.${end}`);
    expect(ofHost.filter((path) => !path.startsWith('node:'))).toEqual([
      '@colyseus/core',
      '@colyseus/ws-transport',
    ]);
    expect(await peersOf(`dist/colyseus-client.${end}`)).toEqual(['@colyseus/sdk']);
  },
);

it('shares errors and states between the ESM and CommonJS builds', () => {
  const cjs = createRequire(import.meta.url)('../../dist/index.cjs');
  expect(cjs.RulesError).not.toBe(esm.RulesError);
  expect(esm.isRulesError(new cjs.RulesError('game-over', 'over'))).toBe(true);
  expect(cjs.isRulesError(new esm.RulesError('game-over', 'over'))).toBe(true);
  const state = esm.crisisIn4D.setup({ seed: 1 });
  expect(cjs.crisisIn4D.parseState(state)).toBe(state);
});

it('plays an ESM game with CommonJS bots, whose entry shares one error class', () => {
  const require = createRequire(import.meta.url);
  const { heuristicBot, playMatch, searchBot } = require('../../dist/bots.cjs');
  const game = esm.crisisIn4D;
  const match = playMatch(game, { bots: heuristicBot(game), seed: 1 });
  expect(esm.loadMatch(game, esm.saveMatch(game, match))).toEqual(match);
  expect(() => searchBot(game, { iterations: 0 })).toThrow(
    require('../../dist/index.cjs').RulesError,
  );
});
