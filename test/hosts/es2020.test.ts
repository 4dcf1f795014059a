import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { Linter } from 'eslint';
import { describe, expect, it } from 'vitest';
import { portableEntries as entries, standalone } from '../support/entries';
import { oldEngine } from './old-engine';
import { tour, trainingTour } from './tour.js';

/** A script with these files and all that they import. No syntax is lowered, and no code dropped. */
async function script(files, mode) {
  const { outputFiles } = await build({
    stdin: {
      contents: `${files.map((file, n) => `import * as entry${n} from '${file}';`).join('')}
        import { tour, trainingTour } from './test/hosts/tour.js';
        Object.assign(globalThis, { tour, trainingTour, library: { ${files.map((_, n) => `...entry${n}`)} } });`,
      resolveDir: '.',
    },
    bundle: true,
    treeShaking: false,
    ignoreAnnotations: true,
    format: 'iife',
    platform: 'neutral',
    define: mode ? { 'process.env.NODE_ENV': `"${mode}"` } : {},
    write: false,
  });
  return outputFiles[0].text;
}

const syntaxErrors = (code) =>
  new Linter()
    .verify(code, { languageOptions: { ecmaVersion: 2020 } }, { allowInlineConfig: false })
    .filter(({ fatal }) => fatal);

const inNode = Object.assign(
  {},
  ...(await Promise.all(entries.map(({ specifier }) => import(specifier)))),
);
const esm = entries.map(({ esm }) => esm);
const cjs = entries.map(({ cjs }) => cjs);

it('has an engine that is really old', () => {
  const run = oldEngine();
  const newer = `[].at [].toReversed [].findLast ''.replaceAll Object.hasOwn Promise.any
    Uint8Array.of().at Error.captureStackTrace Intl.Segmenter globalThis.WeakRef
    globalThis.structuredClone globalThis.crypto globalThis.process globalThis.setTimeout
    globalThis.WebAssembly`.split(/\s+/);
  expect(newer.filter((name) => run(name) !== undefined)).toEqual([]);
  expect(run(`new Error('', { cause: 1 }).cause`)).toBeUndefined();
  expect(run(`[...'ab'.matchAll(/./g)].flat().join()`)).toBe('a,b');
  expect(syntaxErrors('a ??= 1')).toHaveLength(1);
});

it('tours every export', async () => {
  const unused = new Set(Object.keys(inNode));
  const watched = new Proxy(inNode, {
    get: (library, name) => (unused.delete(name), library[name]),
  });
  tour(watched);
  await trainingTour(watched);
  expect([...unused]).toEqual([]);
});

it.each(
  readdirSync('dist', { recursive: true }).filter((file) => /^(?!workbench).*\.c?js$/.test(file)),
)('writes dist/%s in the syntax of ES2020', (file) =>
  expect(syntaxErrors(readFileSync(`dist/${file}`, 'utf8'))).toEqual([]),
);

describe.each([
  ['the ESM build in development', esm, 'development'],
  ['the ESM build in production', esm, 'production'],
  ['the CommonJS build', cjs, 'development'],
  ['the self-contained module', [standalone.file]],
])('%s, on an ES2020 engine', async (_, files, mode) => {
  const code = await script(files, mode);
  const loaded = () => {
    const run = oldEngine();
    run(code);
    return run;
  };

  it('has no newer syntax, even in its dependencies', () => {
    expect(syntaxErrors(code)).toEqual([]);
  });

  it('plays as it does in Node, and keeps the cause of an error', () => {
    const transcript = JSON.parse(loaded()('tour(library)'));
    const { defined, ...builtIn } = JSON.parse(tour(inNode));
    // The self-contained module has only the root and the bots.
    expect(transcript).toEqual(mode ? { ...builtIn, defined } : builtIn);
    for (const { mistakes } of transcript.games) {
      expect(mistakes[0]).toMatchObject({ code: 'invalid-save', cause: 'malformed-action' });
      expect(mistakes[1]).toMatchObject({ code: 'invalid-save', cause: 'game-over' });
    }
  });

  it.runIf(mode === 'production')(
    'trains the same model as Node, with no timers or WebAssembly',
    async () => {
      expect(await loaded()('trainingTour(library)')).toBe(await trainingTour(inNode));
    },
  );

  describe.each(inNode.games.map(({ id }) => id))('dealing %s with no seed', (id) => {
    const calls = [
      'game.setup()',
      'library.startMatch(game)',
      'library.playMatch(game, { bots: library.randomBot(game) })',
    ];

    it.each(['', 'globalThis.crypto = {}'])('names crypto and the two ways out (%s)', (host) => {
      const run = loaded();
      run(`const game = library.getGame('${id}'); ${host}`);
      for (const call of calls) {
        const error = run(`try { ${call} } catch (error) { error }`);
        expect(error.code, call).toBe('invalid-options');
        for (const word of [/crypto\.getRandomValues/, /polyfill/, /seed/]) {
          expect(error.message).toMatch(word);
        }
      }
    });

    it('uses a polyfill, even one that loads after the library', () => {
      const run = loaded();
      run(`const game = library.getGame('${id}'), random = library.createRandom(1);
        globalThis.crypto = { getRandomValues: (words) => (words.set(words.map(() => random() * 2 ** 32)), words) }`);
      const deal = (call) => run(`JSON.stringify(${call})`);
      for (const call of calls) expect(deal(call)).not.toBe(deal(call));
    });
  });
});
