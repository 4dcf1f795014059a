import { describe, expect, it } from 'vitest';
import { createRandom, fullDeck, suitOf } from '../../src';
import { defineGame, pilesOf } from '../../src/define';
import { cards, chiSquare, fairLimit, tally } from '../support/helpers';
import { checkNeverWrong } from './promises';
import { listsOf } from './scripted-game';

const ordersOf = (list) =>
  list.length <= 1
    ? [list]
    : list.flatMap((first, at) => ordersOf(list.toSpliced(at, 1)).map((rest) => [first, ...rest]));

const worldOf = (state) => listsOf(state).join('/');

/**
 * Plays every deck in every way, and groups the positions by all that the viewer has been shown.
 * The rules must not shuffle more than two cards, so that a few keys give every order.
 */
function everyHistory(game, pack, viewer, keys = [undefined]) {
  const groups = new Map();
  function visit(state, shown) {
    if (!groups.has(shown)) groups.set(shown, []);
    if (state.outcome) return void groups.delete(shown);
    groups.get(shown).push(state);
    for (const action of game.legalMoves(state, game.activePlayers(state)[0])) {
      visit(
        game.reducer(state, action),
        shown + JSON.stringify(game.events(state, action, viewer)),
      );
    }
  }
  for (const deck of new Map(ordersOf(pack).map((order) => [order.join(), order])).values()) {
    for (const shuffleKey of keys) {
      const state = game.setup({ deck, shuffleKey });
      visit(state, listsOf(game.view(state, viewer)).join('/'));
    }
  }
  return [...groups.values()];
}

function drawWorlds(game, view, count, nameOf = worldOf) {
  const random = createRandom(1);
  return tally(Array.from({ length: count }, () => nameOf(game.sample(view, random))));
}

function expectEven(drawn, worlds) {
  expect([...drawn.keys()].sort()).toEqual([...new Set(worlds)].sort());
  expect(chiSquare([...drawn.values()])).toBeLessThanOrEqual(fairLimit(drawn.size));
}

