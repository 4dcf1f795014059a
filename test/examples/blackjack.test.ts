import { createRandom, fullDeck, rankOf } from 'standard-deck-rules';
import { botFor } from 'standard-deck-rules/bots';
import { describeEvents } from 'standard-deck-rules/text';
import { expect, test } from 'vitest';
import { blackjack } from '../../src/classics/blackjack';
import { after, cards, choices, known } from './table';

const [solo, two] = [blackjack(1), blackjack(2)];

/** A shoe that starts with these ranks. The deal is a card each, the upcard, a card each, the hole. */
function shoe(ranks) {
  const rest = Array(6).fill(fullDeck).flat();
  const take = (rank) =>
    rest.splice(
      rest.findIndex((card) => card.slice(0, -1) === rank),
      1,
    );
  return [...cards(ranks).flatMap(take), ...rest];
}

/** Moves such as `10 hit stand`, where a number is a bet. */
const movesOf = (text) =>
  cards(text).map((word) => (Number(word) ? { type: 'bet', chips: Number(word) } : { type: word }));
const play = (ranks, moves, rules = {}, game = solo) =>
  after(
    game,
    game.setup({ deck: shoe(ranks), rules: { oneRound: true, ...rules } }),
    movesOf(moves),
  );

test.each([
  ['a higher total wins', 'K 9 Q 10', '10 stand', 10],
  ['equal totals push', 'K 9 9 10', '10 stand', 0],
  ['a bust loses, though the dealer would bust too', 'K 6 6 10 K K', '10 hit', -10],
  ['the dealer busts', 'K 6 2 10 K', '10 stand', 10],
  ['an ace falls to 1', 'A 10 6 7 9 2', '10 hit hit stand', 10],
  ['blackjack pays 3:2, to the half chip', 'A 6 K 5 K', '5', 7.5],
  ['blackjack pays 6:5', 'A 6 K 5', '10', 12, { blackjackPays: '6:5' }],
  ['two blackjacks push', 'A K K A', '10', 0],
  ["a ten's blackjack ends the round before a double", '6 K 5 A', '10', -10],
  ['21 in three cards only ties 21 in three', '5 7 6 4 K K', '10 hit', 0],
  ['a double takes one card', '5 6 4 10 2 K', '10 double', 20],
  ['a double loses twice the bet', '5 9 6 10 2', '10 double', -20],
  ['surrender loses half', '10 10 6 10', '5 surrender', -2.5],
  ['insurance makes up for a blackjack', '10 A 9 K', '10 insure', 0],
  ['insurance is lost to any other hand', '10 A 9 7', '10 insure stand', 5],
  ['an insured blackjack is even money if the dealer has one', 'A A K K', '10 insure', 10],
  ['an insured blackjack is even money if not', 'A A K 9', '10 insure', 10],
  ['the dealer stands on soft 17', '10 6 8 A 4', '10 stand', 10],
  ['the dealer hits soft 17', '10 6 8 A 4', '10 stand', -10, { hitsSoft17: true }],
  ['the dealer never hits hard 17', '10 6 8 10 A 4', '10 stand', 10, { hitsSoft17: true }],
  ['split aces get one card, and their 21 pays evens', 'A 9 A 10 K 5', '10 split', 0],
  ['split aces are not split again', 'A 9 A 10 A A', '10 split', -20],
  ['split aces are split again', 'A 9 A 10 A 9 9 9', '10 split split', 30, { resplitAces: true }],
  ['a split 21 ties with the dealer’s', 'K 7 Q 4 A A K', '10 split', 0],
  ['each split hand is settled alone', '8 10 8 8 3 K 7 K', '10 split double hit', 10],
])('%s', (_, ranks, moves, gain, rules = {}) => {
  expect(solo.outcome(play(ranks, moves, rules))).toEqual({
    reason: 'round-over',
    winners: gain > 0 ? ['ann'] : [],
    scores: { ann: gain },
  });
});

