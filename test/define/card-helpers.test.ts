import { describe, expect, it } from 'vitest';
import { createRandom, fullDeck, stackDeck, suitOf } from '../../src';
import {
  dealRound,
  defineGame,
  fillHand,
  groupsByRank,
  highRankOf,
  movesFor,
  partnerOf,
  pilesOf,
  playableCards,
  playToTrick,
  runsOf,
  seatsFrom,
  subsetsOf,
  suits,
  trickWinner,
  wouldWin,
} from '../../src/define';
import { codeOf } from '../support/helpers';

const players = ['north', 'east', 'south', 'west'];
const cards = (text) => text.split(' ');
const spelt = (lists) => lists.map((list) => list.join(' '));
const gameWith = (parts) =>
  defineGame({
    id: 'sample',
    players,
    piles: { trick: 'everyone' },
    actions: { play: { card: 'card' } },
    endings: ['done'],
    deal: (table) => dealRound(table, players, 2),
    activePlayers: ({ piles }) => [players[piles.trick.length % 4]],
    moves: (table, player) => movesFor('play', { card: ['AS', ...table.players[player].hand] }),
    apply: () => undefined,
    ...parts,
  });
function handsAfter(deal) {
  const game = gameWith({ deal });
  const state = game.setup({ deck: fullDeck });
  return players.map((player) => game.view(state, player).hand);
}
const bowers = {
  trumps: 'hearts',
  suitOf: (card) => (card === 'JD' ? 'hearts' : suitOf(card)),
  rankOf: (card) => ({ JH: 16, JD: 15 })[card] ?? highRankOf(card),
};

describe('seats', () => {
  it('go round from any player, with partners opposite', () => {
    expect(seatsFrom(players, 'south')).toEqual(['south', 'west', 'north', 'east']);
    expect(players.map((each) => partnerOf(players, each))).toEqual(cards('south west north east'));
  });

  it('are dealt a card at a time, in the order given, while the stack lasts', () => {
    const two = handsAfter((table) => dealRound(table, ['west', 'north'], 2));
    expect(spelt(two)).toEqual(['2S 4S', '', '', 'AS 3S']);
    const all = handsAfter((table) => dealRound(table, ['east', 'south', 'west']));
    expect(all.map((hand) => hand.length)).toEqual([0, 18, 17, 17]);
    expect(handsAfter((table) => dealRound(table, [])).flat()).toEqual([]);
  });

  it('fill a hand to a size, and leave a larger one', () => {
    const hands = handsAfter((table) => {
      for (const size of [2, 5, 3]) fillHand(table, 'north', size);
      fillHand(table, 'east', 60);
    });
    expect(hands.map((hand) => hand.length)).toEqual([5, 47, 0, 0]);
  });
});