describe.each(['AS 2S AH 2H', 'AS AS AS 2H', 'AS AS 2H 2H'])(
  'with all the worlds of %s',
  (text) => {
    const pack = cards(text);
    const hasCopies = new Set(pack).size < pack.length;
    const both = ['ann', 'bob'];
    /** Each turn is who acts, and what becomes of the cards that they name from their hands. */
    const tiny = (handSize, turns) =>
      defineGame({
        id: 'tiny',
        players: both,
        cards: pack,
        piles: { up: 'everyone', down: 'nobody' },
        actions: { name: { card: 'card' }, stop: {} },
        endings: ['done'],
        data: { turn: 0 },
        deal(table) {
          for (const player of both) table.draw(table.players[player].hand, handSize);
        },
        activePlayers: ({ data }) => turns[data.turn]?.[0] ?? ['ann'],
        moves: ({ data, players }, player) =>
          turns[data.turn]
            ? players[player].hand.map((card) => ({ type: 'name', card }))
            : [{ type: 'stop' }],
        apply(table, ...actions) {
          const { ann, bob } = table.players;
          const [, play] = turns[table.data.turn++] ?? [];
          if (!play) return table.end({ reason: 'done', winners: [] });
          play(
            { ...table, ...table.piles, ann: ann.hand, bob: bob.hand },
            ...actions.map(({ card }) => card),
          );
        },
      });

    const games = {
      'taking an upcard and discarding face down': tiny(1, [
        [['bob'], (t) => [t.draw(t.up), t.move(t.up[0], t.bob, t.up)]],
        [['bob'], (t, card) => t.move(card, t.down, t.bob)],
        [['ann'], (t) => t.draw(t.ann, 1, t.down)],
      ]),
      'passing at once, twice': tiny(
        2,
        Array(2).fill([
          both,
          (t, one, other) => [t.move(one, t.bob, t.ann), t.move(other, t.ann, t.bob)],
        ]),
      ),
      'a list across hands, a peek and a draw': tiny(2, [
        [
          both,
          (t, one, other) =>
            hasCopies
              ? [t.move(other, t.down, t.bob), t.move(one, t.down, t.ann)]
              : t.move([other, one], t.down),
        ],
        [['ann'], (t) => t.reveal(t.down[0], ['bob'], t.down)],
        [['ann'], (t) => [t.draw(t.bob, 1, t.down), t.move(t.bob, t.stack)]],
      ]),
      'showing a card, then a whole hand, and playing one': tiny(2, [
        [['bob'], (t, card) => t.reveal(card, undefined, t.bob)],
        [['bob'], (t, card) => t.move(card, t.down, t.bob)],
        [['ann'], (t) => [t.draw(t.ann, 1, t.down), t.reveal(t.ann, ['bob'])]],
        [['ann'], (t, card) => t.move(card, t.up, t.ann)],
      ]),
      'a shuffle of a known card with an unknown one': tiny(1, [
        [
          ['ann'],
          (t, card) => [
            t.reveal(card, undefined, t.ann),
            t.move(card, t.down, t.ann),
            t.draw(t.down),
            t.shuffle(t.down),
          ],
        ],
        [['bob'], (t) => t.draw(t.ann, 1, t.down)],
      ]),
    };
    const voids = tiny(1, [
      [['bob'], (t, card) => t.lacks(t.bob, (each) => suitOf(each) !== suitOf(card))],
      [
        ['ann'],
        (t, card) => (card === 'AS' ? t.reveal(card, undefined, t.ann) : t.lacks(t.ann, ['AS'])),
      ],
      [['ann'], (t) => t.reveal(t.stack[hasCopies ? 1 : 0], undefined, t.stack)],
    ]);
    const keys = Array.from({ length: 6 }, (_, key) => String(key).repeat(64));

    describe.each(['ann', 'bob', 'spectator'])('%s', (viewer) => {
      it.each(Object.keys(games))(
        'has one memory for a log, which allows each of its worlds: %s',
        (name) => {
          const game = games[name];
          for (const states of everyHistory(
            game,
            pack,
            viewer,
            name.includes('shuffle') ? keys : undefined,
          )) {
            const view = game.view(states[0], viewer);
            const known = pilesOf(game, view);
            for (const state of states) {
              expect(game.view(state, viewer).memory).toBe(view.memory);
              checkNeverWrong(known, state);
            }
            const undrawn = new Set(states.map(worldOf));
            const random = createRandom(1);
            for (let tries = 0; tries < 1000 && undrawn.size > 0; tries++) {
              undrawn.delete(worldOf(game.sample(view, random)));
            }
            expect([...undrawn]).toEqual([]);
          }
        },
      );

      it('draws just the worlds of a log, evenly, where only lacks and reveal speak', () => {
        for (const states of everyHistory(voids, pack, viewer)) {
          expectEven(
            drawWorlds(voids, voids.view(states[0], viewer), 40 * states.length),
            states.map(worldOf),
          );
        }
      });
    });
  },
);

