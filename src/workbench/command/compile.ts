import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { BuildFailure, BuildOptions, Message, OnResolveResult, Plugin } from 'esbuild';
import { GameFileError, UsageError } from '../common/mistakes';
import { didYouMean, nearest } from '../common/nearest';
import { sourcesIn } from './game-sources';
import { libraryEntries } from './library-entries';

/** esbuild is an optional peer, so an app that only imports the rules does not install it. */
export async function needEsbuild(): Promise<typeof import('esbuild')> {
  return import('esbuild').catch(() => {
    throw new UsageError(
      'Loading a game from a file needs esbuild. Run: npm install --save-dev esbuild',
    );
  });
}

function noSuchEntry(entry: string, known: string[]): OnResolveResult {
  const text = `The library has no entry "${entry}".${didYouMean(nearest(entry, known))}`;
  return { errors: [{ text }] };
}

/** A classic is bundled from its source, as the author's own files are. */
function classicAt(entry: string): OnResolveResult {
  // This code is built into dist/workbench.
  const sources = sourcesIn(fileURLToPath(new URL('../../src/classics', import.meta.url)));
  const path = sources.get(entry.slice('games/'.length));
  const known = [...sources.keys()].map((name) => `games/${name}`);
  return path ? { path } : noSuchEntry(entry, known);
}

/** The address of one of the command's own entries. This code is built into dist/workbench. */
const ownEntry = (entry: string): string => new URL(`../${entry}.js`, import.meta.url).href;

/**
 * Leaves the library out of a bundle, so that a game shares the command's copy, wherever its file is.
 * Each entry is reached through a list of its exports, so that the build finds a misspelt one, and so
 * that `require` works too.
 */
const library = (libraryAt: (entry: string) => string): Plugin => ({
  name: 'library',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^/, namespace: 'library' }, ({ path }) => ({ path, external: true }));
    onResolve({ filter: /^standard-deck-rules(\/|$)/ }, ({ path }) => {
      const entry = /\/(.*)/.exec(path)?.[1];
      if (entry?.startsWith('games/')) return classicAt(entry);
      if (entry !== undefined && !libraryEntries.includes(entry))
        return noSuchEntry(entry, libraryEntries);
      return { path, namespace: 'library', pluginData: entry ?? 'index' };
    });
    onLoad({ filter: /^/, namespace: 'library' }, async ({ pluginData }) => {
      const entry = pluginData as string;
      const names = Object.keys((await import(ownEntry(entry))) as object);
      return { contents: `export { ${names.join()} } from ${JSON.stringify(libraryAt(entry))};` };
    });
  },
});

/** An error, without the list of exports that stands for an entry of the library. */
function withoutStandIn(error: Message): Message {
  const notes = error.notes.map((note) =>
    note.location?.file.startsWith('library:') ? { ...note, location: null } : note,
  );
  return { ...error, text: error.text.replace('"library:', '"'), notes };
}

/** Bundles an author's file. `libraryAt` gives the address of one of the library's entries, such as `define`. */
export function bundling(file: string, libraryAt: (entry: string) => string): BuildOptions {
  return {
    entryPoints: [file],
    bundle: true,
    format: 'esm',
    sourcemap: 'inline',
    logLevel: 'silent',
    plugins: [library(libraryAt)],
  };
}

/** A failed build's errors, each with its file, its line and the text of that line. */
export async function describeBuildErrors(errors: Message[]): Promise<string> {
  const { formatMessages } = await needEsbuild();
  return (await formatMessages(errors.map(withoutStandIn), { kind: 'error' })).join('').trimEnd();
}

/** Gives a bundle what Node would give the file itself, but sends what it prints to standard error. */
function asIfRunFrom(file: string): BuildOptions {
  const [url, path, folder] = [pathToFileURL(file).href, file, dirname(file)].map((text) =>
    JSON.stringify(text),
  ) as [string, string, string];
  const js = `import { createRequire as __requireFor } from 'node:module';
const require = __requireFor(${url}), __console = new console.Console(process.stderr);`;
  return {
    banner: { js },
    define: {
      console: '__console',
      'globalThis.console': '__console',
      'process.stdout': 'process.stderr',
      'import.meta.url': url,
      'import.meta.filename': path,
      'import.meta.dirname': folder,
      __filename: path,
      __dirname: folder,
    },
  };
}

/** Compiles an author's file into one module, which lasts as long as the process. */
export async function compileForNode(path: string): Promise<{ compiled: string; files: string[] }> {
  const { build } = await needEsbuild();
  // A source map's paths are relative, so both of their ends must be free of links.
  const file = realpathSync(path);
  const folder = mkdtempSync(join(realpathSync(tmpdir()), 'standard-deck-rules-'));
  process.once('exit', () => {
    rmSync(folder, { recursive: true, force: true });
  });
  const outfile = join(folder, 'game.mjs');
  const { metafile } = await build({
    ...bundling(file, ownEntry),
    ...asIfRunFrom(file),
    platform: 'node',
    target: `node${process.versions.node}`,
    outfile,
    metafile: true,
  }).catch(async (failure: unknown) => {
    throw new GameFileError(await describeBuildErrors((failure as BuildFailure).errors));
  });
  const imported = Object.keys(metafile.inputs)
    .filter((input) => /\.[cm]?[jt]sx?$/.test(input) && !input.includes('node_modules/'))
    .map((input) => resolve(input));
  return { compiled: pathToFileURL(outfile).href, files: [...new Set([file, ...imported])] };
}
