// The expert's training plays through the package's public API, but needs its features and the parts of
// the trainer. The package does not export those, so they are compiled here from the source.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const files = [
  'cards/card',
  'bots/chooser',
  'bots/network',
  'learning/network/adam',
  'learning/network/arena',
  'learning/network/pack',
  'learning/network/trainable',
  'learning/tape',
  'learning/teach',
  'learning/work',
  'workbench/command/crew',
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
  platform: 'node',
  mainFields: ['module'],
  write: false,
});

export default await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
