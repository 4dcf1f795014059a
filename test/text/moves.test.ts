import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { crisisIn4D as crisis, isRulesError, spaceStationEscape as escape } from '../../src';
import { formatMove, parseMove } from '../../src/text';
import { codeOf, errorOf } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { testSeed } from '../support/play';
import { offering, opening, tables, unprintable, viewsOf } from './positions';

const typed = (game, text) => parseMove(game, opening(game), text);
const faultOf = (game, text) => errorOf(() => typed(game, text));

function expectRoundTrips(game, view) {
  const read = (write) => view.legalMoves.map((move) => parseMove(game, view, write(move)));
  expect(read((move) => formatMove(game, move))).toEqual(view.legalMoves);
  expect(read((move) => game.actionKey(move))).toEqual(view.legalMoves);
}

describe.each(tables)('%s', (_, game, states) => {
  it('reads back every legal move, and its key', () => {
    for (const view of viewsOf(game, states())) expectRoundTrips(game, view);
  });

  it('gives an action or a coded error for any text', () => {
    const view = opening(game);
    const pieces = view.legalMoves
      .slice(-8)
      .flatMap((move) => [
        ...formatMove(game, move).split(' '),
        ...game.actionKey(move).split(/\b/),
      ]);
    const piece = fc.oneof(
      fc.constantFrom(...pieces),
      fc.constantFrom(...' ,:"\\%/\u001b\u009b\u202e\ud800♥', ' vs ', ' of ', '__proto__'),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const check = (parts, gap) => {
      try {
        const action = parseMove(game, view, parts.join(gap));
        expect(game.parseAction(action, view.viewer)).toEqual(action);
      } catch (error) {
        if (!isRulesError(error)) throw error;
        expect(['malformed-action', 'wrong-player']).toContain(error.code);
        expect(error.message).not.toMatch(unprintable);
      }
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 6 }), fc.constantFrom('', ' '), check), {
      seed: testSeed,
      numRuns: 150,
    });
  });
});

it.each([
  ['play 10H', { type: 'play', card: '10H' }, ['10 H', ' PLAY, ten of hearts\n', '♥10']],
  ['discard QS', { type: 'discard', card: 'QS' }, ['Discard 🂭', 'jack:discard:QS']],
  ['pass', { type: 'pass' }, ['Pass']],
])('writes and reads %s in Crisis', (text, move, others) => {
  const action = { ...move, player: 'jack' };
  expect(formatMove(crisis, action)).toBe(text);
  for (const each of others) expect(typed(crisis, each)).toEqual(action);
});

it.each([
  [
    '9S 3C vs KH',
    ['9S', '3C'],
    ['KH'],
    ['3 of clubs and 9 s against king of hearts', 'c3,s9 VS hk'],
  ],
  ['vs KH', [], ['KH'], ['none vs kh']],
  ['none', [], [], ['NONE', 'pass', 'commit nothing']],
])('writes and reads %s in Escape', (text, own, against, others) => {
  const action = { type: 'commit', player: 'agent', round: 1, own, against };
  expect(formatMove(escape, action)).toBe(text);
  for (const each of others) expect(typed(escape, each)).toEqual(action);
});

it("keeps a key's round, so that an old button cannot commit", () => {
  expect(typed(escape, 'agent:3:/').round).toBe(3);
});

it.each(['', ' ', '1 0H', '10, H', 'play', '7H vs', 'vs', 'pass 7H', '7H vs KH vs QH', 'kings'])(
  'refuses %j, with an example that works',
  (text) => {
    for (const game of [crisis, escape]) {
      const { code, details, message } = faultOf(game, text);
      expect([code, details.problem, details.text]).toEqual([
        'malformed-action',
        'not-a-move',
        text,
      ]);
      expect(message).toContain(details.example);
      expect(opening(game).legalMoves).toContainEqual(typed(game, details.example));
    }
  },
);

it('refuses long text, and what is not text', () => {
  expect(faultOf(crisis, 'pass'.padEnd(1001)).details).toEqual({
    problem: 'too-long',
    length: 1001,
    most: 1000,
  });
  expect(faultOf(crisis, ['pass']).details).toMatchObject({ field: 'text', expected: 'text' });
});

