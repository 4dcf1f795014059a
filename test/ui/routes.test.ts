import { createRandom, crisisIn4D, fullDeck, stackDeck } from 'standard-deck-rules';
import { defineGame, movesFor } from 'standard-deck-rules/define';
import { placesOf, routeOf } from 'standard-deck-rules/ui';
import { describe, expect, it } from 'vitest';
import { classic, playOf, positionsOf } from './every-game';

const shared = (pile, index) => ({ pile, player: null, ...(index !== undefined && { index }) });
const own = (player, pile, index) => ({ ...shared(pile, index), player });

/** The first position of random play with a move that passes a test, and what is found for it. */
function firstMove(name, passes) {
  const game = classic(name);
  for (const { view } of playOf(game)) {
    const move = view.legalMoves.find(
      (each) => each.type === passes || passes.call?.(0, each, view),
    );
    if (move) {
      const [route, places] = [routeOf(game, view, move), placesOf(game, view, move)];
      return { move, view, route, places };
    }
  }
  throw new Error('no such move');
}

function dealt(name, layout, rules = {}) {
  const game = classic(name);
  const state = game.setup({ deck: stackDeck(game, { ...layout, rules }, createRandom(1)), rules });
  const [player] = game.activePlayers(state);
  return { game, state, player, view: game.view(state, player) };
}

/** Ann holds A♠ and 2♠. The rest of the deck is hidden. */
function toy(apply, changes = {}) {
  const game = defineGame({
    id: 'toy',
    players: ['ann', 'bob'],
    piles: { left: 'everyone', right: 'everyone' },
    actions: { play: { card: 'card' } },
    endings: ['done'],
    deal({ draw, players }) {
      for (const { hand } of Object.values(players)) draw(hand, 2);
    },
    activePlayers: () => ['ann'],
    moves: ({ players }, player) => movesFor('play', { card: players[player].hand }),
    apply,
    ...changes,
  });
  const view = game.view(game.setup({ deck: fullDeck }), 'ann');
  return () => routeOf(game, view, { type: 'play', player: 'ann', card: 'AS' });
}

describe('routeOf', () => {
  it.each([
    ['cribbage', 'discard', shared('crib')],
    ['cheat', 'lay', shared('claim')],
    ['gin', 'discard', shared('discards')],
    ['durak', 'attack', shared('attack')],
    ['durak', 'defend', shared('beaten')],
    ['euchre', 'discard', shared('stack')],
  ])('takes the cards of %s’s %s from the hand', (name, type, to) => {
    const { move, route } = firstMove(name, type);
    const cards = move.cards ?? [move.card];
    expect(route).toEqual({ cards, from: own(move.player, 'hand'), to });
  });

  it('sends the first pass of Hearts to the left, before the others have chosen', () => {
    const { game, view } = dealt('hearts', {});
    const [move] = view.legalMoves;
    const [giver, left] = game.players;
    const route = { cards: move.cards, from: own(giver, 'hand'), to: own(left, 'hand') };
    expect(routeOf(game, JSON.parse(JSON.stringify(view)), move)).toEqual(route);
  });

  it('sends the last card of a round to the trick', () => {
    const isLast = ({ type }, { hand, piles }) =>
      type === 'play' && hand.length === 1 && piles.trick.length === 3;
    expect(firstMove('spades', isLast).route.to).toEqual(shared('trick'));
  });

  it('takes the dummy’s card from the dummy', () => {
    const { move, route } = firstMove('bridge', ({ card }, view) =>
      view.piles.dummy.includes(card),
    );
    expect(route).toEqual({ cards: [move.card], from: shared('dummy'), to: shared('trick') });
  });

  it('takes a whole run along, and not the card that it uncovers', () => {
    const column = [['9S'], ['8H'], ['10D']];
    const { game, state, player } = dealt('klondike', { piles: { column } });
    const view = game.view(
      game.reducer(state, { type: 'build', player, card: '8H', to: 1 }),
      player,
    );
    expect(routeOf(game, view, { type: 'build', player, card: '9S', to: 3 })).toEqual({
      cards: ['9S', '8H'],
      from: shared('column', 0),
      to: shared('column', 2),
    });
  });

  it('tells Spider’s equal cards apart', () => {
    const { game, view, player } = dealt('spider', { piles: { column: [['5S'], ['5S'], ['6S']] } });
    for (const from of [1, 2]) {
      const route = routeOf(game, view, { type: 'move', player, card: '5S', from, to: 3 });
      expect(route.from).toEqual(shared('column', from - 1));
    }
  });

  it('parks in the first free cell', () => {
    const { game, state, player, view } = dealt('freecell', {});
    const [first, second] = view.legalMoves.filter(({ type }) => type === 'park');
    const later = game.view(game.reducer(state, first), player);
    expect(routeOf(game, view, second).to).toEqual(shared('cell', 0));
    expect(routeOf(game, later, second).to).toEqual(shared('cell', 1));
  });

  it('has no route for an action that is refused, or a card that stays', () => {
    const { game, state, view } = dealt('hearts', {});
    const [move] = view.legalMoves;
    const play = { type: 'play', player: move.player, card: view.hand[0] };
    for (const action of [play, { type: 'give' }, null])
      expect(routeOf(game, view, action)).toBe(null);
    expect(routeOf(game, game.view(state, 'spectator'), move)).toBe(null);
    expect(toy(({ reveal }, { card }) => reveal(card))()).toBe(null);
  });

  it('has none where a hidden card decides, whether it is read or turned up', () => {
    const sideFor = (piles, card) => (card.startsWith('K') ? piles.left : piles.right);
    const byReading = ({ move, piles, stack }, { card }) =>
      move(card, sideFor(piles, stack.at(-1)));
    const byTurning = ({ draw, move, piles }, { card }) => {
      draw(piles.left);
      move(card, sideFor(piles, piles.left[0]));
    };
    expect([toy(byReading)(), toy(byTurning)()]).toEqual([null, null]);
  });

  it('keeps a route that a look at hidden cards does not change', () => {
    const route = toy(({ move, piles, stack }, { card }) => {
      move(card, stack.includes('AS') ? piles.left : piles.right);
    });
    expect(route().to).toEqual(shared('right'));
  });

  it('has none where another’s secret choice decides', () => {
    const apply = ({ move, piles, players }, ann, bob) =>
      move(ann.card, bob.card === players.bob.hand[0] ? piles.left : piles.right);
    expect(toy(apply, { activePlayers: () => ['ann', 'bob'] })()).toBe(null);
  });

  it('lets a fault in the rules through', () => {
    expect(toy(({ piles }) => piles.missing.length)).toThrow(TypeError);
    expect(toy(({ move }, { card }) => move(card, []))).toThrow(/table.move needs/);
  });

  it('refuses a game written by hand, and a bad view', () => {
    const view = crisisIn4D.view(crisisIn4D.setup({ seed: 1 }), 'jack');
    const copy = { ...crisisIn4D, view: (...given) => crisisIn4D.view(...given) };
    expect(() => routeOf(copy, view, {})).toThrow(/variantOf/);
    expect(() => placesOf(crisisIn4D, {}, {})).toThrow(/view\.game/);
  });
});

