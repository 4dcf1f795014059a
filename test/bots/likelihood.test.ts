import { describe, expect, it } from 'vitest';
import { createRandom, rankOf, suitOf, variantOf } from '../../src';
import { createSimulator, searchBot } from '../../src/bots';
import { defineGame } from '../../src/define';
import { checkGame } from '../../src/testing';
import { codeOf } from '../support/helpers';

/** Ann guesses whether Ben's first card is an ace. */
const guessing = (likelihood, { size = 1, dealt, ...changes } = {}) =>
  defineGame({
    id: 'guessing',
    players: ['ann', 'ben'],
    actions: { guess: { isAce: 'boolean' } },
    endings: ['done'],
    deal(table) {
      table.draw(table.players.ben.hand, size);
      dealt?.(table, table.players.ben.hand);
    },
    activePlayers: () => ['ann'],
    moves: () => [false, true].map((isAce) => ({ type: 'guess', isAce })),
    apply(table, { isAce }) {
      const { hand } = table.players.ben;
      table.reveal(hand);
      table.end({ reason: 'done', winners: [isAce === (rankOf(hand[0]) === 1) ? 'ann' : 'ben'] });
    },
    rateMove: (_, { isAce }) => -Number(isAce),
    likelihood: likelihood && (({ players }, player) => likelihood(players[player].hand)),
    ...changes,
  });

const viewOf = (game) => game.view(game.setup({ seed: 1 }), 'ann');
const isAce = (card) => rankOf(card) === 1;

/** Ben's hand in each of some imagined worlds, all of which must give Ann her view. */
function handsIn(game, count) {
  const [view, random] = [viewOf(game), createRandom(1)];
  return Array.from({ length: count }, () => {
    const world = createSimulator(game, view, random);
    expect(world.view('ann')).toEqual(view);
    return game.parseState(JSON.parse(JSON.stringify(world.state()))).players.ben.hand;
  });
}

describe('imagined worlds', () => {
  it('come in proportion to their likelihood', () => {
    // Four aces at 1 weigh as much as 48 other cards at a twelfth.
    const game = guessing(([card]) => (isAce(card) ? 1 : 1 / 12));
    const aces = handsIn(game, 400).filter(([card]) => isAce(card));
    expect(Math.abs(aces.length - 200)).toBeLessThan(35);
  });

  it('reach hands that are one in many thousands', () => {
    const reds = (hand) => hand.filter((card) => 'HD'.includes(card.at(-1))).length;
    const game = guessing((hand) => 1e-4 ** reds(hand), { size: 13 });
    // Of all hands, one in 4,800 has at most one red card.
    expect(Math.max(...handsIn(game, 20).map(reds))).toBeLessThanOrEqual(1);
  });

  it('keep to what the viewer knows, and to isPossible', () => {
    const game = guessing(
      (hand) => 0.01 ** hand.filter((card) => suitOf(card) !== 'clubs').length,
      {
        size: 0,
        dealt(table, hand) {
          table.move(['2H', '3H', '4C'], hand);
          table.reveal('2H');
          table.lacks(hand, isAce);
        },
        isPossible: ({ players }) => !players.ben.hand.includes('KC'),
      },
    );
    for (const hand of handsIn(game, 60)) {
      expect(hand).toContain('2H');
      expect(hand.filter((card) => isAce(card) || card === 'KC')).toEqual([]);
    }
  });

  it('keep a card that was shown where it is, though it has a copy', () => {
    const game = guessing((hand) => (hand.includes('AS') ? 0 : 1), {
      cards: ['AS', 'AS', '2S', '2S', '3S', '3S'],
      size: 0,
      dealt(table, hand) {
        table.move('AS', hand, table.stack);
        table.reveal('AS', undefined, hand);
        table.shuffle(table.stack);
        table.draw(hand);
      },
    });
    for (const hand of handsIn(game, 40)) expect(hand).toContain('AS');
  });

  it('are all alike if none fits', () => {
    const cards = handsIn(
      guessing(() => 0),
      150,
    ).flat();
    expect(new Set(cards).size).toBeGreaterThan(42);
  });
});

describe('search', () => {
  const guessOf = (game) => searchBot(game)(viewOf(game), createRandom(1)).isAce;
  const suspicious = guessing(([card]) => (isAce(card) ? 1 : 0.01));

  it('heeds it, in a variant too', () => {
    expect(guessOf(guessing(undefined))).toBe(false);
    expect(guessOf(suspicious)).toBe(true);
    expect(guessOf(variantOf(suspicious, { id: 'other' }))).toBe(true);
  });

  it('counts it in the budget', () => {
    let asked = 0;
    guessOf(guessing(([card]) => (asked++, isAce(card) ? 0.012 : 0.001), { size: 13 }));
    expect(asked).toBeLessThan(150_000);
  });

  it.each([NaN, -0.1, 1.5, '1', undefined, true])('and checkGame refuse a result of %o', (bad) => {
    const game = guessing(() => bad);
    expect(codeOf(() => guessOf(game))).toBe('invalid-definition');
    expect(() => checkGame(game, { runs: 1 })).toThrow(/likelihood must be a number from 0 to 1/);
  });
});

it('checkGame passes a sound one, and finds one that changes the table', () => {
  checkGame(
    guessing(() => 0.5),
    { runs: 2 },
  );
  const sorting = guessing((hand) => (hand.reverse(), 1), { size: 3 });
  expect(() => checkGame(sorting, { runs: 2 })).toThrow(/changes the table|changed by hand/);
});