describe('hands that each lack some cards', () => {
  /** The spectator's view, once the deck is dealt in order and each hand has said what it lacks. */
  function dealt(deck, sizes, lacking) {
    const players = sizes.map((_, seat) => `seat${seat}`);
    const game = defineGame({
      id: 'voids',
      players,
      cards: deck,
      actions: { stop: {} },
      endings: ['done'],
      deal(table) {
        Object.values(table.players).forEach(({ hand }, seat) => {
          table.draw(hand, sizes[seat]);
          table.lacks(hand, lacking[seat]);
        });
      },
      activePlayers: () => [players[0]],
      moves: () => [{ type: 'stop' }],
      apply: ({ end }) => end({ reason: 'done', winners: [] }),
    });
    return [game, game.view(game.setup({ deck }), 'spectator')];
  }
  const handsOf = (state) => Object.values(state.players).map(({ hand }) => hand);
  const nameOf = (hands) => hands.map((hand) => hand.toSorted()).join('/');

  it.each([
    // No swap of two cards leads from one of these two worlds to the other.
    ['a circle of three single cards', 'AH AD AS', [1, 1, 1], ['AS', 'AH', 'AD'], 2],
    ['a circle of three voids', 'AH 2H AD 2D AS 2S', [2, 2, 2], ['AS 2S', 'AH 2H', 'AD 2D'], 10],
    ['uneven hands', 'AH AD 2D AS 2S 2H', [1, 2, 3], ['AS 2S', 'AH', ''], 28],
  ])('are dealt evenly: %s', (_, text, sizes, lacks, count) => {
    const [deck, lacking] = [cards(text), lacks.map((list) => cards(list))];
    const worlds = ordersOf(deck)
      .map((order) => sizes.map((size) => order.splice(0, size)))
      .filter((hands) =>
        hands.every((hand, seat) => !hand.some((card) => lacking[seat].includes(card))),
      )
      .map(nameOf);
    expect(new Set(worlds).size).toBe(count);
    const drawn = drawWorlds(...dealt(deck, sizes, lacking), 150 * count, (state) =>
      nameOf(handsOf(state)),
    );
    expectEven(drawn, worlds);
  });

  it('match the exact odds when there are too many cases for the sampler to count', () => {
    // Eight hands of six, each void in one of three suits: 7 ** 8 cases, where it counts up to 2 ** 17.
    const suits = ['spades', 'hearts', 'diamonds', 'clubs'];
    const voidOf = [0, 0, 0, 0, 1, 1, 1, 2];
    const ofSuit = (suit) => fullDeck.filter((card) => suitOf(card) === suits[suit]).slice(0, 12);
    const sizes = voidOf.map(() => 6);
    const [game, view] = dealt([1, 2, 0, 3].flatMap(ofSuit), sizes, voidOf.map(ofSuit));

    // Hands with the same void make a group. A way to split the suits among the groups has as many
    // deals as the product of its multinomials, so a weight of 1 / n! for each part.
    const room = [24, 18, 6];
    const factorial = (count) => (count > 1 ? count * factorial(count - 1) : 1);
    const upTo12 = [...Array(13).keys()];
    const splits = upTo12
      .flatMap((s) =>
        upTo12.flatMap((h) =>
          upTo12.map((d) => [
            [0, s, 12 - s],
            [h, 0, 12 - h],
            [d, 12 - d, 0],
          ]),
        ),
      )
      .map((rows) => [
        ...rows,
        room.map((size, group) => rows.reduce((left, row) => left - row[group], size)),
      ])
      .filter((rows) => rows[3].every((count) => count >= 0));
    const weights = splits.map((rows) =>
      rows.flat().reduce((weight, count) => weight / factorial(count), 1),
    );
    const meanOf = (valueOf) =>
      splits.reduce((sum, rows, at) => sum + weights[at] * valueOf(rows), 0) /
      weights.reduce((sum, each) => sum + each);

    const [count, random] = [600, createRandom(1)];
    const samples = Array.from({ length: count }, () => handsOf(game.sample(view, random)));
    suits.forEach((suit, row) => {
      room.forEach((_, group) => {
        const exact = meanOf((rows) => rows[row][group]);
        const variance = meanOf((rows) => (rows[row][group] - exact) ** 2);
        const held = samples.flatMap((hands) =>
          hands.filter((_hand, seat) => voidOf[seat] === group).flat(),
        );
        const mean = held.filter((card) => suitOf(card) === suit).length / count;
        expect(Math.abs(mean - exact)).toBeLessThanOrEqual(4 * Math.sqrt(variance / count));
      });
    });
    // Within a group, no card favours the hand that it was first given to.
    for (const card of ['AC', 'QC', 'AD']) {
      const holders = samples.map((hands) => hands.findIndex((hand) => hand.includes(card)));
      const counts = [0, 1, 2, 3].map((seat) => holders.filter((each) => each === seat).length);
      expect(chiSquare(counts)).toBeLessThan(fairLimit(4));
    }
  });
});
