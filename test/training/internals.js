// The trainer plays through the package's public API, but must describe positions with the very code
// that the expert runs. The package does not export that, so it is compiled here from the source.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const files = [
  'cards/card',
  'core/sheet',
  'bots/chooser',
  'bots/network',
  'games/crisis-in-4d/expert',
  'games/space-station-escape/expert',
  'games/crisis-in-4d/expert/perception',
  'games/crisis-in-4d/expert/survey',
  'games/space-station-escape/expert/perception',
  'games/space-station-escape/scoring',
];

const { outputFiles } = buildSync({
  stdin: {
    contents: files.map((file) => `export * from './${file}';`).join(''),
    resolveDir: fileURLToPath(new URL('../../src', import.meta.url)),
  },
  bundle: true,
  format: 'esm',
  write: false,
});

export default await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
