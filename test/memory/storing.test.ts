import { describe, expect, it } from 'vitest';
import { createRandom } from '../../src';
import { pilesOf } from '../../src/define';
import { codeOf, viaJson } from '../support/helpers';
import { checkNeverWrong } from './promises';
import { after, deck, knowledge, placesOf, step, stepGame, viewers } from './worked';

const steps = [(t) => t.reveal(['3S', 'AH']), (t) => t.reveal('5S')];
const game = stepGame(steps);
/** Everyone knows that bob has 3♠, and that A♥ tops the stack. */
const state = game.reducer(game.setup({ deck }), step);
const view = game.view(state, 'ann');
const without = (value) => viaJson({ ...value, memory: undefined });
const anywhere = ['stack', 'bob', 'cyd'];

it('keeps every memory through JSON', () => {
  for (const stored of [viaJson(state), game.parseState(viaJson(state))]) {
    for (const viewer of viewers)
      expect(game.view(stored, viewer)).toEqual(game.view(state, viewer));
  }
});

describe('with no memory', () => {
  it('a state opens, and remembers from then on', () => {
    const known = knowledge(game, game.reducer(game.parseState(without(state)), step), 'ann');
    expect([placesOf('3S', known), placesOf('5S', known)]).toEqual([anywhere, ['cyd']]);
  });

  it('a view opens, and so do its samples', () => {
    expect(pilesOf(game, without(view))[0].possible).toEqual(deck.slice(2));
    const sample = game.sample(without(view), createRandom(1));
    expect(without(game.view(game.parseState(viaJson(sample)), 'ann'))).toEqual(without(view));
  });

  it.each([
    ['moves cards', (old) => ({ ...old, stack: old.stack.toReversed() })],
    ['moves none', (old) => old],
    ['puts the old one back', (old) => ({ ...old, memory: state.memory })],
  ])('a state comes out of a migration that %s', (_, migrate) => {
    const next = stepGame(steps, { version: 2, migrate });
    expect(placesOf('AH', knowledge(next, next.parseState(viaJson(state)), 'ann'))).toEqual(
      anywhere,
    );
  });
});

describe('a memory is refused', () => {
  const text = view.memory;
  const damaged = {
    'a number': 7,
    'an object': {},
    empty: '',
    'cut short': text.slice(0, text.length / 2),
    'with a pile too many': `${text}/`,
    'with a space': ` ${text}`,
    'with another size': text.replace(/^\d+/, '9'),
    'with a size of 0': `0:4,${text}`,
    'with a huge size': text.replace(/^\d+/, '9'.repeat(15)),
    'with cards beyond the pack': text.replace(/:\d+/, `:${2 ** 40}`),
    'with a million digits': text.replace(/:\d+/, `:${'9'.repeat(1e6)}`),
    'with 20,000 runs': `${'1:4,'.repeat(20_000)}${text}`,
    'with a million runs': `${'1:4,'.repeat(1e6)}${text}`,
    'with 90,000 piles': `${text}${'/'.repeat(90_000)}`,
    "another player's": game.view(state, 'bob').memory,
    'from another deal': game.view(game.setup({ deck: deck.toReversed() }), 'ann').memory,
  };

  it.each(Object.keys(damaged))('when it is %s', (name) => {
    const badView = { ...view, memory: damaged[name] };
    const badState = { ...state, memory: state.memory.with(0, damaged[name]) };
    const calls = [
      () => pilesOf(game, badView),
      () => game.sample(badView, createRandom(1)),
      () => game.parseState(badState),
      () => game.reducer(badState, step),
      () => game.view(badState, 'bob'),
    ];
    expect(calls.map(codeOf)).toEqual(calls.map(() => 'invalid-state'));
  });

  it.each([
    ['too few', state.memory.slice(1)],
    ['too many', [...state.memory, null]],
    ['one short at the end', state.memory.slice(0, -1)],
    ['no list', view.memory],
  ])("when a state's are %s", (_, memory) => {
    expect(codeOf(() => game.parseState({ ...state, memory }))).toBe('invalid-state');
  });

  it('when a remembered card has been moved in the stored state, until the memory is deleted', () => {
    const edited = { ...state, stack: state.stack.toReversed() };
    expect(codeOf(() => game.parseState(edited))).toBe('invalid-state');
    expect(game.parseState(without(edited)).stack).toEqual(edited.stack);
  });
});

describe('a pile that the rules change by hand', () => {
  const swapTops = (one, other) => one.push(other.splice(-1, 1, one.pop())[0]);

  it.each([
    ['turned over', (t) => t.stack.reverse()],
    ['swapping a card with another', (t) => swapTops(t.stack, t.bob)],
    ['giving a card away', (t) => t.closed.push(t.stack.pop())],
    ['before a draw', (t) => [t.stack.reverse(), t.draw(t.open)]],
    ['after a draw', (t) => [t.draw(t.closed), swapTops(t.closed, t.cyd)]],
    ['before a shuffle', (t) => [swapTops(t.stack, t.cyd), t.shuffle(t.stack)]],
    [
      'before both piles are shuffled',
      (t) => [
        t.draw(t.closed),
        swapTops(t.stack, t.closed),
        t.shuffle(t.stack),
        t.shuffle(t.closed),
      ],
    ],
    ['and back, around a reveal', (t) => [t.stack.reverse(), t.reveal('2H'), t.stack.reverse()]],
    [
      'and back, around a reveal in a hand',
      (t) => [swapTops(t.stack, t.bob), t.reveal('AH'), swapTops(t.stack, t.bob)],
    ],
    [
      'and back, around lacks',
      (t) => [swapTops(t.stack, t.bob), t.lacks(t.stack, ['AH']), swapTops(t.stack, t.bob)],
    ],
    [
      'and back, around a draw',
      (t) => [swapTops(t.stack, t.ann), t.draw(t.closed), swapTops(t.closed, t.ann)],
    ],
    [
      'and back, around a draw into sight',
      (t) => [swapTops(t.stack, t.cyd), t.draw(t.open), swapTops(t.open, t.cyd)],
    ],
  ])('leaves no false memory: %s', (_, change) => {
    const played = after([steps[0], change]);
    for (const viewer of viewers) {
      checkNeverWrong(pilesOf(played.game, played.game.view(played.state, viewer)), played.state);
    }
    expect(played.game.parseState(viaJson(played.state))).toEqual(played.state);
  });
});
