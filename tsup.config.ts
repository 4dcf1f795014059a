import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { defineConfig } from 'tsup';
import { unpkg } from './package.json';
import { buildWorkbench, builtLibrary } from './src/workbench/build';

const entry = {
  index: 'src/index.ts',
  bots: 'src/bots/index.ts',
  define: 'src/define/index.ts',
  learning: 'src/learning/index.ts',
  room: 'src/room/index.ts',
  text: 'src/text/index.ts',
  testing: 'src/testing/index.ts',
  ui: 'src/ui/index.ts',
};
/** These need packages that only an app with a host installs, so no bundle of ours holds them. */
const colyseusEntry = {
  colyseus: 'src/colyseus/index.ts',
  'colyseus-client': 'src/colyseus/client/index.ts',
};
/** Each file of `src/classics` is an entry. */
const classicsEntry = Object.fromEntries(
  readdirSync('src/classics').map((file) => [
    file === 'index.ts' ? 'games' : `games/${basename(file, '.ts')}`,
    `src/classics/${file}`,
  ]),
);
const target = 'es2020';
// jsonc-parser is built in, since its `main` is a UMD file that breaks when an app is bundled for Node.
// So is @noble/hashes, which has no CommonJS build.
const mainFields = ['module'];

/** The name, version and licence text of each package that went into a bundle. */
function noticesOf(...metafiles: Metafile[]): string {
  const folders = metafiles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const licences = [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!file) throw new Error(`${name} has no licence file to ship with its code`);
    return `${name} ${version}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}`;
  });
  return licences.join('\n\n---\n\n');
}

/** One module with these entries and all that they import. */
async function bundle(files: string[]): Promise<{ code: string; metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: files.map((file) => `export * from './${file}';`).join(''),
      resolveDir: '.',
    },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'neutral',
    target,
    mainFields,
    // immer reads it, and a browser has no `process`.
    define: { 'process.env.NODE_ENV': '"production"' },
    metafile: true,
    write: false,
  });
  return { code: outputFiles[0].text, metafile };
}

/** Builds a classic as an app's own game is built: apart from the library, whose entries it imports. */
async function buildClassic(name: string, file: string): Promise<void> {
  const root = name.includes('/') ? '..' : '.';
  for (const format of ['esm', 'cjs'] as const) {
    const end = format === 'esm' ? 'js' : 'cjs';
    await build({
      entryPoints: [file],
      outfile: `dist/${name}.${end}`,
      bundle: true,
      format,
      // Node then finds the names in CommonJS. Nothing of Node is used.
      platform: 'node',
      target,
      plugins: [builtLibrary(root, end)],
    });
  }
}

/** Builds the classics, the command, the one file for hosts with no bundler, and the notices for all that `dist` holds. */
async function buildTheRest(): Promise<void> {
  await Promise.all(Object.entries(classicsEntry).map((each) => buildClassic(...each)));
  const whole = await bundle(Object.values(entry));
  const notices = noticesOf(whole.metafile, ...(await buildWorkbench()));
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', `${notices}\n`);
  const { code, metafile } = await bundle([entry.index, entry.bots]);
  // This file is copied and served alone, so it carries every licence itself.
  const own = `standard-deck-rules\n\n${readFileSync('LICENSE', 'utf8').trim()}`;
  writeFileSync(unpkg, `${code}/*!\n${own}\n\n---\n\n${noticesOf(metafile)}\n*/\n`);
}

/**
 * Declares all the source in one pass, and gives each entry's file for tsup to bundle. From the source
 * itself, tsup takes several times as long. Checking is left to `npm run typecheck`.
 */
function declaredEntries(): Record<string, string> {
  const folder = mkdtempSync(join(tmpdir(), 'declarations-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  const flags = '--noEmit false --declaration --emitDeclarationOnly --noCheck --rootDir .';
  const tsc = ['node_modules/typescript/bin/tsc', ...flags.split(' '), '--outDir', folder];
  execFileSync(process.execPath, [...tsc, '-p', 'src/colyseus'], { stdio: 'inherit' });
  return Object.fromEntries(
    Object.entries({ ...entry, ...colyseusEntry, ...classicsEntry }).map(([name, file]) => [
      name,
      join(folder, file.replace(/ts$/, 'd.ts')),
    ]),
  );
}

export default defineConfig(({ dts }) => ({
  // The declarations of the classics import the library by its name.
  external: [/^standard-deck-rules/, /^node:/, ...builtinModules],
  removeNodeProtocol: false,
  // jsonc-parser runs code as it loads. In a file of its own, a bundler can drop it with `loadMatch`.
  entry: { ...entry, ...colyseusEntry, json: 'src/match/json.ts' },
  esbuildOptions(options) {
    options.mainFields = mainFields;
  },
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target,
  clean: true,
  // Without it, each CommonJS entry would get an error class of its own.
  splitting: true,
  // Has Rollup write the CommonJS. tsup's own way turns each `?.` into a call that allocates.
  treeshake: { moduleSideEffects: false },
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: dts !== false && {
    entry: declaredEntries(),
    compilerOptions: { ignoreDeprecations: '6.0' },
  },
  onSuccess: buildTheRest,
}));
