import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../../package.json';
import { standalone } from '../support/entries';

const read = (file) => readFileSync(file, 'utf8');

it('gives CDNs one module, with the exports of the root and the bots', async () => {
  expect(manifest.jsdelivr).toBe(manifest.unpkg);
  const modules = await Promise.all(standalone.specifiers.map((name) => import(name)));
  expect(Object.keys(await import(resolve(standalone.file))).sort()).toEqual(
    modules.flatMap(Object.keys).sort(),
  );
});

it.each([...Object.keys(manifest.dependencies), 'jsonc-parser'])(
  'ships the licence of %s with its code',
  (name) => {
    const file = readdirSync(`node_modules/${name}`).find((file) => file.startsWith('LICENSE'));
    const licence = read(`node_modules/${name}/${file}`).trim();
    expect(read('dist/THIRD-PARTY-NOTICES.txt')).toContain(licence);
    expect(read(standalone.file)).toContain(licence);
  },
);

it('ships the licence of the hash that defined games shuffle with', () => {
  const licence = read('node_modules/@noble/hashes/LICENSE').trim();
  expect(read('dist/THIRD-PARTY-NOTICES.txt')).toContain(licence);
});
