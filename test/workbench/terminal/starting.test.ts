import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { crisisIn4D as crisis, saveMatch } from 'standard-deck-rules';
import { describe, expect, onTestFinished, test } from 'vitest';
import { menuGames } from '../../../src/workbench/common/games';
import { wrap } from '../../../src/workbench/terminal/wrap';
import { crisisAfter, newFolder, type } from './harness';

test('with no arguments it asks which game, until it understands', async () => {
  const { opening, replies, code } = await type([], ['0', 'chess', '', '2']);
  for (const { name } of menuGames) expect(opening).toContain(name);
  expect(replies.slice(0, 2)).toEqual(
    Array(2).fill(`Type a number from 1 to ${menuGames.length}, a name, or quit.`),
  );
  expect(replies[3]).toContain('Space Station Escape. You are the agent');
  expect(code).toBe(0);
  expect((await type([], ['Crazy Eights'])).replies[0]).toContain('You are Ann');
  expect(await type([], ['quit', '1'])).toMatchObject({ code: 0, replies: [''] });
});

test('an example game says in French that it goes on in English', async () => {
  const { opening, replies } = await type('--lang fr_FR', ['golf']);
  expect(opening).toContain('2  Space Station Escape\n  3  Spades (en anglais)');
  expect(replies[0]).toMatch(/^Ce jeu n'est proposé qu'en anglais\.\n\nGolf\. You are Golfer\./);
});

test('a seed gives the deal that the library gives, and the same bots each time', async () => {
  const args = 'crisis --seat king --opponents easy --seed 42';
  const { all } = await type(args);
  expect((await type(args)).all).toBe(all);
  const [card] = crisis.view(crisis.setup({ seed: 42 }), 'jack').hand;
  expect((await type('crisis --seed 42')).all).toContain(`Your moves:\n  play ${card} `);
});

test.each(['--help', '-h --lang fr'])('%s lists the options, games and rules', async (args) => {
  const { code, opening } = await type(args);
  expect(code).toBe(0);
  for (const word of ['--resume', 'daysPass', 'reshuffles=3', ...menuGames.map(({ id }) => id)]) {
    expect(opening).toContain(word);
  }
});

// prettier-ignore
test.each([
  ['--colour', 'There is no option --colour.'],
  ['--constructor', 'There is no option --constructor.'],
  ['--colour --lang fr', "L'option --colour n'existe pas."],
  ['--seed', '--seed needs a value.'],
  ['--seat --seed 1', '--seat needs a value.'],
  ['--lang=', '--lang needs a value.'],
  ['--help=yes', '--help takes no value.'],
  ['crisis escape', '"escape" is one argument too many'],
  ['chess', '--game cannot be "chess". Choose crisis-in-4d, space-station-escape, spades'],
  ['--lang de', '--lang cannot be "de". Choose en or fr.'],
  ['crisis --seat spectator', 'Choose jack, queen or king.'],
  ['crisis --seat as --lang fr', "L'option --seat n'accepte pas « as ». Choisissez valet, dame ou roi."],
  ['spades --opponents brutal', 'Choose easy, normal or hard.'],
  ['escape-variant --bots brutal', 'Choose easy, normal or hard.'],
  ['escape-variant --rule rounds=9', 'Choose 1, 2, 3, 4, 5, 6, 7 or 8.'],
  ['escape --rule daysPass', '--rule cannot be "daysPass". Choose refillHands.'],
  ['go-fish --rule nil', 'This game has none.'],
  ['hearts --rule firstPass=up', 'cannot be "up". Choose left, right, across or none.'],
  ['escape --rule refillHands=maybe', 'Write it like this: --rule refillHands'],
  ['crisis --rule order=jack,jack,king', 'Write it like this: --rule order=jack,queen,king'],
  ['crisis-variant --rule order=jack', 'Write it like this: --rule order=jack,queen,king'],
  ['crazy --rule reshuffles=many', 'Write it like this: --rule reshuffles=3'],
  ['--resume a.json --rule daysPass', 'leave out --rule'],
  ['--oponents easy', 'Did you mean --opponents?'],
  ['haerts', 'Did you mean hearts?'],
  ['escape --rule refilHands=on', 'Did you mean refillHands?'],
  ['hearts --rule firstPass=acros', 'Did you mean across?'],
  ['crisis --bots dificile --lang fr', 'Vouliez-vous dire difficile ?'],
  ['crisis --bots random --opponents easy', 'not both'],
  ['cabo --bots none.json', 'none.json cannot be read'],
  ['cabo --players two', 'must be a whole number'],
  ['cabo --players 5', 'cabo is for 2 to 4'],
  ['hearts --players 3', 'always has 4 players'],
  ['--resume a.json --players 3', 'leave out --players'],
  ['--resume a.json', 'a.json: there is no such file or folder.'],
  ['--resume . --lang fr', "ce n'est pas un fichier."],
  ['a\u001b[2J\n', '--game cannot be "a\\u001b[2J\\u000a".'],
])('%j is refused', async (args, message) => {
  const { code, warning, all } = await type(args);
  expect(warning).toContain(message);
  expect([code, all]).toEqual([2, '']);
});

