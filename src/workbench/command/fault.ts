import { readFileSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { inspect } from 'node:util';
import { hasCode, isRulesError } from 'standard-deck-rules';
import { printable } from 'standard-deck-rules/text';
import { chainOf } from '../common/errors';
import { fullMessageOf } from '../common/full-message';

/** A line and a column, both from 1, in one of the author's files. */
interface SourceLine {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** The lines of each of the author's files, as they were when this thread loaded them. */
const sources = new Map<string, readonly string[]>();
const mostLines = 4;

/** Makes these files the author's, so that a fault in one of them is told by its line. */
export function noteAuthorFiles(files: readonly string[]): void {
  process.setSourceMapsEnabled(true);
  // The library's own frames can fill the usual ten.
  Error.stackTraceLimit = 50;
  for (const file of files) {
    sources.set(file, new TextDecoder().decode(readFileSync(file)).split(/\r\n?|\n/));
  }
}

const errorsIn = (error: unknown): Error[] =>
  chainOf(error).filter((link) => link instanceof Error);

function framesOf({ stack = '' }: Error): SourceLine[] {
  return [...new Set(stack.split('\n'))].flatMap((frame) => {
    const [, start = '', line, column] = /^\s+at (.*):(\d+):(\d+)\)?$/.exec(frame) ?? [];
    const file = [...sources.keys()].find((each) => start === each || start.endsWith(`(${each}`));
    return file ? [{ file, line: Number(line), column: Number(column) }] : [];
  });
}

function linesMatching(pattern: RegExp): SourceLine[] {
  return [...sources].flatMap(([file, lines]) =>
    lines.flatMap((text, index) => {
      const column = text.search(pattern) + 1;
      return column > 0 ? [{ file, line: index + 1, column }] : [];
    }),
  );
}

/** The functions of a definition that the library names when it refuses what they gave. */
const memberName =
  /\b(activePlayers|moves|deal|apply|preview|isPossible|absentMove|rateMove|rateTable|likelihood|playerFacts|facts|handOrder|describe[A-Z]\w+|explainRefusal|migrate)\b/;

/** For a fault that is found when none of the author's code is running: the line that it names. */
function linesNamedBy(error: Error): SourceLine[] {
  if (!hasCode(error, 'invalid-definition')) return [];
  const [member] = memberName.exec(error.message) ?? [];
  const members = member ? linesMatching(new RegExp(`(?<=^\\s*(async )?)${member}\\s*[(:,]`)) : [];
  return members.length === 1 ? members : linesMatching(/\bdefineGame\(/);
}

function quoted({ file, line, column }: SourceLine): string[] {
  const near = relative('.', file);
  const path = near.startsWith('..') || isAbsolute(near) ? file : near;
  const text = sources.get(file)?.[line - 1]?.trim().replaceAll('\t', ' ') ?? '';
  return [`    at ${path}:${line}:${column}`, `      ${text.slice(0, 200)}`];
}

/** Where an error arose in the author's files, innermost first, each with the text of its line. */
export function whereInFile(error: unknown): string[] {
  const chain = errorsIn(error).reverse();
  const found = [...chain.map(framesOf), ...chain.map(linesNamedBy)];
  return (found.find(({ length }) => length > 0) ?? []).slice(0, mostLines).flatMap(quoted);
}

function wordsOf(error: Error): string {
  return isRulesError(error) ? fullMessageOf(error) : `${error.name}: ${error.message}`;
}

/** The lines that tell of a fault in the author's files. There are none for any other fault. */
export function faultInFile(error: unknown): string[] {
  const [entry] = sources.keys();
  if (entry && !(error instanceof Error)) {
    return [`${entry} threw ${inspect(error)}. Throw an Error, and its line can be shown.`];
  }
  const where = whereInFile(error);
  if (where.length === 0) return [];
  const chain = errorsIn(error);
  const words = chain
    .filter(({ message }, at) => !chain[at - 1]?.message.includes(message))
    .map((each, at) => (at > 0 ? 'Caused by: ' : '') + wordsOf(each));
  return [...words.flatMap((each) => each.split('\n')), ...where].map(printable);
}
