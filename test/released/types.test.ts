import { describe, expect, it } from 'vitest';
import { compilers } from '../support/compilers';
import { compile, readFolder } from './compile';
import { edited, readRelease } from './declarations';

const today = readFolder('../../dist/', '.d.ts');
const definitions = readFolder('../fixtures/release-0.2.0/games/', '.ts');

/** The changelog's upgrade step: an exhaustive switch over a game's endings gains the one by forfeit. */
const upgraded = (program) =>
  edited(program, [
    ["    case 'dimensions-closed':", "$&\n    case 'forfeit':"],
    ["    case 'wounded-twice':", "$&\n    case 'forfeit':"],
  ]);
const byForfeit = (member, shape) =>
  `Extract<import('../library/define.js').DefinedTypes<L>['${member}'], ${shape}>`;

const builtInForfeits = [
  ...['CrisisOutcome', 'EscapeOutcome'].map((name) => [
    `type ${name} =`,
    `$& Extract<import('../library/index.js').${name}, { reason: 'forfeit' }> |`,
  ]),
  // A series has no forfeits.
  [
    "Record<T['outcome']['reason'], Share>",
    "Record<Exclude<T['outcome'], { forfeits: unknown }>['reason'], Share>",
  ],
];

const first = readRelease({
  version: '0.1.0',
  entries: ['index', 'bots'],
  program: readFolder('./program-0.1.0/', '.ts'),
  growing: { ErrorCode: null, CrisisEvent: 'type', EscapeEvent: 'type' },
  widened: builtInForfeits,
});

const second = readRelease({
  version: '0.2.0',
  entries: ['index', 'bots', 'define', 'testing', 'text'],
  program: { ...first.program, ...readFolder('./program-0.2.0/', '.ts'), ...definitions },
  growing: {
    ...first.growing,
    LawId: null,
    DefinedEvent: 'type',
    Fault: 'problem',
    SaveFault: 'problem',
    TextFault: 'problem',
  },
  // prettier-ignore
  onlyRead: ['Analysis', 'CheckReport', 'DefinedEvent', 'DefinedTypes', 'DefinedView', 'ErrorDetails', 'ReadonlyTable', 'Table'],
  // What a defined game gives may be by forfeit, while what its definition words may not.
  widened: [
    ...builtInForfeits,
    [
      'readonly outcome: DefinedOutcome<L> | null;',
      `readonly outcome: DefinedOutcome<L> | ${byForfeit('outcome', "{ reason: 'forfeit' }")} | null;`,
    ],
    [
      /readonly event: DefinedEvent<L>;([^]*?)readonly outcome: DefinedOutcome<L>;/,
      `readonly event: DefinedEvent<L> | ${byForfeit('event', "{ type: 'forfeited' } | { outcome: { reason: 'forfeit' } }")};$1readonly outcome: DefinedOutcome<L> | ${byForfeit('outcome', "{ reason: 'forfeit' }")};`,
    ],
  ],
  onlyWritten: ['Definition', 'Field', 'Layout'],
  // The compiler cannot compare two copies of their conditional types, so the program holds them.
  onlyInProgram: ['defineGame', 'GameDefinition', 'hasCode'],
});

describe.each([first, second])('$version', (release) => {
  const { released, program, entries, exported, compare } = release;

  describe('a program typed against the release', () => {
    it('imports every export, and uses it', () => {
      const imports = Object.values(program)
        .join()
        .match(/import (type )?\{[^}]*\}/g)
        .join()
        .match(/\w+/g);
      expect(exported.length).toBeGreaterThan(60);
      expect(exported.map(({ name }) => name).filter((name) => !imports.includes(name))).toEqual(
        [],
      );
      expect(compile({ library: released, program }, { noUnusedLocals: true }).errors()).toEqual(
        [],
      );
    });

    it.each([true, false])(
      "compiles against today's build (exact optional properties: %s)",
      (exact) => {
        const options = { exactOptionalPropertyTypes: exact };
        expect(compile({ library: today, program: upgraded(program) }, options).errors()).toEqual(
          [],
        );
      },
    );
  });

  describe('the released exports', () => {
    it('still have types that fit', () => {
      expect(compare(today)).toEqual([]);
    });

    it.each(entries)('still exist at run time, in both builds of %s', async (entry) => {
      const values = exported.filter((item) => item.entry === entry && item.isValue);
      for (const ending of ['js', 'cjs']) {
        const built = await import(new URL(`../../dist/${entry}.${ending}`, import.meta.url).href);
        expect(values.filter(({ name }) => built[name] === undefined)).toEqual([]);
      }
    });
  });
});

