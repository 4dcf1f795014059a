import { createRandom } from 'standard-deck-rules';
import { createSimulator, heuristicBot } from 'standard-deck-rules/bots';
import { describe, expect, test } from 'vitest';
import { klondike } from '../../src/classics/klondike';
import { oneSuitSpider, spider, twoSuitSpider } from '../../src/classics/spider';
import { laidOut, stacked } from './table';

/** The next moves of the rules of thumb, in a few words each. */
function line(game, start, count = 1) {
  const [bot, random, words] = [heuristicBot(game), createRandom(1), []];
  for (let state = start; words.length < count && !game.outcome(state);) {
    const action = bot(game.view(state, 'player'), random);
    words.push([action.card ?? action.type, action.to ?? (action.card && 'home')].join(' ').trim());
    state = game.reducer(state, action);
  }
  return words;
}

/** The final states of some seeded games, played by the rules of thumb. */
const played = (game, count, rules) =>
  Array.from({ length: count }, (_, number) => {
    const random = createRandom(`thumb/${number}`);
    const start = game.setup({ deck: game.shuffle(random), rules });
    const simulator = createSimulator(game, game.view(start, 'player'), random);
    simulator.playOut(random, 'heuristic');
    return simulator.state();
  });
const winsOf = (states) => states.filter(({ outcome }) => outcome.reason === 'cleared').length;

describe('Klondike', () => {
  const next = (piles, count) =>
    line(
      klondike,
      laidOut(klondike, piles, (state) => state.piles.faceDown[6]),
      count,
    );

  test('turns up a card in the deeper column', () => {
    const column = '9S | 9C | 10D | 5S | 5C | 5H | 5D';
    expect(next({ column, faceDown: '2C | 2D 2H 2S' })).toEqual(['9C 3']);
    expect(next({ column, faceDown: '2D 2H 2S | 2C' })).toEqual(['9S 3']);
  });

  test('sends an ace home first, but keeps a card that another needs', () => {
    const column = '4S | 3H | 9C | 9S | 9D | 9H | QS';
    const piles = { foundation: 'AS 2S 3S', column, faceDown: '| KC' };
    expect(next(piles)).toEqual(['3H 1']);
    expect(next({ ...piles, column: column.replace('9C', 'AC') })).toEqual(['AC home']);
  });

  test('takes a card back from its foundation to turn one up', () => {
    const column = '5H | 3H | 9C | 9S | 9D | 9H | QS';
    expect(next({ foundation: 'AS 2S 3S 4S', column, faceDown: '| KC' }, 2)).toEqual([
      '4S 1',
      '3H 1',
    ]);
  });

  test('gives a space to the king that turns up a card', () => {
    const column = '| QH | 5S | 5C | 5H | 5D | 9S';
    const piles = { column, faceDown: '| 2C', waste: 'KS KD' };
    expect(next(piles, 4)).toEqual(['redeal', 'draw', 'KS 1', 'QH 1']);
  });

  test('drawing three, plays a card to reach the one under it', () => {
    const column = '8H | JD | 6D | 3S | 3C | 3H | 3D';
    const piles = { column, faceDown: '| | 2C', waste: 'KD 7S 10C', rules: { draw: 3 } };
    expect(next(piles, 3)).toEqual(['10C 2', '7S 1', '6D 1']);
  });

  test('empties a column only for a king', () => {
    const column = '9S | 10D | 5S | 5C | 5H | 5D | 3S';
    expect(next({ column, waste: 'KH' }, 2)).toEqual(['9S 2', 'KH 1']);
    expect(next({ column, waste: 'QH' })).toEqual(['redeal']);
  });

  test('splits a run only to free a card', () => {
    const piles = { column: '4S 3H | 4C | 9C | 9S | 9D | 9H | QS', faceDown: 'KC', waste: 'QH' };
    expect(next({ ...piles, foundation: 'AS 2S 3S' }, 2)).toEqual(['3H 2', '4S home']);
    expect(next(piles)).toEqual(['redeal']);
  });

  test('only turns the stock in a lost game, and gives up as soon as it may', () => {
    const piles = { column: 'KS | | 4S 3H | 4C | 9D | 9H | 9S', waste: '6H' };
    const turning = Array.from({ length: 30 }, () => ['redeal', 'draw']).flat();
    expect(next(piles, 100)).toEqual([...turning, 'give-up']);
  });

  test('drawing three, plays nothing from the stock until it has seen it all', () => {
    const start = klondike.setup({ deck: stacked(''), rules: { draw: 3 } });
    const fromStock = (words) => start.stack.includes(words.split(' ')[0]);
    const moves = line(klondike, start, 40);
    const before = moves.slice(0, moves.findIndex(fromStock));
    expect(moves.some(fromStock)).toBe(true);
    expect(before.filter((words) => words === 'draw').length).toBeGreaterThanOrEqual(8);
  });

  test('wins often when drawing three, and ends every game soon', () => {
    const states = played(klondike, 60, { draw: 3 });
    // It wins over a third, and this bound is three deviations below.
    expect(winsOf(states)).toBeGreaterThan(10);
    for (const { actionCount } of states) expect(actionCount).toBeLessThan(400);
  });
});

describe('Spider', () => {
  const kings = 'KH | KH | KD | KD | KC | KC';
  const stack = 'AH 2H 2D 2D 4C 4C 4H 4H 4D 4D';
  const next = (piles, count) =>
    line(
      spider,
      laidOut(spider, piles, (state) => state.piles.runs),
      count,
    );

  test('builds in suit before out of it, and deals when nothing gets on', () => {
    const column = `6C 8H | 9S | 9H | 3D | ${kings}`;
    expect(next({ column, stack }, 2)).toEqual(['8H 3', 'deal']);
  });

  test('takes the move that wins a space, and uses it', () => {
    const column = `8H | 3C 8D | 9S | 5C 10C 6D | ${kings}`;
    expect(next({ column, stack }, 2)).toEqual(['8H 3', '8D 1']);
  });

  test('moves a stack of mixed suits by way of a space', () => {
    const column = `3C 9S 8H | | 10S | 5D | ${kings}`;
    expect(next({ column }, 3)).toEqual(['8H 2', '9S 3', '8H 3']);
  });

  test('splits a run for one that starts higher, and never back', () => {
    const column = `9H 8H 7H | JH 10H 9H 8H | 3S | 3C | ${kings}`;
    expect(next({ column, stack }, 2)).toEqual(['7H 2', 'deal']);
  });

  test('does not shuttle a card between equal seats', () => {
    expect(next({ column: `9C 8H | 9S | 3S | 3C | ${kings}`, stack })).toEqual(['deal']);
  });

  test('breaks runs to fill every space, so that it can deal', () => {
    const column = `9H 8H 7H | | | 3C | ${kings}`;
    expect(next({ column, stack }, 3)).toEqual(['7H 2', '8H 3', 'deal']);
  });

  test('completes a run, though the space must then be filled', () => {
    const column = `KS QS JS 10S 9S 8S 7S | 6S 5S 4S 3S 2S AS | 9H 8H | 3C | ${kings}`;
    expect(next({ column, stack })).toEqual(['6S 1']);
  });

  test('wins most games in one suit', () => {
    // It wins about seven in eight, and this bound is three deviations below.
    expect(winsOf(played(oneSuitSpider, 40))).toBeGreaterThan(28);
  });

  test.each([oneSuitSpider, twoSuitSpider, spider])('never ends $id with stock left', (game) => {
    for (const { stack, actionCount } of played(game, 15)) {
      expect(stack).toEqual([]);
      expect(actionCount).toBeLessThan(700);
    }
  });
});
