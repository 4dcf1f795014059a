import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

/** What each file under a folder imports from that folder, types included. */
function importsUnder(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => posix.join(folder, file.replaceAll('\\', '/')));
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.map(({ fileName }) => posix.join(file, '..', fileName))
      .flatMap((path) => [`${path}.ts`, `${path}.tsx`, `${path}/index.ts`])
      .filter((path) => files.includes(path));
  return new Map(files.map((file) => [file, importsOf(file)]));
}

function circlesIn(imports) {
  const circles = [];
  const visited = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const next of imports.get(file)) visit(next, [...trail, file]);
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

it('finds a circle, and takes no diamond for one', () => {
  const diamond = { a: ['b', 'c'], b: ['d'], c: ['d'], d: [] };
  expect(circlesIn(new Map(Object.entries(diamond)))).toEqual([]);
  expect(circlesIn(new Map(Object.entries({ ...diamond, d: ['b'] })))).toEqual(['b > d > b']);
});

it('has no circle of imports in src', () => {
  const imports = importsUnder('src');
  expect(imports.get('src/games/index.ts')).toContain('src/games/crisis-in-4d/index.ts');
  expect(circlesIn(imports)).toEqual([]);
});
