import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const base = ['input', 'cards', 'core'];
const folders = [
  ...base,
  'define',
  'games',
  'match',
  'bots',
  'learning',
  'text',
  'ui',
  'testing',
  'workbench',
];

/** Lets the files of one folder of `src` import only from the folders `allowed`. */
const layer = (folder, allowed, alsoForbidden = []) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            group: [
              ...folders.filter((name) => name !== folder && !allowed.includes(name)),
              ...alsoForbidden,
            ]
              .flatMap((name) => [`../**/${name}`, `../**/${name}/**`])
              // The workbench has files of its own by these names.
              .concat('!../**/common/*'),
            message: 'Imports run one way: see docs/architecture.md.',
          },
        ],
      },
    ],
  },
});

export default defineConfig(
  globalIgnores(['**/dist/', 'docs/site/', '.stryker-tmp/']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: {
      globals: {
        AbortController: 'readonly',
        console: 'readonly',
        process: 'readonly',
        URL: 'readonly',
        performance: 'readonly',
        structuredClone: 'readonly',
      },
    },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      // No member of a game, a rulebook or a gate uses `this`.
      '@typescript-eslint/unbound-method': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  layer('input', []),
  layer('cards', ['input']),
  layer('core', ['input', 'cards']),
  layer('define', base),
  layer('games', [...base, 'define']),
  layer('games/crisis-in-4d', base, ['space-station-escape']),
  layer('games/space-station-escape', base, ['crisis-in-4d']),
  layer('match', [...base, 'define']),
  layer('bots', [...base, 'define', 'games', 'match'], ['crisis-in-4d', 'space-station-escape']),
  layer('learning', [...base, 'define', 'bots']),
  layer('text', [...base, 'define', 'games']),
  layer('ui', base),
  layer('testing', [...base, 'define', 'match', 'bots', 'text']),
  // It uses the library as an app does, by name. Only training on many threads needs more.
  { ...layer('workbench', ['learning']), ignores: ['src/workbench/common/games.ts'] },
);
