// Compiles code against sets of declarations that are held in memory, as { file name: text }.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

export function readFolder(path, ending) {
  const folder = new URL(path, import.meta.url);
  return Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => [name.replace(/\.txt$/, ''), readFileSync(new URL(name, folder), 'utf8')]),
  );
}

// In this folder, so that declarations can import the package's dependencies.
const root = `${import.meta.dirname.replaceAll('\\', '/')}/in-memory`;
const fromDisk = new Map();

/** A program of the `.ts` files in `folders`, where the package's name means the folder `library`. */
export function compile(folders, overrides = {}) {
  const files = new Map(
    Object.entries(folders).flatMap(([folder, texts]) =>
      Object.entries(texts).map(([name, text]) => [`${root}/${folder}/${name}`, text]),
    ),
  );
  const options = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2022.d.ts'],
    types: [],
    paths: {
      'standard-deck-rules': [`${root}/library/index.d.ts`],
      'standard-deck-rules/*': [`${root}/library/*.d.ts`],
    },
    ...overrides,
  };
  const disk = ts.createCompilerHost(options);
  const host = {
    ...disk,
    directoryExists: (path) => path.startsWith(root) || ts.sys.directoryExists(path),
    fileExists: (path) => files.has(path) || disk.fileExists(path),
    getSourceFile(path, version) {
      if (files.has(path)) return ts.createSourceFile(path, files.get(path), version);
      if (!fromDisk.has(path)) fromDisk.set(path, disk.getSourceFile(path, version));
      return fromDisk.get(path);
    },
  };
  const program = ts.createProgram([...files.keys()], options, host);
  return {
    /** Each error, after the line of code that has it. */
    errors: () =>
      ts.getPreEmitDiagnostics(program).map((error) => {
        const line =
          error.file?.text.split('\n')[error.file.getLineAndCharacterOfPosition(error.start).line];
        return `${line}\n${ts.formatDiagnostic(error, host)}`;
      }),

    exportsOf(path) {
      const checker = program.getTypeChecker();
      const entry = checker.getSymbolAtLocation(program.getSourceFile(`${root}/${path}`));
      return checker.getExportsOfModule(entry).map((symbol) => {
        const { flags, declarations } = checker.getAliasedSymbol(symbol);
        return {
          name: symbol.name,
          isValue: Boolean(flags & ts.SymbolFlags.Value),
          isType: Boolean(flags & ts.SymbolFlags.Type),
          takes: declarations[0].typeParameters?.[0].constraint.getText(),
        };
      });
    },
  };
}
