import { devDependencies as tools } from 'standard-deck-rules/package.json';

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

const test = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame } from 'standard-deck-rules/testing';
import { game } from './game.js';

// It plays many games, and throws if one leaks a card, gets stuck or breaks another law.
test('the game keeps the laws', () => {
  checkGame(game);
});

// A pattern for tests of your own rules. To choose the cards, give \`setup\` a deck from \`stackDeck\`.
test('the first move is taken', () => {
  const state = game.setup({ seed: 1 });
  const [move] = game.legalMoves(state);
  assert.ok(move);
  assert.equal(game.view(game.reducer(state, move), 'spectator').actionCount, 1);
});
`;

const compilerOptions = {
  target: 'ES2023',
  module: 'NodeNext',
  types: ['node'],
  strict: true,
  noUncheckedIndexedAccess: true,
  skipLibCheck: true,
  noEmit: true,
};

const commands = ['table', 'play', 'check', 'playtest', 'train'];

/** The text of each file of a new project. `library` is how it depends on this package. */
export const projectFiles = (
  id: string,
  game: string,
  library: string,
): Record<string, string> => ({
  'game.ts': game,
  'game.test.ts': test,
  'package.json': json({
    name: id,
    private: true,
    type: 'module',
    scripts: {
      ...Object.fromEntries(commands.map((name) => [name, `standard-deck-rules ${name} game.ts`])),
      test: 'tsx --test game.test.ts',
      typecheck: 'tsc',
    },
    dependencies: { 'standard-deck-rules': library },
    devDependencies: Object.fromEntries(
      (['@types/node', 'esbuild', 'tsx', 'typescript'] as const).map((name) => [name, tools[name]]),
    ),
    // npm warns of an install script until it is allowed or refused, and esbuild runs without its own.
    allowScripts: { esbuild: false },
  }),
  'tsconfig.json': json({ compilerOptions, include: ['*.ts'] }),
});
