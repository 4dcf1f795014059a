import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import ts from 'typescript-eslint';

const base = ['input', 'cards', 'core'];
const builtInGames = ['games/crisis-in-4d', 'games/space-station-escape'];
const classicNames = readdirSync(new URL('src/classics', import.meta.url)).map((file) =>
  file.replace('.ts', '').replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
);
const oneWay = 'Imports run one way: see docs/architecture.md.';

/** Lets the files of one folder of `src` import only from the folders `allowed`. */
const layer = (folder, allowed) => ({
  target: `src/${folder}`,
  from: 'src',
  except: [folder, ...allowed],
  message: oneWay,
});

const zones = [
  layer('input', []),
  layer('cards', ['input']),
  layer('core', ['input', 'cards']),
  layer('define', base),
  layer('games', [...base, 'define']),
  ...builtInGames.map((game) => layer(game, [...base])),
  layer('match', [...base, 'define', 'games']),
  layer('bots', [...base, 'define', 'games', 'match']),
  {
    target: ['src/match/**', 'src/bots/*', 'src/bots/!(expert|encoding)/**'],
    from: builtInGames.map((game) => `src/${game}`),
    message: 'Only the experts and the encodings know a built-in game.',
  },
  layer('learning', [...base, 'define', 'bots']),
  layer('text', [...base, 'define', 'games']),
  layer('ui', [...base, 'define', 'games']),
  layer('room', [...base, 'define', 'match', 'bots', 'ui']),
  layer('colyseus', [...base, 'bots', 'room']),
  {
    target: ['src/colyseus/client', 'src/colyseus/protocol.ts'],
    from: 'src/colyseus',
    except: ['client', 'protocol.ts'],
    message: 'A client holds no code of the host.',
  },
  layer('testing', [...base, 'define', 'match', 'bots', 'text']),
  layer('expert-training', [...base, 'games', 'bots', 'learning']),
  {
    target: 'src/workbench',
    from: '.',
    except: ['src/workbench', 'node_modules'],
    message: 'The workbench imports the library as an app does, by the names of its entries.',
  },
];

export default defineConfig(
  globalIgnores(['**/dist/', 'docs/site/']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: {
      globals: {
        AbortController: 'readonly',
        AbortSignal: 'readonly',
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
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreVoidReturningFunctions: true },
      ],
      // No member of a game, a rulebook or a gate uses `this`.
      '@typescript-eslint/unbound-method': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/**'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      // The package's own names are left unresolved, so these rules judge relative imports alone.
      'import-x/resolver-next': [
        createNodeResolver({
          extensions: ['.ts', '.tsx', '.js', '.json'],
          extensionAlias: { '.js': ['.ts', '.js'] },
          exportsFields: [],
          importsFields: [],
        }),
      ],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true, includeTypes: true }],
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
    },
  },
  {
    files: ['src/classics/*.ts'],
    ignores: ['src/classics/index.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!standard-deck-rules(/define)?$)',
              message: 'A classic is copied whole, so it imports only the root and /define.',
            },
          ],
        },
      ],
      // The type of a game is inferred from its definition, so a function that makes one has none to state.
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        { allowExpressions: true, allowedNames: [...classicNames, 'withSuits'] },
      ],
    },
  },
  { files: ['src/workbench/**'], linterOptions: { noInlineConfig: true } },
);
