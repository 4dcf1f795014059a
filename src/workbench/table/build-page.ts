import { build, type Metafile } from 'esbuild';
import { libraryEntries } from '../command/library-entries';

const page = 'src/workbench/table/page';
/** An author's game shares these modules with the page. */
const entries = ['index', ...libraryEntries];

const files = ['index.html', 'main.tsx', 'bot.worker.ts', 'online/online.tsx'];

/** Builds the local page, its worker and the online page for a browser, from the library's own build. */
export async function buildPage(outdir: string): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: [
      ...files.map((file) => `${page}/${file}`),
      ...entries.map((entry) => `dist/${entry}.js`),
    ],
    outdir,
    entryNames: '[name]',
    chunkNames: 'chunk-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    loader: { '.html': 'copy' },
    alias: {
      ...Object.fromEntries(
        entries.map((entry) => [
          `standard-deck-rules${entry === 'index' ? '' : `/${entry}`}`,
          `./dist/${entry}.js`,
        ]),
      ),
      'standard-deck-rules/games/spider': './dist/games/spider.js',
      'standard-deck-rules/colyseus/client': './dist/colyseus-client.js',
    },
    logOverride: { 'ignored-bare-import': 'silent' },
    metafile: true,
  });
  return metafile;
}
