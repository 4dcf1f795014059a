import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import {
  advanceMatch,
  crisisIn4D,
  formatCard,
  fullDeck,
  loadMatch,
  matchResult,
  saveMatch,
  startMatch,
} from '../../src';
import { defineGame } from '../../src/define';
import { topUp } from '../fixtures/format-2/top-up';
import { codeOf, errorOf } from '../support/helpers';
import { kits } from '../support/kits';
import { matchesOf, playGame } from '../support/play';

it('writes format 1: the deck, the actions, and only the rules that differ', () => {
  const action = { type: 'discard', player: 'jack', card: 'AS' };
  const rules = { daysPass: true, freeDiscards: false, order: ['jack', 'queen', 'king'] };
  const match = advanceMatch(crisisIn4D, startMatch(crisisIn4D, { deck: fullDeck, rules }), action);
  expect(JSON.parse(saveMatch(crisisIn4D, match))).toEqual({
    format: 'standard-deck-rules/match',
    version: 1,
    game: 'crisis-in-4d',
    rules: { daysPass: true },
    deck: fullDeck,
    actions: [action],
  });
});

it('loads the hand-written save in the manual', () => {
  const [, text] = /```json([^`]+)```/.exec(readFileSync('docs/saving.md', 'utf8'));
  expect(crisisIn4D.view(loadMatch(crisisIn4D, text).state, 'spectator')).toMatchObject({
    turn: 'queen',
    players: { jack: { dimension: 'hearts', day: 8 }, king: { knockedOutBy: 'collapse' } },
  });
});

describe.each(kits)('$game.name', (kit) => {
  const { game } = kit;
  const [rule] = kit.houseRules;
  const match = matchesOf(kit, playGame(kit, { [rule]: true }, 'surviving', 8)).at(-1);
  const text = saveMatch(game, match);
  const save = JSON.parse(text);
  const pretty = JSON.stringify(save, null, 2);
  const edited = (changes) => JSON.stringify({ ...save, ...changes });
  const respelt = (spell) =>
    text.replace(/"((?:10|[2-9AJQK])[SHDC])"/g, (_, card) => `"${spell(card)}"`);
  const reverseKeys = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

  it.each([
    ['pretty-printed', `\n${pretty}\n`],
    ['with a byte-order mark', `\uFEFF${text}`],
    ['with two byte-order marks', `\uFEFF\uFEFF${text}`],
    ['with CRLF', pretty.replaceAll('\n', '\r\n')],
    ['with CR', pretty.replaceAll('\n', '\r')],
    ['with its keys in another order', JSON.stringify(save, reverseKeys)],
    ['in lower case', respelt((card) => card.toLowerCase())],
    ['with T for ten', respelt((card) => card.replace('10', 'T'))],
    ['with symbols', respelt(formatCard)],
    ['with emoji and spaces', respelt((card) => ` ${formatCard(card)}\uFE0F `)],
    ['with default rules spelt out', edited({ rules: { ...game.defaultRules, ...save.rules } })],
    ['with notes', edited({ note: '{"deck": [\\', where: { game: 'pub', deck: nested(30) } })],
    ['with repeated comments', text.replace('{', '{"//": "a", "//": {"b": 1, "b": 2},')],
    ['with notes on its actions', edited({ actions: save.actions.map((a) => ({ n: 'n', ...a })) })],
    ['at the size limit', text.padEnd(1_000_000)],
    ['with a long, escaped note', edited({ note: '"'.repeat(490_000) })],
  ])('loads a save %s', (_, variant) => {
    expect(loadMatch(game, variant)).toStrictEqual(match);
  });

  it('takes a save with no rules for the defaults', () => {
    const loaded = loadMatch(game, edited({ rules: undefined, actions: [] }));
    expect(game.view(loaded.state, 'spectator').rules).toEqual(game.defaultRules);
  });

  const [first, second] = save.actions;
  const stranger = save.deck.at(-1);

  it.each([
    ['no text', save, /must be text/],
    ['empty', ' \n', /empty/],
    ['a list', '[]', /JSON object/],
    ['mistyped', pretty.replace('"version": 1,', '"version": 1;'), /^line 3: /],
    ['mistyped, with CR', pretty.replace('1,', '1;').replaceAll('\n', '\r'), /^line 3: /],
    ['prose', 'Dear\r\n  reader', /^line 1: the text is cut short or is not JSON \(.*"Dear"\)$/],
    ['with a trailing comma', pretty.replace('1,', '1, "note": [1,],'), /^line 3: .*found "]"/],
    ['in single quotes', pretty.replace('"version"', "'version'"), /^line 3: .*"'version'"/],
    ['in curly quotes', pretty.replace('"version"', '“version”'), /^line 3: .*“version”/],
    ['with a bare key', pretty.replace('"game"', 'game'), /^line 4: .*column 3; found "game"/],
    ['with a comment', pretty.replace('1,', '1, // one'), /^line 3: .*comment/],
    ['short of a comma', pretty.replace('1,', '1'), /^line 4: .*comma expected/],
    ['with a capital in true', pretty.replace('1,', '1, "note": True,'), /^line 3: .*"True"/],
    ['with a leading zero', pretty.replace('1,', '01,'), /^line 3: /],
    ['with a byte-order mark inside', text.replace('"game"', '\uFEFF"game"'), /not JSON/],
    ['followed by another', text + text, /not JSON/],
    ['a raw state', JSON.stringify(match.state), /format must be/],
    ["the other game's", edited({ game: 'other' }), new RegExp(`game must be "${game.id}".*other`)],
    ['newer', edited({ version: 5, deck: 'new' }), /version 5 is newer.*upgrade/],
    ['of version 0', edited({ version: 0 }), /version must be one of 1, 2, 3/],
    ['of a version in quotes', edited({ version: '2' }), /version must be one of 1, 2, 3/],
    ['with a misspelt rule', edited({ rules: { [rule.toLowerCase()]: true } }), /rules.*found/],
    ['with a rule in quotes', edited({ rules: { [rule]: 'false' } }), /true or false/],
    ['with null for rules', edited({ rules: null }), /rules must be/],
    ['with `rules` misspelt', text.replace('"rules"', '"rule"'), /rules is missing and "rule"/],
    ['with no deck', edited({ deck: undefined, seed: 1 }), /deck must be a list/],
    ['with a doubled card', edited({ deck: save.deck.with(0, stranger.toLowerCase()) }), /twice/],
    ['with an unreadable card', edited({ deck: save.deck.with(6, '1H') }), /card 7 of deck.*"1H"/],
    ['with no actions', edited({ actions: undefined }), /actions must be a list/],
    ['with a malformed action', edited({ actions: [first, null] }), /^action 2: an action must/],
    [
      'with a card that is not held',
      edited({
        actions: [
          first,
          {
            ...second,
            type: second.card ? 'discard' : second.type,
            card: stranger,
            own: [stranger],
            against: [],
          },
        ],
      }),
      new RegExp(`^action 2: the ${second.player} does not hold \\[hidden card]`),
    ],
    [
      'with an action after the end',
      edited({ actions: [...save.actions, first] }),
      new RegExp(`^action ${save.actions.length + 1}: the game is over`),
    ],
    [
      'with two lists of actions',
      text.replace(/}$/, ',\r\n"\\u0061ctions" :[]}'),
      /^line 2: "actions" is given twice/,
    ],
    [
      'with a doubled key in an action',
      text.replace('"player"', '"player":"x","player"'),
      /"player" is given twice/,
    ],
    [
      'with a rule given twice',
      text.replace('"rules":{', `"rules":{"${rule}":false,`),
      new RegExp(`"${rule}" is given twice`),
    ],
    ['nested too deep', edited({ note: nested(32) }), /nested more than 32/],
  ])('refuses a save that is %s', (_, bad, message) => {
    expect(errorOf(() => loadMatch(game, bad))).toMatchObject({
      code: 'invalid-save',
      message: expect.stringMatching(message),
    });
  });

  it('refuses a save that is cut short anywhere', () => {
    for (let length = 1; length < text.length; length += 7) {
      expect(errorOf(() => loadMatch(game, text.slice(0, length)))).toMatchObject({
        code: 'invalid-save',
        message: expect.stringContaining('cut short'),
      });
    }
  });

  it('refuses text past the size limit unread', () => {
    const parse = vi.spyOn(JSON, 'parse');
    expect(codeOf(() => loadMatch(game, text.padEnd(1_000_001)))).toBe('invalid-save');
    expect(parse).not.toHaveBeenCalled();
    parse.mockRestore();
  });
});

describe('format 2', () => {
  const defined = defineGame(topUp);
  const fixture = (name) => readFileSync(`test/fixtures/format-2/${name}.save.json`, 'utf8');
  const text = fixture('crisis-in-4d.cut-short');
  const keyed = fixture('top-up.played-on');
  const edited = (changes, from = text) => JSON.stringify({ ...JSON.parse(from), ...changes });
  const { actions, forfeits } = JSON.parse(text);
  const [first, second] = forfeits;
  const withForfeits = (...list) => edited({ forfeits: list });
  const load = (save) => loadMatch(save.includes(topUp.id) ? defined : crisisIn4D, save);

  it.each([
    ['a note', edited({ note: 'pub' })],
    ['notes on its forfeits', withForfeits({ ...first, why: 'asleep' }, second)],
    ['its forfeits first', JSON.stringify({ forfeits, ...JSON.parse(text) }, null, 2)],
  ])('loads a save with %s', (_, save) => {
    expect(matchResult(crisisIn4D, load(save))).toMatchObject({
      winners: ['king'],
      outcome: { winners: ['king'], reason: 'forfeit' },
      forfeits: [
        { player: 'queen', cause: 'timed-out', actionCount: 4 },
        { player: 'jack', cause: 'resigned', actionCount: 10 },
      ],
    });
  });

  it.each([[[]], [undefined]])('takes %j for no forfeits', (none) => {
    expect(load(edited({ forfeits: none }))).not.toHaveProperty('forfeits');
  });

  it.each([
    ['forfeits', text, 1],
    ['shuffleKey', keyed, 1],
    ...[1, 2].map((version) => [
      'pastShuffles',
      readFileSync('test/fixtures/format-3/top-up.redealt.save.json', 'utf8'),
      version,
    ]),
  ])('honours %s in a save whose version is too low for it', (key, save, version) => {
    expect(load(edited({ version }, save))).toEqual(load(save));
    expect(load(edited({ version }, save))).toHaveProperty(key);
  });

  const missing = (field) => ({ problem: 'missing', field });
  const repeated = (key) => ({ problem: 'repeated-key', key });
  const badForfeit = (number) => ({ problem: 'bad-forfeit', number });
  const wrong = { problem: 'wrong-value' };

  // prettier-ignore
  it.each([
    ['`forfeits` misspelt', text.replace('"forfeits"', '"forfiets"'), /forfeits is missing and "forfiets"/, missing('forfeits')],
    ['`shuffleKey` misspelt', keyed.replace('shuffleKey', 'shufflekey'), /shuffleKey is missing/, missing('shuffleKey')],
    ['forfeits of its own, and version 1', edited({ version: 1, forfeits: 2 }), /forfeits must be/, wrong],
    ['two lists of forfeits, and version 1', edited({ version: 1 }).replace('{', '{"forfeits":[],'), /given twice/, repeated('forfeits')],
    ['past shuffles that its game has no use for', edited({ pastShuffles: { keys: [], orders: {} } }), /pastShuffles/, {}],
    ['a number for a key', edited({ shuffleKey: 7 }, keyed), /shuffleKey must be/, wrong],
    ['a key that its game has no use for', edited({ shuffleKey: 'k' }), /shuffleKey/, {}],
    ['two lists of forfeits', text.replace('{', '{"forfeits":[],'), /given twice/, repeated('forfeits')],
    ['two keys', keyed.replace('{', '{"shuffleKey":"k",'), /given twice/, repeated('shuffleKey')],
    ['two causes', text.replace('"cause"', '"cause":"resigned","cause"'), /given twice/, repeated('cause')],
    ['null for forfeits', edited({ forfeits: null }), /forfeits must be/, wrong],
    ['an unknown cause', withForfeits({ ...first, cause: 'left' }), /cause.*"left"/, wrong],
    ['an unknown player', withForfeits({ ...first, player: 'ace' }), /player.*"ace"/, wrong],
    ['`actionCount` misspelt', text.replace('actionCount', 'actioncount'), /actionCount/, {}],
    ['forfeits out of order', withForfeits(second, first), /^forfeit 2: .*out of order/, badForfeit(2)],
    ['a player who forfeits twice', withForfeits(first, { ...second, player: 'queen' }), /^forfeit 2: .*repeats/, badForfeit(2)],
    ['a forfeit past the last action', withForfeits(first, { ...second, actionCount: 11 }), /^forfeit 2: .*last action/, badForfeit(2)],
    ['a forfeit after the end', withForfeits(first, second, { ...second, player: 'king' }), /^forfeit 3: .*after the end/, badForfeit(3)],
    ['an action after the last forfeit', edited({ actions: [...actions, actions[0]] }), /^action 11: .*over/, { problem: 'bad-action', number: 11 }],
  ])('refuses a save with %s', (_, save, message, details) => {
    expect(errorOf(() => load(save))).toMatchObject({
      code: 'invalid-save',
      message: expect.stringMatching(message),
      details,
    });
  });
});