it('compiles the definitions and the program of 0.2.0 with the oldest TypeScript', () => {
  const { typeErrors } = compilers.find(({ name }) => name.endsWith('bundler'));
  const sources = Object.entries(second.program)
    .filter(([name]) => !(name in first.program))
    .map(([name, text]) => [name.replace('.ts', ''), text]);
  expect(typeErrors(Object.fromEntries(sources))).toEqual([]);
});

const inside = (name, member) => [name, `${name} ${member};`];

describe('the checks of 0.1.0', () => {
  const { released, program, compare } = first;

  it('allow what later releases may add', () => {
    const library = edited(released, [
      ['declare function rankOf', 'export declare const added: 1; declare function rankOf'],
      ['type ErrorCode =', "type ErrorCode = 'added' |"],
      ['type CrisisEvent =', "type CrisisEvent = { readonly type: 'added' } |"],
      ['type EscapeEvent =', "type EscapeEvent = { readonly type: 'added' } |"],
      inside("readonly type: 'wounded';", 'added?: number'),
      inside('interface Refusal {', 'added?: number'),
      inside('interface SearchOptions {', 'added?: number'),
      inside('interface GameView<T extends GameTypes = GameTypes> {', 'added?: number'),
      inside('interface Game<T extends GameTypes = GameTypes> {', 'added?(): void'),
      ['text: string): Match<T>', 'text: string, options?: { added?: 1 }): Match<T>'],
    ]);
    expect([...compare(library), ...compile({ library, program }).errors()]).toEqual([]);
  });

  it.each([
    ['a lost export', [' isFace,', ''], 'isFace'],
    ['a lost error code', [" | 'cannot-pass'", ''], 'ErrorCode'],
    ['a lost kind of event', ["type: 'day-passed'", "type: 'renamed'"], 'CrisisEvent'],
    ['a new ending', ["'no-survivors' |", "'no-survivors' | 'added' |"], 'CrisisOutcome'],
    ['a required field', inside('interface Refusal {', 'added: number'), 'Refusal'],
    ['a narrower argument', ['parseCard(text: unknown', 'parseCard(text: string'], 'parseCard'],
  ])('catch %s', (_, edit, name) => {
    expect(compare(edited(released, [edit])).join()).toContain(`new_index.${name}`);
  });
});

describe('the checks of 0.2.0', () => {
  const { released, program, compare } = second;

  it('allow what later releases may add', () => {
    const library = edited(released, [
      ['type LawId =', "type LawId = 'added' |"],
      ['type Field =', "type Field = 'boolean' |"],
      ['type SaveFault =', "type SaveFault = { readonly problem: 'added' } |"],
      ['type DefinedEvent<L extends Layout = Layout> =', "$& { readonly type: 'added' } |"],
      inside("readonly type: 'shuffled';", 'added: number'),
      inside('interface DefinedView<L extends Layout = Layout> extends GameView {', 'added: 1'),
      inside('interface ReadonlyTable<L extends Layout = Layout> {', 'added(): void'),
      inside('interface Analysis<T extends GameTypes = GameTypes> {', 'added(): void'),
      inside('interface CheckReport<T extends GameTypes = GameTypes> {', 'added: number'),
      inside('interface Layout {', 'added?: number'),
    ]);
    expect([...compare(library), ...compile({ library, program }).errors()]).toEqual([]);
  });

  it('catch a loss or a new demand in each entry', () => {
    const breaks = {
      'new_define.Table': ['shuffle(this: void, pile: Pile): void;', ''],
      'new_define.StoredState': inside('interface StoredState {', 'added: number'),
      'new_define.DefinedEvent': ['readonly place: Place<L>;', ''],
      'new_testing.LawId': [" | 'sample-varies'", ''],
      'new_text.parseMove': ["view: T['view'], text: unknown", "view: T['view'], text: string"],
      'new_bots.Analysis': ['step(this: void, iterations: number): void;', ''],
    };
    const errors = compare(edited(released, Object.values(breaks))).join();
    expect(Object.keys(breaks).filter((name) => !errors.includes(name))).toEqual([]);
  });
});
