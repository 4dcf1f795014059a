import { unwatchFile, watchFile } from 'node:fs';
import { resolve } from 'node:path';
import type { BuildFailure } from 'esbuild';
import { bundling, describeBuildErrors, needEsbuild } from '../command/compile';
import { guardLoops } from './guard-loops';

/** An author's file as one module for the page, or why it cannot be made one. */
export interface Bundle {
  readonly code?: string;
  /** The source map. Its paths start from the working folder. */
  readonly map?: string;
  readonly failure?: string;
}

// Polling a few files is cheap, and sees a save by rename, or on a shared disk, as it sees any other.
const pollTime = 50;
/** A failed build does not say which files it lacks, so it is tried again this often. */
const retryTime = 300;

/**
 * Bundles a file now, and again whenever it or one of its imports is saved. `hear` is told of each
 * bundle that differs from the last, one at a time. It resolves once the first has been heard.
 */
export async function watchGame(
  file: string,
  hear: (bundle: Bundle) => Promise<void>,
): Promise<void> {
  const { context } = await needEsbuild();
  const builder = await context({
    ...bundling(file, (entry) => `/${entry}.js`),
    platform: 'browser',
    outfile: 'game.js',
    // Newer syntax is rewritten, so that the guard can read it.
    target: 'es2022',
    write: false,
    metafile: true,
  });
  let watched: string[] = [];
  let last: Bundle = {};
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  function follow(inputs: string[]): void {
    const files = inputs
      .filter((path) => !path.includes('node_modules/') && !path.startsWith('library:'))
      .map((path) => resolve(path));
    const wanted = [...new Set([file, ...files])];
    for (const path of watched) if (!wanted.includes(path)) unwatchFile(path);
    for (const path of wanted) {
      if (watched.includes(path)) continue;
      watchFile(path, { interval: pollTime, persistent: false }, () => {
        // An editor may empty or remove the file just before it writes it.
        rebuildIn(20);
      });
    }
    watched = wanted;
  }

  async function build(): Promise<Bundle> {
    try {
      const { outputFiles, metafile } = await builder.rebuild();
      follow(Object.keys(metafile.inputs));
      return guardLoops(outputFiles.find(({ path }) => path.endsWith('.js'))?.text ?? '');
    } catch (failure) {
      rebuildIn(retryTime);
      const { errors, message } = failure as Error & Partial<BuildFailure>;
      return { failure: errors ? await describeBuildErrors(errors) : message };
    }
  }

  async function rebuild(): Promise<void> {
    const bundle = await build();
    if (JSON.stringify(bundle) !== JSON.stringify(last)) await hear((last = bundle));
  }

  function rebuildIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(rebuild);
    }, delay).unref();
  }

  follow([]);
  await (queue = rebuild());
}