test.each([
  ['first-two-cards', '2 9 3 9 4', '10 hit', 'double'],
  ['first-two-cards', '2 9 3 9 4', '10 hit', 'surrender'],
  ['not-a-pair', '2 9 3 9', '10', 'split'],
  ['no-surrender', '10 9 6 9', '10', 'surrender', { surrender: false }],
  ['after-split', '8 9 8 9 3', '10 split', 'surrender'],
  ['after-split', '8 9 8 9 3', '10 split', 'double', { doubleAfterSplit: false }],
  ['most-hands', '8 9 8 9 8 8 8', '10 split split split', 'split'],
  ['split-aces', 'A 9 A 9 A', '10 split', 'hit', { resplitAces: true }],
  ['too-few-chips', '8 9 8 9 3', '50 split', 'double'],
  ['insurance-first', '10 A 6 9', '10', 'surrender'],
  ['bet-size', '', '', '51'],
  ['bet-size', '', '', '2.5'],
])('refuses with %s: %s, %s, %s', (reason, ranks, moves, move, rules = {}) => {
  const action = { ...movesOf(move)[0], player: 'ann' };
  expect(solo.whyIllegal(play(ranks, moves, rules), action).details.reason).toBe(reason);
});

test('the offer of insurance is the same whatever the hole card', () => {
  const [ten, nine] = ['K', '9'].map((hole) => solo.view(play(`10 A 8 ${hole}`, '10'), 'ann'));
  expect(ten).toEqual(nine);
});

test.each([
  ['A', '10 decline', [1, 2, 3, 4, 5, 6, 7, 8, 9]],
  ['K', '10', [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]],
  ['9', '10', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]],
])('with %s up, the players know only that the hole makes no blackjack', (up, moves, ranks) => {
  const { possible } = known(solo, play(`10 ${up} 8 5`, moves), 'hole');
  expect([...new Set(possible.map(rankOf))]).toEqual(ranks);
});

test('a blackjack is passed over, and the dealer draws for the hand that is left', () => {
  const state = play('A 10 6 K 8 5 K', '10 20', {}, two);
  expect(two.activePlayers(state)).toEqual(['ben']);
  const stand = { type: 'stand', player: 'ben' };
  expect(describeEvents(two, two.events(state, stand, 'ann'))).toEqual(
    expect.arrayContaining([
      'Ben stands',
      'The dealer has 21',
      'Ann wins 15 with blackjack',
      'Ben loses 20 with 18',
    ]),
  );
});

test('a player with no chips is dealt out, and the game ends when all are', () => {
  const [lost, rules] = ['10 10 10 7 9 9 ', { oneRound: false }];
  const state = play(lost.repeat(2), '50 2 stand stand '.repeat(2), rules, two);
  expect(two.activePlayers(state)).toEqual(['ben']);
  const alone = play('10 10 7 9 '.repeat(2), '50 stand 50 stand', rules);
  expect(solo.outcome(alone)).toMatchObject({ reason: 'out-of-chips', winners: [] });
});

test('the round that passes the cut card ends the shoe', () => {
  let state = solo.setup({ seed: 1, rules: { chips: 1000, shoes: 2 } });
  const atBets = [];
  while (!solo.outcome(state)) {
    if (choices(solo, state)[0] === 'bet') atBets.push(state.stack.length);
    state = solo.reducer(state, solo.legalMoves(state)[0]);
  }
  expect(atBets.filter((size) => size === 312)).toHaveLength(2);
  expect(Math.min(...atBets)).toBeGreaterThanOrEqual(78);
  expect(state.stack.length).toBeLessThan(78);
  expect(solo.outcome(state).reason).toBe('last-shoe');
});

test('a shoe that runs dry within a round is refilled from the discards', () => {
  const state = structuredClone(play('5 9 6 10', '10', { oneRound: false }));
  state.piles.discards = state.stack.splice(0);
  const doubled = after(solo, { ...state, memory: undefined }, movesOf('double'));
  expect(solo.outcome(doubled).reason).toBe('last-shoe');
  expect(doubled.players.ann.hands[0]).toHaveLength(3);
});