describe('a file', () => {
  const save = JSON.parse(saveMatch(crisis, crisisAfter()));
  const edited = (changes) => JSON.stringify({ ...save, ...changes });
  function open(content, options = [], lines = []) {
    const folder = newFolder();
    writeFileSync(join(folder, 'a.json'), content);
    return type(['--resume', 'a.json', ...options], lines, folder);
  }

  test.each([
    ['', 'en', /a\.json is not a saved game.*\nDetail: .*empty/],
    [edited({}).slice(0, 90), 'fr', /a\.json n'est pas une sauvegarde.*\nLe texte/],
    [edited({ game: 'chess' }), 'en', /is not a save of any game that is offered here/],
    [edited({ actions: [{ type: 'pass', player: 'jack' }] }), 'fr', /Le coup n° 1 est refusé/],
    [edited({ format: '\u009b2J' }), 'en', /\\u009b2J/],
    [edited({ format: '\u001b[2J' }), 'fr', /« \\u001b\[2J »/],
  ])('that is bad is explained, case %#', async (content, code, message) => {
    expect(await open(content, ['--lang', code])).toMatchObject({
      code: 2,
      warning: expect.stringMatching(message),
    });
  });

  test('that names the expert opens against hard bots', async () => {
    const { opening } = await open(edited({ seat: 'jack', strength: 'expert' }));
    expect(opening).toContain('and the bots are hard.');
  });

  test('that names no valid seat lets the person choose', async () => {
    const content = `\uFEFF${edited({ seat: 'ace', strength: 7 })}\r\n`;
    const { opening, replies } = await open(content, ['--lang', 'fr'], ['Dame']);
    expect(opening).toContain('Quel est votre rôle ?\n  1  Valet\n  2  Dame\n  3  Roi');
    expect(replies[0]).toContain("Vous êtes la dame, contre l'ordinateur au niveau normal.");
  });
});

test('long lines break between words, but not in a move or a command, nor before a colon', () => {
  expect(wrap('Tapez donc « aide » : merci', 18)).toBe('Tapez donc\n« aide » : merci');
  expect(wrap('Type "9S vs KH".', 12)).toBe('Type\n"9S vs KH".');
  expect(wrap('  one two three', 10)).toBe('  one two\n    three');
  expect(wrap('    npm run play', 10)).toBe('    npm run play');
});

describe('the real program', { timeout: 60_000 }, () => {
  const cli = fileURLToPath(new URL('../../../dist/workbench/cli.js', import.meta.url));
  const npm = { npm_package_name: 'standard-deck-rules', npm_lifecycle_event: 'play' };
  function start(args, folder = newFolder()) {
    const child = spawn(process.execPath, [cli, 'play', ...args], {
      env: { ...process.env, ...npm, INIT_CWD: folder },
    });
    onTestFinished(() => void child.kill());
    return child;
  }
  const ending = (child) =>
    Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);

  test('loses no piped line while a bot thinks, and saves where npm was called', async () => {
    const folder = newFolder();
    const child = start(['--seed', '1', '--opponents', 'hard'], folder);
    child.stdin.end('\uFEFFEscape\r\n\r\n9d\r\n\u001b[2J\r\nSAVE a.json\r\nresign\r\nY');
    const [output, errors, [code]] = await ending(child);
    expect(output).toMatch(/move> 9d\n[^]*thinking[^]*Round 2 of 5[^]*Saved[^]*You resigned/);
    expect(output).toContain('Your move> \\u001b[2J\n');
    expect(output).not.toMatch(/[^\P{Cc}\n]/u);
    expect(output).toContain(`npm run play -- --resume ${join(folder, 'a.json')}`);
    expect(output).toMatch(/Goodbye\.\n$/);
    expect(existsSync(join(folder, 'a.json'))).toBe(true);
    expect([errors, code]).toEqual(['', 0]);
  });

  test('refuses a bad option without waiting for input, and with no stack trace', async () => {
    const [output, errors, [code]] = await ending(start(['--lang', 'de']));
    expect([output, errors, code]).toEqual(['', '--lang cannot be "de". Choose en or fr.\n', 2]);
  });
});

test('a listed value of a house rule may be typed in any case', async () => {
  const { replies } = await type('hearts --rule firstpass=Across', ['rules']);
  expect(replies[0]).toContain('House rule firstPass=across');
});

test('a hint in a game that is played for score is in points', { timeout: 30_000 }, async () => {
  const { replies } = await type('euchre --opponents easy --seed 1', ['hint']);
  expect(replies[0]).toMatch(/\d\.\d \([+-]?\d+\.\d to [+-]?\d+\.\d\)/);
  expect(replies[0]).not.toContain('%');
});

test.each([
  ['escape --bots hard', 'hard'],
  ['escape --opponents expert', 'hard'],
  ['escape --bots expert', 'hard'],
  ['escape --bots heuristic', 'normal'],
  ['escape --bots facile --lang fr', 'facile'],
])('%s plays at the level %s', async (args, level) => {
  expect((await type(args, [])).opening).toMatch(new RegExp(`(are|niveau) ${level}\\.`));
});

test('an example is played, and resumed, at the size of table asked for', async () => {
  const folder = newFolder();
  const { opening } = await type('go-fish --players 5 --bots random', ['save a.json'], folder);
  expect(opening).toContain('Go Fish for 5. You are Ann, and the bots are easy.');
  expect((await type('--resume a.json', [], folder)).opening).toContain('Go Fish for 5.');
  const { warning } = await type('go-fish --resume a.json', [], folder);
  expect(warning).toContain('is not a save of Go Fish for 3');
});
