import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const filesIn = (folder, ending, recursive) =>
  readdirSync(folder, { recursive })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`);

/** Each TypeScript snippet in the README, the changelog, the guides and the API reference, as `{ name: code }`. */
export function readSnippets() {
  const sources = [
    'README.md',
    'CHANGELOG.md',
    ...filesIn('docs', '.md'),
    ...filesIn('src', '.ts', true),
  ];
  return Object.fromEntries(
    sources.flatMap((source) => {
      const written = readFileSync(source, 'utf8');
      const text = source.endsWith('.ts') ? written.replace(/^ *\* ?/gm, '') : written;
      return [...text.matchAll(/^```(?:ts|tsx|typescript)\n([^]*?)^```/gm)].map(
        ([, code], index) => [`${source} #${index + 1}`, code],
      );
    }),
  );
}

/** One that begins with its file's name can be imported by the others. */
export const fileNameOf = (code) => /^\/\/ ([\w.-]+\.tsx?)\n/.exec(code)?.[1];

/** Inside the package, its own name resolves to the build, through `exports`. */
export const snippetFolder = resolve('test/docs/.snippets');

/** Writes the snippets of these file names to a folder, which it returns. */
export function writeSnippets(name, files) {
  const folder = `${snippetFolder}/${name}`;
  const codes = new Map(Object.values(readSnippets()).map((code) => [fileNameOf(code), code]));
  mkdirSync(folder, { recursive: true });
  for (const file of files) writeFileSync(`${folder}/${file}`, codes.get(file));
  return folder;
}