describe('placesOf', () => {
  it.each([
    ['gin', 'draw', [shared('stack')]],
    ['gin', 'take', [shared('discards')]],
    ['klondike', 'draw', [shared('stack')]],
    ['klondike', 'redeal', [shared('stack')]],
    ['spider', 'deal', [shared('stack')]],
    ['blackjack', 'hit', [shared('stack')]],
    ['cabo', 'discard', [shared('discards')]],
    ['cabo', 'call', []],
    ['cheat', 'challenge', []],
    ['euchre', 'pass', []],
    ['spades', 'play', []],
  ])('in %s, points %s at %j', (name, type, places) => {
    expect(firstMove(name, type).places).toEqual(places);
  });

  it('points nowhere for a bet or a stand, though cards are then dealt', () => {
    const game = classic('blackjack');
    const found = positionsOf(game).flatMap(({ view }) =>
      view.legalMoves
        .filter(({ type }) => type === 'bet' || type === 'surrender')
        .flatMap((move) => placesOf(game, view, move)),
    );
    expect(found).toEqual([]);
    expect(firstMove('blackjack', 'stand').places).toEqual([]);
  });

  it('points at the hand of the rival who is asked', () => {
    const { move, places } = firstMove('go-fish', 'ask');
    expect(places).toEqual([own(move.of, 'hand')]);
  });

  it.each(['7H', '9H', 'JH'])(
    'points at Cabo’s slots after drawing %s, in a round’s last turn too',
    (card) => {
      const { game, state: start } = dealt('cabo', { draws: [card, '2H'] }, { oneRound: true });
      const play = (state, ...types) =>
        types.reduce(
          (now, type) => game.reducer(now, { type, player: game.activePlayers(now)[0], slot: 1 }),
          state,
        );
      for (const state of [play(start, 'draw'), play(start, 'call', 'take', 'replace', 'draw')]) {
        const view = game.view(state, game.activePlayers(state)[0]);
        expect(view.hand).toEqual([card]);
        for (const move of view.legalMoves.filter(({ type }) => type !== 'discard')) {
          const slots = String(move.slots ?? move.slot).split('+');
          const places = slots.map((slot) => own(move.on ?? move.player, 'slot', slot - 1));
          if (move.with) places.push(own(move.with, 'slot', move.theirSlot - 1));
          expect(placesOf(game, view, move), game.actionKey(move)).toEqual(places);
        }
      }
    },
  );
});
