import { createRandom } from 'standard-deck-rules';
import { heuristicBot } from 'standard-deck-rules/bots';
import { describeEvents } from 'standard-deck-rules/text';
import { expect, test } from 'vitest';
import { goFish } from '../../src/classics/go-fish';
import { after, cards, known, stacked } from './table';

const game = goFish(2);
const seen = (state) => game.view(state, 'spectator');
const handOf = (state, player) => game.view(state, player).hand;
const ask = (of, rank) => ({ type: 'ask', of, rank });
const book = (rank) => ({ type: 'book', rank });
/** The stack starts with these cards. */
const deal = (top) =>
  game.setup({ deck: stacked(`AS AH 2S 3S 4S 5S 10S AD AC 2H 6S 7S 8S 9S ${top}`) });

test.each([
  [2, 7],
  [3, 7],
  [4, 5],
  [5, 5],
])('%i players get %i cards', (count, size) => {
  const table = goFish(count);
  expect(table.view(table.setup(), 'ann').hand).toHaveLength(size);
});

test('all of a rank is handed over in the open, and the asker goes again', () => {
  const state = after(game, deal('KS'), [ask('ben', 'A')]);
  expect(known(game, state, 'hand', 'ann').certain).toEqual(['AD', 'AC']);
  expect(known(game, state, 'hand', 'ben').possible).not.toContain('AS');
  expect(game.legalMoves(state)).toEqual([{ ...book('A'), player: 'ann' }]);
  const booked = seen(after(game, state, [book('A')]));
  expect(booked.players.ann.books).toHaveLength(4);
  expect(booked.activePlayers).toEqual(['ann']);
});

test('a miss draws a card unseen, and passes the turn', () => {
  const state = after(game, deal('KS'), [ask('ben', '3')]);
  expect(handOf(state, 'ann')).toContain('KS');
  expect(known(game, state, 'hand', 'ann').certain).toEqual([]);
  expect(known(game, state, 'hand', 'ben').possible).not.toContain('3H');
  expect(game.activePlayers(state)).toEqual(['ben']);
});

test('fishing the rank that was asked for shows it, and keeps the turn', () => {
  const state = after(game, deal('3H'), [ask('ben', '3')]);
  expect(known(game, state, 'hand', 'ann').certain).toEqual(['3H']);
  expect(game.activePlayers(state)).toEqual(['ann']);
});

test.each([
  [ask('ben', 'K'), 'a rank that you hold'],
  [ask('ann', 'A'), 'another player'],
  [book('A'), 'all four'],
])('explains a refusal of %o', (move, message) => {
  expect(game.whyIllegal(deal('KS'), { ...move, player: 'ann' }).message).toContain(message);
});

test('an empty hand draws a card, whether it was taken or laid down', () => {
  const start = game.setup({ deck: stacked('AS 2S 3S 3H 4S 4H 4D AH AD AC 2H 2D 2C 3D KS KH') });
  const taken = after(game, start, [
    ask('ben', 'A'),
    book('A'),
    ask('ben', '2'),
    book('2'),
    ask('ben', '3'),
  ]);
  expect(handOf(taken, 'ben')).toEqual(['KS']);
  const dealt = game.setup({ deck: stacked('AS AH AD AC 2S 2H 2D 2C 3S 4S 5S 6S 7S 8S KS') });
  const laid = after(game, dealt, [book('A'), ask('ben', '2'), book('2')]);
  expect(handOf(laid, 'ann')).toEqual(['KS']);
  expect(game.activePlayers(laid)).toEqual(['ann']);
});

/** A game for three with no stack left: these hands, and all other cards in Ann's books. */
function ending(...hands) {
  const table = goFish(3);
  const state = structuredClone(table.setup());
  delete state.memory;
  state.stack = [];
  hands.forEach((hand, seat) => (state.players[table.players[seat]].hand = cards(hand)));
  state.players.ann.books = stacked(hands.join(' ')).slice(cards(hands.join(' ')).length);
  return [table, table.parseState(state)];
}

test('with no stack, an empty hand is passed over, and the most books win', () => {
  const [table, start] = ending('AS AH AD', 'KS KH', 'AC KD KC');
  const out = after(table, start, [ask('cat', 'A'), book('A')]);
  expect(table.legalMoves(out)).toEqual([{ ...ask('cat', 'K'), player: 'ben' }]);
  const scores = { ann: 12, ben: 1, cat: 0 };
  const end = after(table, out, [ask('cat', 'K'), book('K')]);
  expect(table.outcome(end)).toEqual({ winners: ['ann'], reason: 'all-books', scores });
  expect(table.describeOutcome(table.outcome(end))).toBe(
    'Ann wins with the most books (Ann 12, Ben 1, Cat 0)',
  );
});

test('50 misses in a row stop the game', () => {
  const [table, start] = ending('AS AH QS QH', 'KS KH QD QC', 'AD AC KD KC');
  const circle = [ask('ben', 'A'), ask('cat', 'Q'), ask('ann', 'K')];
  const misses = (count) => Array.from({ length: count }, (_, turn) => circle[turn % 3]);
  expect(table.outcome(after(table, start, misses(49)))).toBeNull();
  expect(table.outcome(after(table, start, misses(50))).reason).toBe('stalled');
});

test('the rules of thumb ask for a card that they saw arrive', () => {
  const start = game.setup({
    deck: stacked('AS 2S 3S 4S 5S 6S 7S 8S 8H 8D 9S 10S JS QS AH KS AD'),
  });
  // Ann shows A♥, and Ben later draws an ace of his own.
  const state = after(game, start, [
    ask('ben', 'A'),
    ask('ben', '2'),
    ask('ann', '9'),
    ask('ben', '3'),
  ]);
  expect(heuristicBot(game)(game.view(state, 'ben'), createRandom(1))).toMatchObject(
    ask('ann', 'A'),
  );
});

test('a player who has none says "Go fish"', () => {
  const events = game.events(deal('KS'), { ...ask('ben', '3'), player: 'ann' }, 'ann');
  expect(describeEvents(game, events)).toEqual([
    'Ann asks Ben for threes',
    'Ben says "Go fish"',
    'Ann draws K♠',
  ]);
});
