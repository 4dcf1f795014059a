import { describe, expect, it } from 'vitest';
import { createRandom, fullDeck } from '../../src';
import { defineGame, pilesOf } from '../../src/define';
import { viaJson } from '../support/helpers';
import { checkNeverWrong } from './promises';
import { knowledge, placesOf, shorthand, step, stepGame } from './worked';

const list = (text) => text.split(' ');

/** Ann holds A♠ 2♠, bob A♠ 3♠, and cyd 2♠ 3♠. The stack has, from the top, A♠, two red jokers and 4♠. */
const deck = list('AS 2S AS 3S 2S 3S AS RJ RJ 4S');

function after(steps, changes) {
  const game = stepGame(steps, { cards: deck, ...changes });
  const state = steps.reduce((each) => game.reducer(each, step), game.setup({ deck }));
  return { game, state, knows: (viewer) => knowledge(game, state, viewer) };
}

describe('of equal cards', () => {
  it('the topmost moves', () => {
    const { state } = after([(t) => [t.draw(t.bob), t.move('AS', t.open, t.bob)]]);
    expect(state.players.bob.hand).toEqual(list('AS 3S'));
  });

  it('one in sight leaves the others possible, and the last in sight leaves none', () => {
    expect(placesOf('AS', after([]).knows('ann'))).toEqual(['stack', 'ann', 'bob', 'cyd']);
    const all = after([(t) => [t.draw(t.open), t.move('AS', t.open, t.bob)]]);
    expect(placesOf('AS', all.knows('ann'))).toEqual(['open', 'ann']);
  });

  it('each is certain once, and possible lists the card once', () => {
    const take = (t) => [t.draw(t.open, 3), t.move(list('RJ RJ'), t.bob, t.open)];
    const { bob } = after([take]).knows('cyd');
    expect(bob.certain).toEqual(list('RJ RJ'));
    expect(bob.possible).toEqual(list('AS 2S 3S 4S RJ'));
    const played = after([take, (t) => t.move('RJ', t.open, t.bob)]).knows('cyd');
    expect(played.bob.certain).toEqual(['RJ']);
    expect(placesOf('RJ', played)).toEqual(['open', 'bob']);
  });

  it('one that is played may have been the certain one, or not', () => {
    const take = (t) => [t.draw(t.open), t.move('AS', t.bob, t.open)];
    const { bob } = after([take, (t) => t.move('AS', t.open, t.bob)]).knows('ann');
    expect(bob.certain).toEqual([]);
    expect(bob.possible).toContain('AS');
  });

  it('one that comes from elsewhere leaves the certain one certain', () => {
    const take = (t) => [t.draw(t.open, 2), t.move('RJ', t.bob, t.open)];
    const known = after([take, (t) => t.draw(t.open)]).knows('ann');
    expect(known.bob.certain).toEqual(['RJ']);
    expect(placesOf('RJ', known)).toEqual(['open', 'bob']);
  });

  it('two that are revealed together are two, and one that is revealed twice is one', () => {
    const draw = (t) => t.draw(t.bob);
    const once = (t) => t.reveal('AS', undefined, t.bob);
    const both = (t) => t.reveal(list('AS AS'), undefined, t.bob);
    expect(after([draw, once, once]).knows('cyd').bob.certain).toEqual(['AS']);
    expect(after([draw, both]).knows('cyd').bob.certain).toEqual(list('AS AS'));
    expect(after([draw, once, both]).knows('cyd').bob.certain).toEqual(list('AS AS'));
    expect(placesOf('AS', after([draw, both]).knows('ann'))).toEqual(['ann', 'bob']);
  });

  it('those revealed in a pile that nobody sees are placed from the top', () => {
    const show = (cards) => after([(t) => t.reveal(cards, undefined, t.stack)]).knows('ann').stack;
    expect(show('RJ').cards).toEqual([null, null, 'RJ', null]);
    expect(show(list('RJ RJ')).cards).toEqual([null, 'RJ', 'RJ', null]);
  });

  it('the one that a simultaneous action named moves, and not the one that has just arrived', () => {
    const game = stepGame([], {
      cards: deck,
      actions: { pass: { card: 'card' } },
      activePlayers: () => ['ann', 'bob'],
      moves: ({ players }, player) => players[player].hand.map((card) => ({ type: 'pass', card })),
      apply(table, fromAnn, fromBob) {
        const t = shorthand(table);
        t.move(fromAnn.card, t.bob, t.ann);
        t.move(fromBob.card, t.cyd, t.bob);
      },
    });
    const pass = (state, player) => game.reducer(state, { type: 'pass', player, card: 'AS' });
    const state = ['ann', 'bob'].reduce(pass, game.setup({ deck }));
    expect(state.players.bob.hand).toEqual(list('3S AS'));
    expect(knowledge(game, state, 'ann').bob.certain).toEqual(['AS']);
  });
});

it('gather forgets all but that the stack has every card', () => {
  const before = (t) => [t.draw(t.open), t.reveal('3S', undefined, t.bob), t.lacks(t.cyd, ['RJ'])];
  const { stack } = after([before, (t) => t.gather()]).knows('ann');
  expect(stack.cards).toEqual(deck.map(() => null));
  expect(stack.certain).toEqual(list('AS AS AS 2S 2S 3S 3S 4S RJ RJ'));
  const dealt = after([before, (t) => [t.gather(), t.draw(t.cyd, 2)]]).knows('ann');
  expect(dealt.cyd).toMatchObject({ certain: [], possible: list('AS 2S 3S 4S RJ') });
});

it('follows eight decks, each card to its own place', () => {
  const pack = Array(8)
    .fill([...fullDeck, 'RJ', 'BJ'])
    .flat();
  const game = defineGame({
    id: 'shoe',
    players: ['ann', 'bob'],
    cards: pack,
    piles: { up: 'everyone', down: 'nobody' },
    actions: { wait: {} },
    endings: ['never'],
    deal({ draw, lacks, piles: { up, down }, players: { bob } }) {
      draw(bob.hand, 13);
      lacks(bob.hand, (card) => !bob.hand.includes(card));
      draw(up, 300);
      draw(down, 300, up);
    },
    activePlayers: () => ['ann'],
    moves: () => [{ type: 'wait' }],
    apply() {},
  });
  const state = game.parseState(viaJson(game.setup({ seed: 1 })));
  const view = viaJson(game.view(state, 'ann'));
  const known = pilesOf(game, view);
  expect(known[2].cards).toEqual(state.piles.down);
  for (const world of [state, game.sample(view, createRandom(1))]) checkNeverWrong(known, world);
});
