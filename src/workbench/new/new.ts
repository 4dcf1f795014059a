import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { shellWord } from '../command/invocation';
import { UsageError } from '../common/mistakes';
import { indented } from '../common/text';
import { adopt, findOriginal, titleOf } from './game-file';
import { copyOfPackage, originOf, permitFor, specifierOf } from './installed';
import { projectFiles } from './project';
import { type Files, TakenError, writeProject } from './write-project';

const copyFolder = 'standard-deck-rules';

/** Writes a project into `folder`, from the package at `packageUrl`, and says what to do next. */
export async function runNew(
  folder: string,
  from: string | undefined,
  packageUrl: URL,
): Promise<string> {
  if (folder.trim() === '') throw new UsageError('Name a folder, as in: new my-game');
  const packageFolder = realpathSync(packageUrl);
  const title = titleOf(basename(resolve(folder)));
  const game = adopt(findOriginal(from, packageFolder), title);
  const origin = originOf(packageFolder);
  const permit = origin && permitFor(origin);

  const unlessThere = (name: string, text: string): Files =>
    existsSync(join(folder, name)) ? {} : { [name]: text };
  await writeProject(folder, () => {
    const library = origin ? specifierOf(origin, realpathSync(folder)) : `file:${copyFolder}`;
    return {
      ...projectFiles(title.id, game, library),
      ...unlessThere('.gitignore', 'node_modules/\n'),
      ...(permit && unlessThere('.npmrc', `${permit}\n`)),
      ...(!origin && copyOfPackage(packageFolder, copyFolder)),
    };
  }).catch((error: unknown) => {
    throw new UsageError(`Cannot write a project in ${folder}: ${causeOf(error)}`);
  });

  const needsFlag = permit && !readFileSync(join(folder, '.npmrc'), 'utf8').includes(permit);
  return [
    `Wrote "${title.name}" in ${folder}. Its rules are in game.ts.`,
    ...(origin
      ? []
      : ['It has its own copy of the package, whose tarball or git URL could not be found.']),
    ...nextSteps(folder, needsFlag ? `npm install --${permit}` : 'npm install'),
  ].join('\n');
}

function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (error instanceof TakenError) return `${message}. Choose another folder.`;
  if (code === 'EEXIST' || code === 'ENOTDIR')
    return 'a file is in the way. Choose another folder.';
  return `${message}. Nothing was written.`;
}

function nextSteps(folder: string, install: string): string[] {
  const step = (words: string, ...commands: string[]): string[] => [
    '',
    words,
    ...commands.map(indented),
  ];
  return [
    ...step('Install it:', `cd ${shellWord(folder)}`, install),
    ...step('Play it, with a reload whenever you save:', 'npx standard-deck-rules table game.ts'),
    ...step('See whether it works:', 'npx standard-deck-rules check game.ts', 'npm test'),
    ...step('See whether it is fair:', 'npx standard-deck-rules playtest game.ts'),
  ];
}
