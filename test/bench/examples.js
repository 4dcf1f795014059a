import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const dist = new URL('../../dist/', import.meta.url);

/**
 * A file of the repository with its types stripped, so that no loader is at work while it is timed.
 * It imports the library from `dist`, as the sections do.
 */
export async function importTypeScript(file, edit = (source) => source) {
  const path = fileURLToPath(new URL(`../../${file}`, import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents: edit(readFileSync(path, 'utf8')), resolveDir: dirname(path), loader: 'ts' },
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [
      {
        name: 'dist',
        setup({ onResolve }) {
          onResolve({ filter: /^standard-deck-rules/ }, ({ path }) => ({
            path: new URL(`${path.split('/').slice(1).join('/') || 'index'}.js`, dist).href,
            external: true,
          }));
        },
      },
    ],
  });

  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

export const importExample = (file) => importTypeScript(`docs/examples/${file}`);
