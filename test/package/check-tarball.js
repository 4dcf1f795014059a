// Checks a tarball, in an app that has installed only that: it is small and brings little with it,
// each link in its pages leads to a file in it, and it holds no clutter.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const { size } = statSync(process.argv[2]);
assert.ok(size < 2_200_000, `The tarball has ${size} bytes.`);
assert.deepEqual(
  readdirSync('node_modules').filter((name) => !name.startsWith('.')),
  ['immer', 'standard-deck-rules', 'valibot'],
);

process.chdir('node_modules/standard-deck-rules');
const files = readdirSync('.', { recursive: true });

const links = files
  .filter((file) => file.endsWith('.md'))
  .flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!\w+:)([^)#\s]+)/g)].map(([, target]) => ({
      page,
      target,
    })),
  );
assert.ok(links.some(({ page }) => page === 'README.md'));
assert.deepEqual(
  links.filter(({ page, target }) => !existsSync(join(dirname(page), target))),
  [],
);

const { unpkg, peerDependencies, scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
// npm warns of each of these, even in a tarball that is built already.
for (const name of ['preinstall', 'install', 'postinstall', 'prepare'])
  assert.ok(!(name in scripts), `The tarball has a ${name} script.`);
// Even an optional peer stops an install beside another version of it.
assert.deepEqual(
  Object.keys(peerDependencies).filter(
    (name) => peerDependencies[name] !== '*' && !name.startsWith('@colyseus/'),
  ),
  ['esbuild'],
);
assert.ok(existsSync(unpkg));
assert.ok(existsSync('dist/THIRD-PARTY-NOTICES.txt'));
assert.deepEqual(
  files.filter((file) => /node_modules|package-lock|\.test\.|docs.site/.test(file)),
  [],
);
console.log(`The tarball has ${size} bytes, and all ${links.length} links lead to files in it.`);
