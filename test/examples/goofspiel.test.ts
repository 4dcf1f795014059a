import { createRandom, rankOf } from 'standard-deck-rules';
import { botFor, simulate } from 'standard-deck-rules/bots';
import { displayOf } from 'standard-deck-rules/define';
import { expect, test } from 'vitest';
import { goofspiel } from '../../src/classics/goofspiel';
import { after, cards, stacked } from './table';

// The prizes come in order, from the ace to the king.
const deck = stacked('').filter((card) => !card.endsWith('H'));
const start = (rules) => goofspiel.setup({ deck, rules });
const bid = (player, card) => ({ type: 'bid', player, card });
const ascending = 'A 2 3 4 5 6 7 8 9 10 J Q K';

function outcome(spades, clubs, rules) {
  const moves = cards(spades).flatMap((rank, round) => [
    { type: 'bid', card: `${rank}S` },
    { type: 'bid', card: `${cards(clubs)[round]}C` },
  ]);
  return goofspiel.outcome(after(goofspiel, start(rules), moves));
}

test('a bid is secret until the other is in', () => {
  const [low, high] = ['AS', 'KS'].map((card) => goofspiel.reducer(start(), bid('spades', card)));
  expect(goofspiel.view(low, 'clubs')).toEqual(goofspiel.view(high, 'clubs'));
  expect(goofspiel.view(high, 'spades').waiting).toEqual(bid('spades', 'KS'));
});

test('bidding one more loses only the king', () => {
  expect(outcome(ascending, '2 3 4 5 6 7 8 9 10 J Q K A')).toEqual({
    reason: 'more-points',
    winners: ['clubs'],
    scores: { spades: 13, clubs: 78 },
  });
});

test('equal bids lose the prize, or carry it over', () => {
  // The ace and two are tied, clubs takes the three and spades the four, and the rest are tied.
  const clubs = 'A 2 4 3 5 6 7 8 9 10 J Q K';
  expect(outcome(ascending, clubs).scores).toEqual({ spades: 4, clubs: 3 });
  expect(outcome(ascending, clubs, { carryOver: true }).scores).toEqual({ spades: 4, clubs: 6 });
  expect(outcome(ascending, ascending)).toMatchObject({ reason: 'tie', winners: [] });
});

test('previews and words a round', () => {
  const tied = [bid('spades', '5S'), bid('clubs', '5C'), bid('spades', 'KS')];
  const state = after(goofspiel, start({ carryOver: true }), tied);
  const [view, action] = [goofspiel.view(state, 'clubs'), bid('clubs', 'AC')];
  expect(goofspiel.preview(view, action)).toEqual({ pointsAtStake: 3 });
  expect(goofspiel.describeAction(view, action)).toBe('Bid A♣ for a prize of 3');
  expect(goofspiel.events(state, action, 'clubs').map(goofspiel.describeEvent)).toContain(
    'Prize won by Spades, 3 points',
  );
});

test('says that a card is not held', () => {
  const action = { type: 'bid', player: 'spades', card: 'KC' };
  expect(goofspiel.whyIllegal(goofspiel.setup({ seed: 1 }), action).message).toContain(
    'you do not hold K♣',
  );
});

test('the running score and the stake are shown', () => {
  const bids = cards('AS AC KS 2C').map((card) => ({ type: 'bid', card }));
  const state = after(goofspiel, start({ carryOver: true }), bids);
  expect(displayOf(goofspiel, goofspiel.view(state, 'spectator'))).toMatchObject({
    facts: [{ label: 'At stake', value: 3 }],
    playerFacts: { spades: [{ value: 1 + 2 }], clubs: [{ value: 0 }] },
  });
});

const normal = botFor(goofspiel, 'normal');

/** The ranks that `normal` bids as Spades, when the prizes come in this order and after these bids. */
function ranksBid(prizes, bids = '') {
  const top = cards(prizes);
  const setup = goofspiel.setup({ deck: [...top, ...deck.filter((card) => !top.includes(card))] });
  const made = bids ? cards(bids).map((card) => ({ type: 'bid', card })) : [];
  const view = goofspiel.view(after(goofspiel, setup, made), 'spades');
  const ranks = Array.from({ length: 60 }, (_, seed) => normal(view, createRandom(seed)).card);
  return [...new Set(ranks.map(rankOf))].sort((a, b) => a - b);
}

test('normal overbids a middling prize or gives it away, and spends little on a trifle', () => {
  expect(ranksBid('7D')).toEqual([1, 8, 9, 10, 11]);
  expect(ranksBid('JD')).toEqual([12, 13]);
  expect(ranksBid('AD')).toEqual([1, 2]);
});

test('normal takes a prize that settles the game, with a card that cannot lose', () => {
  // Spades has 39 to 1, and alone holds a king. The seven makes 46 of the 91.
  expect(ranksBid('KD QD 10D 4D AD 7D', '3S AC 4S 2C 5S 3C 6S 4C AS KC')).toEqual([13]);
});

test.each([0, 1, 2, 3])('bidding %i over every prize does not crush normal', (over) => {
  const spades = ({ legalMoves, piles }) =>
    legalMoves.find(({ card }) => rankOf(card) === ((rankOf(piles.prize[0]) + over - 1) % 13) + 1);
  const { wins } = simulate(goofspiel, { bots: { spades, clubs: normal }, count: 60, seed: 1 });
  expect(wins.clubs.rate).toBeGreaterThan(0.2);
});