describe('tricks', () => {
  it('must be followed in suit, as the ranking has the suits', () => {
    const hand = cards('JD 9D AS');
    expect(playableCards(hand, [])).toEqual(hand);
    expect(playableCards(hand, ['KD', 'KS'])).toEqual(['JD', '9D']);
    expect(playableCards(hand, ['KH'])).toEqual(hand);
    expect(playableCards(hand, ['KH'], bowers)).toEqual(['JD']);
    expect(playableCards(hand, ['KD'], bowers)).toEqual(['9D']);
  });

  it.each([
    ['KH AH 2H AS', undefined, 'east'],
    ['2H AS AD AC', { trumps: 'notrump' }, 'north'],
    ['AH 2S 3S KH', { trumps: 'spades' }, 'south'],
    ['2S AH AD AC', { trumps: 'spades' }, 'north'],
    ['AD AH KH JD', bowers, 'west'],
    ['JD AD JH AH', bowers, 'south'],
    ['9C AC AC 2C', undefined, 'east'],
    ['5C 6C', undefined, 'west'],
    ['6C 5C', undefined, 'south'],
  ])('%s, with west last, has one winner', (trick, ranking, winner) => {
    expect(trickWinner(players, cards(trick), 'west', ranking)).toBe(winner);
  });

  it('pass over a player who sits out', () => {
    expect(trickWinner(['north', 'east', 'west'], cards('AC 2C 3C'), 'north')).toBe('east');
  });

  it('say whether a card would win', () => {
    const wins = (card) => wouldWin(card, cards('KH 5S'), { trumps: 'spades' });
    expect(cards('AH 4S 6S AC').filter(wins)).toEqual(['6S']);
    expect(wouldWin('2C', [])).toBe(true);
  });

  it.each([
    ['9D 9C', '9D', false],
    ['JD 9C', 'JD', true],
  ])('show a lack only when suit is not followed: %s', (east, card, mayHoldTrumps) => {
    const game = gameWith({
      apply: (table, action) => playToTrick(table, action.player, action.card, bowers),
    });
    const hands = { north: cards('9H 9S'), east: cards(east) };
    const state = [
      { type: 'play', player: 'north', card: '9H' },
      { type: 'play', player: 'east', card },
    ].reduce(
      (each, action) => game.reducer(each, action),
      game.setup({ deck: stackDeck(game, { hands }, createRandom(1)) }),
    );
    const view = game.view(state, 'spectator');
    const { possible } = pilesOf(game, view).find(({ place }) => place.player === 'east');
    expect(view.piles.trick).toEqual(['9H', card]);
    expect(possible.includes('AH')).toBe(mayHoldTrumps);
    expect(possible).not.toContain('JD');
    expect(possible).toContain('AD');
  });
});

describe('groups', () => {
  it('have the suits in the order of the deck', () => {
    expect(suits).toEqual([...new Set(fullDeck.map(suitOf))]);
  });

  it('come by rank, lowest first', () => {
    const hand = cards('KD AS 5H KC AH 2C');
    expect(spelt(groupsByRank(hand))).toEqual(['AS AH', '2C', '5H', 'KD KC']);
    expect(spelt(groupsByRank(hand, highRankOf))).toEqual(['2C', '5H', 'KD KC', 'AS AH']);
  });

  it('find every run, which never goes round the corner', () => {
    expect(spelt(runsOf(cards('7H 4H 8S 6H 5H')))).toEqual(['4H 5H 6H', '4H 5H 6H 7H', '5H 6H 7H']);
    expect(spelt(runsOf(cards('JS QS KS AS 2S')))).toEqual(['JS QS KS']);
    expect(spelt(runsOf(cards('AS 2S 4S'), { least: 2 }))).toEqual(['AS 2S']);
    const doubled = runsOf(cards('3C 4D 4H 5S'), { anySuit: true });
    expect(spelt(doubled)).toEqual(['3C 4D 5S', '3C 4H 5S']);
    // Each suit has 11 runs of three, 10 of four, and so on.
    expect(runsOf(fullDeck)).toHaveLength(4 * 66);
  });

  it('list subsets, smallest first', () => {
    expect(spelt(subsetsOf([1, 2, 3]))).toEqual(['1', '2', '3', '1 2', '1 3', '2 3', '1 2 3']);
    expect(subsetsOf([1, 2], 0, 1)).toEqual([[], [1], [2]]);
    expect(subsetsOf([1, 2], 2, Infinity)).toEqual([[1, 2]]);
    expect(subsetsOf([])).toEqual([]);
  });
});

it.each([
  () => seatsFrom(players, 'up'),
  () => partnerOf(players.slice(1), 'east'),
  () => handsAfter((table) => dealRound(table, ['up'])),
  () => handsAfter((table) => dealRound(table, players, 1.5)),
  () => handsAfter((table) => fillHand(table, 'north', NaN)),
  () => trickWinner(players, [], 'north'),
  () => runsOf(fullDeck, { least: 0 }),
  () => runsOf(fullDeck, { anySuit: true }),
  () => subsetsOf(fullDeck),
  () => subsetsOf([1], -1),
])('refuses %s', (call) => {
  expect(codeOf(call)).toBe('invalid-options');
});
