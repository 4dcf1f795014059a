import { readdirSync, readFileSync } from 'node:fs';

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
