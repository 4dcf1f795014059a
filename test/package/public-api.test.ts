import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { entries, gameEntries } from '../support/entries';

const built = entries.map(({ types }) => types);
const program = ts.createProgram(built, { types: [], noLib: true });
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

/** Every export of a built entry, sorted by name, as declared and without comments. */
async function report(file) {
  const declarations = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((symbol) => {
      const [declared] = checker.getAliasedSymbol(symbol).declarations;
      const node = ts.isVariableDeclaration(declared) ? declared.parent.parent : declared;
      return printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
    });
  return format(declarations.join('\n\n'), {
    parser: 'typescript',
    singleQuote: true,
    printWidth: 100,
  });
}

it.each(built)('%s offers what its committed report says, and no `any`', async (file) => {
  const text = await report(file);
  expect(text).not.toMatch(/\bany\b/);
  await expect(text).toMatchFileSnapshot(file.replace('./dist/', 'api/').replace('.d.ts', '.txt'));
});

it.each(gameEntries)('$specifier declares no `any`', ({ types }) => {
  const source = ts.createSourceFile(types, readFileSync(types, 'utf8'), ts.ScriptTarget.Latest);
  expect(printer.printFile(source)).not.toMatch(/(?<!["-])\bany\b/);
});
