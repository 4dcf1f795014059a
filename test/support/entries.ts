import { readdirSync } from 'node:fs';
import manifest from '../../package.json';

/** The name that an app imports, and the files behind it. `name` fills a pattern's star. */
function entryAt(path, name = '') {
  const { import: esm, require: cjs } = manifest.exports[path];
  const filled = (text) => text.replace('*', name);
  return {
    specifier: manifest.name + filled(path).slice(1),
    esm: filled(esm.default),
    cjs: filled(cjs.default),
    types: filled(esm.types),
  };
}

/** Each entry of the built package, but those of single games. */
export const entries = Object.keys(manifest.exports)
  .filter((path) => manifest.exports[path].import && !path.includes('*'))
  .map((path) => entryAt(path));

/** The entry of each classic game. */
export const gameEntries = readdirSync('src/classics')
  .map((file) => file.replace(/\.ts$/, ''))
  .filter((name) => name !== 'index')
  .map((name) => ({ name, ...entryAt('./games/*', name) }));

/** Those that run on any host, and need no optional peer. */
export const portableEntries = entries.filter(({ specifier }) => !specifier.includes('/colyseus'));

/** The self-contained module, and the entries whose exports it has. */
export const standalone = {
  file: manifest.unpkg,
  specifiers: [manifest.name, `${manifest.name}/bots`],
};
