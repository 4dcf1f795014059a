import manifest from '../../package.json';

/** Each entry of the built package: the name that an app imports, and the files behind it. */
export const entries = Object.entries(manifest.exports)
  .filter(([, files]) => files.import)
  .map(([path, files]) => ({
    specifier: manifest.name + path.slice(1),
    esm: files.import.default,
    cjs: files.require.default,
    types: files.import.types,
  }));

/** Those that run on any host, and need no optional peer. */
export const portableEntries = entries.filter(({ specifier }) => !specifier.includes('/colyseus'));

/** The self-contained module, and the entries whose exports it has. */
export const standalone = {
  file: manifest.unpkg,
  specifiers: [manifest.name, `${manifest.name}/bots`],
};