it.each([
  [crisis, 'king:pass', 'king'],
  [escape, 'scientist:1:/', 'scientist'],
  [offering({ go: {} }, [{ type: 'go' }]), 'bob:go', 'bob'],
  [new HighCard(), 'constructor:2S', 'constructor'],
])("refuses another player's key (%#)", (game, key, player) => {
  expect(faultOf(game, key)).toMatchObject({
    code: 'wrong-player',
    details: { player, viewer: game.players[0] },
  });
});

it('takes no move from a spectator', () => {
  const view = crisis.view(crisis.setup({ seed: 1 }), 'spectator');
  expect(codeOf(() => parseMove(crisis, view, 'pass'))).toBe('unknown-player');
  expect(codeOf(() => parseMove(crisis, view, 'jack:pass'))).toBe('wrong-player');
});

describe('a defined game', () => {
  it('has its own notation, even with the id of a built-in game', () => {
    const move = { type: 'go-wild', player: 'ann', card: '8H', suit: 'clubs' };
    const game = offering({ 'go-wild': { card: 'card', suit: ['clubs'] } }, [move], {
      id: crisis.id,
    });
    expect(formatMove(game, move)).toBe('go-wild card 8H suit clubs');
    for (const text of ['Go wild 8h, Clubs', 'go-wild suit clubs card eight of hearts']) {
      expect(typed(game, text)).toEqual(move);
    }
  });

  it.each([
    [{ call: { as: ['Low', 'low'] } }, 'call low', ['"call" "Low"', '"call" "low"']],
    [{ go: { to: ['on'] }, 'go on': {} }, 'go on', ['"go" "on"', '"go on"']],
    [{ go: { card: 'card' }, 'go 7h': {} }, 'go 7H', ['"go" 7H', '"go 7h"']],
    [{ lay: { x: 'cards', y: 'cards' } }, 'lay AS 2S 3S', ['lay x AS y 2S 3S', 'lay x AS 2S y 3S']],
  ])('names both meanings (%#)', (actions, text, meanings) => {
    const game = offering({ ...actions, wait: {} }, [{ type: 'wait' }]);
    const { details, message } = faultOf(game, text);
    expect(details).toEqual({ problem: 'ambiguous', text, meanings });
    expect(message).toContain(meanings.join(' or '));
    expect(typed(game, meanings[0])).not.toEqual(typed(game, meanings[1]));
  });

  it('does not try every way to cut a long list', () => {
    const fields = Object.fromEntries([...'bcdefghijklm'].map((name) => [name, 'cards']));
    const game = offering({ lay: fields, wait: {} }, [{ type: 'wait' }]);
    expect(faultOf(game, `lay ${'AS '.repeat(60)}?`).details.problem).toBe('not-a-move');
  });

  it('reads back every move, whatever its names', () => {
    const piece = fc.constantFrom(
      ...'aA ,:"\\%-1\n\u202eß',
      'ann',
      'none',
      '7H',
      '10',
      'H',
      '0H',
      'of',
      'and',
      '%3A',
    );
    const name = fc.array(piece, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
    const choice = fc.oneof(name, fc.constantFrom('', 1, 10, -1, 0.5, 'x'.repeat(1200)));
    const kind = fc.oneof(
      fc.constantFrom('card', 'cards'),
      fc.uniqueArray(choice, { minLength: 1, maxLength: 3, selector: String }),
    );
    const kinds = fc.dictionary(name, fc.dictionary(name, kind, { maxKeys: 3 }), {
      minKeys: 1,
      maxKeys: 4,
    });
    const samples = { card: ['7H', '10H'], cards: [[], ['7H', '10H']] };
    const check = (actions, players) => {
      const moves = Object.entries(actions).flatMap(([type, fields]) =>
        Object.entries(fields).reduce(
          (some, [field, values]) =>
            some.flatMap((move) =>
              (Array.isArray(values) ? values : samples[values]).map((value) => ({
                ...move,
                [field]: value,
              })),
            ),
          [{ type }],
        ),
      );
      const game = offering(actions, moves, { players });
      const view = opening(game);
      expectRoundTrips(game, view);
      expect(view.legalMoves.map((move) => formatMove(game, move)).join()).not.toMatch(unprintable);
    };
    check({ 'ann:go': {}, go: {}, 'go"': {} }, ['ann', '"ann']);
    fc.assert(fc.property(kinds, fc.uniqueArray(name, { minLength: 1, maxLength: 2 }), check), {
      seed: testSeed,
      numRuns: 200,
    });
  });
});
