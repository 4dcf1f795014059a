import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { loadMatch } from 'standard-deck-rules';
import { afterAll, describe, expect, it } from 'vitest';
import game from './cut';

const folder = mkdtempSync(join(tmpdir(), 'playtest-'));
const read = (file) => readFileSync(join(folder, file), 'utf8');
for (const name of ['my cut.ts', 'copy.ts'])
  copyFileSync('test/workbench/playtest/cut.ts', join(folder, name));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs a command line as the report gives it. */
const shell = (line) =>
  spawnSync(line, {
    shell: true,
    cwd: folder,
    timeout: 100_000,
    encoding: 'utf8',
    env: { ...process.env, CLI: resolve('dist/workbench/cli.js') },
  });
const playtest = (flags) => shell(`node "$CLI" playtest 'my cut.ts' ${flags}`);

describe('the playtest command', () => {
  it('gives the same report on any number of threads, and replays its odd games', () => {
    const flags = '--games 120 --rule headStart=2 --compare copy.ts --json';
    const [one, three] = [1, 3].map((threads) => ({
      json: JSON.parse(playtest(`${flags} --threads ${threads}`).stdout),
      page: read('cut.playtest.html'),
    }));
    expect(three).toEqual(one);
    expect(one.json.comparisons[0].dealsChanged).toBe(0);
    expect(one.json.findings).toContain(
      'Endings never reached: "flood". Actions never offered: "concede" and "juggle".',
    );

    const odd = one.json.variants[0].oddGames.find(({ what }) => what === 'The highest score: 15');
    expect(shell(`${odd.replay} --out odd.json`).stdout).toMatch(/^1\. A: .*^2\. B: /ms);
    expect(game.outcome(loadMatch(game, read('odd.json')).state).scores.a).toBe(15);
  });

  it("gives a fault's line, and a command that meets it again", () => {
    const line =
      read('copy.ts')
        .split('\n')
        .findIndex((text) => text.includes("'a king'")) + 1;
    const { status, stdout, stderr } = playtest('--rule isFaulty --json');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(`my cut.ts:${line}:`);
    const again = shell(/node .*--replay.*/.exec(stderr)[0]);
    expect([again.status, again.stderr]).toEqual([1, expect.stringContaining('a king')]);
  });

  it('writes its report though a game never ends, and fails with a command that replays it', () => {
    const { status, stdout } = playtest('--rule afterKing=stall --games 60 --out stall.html');
    expect([status, read('stall.html')]).toEqual([1, expect.stringContaining('never ended on')]);
    const again = shell(/node .*--replay.*/.exec(stdout)[0]);
    expect([again.status, again.stderr]).toEqual([1, expect.stringContaining('has not ended')]);
  });

  it.each(['playtest', 'train'])('ends %s with the reason when a thread exits', (command) => {
    expect(shell(`node "$CLI" ${command} copy.ts --rule afterKing=exit --games 500`)).toMatchObject(
      {
        status: 1,
        stderr: expect.stringContaining('exited with code 3'),
      },
    );
  });

  it('keeps a file that only mentions a deck', () => {
    const source = 'export const piles = ["deck"];\n';
    writeFileSync(join(folder, 'piles.ts'), source);
    expect([playtest('--replay 1 --out piles.ts').status, read('piles.ts')]).toEqual([2, source]);
  });

  it.each([
    ['--compare idel', 'neither a house rule'],
    ['--out copy.ts', 'it holds something else'],
    ['--replay 1 --seats random', '--seats: give 2 of'],
  ])('refuses %s', (flags, message) => {
    expect(playtest(flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
