import type { BuildOptions, Message } from 'esbuild';
import { UsageError } from '../common/mistakes';

/** esbuild is an optional peer, so an app that only imports the rules does not install it. */
export async function needEsbuild(): Promise<typeof import('esbuild')> {
  return import('esbuild').catch(() => {
    throw new UsageError(
      'Loading a game from a file needs esbuild. Run: npm install --save-dev esbuild',
    );
  });
}

/** Bundles an author's file. `libraryAt` gives the address of one of the library's entries, such as `define`. */
export function bundling(file: string, libraryAt: (entry: string) => string): BuildOptions {
  return {
    entryPoints: [file],
    bundle: true,
    format: 'esm',
    sourcemap: 'inline',
    logLevel: 'silent',
    plugins: [
      {
        name: 'library',
        setup({ onResolve }) {
          onResolve({ filter: /^standard-deck-rules(\/|$)/ }, ({ path }) => ({
            path: libraryAt(path.split('/')[1] ?? 'index'),
            external: true,
          }));
        },
      },
    ],
  };
}

/** A failed build's errors, each with its file, its line and the text of that line. */
export async function describeBuildErrors(errors: Message[]): Promise<string> {
  const { formatMessages } = await needEsbuild();
  return (await formatMessages(errors, { kind: 'error' })).join('').trimEnd();
}
