import { existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { UsageError } from '../common/mistakes';
import { columns, indented } from '../common/text';
import { adopt, findOriginal, titleOf } from './game-file';
import { copyPackage, originOf, specifierOf } from './installed';
import { projectFiles } from './project';

const copyFolder = 'standard-deck-rules';

/** Writes a project into `folder`, from the package at `packageUrl`, and says what to do next. */
export function runNew(folder: string, from: string | undefined, packageUrl: URL): string {
  if (folder.trim() === '') throw new UsageError('Name a folder, as in: new my-game');
  const packageFolder = realpathSync(packageUrl);
  const title = titleOf(basename(resolve(folder)));
  const game = adopt(findOriginal(from, packageFolder), title);
  const origin = originOf(packageFolder);

  const said = writingTo(folder, () => {
    mkdirSync(folder, { recursive: true });
    const library = origin ? specifierOf(origin, realpathSync(folder)) : `file:${copyFolder}`;
    const files = projectFiles(title.id, game, library);
    const names = [...Object.keys(files), ...(origin ? [] : [copyFolder])];
    // Some file systems ignore case.
    const taken = readdirSync(folder).filter((name) => names.includes(name.toLowerCase()));
    if (taken.length > 0) throw new Error(`it already has ${taken.join(', ')}`);

    if (!existsSync(join(folder, '.gitignore'))) files['.gitignore'] = 'node_modules/\n';
    for (const [name, text] of Object.entries(files))
      writeFileSync(join(folder, name), text, { flag: 'wx' });
    if (origin) return [];
    copyPackage(packageFolder, join(folder, copyFolder));
    return ['It has its own copy of the package, whose tarball or git URL could not be found.'];
  });
  const wrote = `Wrote "${title.name}" in ${folder}. Its rules are in game.ts.`;
  return [wrote, ...said, '', ...nextSteps(folder).map(indented)].join('\n');
}

function writingTo<Result>(folder: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EEXIST' || code === 'ENOTDIR' ? 'a file is in the way' : message;
    throw new UsageError(`Cannot write a project in ${folder}: ${cause}. Choose another folder.`);
  }
}

function nextSteps(folder: string): string[] {
  const word = /^[\p{L}\d_./:-]+$/u.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
  return [
    `cd ${word}`,
    'npm install',
    ...columns([
      ['npx standard-deck-rules table game.ts', '# play it; it reloads when you save'],
      ['npx standard-deck-rules check game.ts', '# does it work?'],
      ['npx standard-deck-rules playtest game.ts', '# is it fair?'],
      ['npm test'],
    ]),
  ];
}
