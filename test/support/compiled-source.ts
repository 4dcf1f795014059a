import { readdirSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build } from 'esbuild';

const outdir = resolve('node_modules/.cache/compiled-source');

/**
 * A Vite plugin that gives the tests the library's source as plain modules, which Node loads itself.
 * Through Vite, each use of an import calls a getter, and games take far longer to play.
 */
export async function compiledSource() {
  const files = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts') && !/^(classics|workbench|expert-training)/.test(file))
    .map((file) => resolve('src', file));
  await build({
    entryPoints: files,
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    // Each file's code exists once, whichever entries import it.
    splitting: true,
    sourcemap: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['immer', 'valibot', '@colyseus/*', 'ioredis'],
  });
  return {
    name: 'compiled-source',
    enforce: 'pre',
    async resolveId(name, importer) {
      const found = name.startsWith('.') && (await this.resolve(name, importer));
      if (!found || !files.includes(resolve(found.id))) return null;
      return resolve(outdir, relative('src', found.id).replace(/ts$/, 'mjs'));
    },
  };
}
