import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { compilers } from '../support/compilers';

const read = (path) => readFileSync(path, 'utf8');
const game = read('test/define/typed-game.ts');
const sound = {
  'typed-game': game,
  'typed-uses': read('test/define/typed-uses.ts'),
  'typed-helpers': read('test/define/typed-helpers.ts'),
  'typed-open': read('test/define/typed-open.ts'),
  'typed-whole': read('test/define/typed-whole.ts'),
  crisis: read('docs/examples/games/crisis.ts'),
  escape: read('docs/examples/games/escape.ts'),
};

/**
 * Each slip replaces `right` by `wrong`. The first error must start at the text `at`, and have
 * `says` in its last line. The compiler blames a function for what its body returns, and spells
 * out the whole game's type for that and for an unknown member: those errors are `long`. A slip in
 * the layout `spreads` to the code that relies on it.
 */
// prettier-ignore
const slips = [
  { slip: 'a pile', right: 'card, table.piles.trick', wrong: 'card, table.piles.trik', at: 'trik', says: "Did you mean 'trick'?" },
  { slip: "a player's pile", right: 'north.won :', wrong: 'north.wno :', at: 'wno', says: "'wno' does not exist on type '{ readonly hand: Pile<Card>; readonly won: Pile<Card>; }'" },
  { slip: 'a player at the table', right: '{ north, south }', wrong: '{ north, suoth: south }', at: 'suoth', says: "Property 'suoth' does not exist" },
  { slip: 'an active player', right: "0 ? 'north'", wrong: "0 ? 'nort'", at: "data.turn === 0 ? 'nort'", says: `is not assignable to type '"north" | "south"'` },
  { slip: 'a winner', right: "7 ? 'north'", wrong: "7 ? 'nort'", at: 'north.won.length', says: `is not assignable to type '"north" | "south"'` },
  { slip: 'a field that is read', right: '{ card }) {', wrong: '{ crad: card }) {', at: 'crad', says: `'crad' does not exist on type '{ readonly type: "play";` },
  { slip: 'an ending', right: "reason: 'most-tricks'", wrong: "reason: 'most-trick'", at: 'reason', says: `'"most-trick"' is not assignable to type '"most-tricks"'` },
  { slip: 'a rule', right: 'rules.handSize', wrong: 'rules.handSiez', at: 'handSiez', says: "on type '{ readonly handSize: number; }'. Did you mean 'handSize'?" },
  { slip: 'a key of data', right: 'data.turn ^=', wrong: 'data.trun ^=', at: 'trun', says: "'trun' does not exist on type '{ turn: number; }'" },
  { slip: 'data changed in moves', right: 'const { hand }', wrong: 'table.data.turn = 1; const { hand }', at: 'turn = 1', says: 'read-only property' },
  { slip: 'a pile changed by hand', right: 'table.move(card, table.piles.trick)', wrong: 'table.piles.trick.push(card)', at: 'push', says: "'push' does not exist on type 'Pile<Card>'" },
  { slip: "a move's type", right: "type: 'play'", wrong: "type: 'paly'", at: 'moves(', says: `Type '"paly"' is not assignable to type '"play"'`, long: true },
  { slip: "a move's field", right: "'play', card }", wrong: "'play', crad: card }", at: 'moves(', says: `Property 'card' is missing in type '{ type: "play"; crad: Card; }'`, long: true },
  { slip: 'an optional member', right: 'data: {', wrong: 'longestGaem: 99, data: {', at: 'longestGaem', says: "Did you mean to write 'longestGame'?", long: true },
  { slip: 'a member of the layout', right: 'endings:', wrong: 'ending:', at: 'ending:', says: "Did you mean to write 'endings'?", long: true },
  { slip: 'a function', right: 'deal(table)', wrong: 'dael(table)', at: 'dael', says: "'dael' does not exist in type", long: true, spreads: 1 },
  { slip: 'who sees a pile', right: "trick: 'everyone'", wrong: "trick: 'all'", at: "trick: 'all'", says: `'"all"' is not assignable to type '"everyone" | "nobody" | Row<`, spreads: 3 },
  { slip: 'a kind of field', right: "card: 'card'", wrong: "card: 'crad'", at: "card: 'crad'", says: `'"crad"' is not assignable to type 'Field'`, spreads: 2 },
].map((slip, index) => ({ ...slip, file: `slip${index}`, source: game.replace(slip.right, slip.wrong) }));

const sources = {
  ...sound,
  ...Object.fromEntries(slips.map(({ file, source }) => [file, source])),
};

describe.each(compilers.filter(({ name }) => name.endsWith('bundler')))('$name', (compiler) => {
  let errors;
  beforeAll(() => {
    errors = compiler.typeErrors(sources);
  }, 0);

  it('compiles sound definitions, and infers their exact types', () => {
    expect(errors.filter((error) => !error.startsWith('test/slip'))).toEqual([]);
  });

  it.each(slips)('points at a slip in $slip', ({ file, source, at, says, long, spreads = 0 }) => {
    const own = errors.filter((error) => error.startsWith(`test/${file}.ts(`));
    expect(own).toHaveLength(1 + spreads);
    const [, line, column, message] = /\((\d+),(\d+)\): error TS\d+: (.*)/s.exec(own[0]);
    expect(source.split('\n')[line - 1].slice(column - 1, column - 1 + at.length)).toBe(at);
    expect(message.split('\n').at(-1)).toContain(says);
    if (!long) expect(message.length).toBeLessThan(200);
  });
});
