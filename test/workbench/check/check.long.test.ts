import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, gameFile, shell, throwing } from '../loading/project';

test('a broken law comes with its line, its moves and a save that play opens', async () => {
  const mine = 'steps.rules-do-not-throw.save.json';
  const folder = folderWith({ 'g.ts': gameFile(throwing), [mine]: 'mine' });
  const { status, out } = await shell(folder, 'rules check g.ts --games 2');
  expect(status).toBe(1);
  expect(out).toMatch(/rules-do-not-throw\n +Error: oops\n +at g\.ts:10:/);
  expect(out).toMatch(/1\. Ann: step\n +2\. Ben: step +<-/);
  expect(readFileSync(join(folder, mine), 'utf8')).toBe('mine');
  const played = await shell(folder, /node .* --resume .*/.exec(out)[0]);
  expect([played.status, played.out]).toEqual([0, expect.stringMatching(/You are ben/i)]);
});

test('each broken law is reported once, with the house rules that it needs', async () => {
  const faults = "if (table.rules.wild) table.draw(7); else throw new Error('oops');";
  const file = gameFile(faults).replace('data: {', 'rules: { wild: false }, data: {');
  const { out } = await shell(folderWith({ 'g.ts': file }), 'rules check g.ts --games 6 --json');
  expect(JSON.parse(out).broken.map(({ law, rules }) => [law, rules])).toEqual([
    ['rules-do-not-throw', {}],
    ['table-is-not-misused', { wild: true }],
  ]);
});

test('a sound game passes, with what was never reached', async () => {
  const folder = folderWith({ 'g.ts': gameFile() });
  const { status, out } = await shell(folder, 'rules check g.ts --games 2');
  expect(out).toMatch(/breaks no law[^]*never reached: never\.\nActions never taken: leap\./);
  expect(status).toBe(0);
});

test('a leak fails by default, and names the card and the place', async () => {
  const leak = 'table.data.top = table.stack.at(-1).charCodeAt(0);';
  const { status, out } = await shell(folderWith({ 'g.ts': gameFile(leak) }), 'rules check g.ts');
  expect(out).toMatch(/no-unseen-card-leaks\n +\w+[♠♥♦♣] on top of the stack leaks .* data\.top/);
  expect(status).toBe(1);
});

test('a tell fails only a strict check', async () => {
  const line = 'rules check go-fish --players 2 --games 1 --json';
  const [plain, strict] = await Promise.all(
    [line, `${line} --strict`].map((each) => shell(folderWith(), each)),
  );
  expect(JSON.parse(plain.out).tells).toMatchObject([{ next: expect.stringContaining('ask') }]);
  expect([plain.status, strict.status]).toEqual([0, 1]);
});