// The chart for four to eight decks, against 2 to 10 and an ace, where the dealer stands on soft 17
// and then where they hit it. A cell's capital is the play: Hit, Stand, Double, sPlit or suRrender.
// Its small letter is the play if that is not allowed. `Ph` splits only if a split may be doubled.
const hardTotals = {
  8: ['H  H  H  H  H  H  H  H  H  H'],
  9: ['H  Dh Dh Dh Dh H  H  H  H  H'],
  10: ['Dh Dh Dh Dh Dh Dh Dh Dh H  H'],
  11: ['Dh Dh Dh Dh Dh Dh Dh Dh Dh H', 'Dh Dh Dh Dh Dh Dh Dh Dh Dh Dh'],
  12: ['H  H  S  S  S  H  H  H  H  H'],
  13: ['S  S  S  S  S  H  H  H  H  H'],
  14: ['S  S  S  S  S  H  H  H  H  H'],
  15: ['S  S  S  S  S  H  H  H  Rh H', 'S  S  S  S  S  H  H  H  Rh Rh'],
  16: ['S  S  S  S  S  H  H  Rh Rh Rh'],
  17: ['S  S  S  S  S  S  S  S  S  S', 'S  S  S  S  S  S  S  S  S  Rs'],
  18: ['S  S  S  S  S  S  S  S  S  S'],
};
const softTotals = {
  12: ['H  H  H  H  H  H  H  H  H  H'],
  13: ['H  H  H  Dh Dh H  H  H  H  H'],
  14: ['H  H  H  Dh Dh H  H  H  H  H'],
  15: ['H  H  Dh Dh Dh H  H  H  H  H'],
  16: ['H  H  Dh Dh Dh H  H  H  H  H'],
  17: ['H  Dh Dh Dh Dh H  H  H  H  H'],
  18: ['S  Ds Ds Ds Ds S  S  H  H  H', 'Ds Ds Ds Ds Ds S  S  H  H  H'],
  19: ['S  S  S  S  S  S  S  S  S  S', 'S  S  S  S  Ds S  S  S  S  S'],
  20: ['S  S  S  S  S  S  S  S  S  S'],
};
const pairs = {
  2: ['Ph Ph P  P  P  P  H  H  H  H'],
  3: ['Ph Ph P  P  P  P  H  H  H  H'],
  4: ['H  H  H  Ph Ph H  H  H  H  H'],
  6: ['Ph P  P  P  P  H  H  H  H  H'],
  7: ['P  P  P  P  P  P  H  H  H  H'],
  8: ['P  P  P  P  P  P  P  P  P  P', 'P  P  P  P  P  P  P  P  P  Rp'],
  9: ['P  P  P  P  P  S  P  P  S  S'],
  A: ['P  P  P  P  P  P  P  P  P  P'],
};
const upcards = cards('2 3 4 5 6 7 8 9 10 A');
const letters = { hit: 'H', stand: 'S', double: 'D', split: 'P', surrender: 'R' };
const normal = botFor(solo, 'normal');

function byChart(ranks, up, rules, allowed) {
  const sum = ranks.reduce((total, rank) => total + (rank === 'A' ? 1 : Number(rank)), 0);
  const isSoft = ranks.includes('A') && sum < 12;
  const ofTotal = isSoft ? softTotals[sum + 10] : hardTotals[Math.min(18, Math.max(8, sum))];
  const rows = (allowed.includes('P') && pairs[ranks[0]]) || ofTotal;
  const cell = rows.at(rules.hitsSoft17 ? -1 : 0).split(/ +/)[upcards.indexOf(up)];
  if (cell === 'Ph' && !rules.doubleAfterSplit) return 'H';
  return [...cell.toUpperCase()].find((letter) => allowed.includes(letter));
}

const viewAfter = (ranks, up, moves, rules) => {
  const [one, other, ...drawn] = ranks;
  const opening = up === 'A' ? '2 decline' : '2';
  const dealt = [one, up, other, '5', ...drawn].join(' ');
  return solo.view(play(dealt, `${opening} ${moves}`.trim(), rules), 'ann');
};

