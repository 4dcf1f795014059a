import { rmSync } from 'node:fs';
import { build, type Metafile, type Plugin } from 'esbuild';
import { buildPage } from './table/build-page';

const outdir = 'dist/workbench';

/** The command uses the library's own build, so a game and the bots that play it share one copy. */
const builtLibrary: Plugin = {
  name: 'built-library',
  setup({ onResolve }) {
    onResolve({ filter: /^standard-deck-rules(\/\w+)?$/ }, ({ path }) => ({
      path: `../${/\/(\w+)$/.exec(path)?.[1] ?? 'index'}.js`,
      external: true,
    }));
  },
};

/** Builds the command into `dist/workbench`, with all that it needs but esbuild, and says what went in. */
export async function buildWorkbench(): Promise<Metafile[]> {
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: [
      { in: 'src/workbench/cli.ts', out: 'cli' },
      { in: 'src/workbench/playtest/thread.ts', out: 'playtest-thread' },
      { in: 'src/workbench/train/thread.ts', out: 'train-thread' },
      // The pool starts its threads from this path, beside its own code.
      { in: 'node_modules/tinypool/dist/entry/worker.js', out: 'entry/worker' },
    ],
    outdir,
    bundle: true,
    // Each command is loaded only when it is run, so `--help` is quick.
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: ['esbuild'],
    // Bundled CommonJS packages require Node's own modules.
    banner: {
      js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
    },
    plugins: [builtLibrary],
    metafile: true,
  });
  return [metafile, await buildPage(`${outdir}/table`)];
}
