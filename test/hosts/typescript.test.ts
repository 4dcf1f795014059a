import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { compilers } from '../support/compilers';
import { entries, gameEntries } from '../support/entries';

const sources = {
  app: readFileSync('test/hosts/typed-app.ts', 'utf8'),
  classic: `import { hearts } from 'standard-deck-rules/games/hearts';
    import { holdem } from 'standard-deck-rules/games/holdem';
    const state = hearts.setup({ rules: { oneRound: true } });
    hearts.reducer(state, { type: 'play', player: 'north', card: '2C' });
    // @ts-expect-error
    hearts.reducer(state, { type: 'play', player: 'ann', card: '2C' });
    // @ts-expect-error
    hearts.reducer(state, { type: 'fold', player: 'north' });
    // @ts-expect-error
    holdem(2).setup({ rules: { firstPass: 'left' } });`,
  entries: [...entries, ...gameEntries]
    // The host's types name those of `node:http`.
    .filter(({ specifier }) => !specifier.endsWith('/colyseus'))
    .map(({ specifier }, n) => `export * as entry${n} from '${specifier}';`)
    .join(''),
};

it.each(compilers)('gives every entry sound types in $name', ({ typeErrors }) => {
  expect(typeErrors(sources)).toEqual([]);
});

it('would notice a type that is too new', () => {
  expect(compilers[0].typeErrors({ app: 'export type A = NoInfer<Intl.Segmenter>;' })).toEqual([
    expect.stringContaining('NoInfer'),
    expect.stringContaining('Segmenter'),
  ]);
});

// Both compilers offer a `tsc`. `npm ci` links the right one; `npm install` may not.
it('checks the source with the current compiler', () => {
  expect(execSync('npx tsc --version', { encoding: 'utf8' })).toContain(ts.version);
});