/** The cells, for a hand, in which `normal` leaves the chart when it is offered only these plays. */
function faultsIn(ranks, rules, offers) {
  return upcards.flatMap((up) => {
    const view = viewAfter(ranks, up, 'hit '.repeat(ranks.length - 2), rules);
    const open = view.legalMoves.map(({ type }) => letters[type]);
    return offers.flatMap((offer) => {
      const legalMoves = view.legalMoves.filter(({ type }) => offer.includes(letters[type]));
      const allowed = legalMoves.map(({ type }) => letters[type]);
      const isWhole = legalMoves.length === view.legalMoves.length;
      // A narrowed view is slow to check, and a plain hit or stand has nothing to fall back on.
      if (!isWhole && 'HS'.includes(byChart(ranks, up, rules, open))) return [];
      const made = letters[normal(isWhole ? view : { ...view, legalMoves }, createRandom(1)).type];
      return made === byChart(ranks, up, rules, allowed) ? [] : `${ranks} v ${up}, of ${offer}`;
    });
  });
}

const pairHands = upcards.map((rank) => [rank, rank]);
const twoCardHands = [
  ...cards('3 4 5 6 7 8 9').map((rank) => ['2', rank]),
  ...cards('2 3 4 5 6 7 8 9').flatMap((rank) => [
    ['10', rank],
    ['A', rank],
  ]),
  ...pairHands,
];

test.each([false, true])('normal plays every cell of the chart, hitsSoft17 %s', (hitsSoft17) => {
  const rules = { hitsSoft17, doubleAfterSplit: true };
  // All plays; no surrender; too few chips to double or split; and neither.
  const offers = ['HSDPR', 'HSDP', 'HSR', 'HS'];
  const longHands = ['2 3 6', '2 4 10', 'A 2 5', 'A 3 2', '10 2 A', '10 4 3'].map(cards);
  expect([
    ...twoCardHands.flatMap((hand) => faultsIn(hand, rules, offers)),
    ...pairHands.flatMap((hand) => faultsIn(hand, { ...rules, doubleAfterSplit: false }, offers)),
    ...longHands.flatMap((hand) => faultsIn(hand, rules, ['HSDPR'])),
  ]).toEqual([]);
});

test.each([
  ['hits 11 that it may not double after a split', '8 8 3', 'hit', { doubleAfterSplit: false }],
  ['doubles 11 after a split', '8 8 3', 'double', {}],
  ['splits aces again', 'A A A', 'split', { resplitAces: true }],
])('normal %s', (_, ranks, type, rules) => {
  expect(normal(viewAfter(cards(ranks), '6', 'split', rules), createRandom(1)).type).toBe(type);
});

test('normal declines insurance, even on a blackjack', () => {
  const view = solo.view(play('A A K 9', '10'), 'ann');
  expect(normal(view, createRandom(1)).type).toBe('decline');
});

test.each([100, 500, 1000])('no level bets over a twentieth of %i chips', (chips) => {
  const view = solo.view(solo.setup({ seed: 1, rules: { chips, oneRound: true } }), 'ann');
  const betOf = (level) => botFor(solo, level)(view, createRandom(chips)).chips;
  expect(betOf('normal')).toBe(chips / 20);
  expect(Math.max(betOf('easy'), betOf('hard'))).toBeLessThanOrEqual(chips / 20);
});

test.each([
  ['10 9', 'stand'],
  ['2 3', 'hit'],
])('even easy plays %s only one way', (ranks, type) => {
  const [view, easy] = [viewAfter(cards(ranks), '9', '', {}), botFor(solo, 'easy')];
  const made = Array.from({ length: 40 }, (_, seed) => easy(view, createRandom(seed)).type);
  expect(new Set(made)).toEqual(new Set([type]));
});

test.each([0, 8, 1.5, '2', undefined])('refuses %s players', (count) => {
  expect(() => blackjack(count)).toThrow(expect.objectContaining({ code: 'invalid-options' }));
});
