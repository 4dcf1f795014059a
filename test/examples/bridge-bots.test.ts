import { createRandom } from 'standard-deck-rules';
import { createSimulator } from 'standard-deck-rules/bots';
import { highRankOf } from 'standard-deck-rules/define';
import { expect, test } from 'vitest';
import { bridge } from '../../src/classics/bridge';
import { at, calls, deal } from './bridge-table';
import { choiceOf, choicesOfEasy } from './opponents';
import { after, cards, plays } from './table';

const weakSouth = 'AKQ32.K32.Q32.32 JT9.QJT.AJT9.QJT 8765.A54.K84.654 4.9876.765.AK987';

test.each([
  ['game in a major that fits', deal, '1S P 4S P P P'],
  [
    'three notrump with no fit',
    'AQ3.KJ2.KQ32.J32 JT98.QT9.JT9.QT9 K42.A54.A54.8654 765.8763.876.AK7',
    '1NT P 3NT P P P',
  ],
  [
    'a forcing jump over one notrump',
    'KQ5.K32.A954.QJ5 T643.A97.763.K92 AJ72.QJT86.Q.AT7 98.54.KJT82.8643',
    '1NT P 3H P 4H P P P',
  ],
  ['a part score with few points', weakSouth, '1S P 2S P P P'],
  [
    'a slam with 33 points',
    'AKQ32.K32.Q32.32 T94.QJT.T987.JT9 J876.A54.AKJ.AKQ 5.9876.654.87654',
    '1S P 6S P P P',
  ],
  [
    'nothing with ten points each',
    'AKQJ.432.432.432 432.AKQJ.765.765 765.765.AKQJ.T98 T98.T98.T98.AKQJ',
    'P P P P',
  ],
  [
    'a four-card major on the way to game',
    'AK32.K2.AQJ32.J2 T9.QT95.T98.AQT9 QJ54.AJ43.54.543 876.876.K76.K876',
    '1D P 1H P 1S P 2S P 3S P 4S P P P',
  ],
  [
    'a takeout double, which even a bust answers',
    'A2.AKJ32.Q32.432 KQJ3.4.AKJ4.QJT9 T9.QT98.T98.K876 87654.765.765.A5',
    '1H X P 1S',
  ],
])('normal bids %s', (_, written, auction) => {
  let state = at('', {}, written);
  for (const call of calls(auction)) {
    expect(choiceOf(bridge, state)).toMatchObject(call);
    state = after(bridge, state, [call]);
  }
});

test('a wild bid is doubled, and a sound game is not', () => {
  expect(choiceOf(bridge, at('7NT', {}, weakSouth)).type).toBe('double');
  expect(choiceOf(bridge, at('1S P 4S')).type).toBe('pass');
});

test('even easy makes no wild bid, and leaves partner in game', () => {
  const levels = choicesOfEasy(bridge, at('1S P', {}, weakSouth)).map(({ level = 0 }) => level);
  expect(Math.max(...levels)).toBeLessThan(4);
  expect(choicesOfEasy(bridge, at('1S P 4S P'))).toEqual([{ type: 'pass', player: 'north' }]);
});

const cardAfter = (played, written = deal, auction = '1S P 4S P P P') =>
  choiceOf(bridge, after(bridge, at(auction, {}, written), plays(played))).card;

test('declarer draws trumps, and stops once they are drawn', () => {
  expect(cards('AS KS QS')).toContain(cardAfter('JD 4D 5D QD'));
  const drawn = 'JD 4D 5D QD AS 9S 5S 4S KS 10S 6S 6C QS JS 7S 7C';
  expect(cardAfter(drawn)).not.toMatch(/S$/);
});

test('second hand plays low, and third hand high', () => {
  const written = 'AKQ32.432.Q32.32 JT9.K85.JT98.QJT 8765.AJ9.AK4.K54 4.QT76.765.A9876';
  expect(cardAfter('JD 4D 5D QD 2H', written)).toBe('5H');
  expect(cardAfter('10C 4C AC 2C 6H 2H', written)).toBe('KH');
});

test("nobody overtakes or ruffs partner's winner, but a rival's is ruffed", () => {
  const written = 'AKQ32.K32.Q32.32 JT9.QJT.JT98.KQJ 8765.A54.AK4.654 4.9876.765.AT987';
  expect(cardAfter('KC 4C', written)).toBe('7C');
  const voided = 'AKQ32.K32.Q32.32 J.QJT.AKJT98.QJT 8765.A54.7654.K5 T94.9876..A98764';
  expect(cardAfter('AD 4D', voided)).not.toMatch(/S$/);
  expect(cardAfter('QH AH 6H 2H 4D', voided)).toBe('4S');
});

test('four normal bots make most contracts, and mostly bid game with 26 high-card points', () => {
  const [made, games] = [[], []];
  for (let board = 0; board < 150; board++) {
    const random = createRandom(board);
    const start = bridge.setup({ seed: board, rules: { oneRound: true } });
    const world = createSimulator(bridge, bridge.view(start, 'north'), random);
    const { north, south } = world.state().players;
    const points = [...north.hand, ...south.hand].reduce(
      (sum, card) => sum + Math.max(0, highRankOf(card) - 10),
      0,
    );
    const { scores } = world.playOut(random, 'heuristic');
    const { contract } = world.state().data;
    if (contract) made.push(scores[contract.by] > 0);
    if (Math.abs(points - 20) >= 6)
      games.push(contract.level >= ({ notrump: 3, hearts: 4, spades: 4 }[contract.strain] ?? 5));
  }
  const shareOf = (list) => list.filter(Boolean).length / list.length;
  expect(shareOf(made)).toBeGreaterThan(0.55);
  expect(shareOf(games)).toBeGreaterThan(0.7);
});

test('imagined hands fit the auction, even once cards have been played', () => {
  const state = after(bridge, at('1S P 4S P P P'), plays('JD 4D 5D QD AS 9S 5S 4S'));
  const random = createRandom(1);
  const lengths = Array.from({ length: 30 }, () => {
    const { hand } = createSimulator(bridge, bridge.view(state, 'west'), random).state().players
      .north;
    return hand.filter((card) => card.endsWith('S')).length;
  });
  // Six spades are unseen, and north has promised four of them.
  expect(lengths.filter((length) => length >= 4).length).toBeGreaterThan(22);
});
