import { describe, expect, it } from 'vitest';
import { advanceMatch, games, loadMatch, parseCard, saveMatch, startMatch } from '../../src';
import { errorOf } from '../support/helpers';

// "Quickly" is shown without a clock: these values count how much of them is read.
let reads = 0;
const hugeList = (item) =>
  new Proxy([], { get: (_, key) => (reads++, key === 'length' ? 1e9 : item) });
const bottomless = () =>
  new Proxy([[]], { get: (_, key) => (reads++, key === 'length' ? 1 : bottomless()) });
const longText = 'x'.repeat(500_000);

describe.each(games)('$name', (game) => {
  const match = startMatch(game, { seed: 1 });
  const { state } = match;
  const [action] = game.legalMoves(state);
  const view = game.view(state, action.player);
  const save = saveMatch(game, match);

  describe.each([
    ['a huge list', hugeList('AS')],
    ['endless nesting', bottomless()],
    ['long text', longText],
  ])('refuses %s, in a few reads and words,', (_, value) => {
    it.each([
      ['in a state', () => game.parseState({ ...state, stack: value })],
      ['beside a state', () => game.parseState({ ...state, [longText]: value })],
      ['in a view', () => game.sample({ ...view, hand: value }, Math.random)],
      ['in an action', () => game.reducer(state, { ...action, card: value, own: value })],
      ['as a deck', () => game.setup({ deck: value })],
      ['as a rule', () => game.setup({ rules: { order: value } })],
      ["as a match's actions", () => advanceMatch(game, { ...match, actions: value }, action)],
      ['as a card', () => parseCard(value)],
    ])('%s', (_, call) => {
      reads = 0;
      expect(errorOf(call).message.length).toBeLessThan(200);
      expect(reads).toBeLessThan(20);
    });
  });

  it.each([
    ['deep lists', '['.repeat(400_000) + ']'.repeat(400_000)],
    ['deep objects', save.replace('{}', `${'{"a":'.repeat(150_000)}1${'}'.repeat(150_000)}`)],
    ['unclosed lists', '['.repeat(999_999)],
    ['a huge deck', save.replace('"deck":[', `"deck":[${'"AS",'.repeat(150_000)}`)],
    ['a huge log', save.replace('[]}', `${JSON.stringify(Array(10_000).fill(action))}}`)],
    ['a huge name', save.replace('{}', `{"${longText}":true}`)],
    ['a huge word', longText],
  ])('refuses a save of %s in a few words', (_, text) => {
    const { code, message } = errorOf(() => loadMatch(game, text));
    expect(code).toBe('invalid-save');
    expect(message.length).toBeLessThan(200);
  });
});
