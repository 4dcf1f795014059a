// Compares a release's declarations with later ones, export by export.
import { expect } from 'vitest';
import { compile, readFolder } from './compile';

/** The declarations with each `[from, to]` replaced. */
export function edited(declarations, edits) {
  for (const [from] of edits) expect(Object.values(declarations).join()).toMatch(from);
  return Object.fromEntries(
    Object.entries(declarations).map(([name, text]) => [
      name,
      edits.reduce((result, [from, to]) => result.replace(from, to), text),
    ]),
  );
}

/** An edit that adds today's new members to a released union: names, or objects with a new `tag`. */
function opened({ name, entry, takes }, tag) {
  const [parameter, argument] = takes ? ['<L extends Layout = Layout>', '<L>'] : ['', ''];
  const today = `import('../library/${entry}.js').${name}${argument}`;
  const old = `Old${name}${argument}`;
  const added = tag
    ? `Exclude<${today}, { ${tag}: ${old}['${tag}'] }>`
    : `Exclude<${today}, ${old}>`;
  return [`type ${name}${parameter} =`, `$& ${old} | ${added}; type Old${name}${parameter} =`];
}

const layout = `interface Sample {
  id: 'sample';
  players: readonly ['north', 'south'];
  rules: { wild: false; size: 5 };
  piles: { trick: 'everyone'; kitty: 'nobody' };
  playerPiles: { won: 'owner' };
  actions: { play: { card: 'card' }; swap: { cards: 'cards'; with: readonly [1, 2] } };
  announcements: { scored: { points: 'number' } };
  endings: readonly ['won', 'tie'];
  data: { turn: number };
}`;

/** The arguments that a generic type is compared with, by what its first parameter extends. */
const argumentsFor = (takes, side) =>
  ({
    GameTypes: ['CrisisTypes', 'EscapeTypes', 'GameTypes'].map((name) => `<${side}_index.${name}>`),
    Layout: ['<Sample>'],
  })[takes] ?? [''];

/**
 * A release's declarations and exports, and `compare(declarations)`, which lists what those break.
 * A value must serve where the old one did. A type is both read and written, so it goes both ways,
 * but for those that programs `onlyRead`, which may gain members, and the `onlyWritten`, which may
 * allow more. The `growing` unions may gain kinds; each is given with the field that tells them apart.
 * `widened` has the edits for any other type that has gained kinds.
 */
export function readRelease(release) {
  const {
    version,
    entries,
    growing,
    onlyRead = [],
    onlyWritten = [],
    onlyInProgram = [],
    widened = [],
  } = release;
  const released = readFolder(`../fixtures/release-${version}/declarations/`, '.d.ts.txt');
  const compiled = compile({ released });
  const exported = entries.flatMap((entry) =>
    compiled.exportsOf(`released/${entry}.d.ts`).map((item) => ({ ...item, entry })),
  );
  const promised = edited(released, [
    ...exported
      .filter(({ name }) => name in growing)
      .map((item) => opened(item, growing[item.name])),
    ...widened,
  ]);

  function assignments({ name, entry, isValue, isType, takes }) {
    const fits = (from, to) => `(value: ${from}): ${to} => value;`;
    const [olds, news] = ['old', 'new'].map((side) =>
      (isType ? argumentsFor(takes, side) : []).map((given) => `${side}_${entry}.${name}${given}`),
    );
    return [
      ...(isValue ? [fits(`typeof new_${entry}.${name}`, `typeof old_${entry}.${name}`)] : []),
      ...(onlyWritten.includes(name) ? [] : news.map((type, index) => fits(type, olds[index]))),
      ...(onlyRead.includes(name) ? [] : olds.map((type, index) => fits(type, news[index]))),
    ];
  }

  const comparison = [
    ...entries.flatMap((entry) => [
      `import * as old_${entry} from '../promised/${entry}.js';`,
      `import * as new_${entry} from '../library/${entry}.js';`,
    ]),
    layout,
    ...exported.filter(({ name }) => !onlyInProgram.includes(name)).flatMap(assignments),
  ].join('\n');

  const compare = (library) =>
    compile({ library, promised, check: { 'exports.ts': comparison } }).errors();
  return { ...release, released, exported, compare };
}
