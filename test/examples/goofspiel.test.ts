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
