// Every TypeScript snippet in the README, the guides and the API reference is a whole program.
// Today's, and those of the last release, are compiled against the built package and run.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { format } from 'prettier';
import ts from 'typescript';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import manifest from '../../package.json';
import released from '../fixtures/manual-0.3.0/snippets.json';
import { fileNameOf, readSnippets, snippetFolder as folder } from './snippets';

/** The released snippets that the changelog's "Upgrading" table breaks, each with its upgrade step. */
const upgrades = {
  // "Spread a game and replace its rules"
  'docs/defining.md #6': (code) =>
    `import { variantOf } from 'standard-deck-rules';\n${code}`.replace(
      /const winnerTakesAll[^]*?\n};/,
      `const winnerTakesAll = variantOf(crisisIn4D, {
        id: crisisIn4D.id,
        outcome: (outcome) => (outcome.winners.length > 1 ? { ...outcome, winners: [] } : outcome),
      });`,
    ),
};

function snippetsOf(manual, codes) {
  return Object.entries(codes).map(([name, code]) => {
    const file = fileNameOf(code) ?? `${name.replace(/\W+/g, '-')}.mts`;
    return { manual, name, file: `${folder}/${manual}/${file}`, code };
  });
}

const upgraded = Object.entries(upgrades).map(([name, upgrade]) => [name, upgrade(released[name])]);
const current = snippetsOf('current', readSnippets());
/** Today's manual has the same snippet, and it involves no other, which might differ. */
const isRepeated = ({ code, file }) =>
  file.endsWith('.mts') && !code.includes("from './") && current.some((now) => now.code === code);
const snippets = [
  ...current,
  ...snippetsOf('released', { ...released, ...Object.fromEntries(upgraded) }).filter(
    (snippet) => !isRepeated(snippet),
  ),
];

beforeAll(() => {
  for (const { file, code } of snippets) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
});
afterAll(() => {
  for (const manual of ['current', 'released']) rmSync(`${folder}/${manual}`, { recursive: true });
});

it('compiles them all, strictly', () => {
  expect(current.length).toBeGreaterThan(25);
  const program = ts.createProgram(
    snippets.map(({ file }) => file),
    {
      strict: true,
      noUncheckedIndexedAccess: true,
      exactOptionalPropertyTypes: true,
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ES2022,
      jsx: ts.JsxEmit.ReactJSX,
      types: ['node'],
      // `test/hosts` checks the declarations themselves.
      skipLibCheck: true,
      noEmit: true,
    },
  );
  const errors = ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    );
  expect(errors).toEqual([]);
  expect(program.getSourceFile(resolve('dist/index.d.ts'))).toBeDefined();
});

it('keeps the React table under 100 lines, as Prettier formats it', async () => {
  const { code, file } = current.find((each) => each.file.endsWith('Table.tsx'));
  expect(await format(code, { ...manifest.prettier, filepath: file })).toBe(code);
  expect(code.trimEnd().split('\n').length).toBeLessThan(100);
});

const testFiles = snippets.filter(({ file }) => file.endsWith('.test.ts'));
/** `servers.test.ts` runs these two against each other. */
const isOnline = ({ code }) => ['server.ts', 'client.ts'].includes(fileNameOf(code));
const programs = snippets.filter((snippet) => !testFiles.includes(snippet) && !isOnline(snippet));

it.each(testFiles)('passes the tests in the $manual $name', ({ file }) => {
  const flags = ['--import', 'tsx', '--test-reporter=tap'];
  const report = execFileSync(process.execPath, [...flags, file], { encoding: 'utf8' });
  expect(report).toMatch(/^# pass [1-9]/m);
});

it.each(programs)('runs the $manual $name', async ({ file, code }) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await import(file);
  const printed = log.mock.calls.length > 0;
  log.mockRestore();
  expect(printed).toBe(code.includes('console.log'));
});
