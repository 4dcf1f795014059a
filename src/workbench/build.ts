import { rmSync } from 'node:fs';
import { build, type Metafile, type Plugin } from 'esbuild';
import { buildPage } from './table/build-page';

const outdir = 'dist/workbench';

/** Leaves the library's entries out of a bundle, which imports their built files from `root`. */
export const builtLibrary = (root: string, extension: string): Plugin => ({
  name: 'built-library',
  setup({ onResolve }) {
    onResolve({ filter: /^standard-deck-rules(\/\w+|\/games\/.+)?$/ }, ({ path }) => ({
      path: `${root}/${/\/(.+)/.exec(path)?.[1] ?? 'index'}.${extension}`,
      external: true,
    }));
  },
});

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
    // So a game and the bots that play it share one copy of the library.
    plugins: [builtLibrary('..', 'js')],
    metafile: true,
  });
  return [metafile, await buildPage(`${outdir}/table`)];
}
