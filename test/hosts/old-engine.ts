import { dirname } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import ts from 'typescript';

/** The globals of ES2020, as a tree of names, read from TypeScript's declarations of them. */
function standardNames() {
  const library = `${dirname(ts.getDefaultLibFilePath({}))}/lib.es2020.d.ts`;
  const program = ts.createProgram([library], {
    noLib: false,
    lib: ['lib.es2020.d.ts'],
    types: [],
  });
  const checker = program.getTypeChecker();
  const membersOf = (symbol) => checker.getPropertiesOfType(checker.getTypeOfSymbol(symbol));
  const tree = (symbols, depth) =>
    Object.fromEntries(
      symbols.map((symbol) => [symbol.name, depth > 0 ? tree(membersOf(symbol), depth - 1) : {}]),
    );
  return tree(checker.getSymbolsInScope(program.getSourceFile(library), ts.SymbolFlags.Value), 2);
}

/** Runs inside the new engine, and takes out whatever `standard` does not name. */
function age(standard) {
  const universal = Object.getOwnPropertyNames(Object.prototype);
  const prune = (object, names, alsoKept = []) => {
    for (const name of Object.getOwnPropertyNames(object)) {
      const kept = name in names || universal.includes(name) || alsoKept.includes(name);
      if (!kept) Reflect.deleteProperty(object, name);
    }
  };
  const { getPrototypeOf } = Object;
  prune(globalThis, standard, ['globalThis', 'undefined']);
  for (const [name, members] of Object.entries(standard)) {
    const value = globalThis[name];
    if (Object(value) !== value || value === globalThis) continue;
    prune(value, members, ['name', 'length', 'prototype']);
    if (value.prototype && members.prototype) prune(value.prototype, members.prototype);
  }
  // Two prototypes have no global of their own: that of typed arrays, and that of iterators.
  prune(getPrototypeOf(Uint8Array.prototype), standard.Uint8Array.prototype);
  prune(getPrototypeOf(getPrototypeOf([].values())), {});
  // `new Error(message, { cause })` is from ES2022.
  globalThis.Error = new Proxy(Error, {
    construct: (target, [message], newTarget) => Reflect.construct(target, [message], newTarget),
  });
  Math.random = () => {
    throw new Error('Math.random was called');
  };
}

const standard = JSON.stringify(standardNames());

/**
 * A fresh engine with the built-ins of ES2020 and nothing else: no newer method, no `crypto`, no
 * `process`. Its `Math.random` throws. Gives a function that runs code there.
 */
export function oldEngine() {
  const context = createContext();
  const run = (code) => runInContext(code, context);
  run(`(${age})(${standard})`);
  return run;
}
