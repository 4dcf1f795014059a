import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Files } from './write-project';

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

/** The setting without which npm 12 refuses to install from this origin. */
export function permitFor(origin: Origin): string | undefined {
  if ('path' in origin) return undefined;
  return /^https?:/.test(origin.url) ? 'allow-remote=root' : 'allow-git=root';
}

/** The installed package's files, under `to`, as a package that needs no build. */
export function copyOfPackage(packageFolder: string, to: string): Files {
  const read = (name: string): Buffer => readFileSync(join(packageFolder, name));
  const filesIn = (path: string): string[] =>
    statSync(join(packageFolder, path)).isDirectory()
      ? readdirSync(join(packageFolder, path))
          .filter((name) => name !== 'node_modules')
          .flatMap((name) => filesIn(join(path, name)))
      : [path];
  const manifest = JSON.parse(read('package.json').toString()) as object;
  const built = { ...manifest, scripts: undefined, devDependencies: undefined };
  return {
    ...Object.fromEntries(filesIn('.').map((name) => [join(to, name), read(name)])),
    [join(to, 'package.json')]: `${JSON.stringify(built, null, 2)}\n`,
  };
}
