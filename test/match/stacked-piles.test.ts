import { expect, it } from 'vitest';
import { createRandom, crisisIn4D, fullDeck, stackDeck } from '../../src';
import { defineGame } from '../../src/define';

const game = defineGame({
  id: 'tableau',
  players: ['solo'],
  cards: [...fullDeck, ...fullDeck],
  piles: { waste: 'everyone', mixed: 'nobody', columns: { seenBy: 'everyone', count: 3 } },
  actions: { stop: {} },
  endings: ['done'],
  deal({ draw, shuffle, piles }) {
    for (let row = 0; row < 3; row++) for (const column of piles.columns) draw(column);
    draw(piles.waste, 2);
    draw(piles.mixed, 5);
    shuffle(piles.mixed);
  },
  activePlayers: () => ['solo'],
  moves: () => [{ type: 'stop' }],
  apply: () => undefined,
});
const stack = (piles, on = game) => stackDeck(on, { piles }, createRandom(1));

it('sets whole piles, the tops of piles, and the first piles of a row', () => {
  const deck = stack({ waste: ['5H', 'KS'], columns: [['KS', 'QH', 'JC'], ['AD']] });
  const { waste, columns } = game.view(game.setup({ deck }), 'solo').piles;
  expect(waste).toEqual(['5H', 'KS']);
  expect(columns[0]).toEqual(['KS', 'QH', 'JC']);
  expect(columns[1][2]).toBe('AD');
});

it.each([
  [{ waste: ['2C', '3C', '4C'] }, 'piles.waste has 3 cards, and the deal has room for 2'],
  [{ columns: [[], [], [], []] }, 'a list of at most 3 piles'],
  [{ columns: ['AS'] }, 'piles.columns.0'],
  [{ waste: null }, 'piles.waste'],
  [{ wastes: [] }, 'wastes'],
  [{ mixed: ['AS'] }, 'its deal shuffles that pile'],
  [{ waste: ['AS', 'AS'], columns: [['AS']] }, 'is asked for too often'],
])('refuses %j', (piles, words) => {
  expect(() => stack(piles)).toThrow(words);
});

it('refuses piles in a game that has none', () => {
  expect(() => stack({ waste: ['AS'] }, crisisIn4D)).toThrow('needs a defined game');
});
