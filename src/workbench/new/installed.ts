import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';

/** The package is not published, so a new project must get it from where this copy came. */
export type Origin = { readonly url: string } | { readonly path: string };

interface LockFile {
  readonly packages?: Record<string, { readonly resolved?: string } | undefined>;
}

/** Where the package in this folder came from, unless npm kept no record or the tarball is gone. */
export function originOf(packageFolder: string): Origin | undefined {
  const modules = dirname(packageFolder);
  // Node follows links, so a linked package is found in its own folder.
  if (basename(modules) !== 'node_modules') return { path: packageFolder };
  const lockFile = join(modules, '.package-lock.json');
  if (!existsSync(lockFile)) return undefined;
  const { packages } = JSON.parse(readFileSync(lockFile, 'utf8')) as LockFile;
  const resolved = packages?.[`node_modules/${basename(packageFolder)}`]?.resolved;
  if (resolved === undefined) return undefined;
  if (!resolved.startsWith('file:')) return { url: resolved };
  const path = resolve(dirname(modules), resolved.slice('file:'.length));
  return existsSync(path) ? { path } : undefined;
}

/** How the package.json in `project` names an origin. */
export const specifierOf = (origin: Origin, project: string): string =>
  'url' in origin ? origin.url : `file:${relative(project, origin.path).replaceAll(sep, '/')}`;

/** Copies the installed package, as one that is built already: npm would run its `prepare`. */
export function copyPackage(packageFolder: string, to: string): void {
  cpSync(packageFolder, to, {
    recursive: true,
    filter: (path) => path !== join(packageFolder, 'node_modules'),
  });
  const file = join(to, 'package.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8')) as object;
  const built = { ...manifest, scripts: undefined, devDependencies: undefined };
  writeFileSync(file, `${JSON.stringify(built, null, 2)}\n`);
}
