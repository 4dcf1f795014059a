// Commands, whether printed or in the manual, must paste into sh, zsh and cmd.exe.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../../../package.json';
import { shellWord } from '../../../src/workbench/command/invocation';
import { folderWith, shell } from '../loading/project';

/** Outside double quotes: a comment, a single quote, a variable, a pattern, or a setting before the command. */
const isUnfit = (command) => /(^|\s)#|['$`;*?]|^\w+=|\\$/.test(command.replace(/"[^"]*"/g, '""'));

const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((name) => name.endsWith('.md'))
  .map((name) => readFileSync(name, 'utf8'))
  .join('\n');

describe('the manual', () => {
  it('has only commands that paste', () => {
    const blocks = [...pages.matchAll(/^```(?:sh|bash|shell)\n([^]*?)\n```/gm)];
    const inline = [...pages.matchAll(/`((?:npm|npx|node|bash) [^`]*)`/g)];
    const commands = [...blocks, ...inline].flatMap(([, text]) => text.split('\n'));
    expect(commands).toContain('npx standard-deck-rules play escape');
    expect(commands.filter(isUnfit)).toEqual([]);
  });

  it("names this version's tarball", () => {
    const named = new Set(pages.match(/standard-deck-rules-[\d.]+tgz/g));
    expect([...named]).toEqual([`standard-deck-rules-${version}.tgz`]);
  });
});

it.each([
  ['new "my game"', ''],
  ['play escape', 'save my game.json\n'],
  ['playtest golf --replay 1 --out "my game.json"', ''],
])('%s prints commands that paste', async (line, typed) => {
  const { out } = await shell(folderWith(), `rules ${line}`, typed);
  const commands = out.match(/(?<=^ +)(cd|npm|npx|node) .*/gm);
  expect(commands.join('\n')).toMatch(/"[^"]*my game[^"]*"/);
  expect(commands.filter(isUnfit)).toEqual([]);
});

describe('a word', () => {
  const words = [
    '',
    'a b',
    "it's",
    'c#1',
    '=ls',
    '~',
    'a\\b',
    '$HOME',
    '`ls`',
    '"',
    'a!!b',
    '*',
    'é;&',
  ];
  const shells = [['sh'], ['bash', '--norc', '-i'], ['zsh', '-f', '-i']].filter(
    ([name]) => !spawnSync(name, ['-c', ':']).error,
  );

  it.each(shells)('comes whole through %s', (name, ...flags) => {
    const input = `printf "<%s>" ${words.map(shellWord).join(' ')}\n`;
    const env = { ...process.env, HISTFILE: '' };
    const printed = execFileSync(name, flags, { input, env, stdio: 'pipe', detached: true });
    expect(printed.toString()).toContain(words.map((word) => `<${word}>`).join(''));
  });

  it.each([
    ['C:\\games\\game.ts', 'C:\\games\\game.ts'],
    ["C:\\Ann's games\\a&b.ts", `"C:\\Ann's games\\a&b.ts"`],
    ['my games\\', '"my games\\\\"'],
    ['a "b"', '"a ""b"""'],
    ['a%PATH%b', '"a"^%"PATH"^%"b"'],
  ])('%s is %s for cmd.exe', (word, quoted) => {
    const { platform } = process;
    onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }));
    Object.defineProperty(process, 'platform', { value: 'win32' });
    expect(shellWord(word)).toBe(quoted);
  });
});
