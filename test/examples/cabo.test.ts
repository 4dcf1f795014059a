import { createRandom } from 'standard-deck-rules';
import { heuristicBot } from 'standard-deck-rules/bots';
import { pilesOf } from 'standard-deck-rules/define';
import { expect, test } from 'vitest';
import { cabo } from '../../src/classics/cabo';
import { after, choices, stacked } from './table';

const game = cabo(2);
const seen = (state) => game.view(state, 'spectator');
const [draw, take, call, discard] = ['draw', 'take', 'call', 'discard'].map((type) => ({ type }));

/** Ann's four cards, Ben's four, the first discard, and the top of the stack. */
function deal(text, rules = {}) {
  const deck = [...new Set([...stacked(text), 'RJ', 'BJ'])];
  return game.setup({ deck, rules });
}
const drawing = (card) => after(game, deal(`5S 5H KS 2S AH 3H 4H 6H 10C ${card}`), [draw]);

/** A player's row as a viewer remembers it, with `?` for an unknown card and `-` for none. */
const row = (state, viewer, player) =>
  pilesOf(game, game.view(state, viewer))
    .filter(({ place }) => place.pile === 'slot' && place.player === player)
    .map((pile) => (pile.cards.length === 0 ? '-' : (pile.cards[0] ?? '?')))
    .join(' ');
const types = (state) => [...new Set(choices(game, state))];

test('each player knows their first two cards, and no others', () => {
  const state = drawing('AS');
  expect([row(state, 'ann', 'ann'), row(state, 'ann', 'ben')]).toEqual(['5S 5H ? ?', '? ? ? ?']);
  expect(row(state, 'ben', 'ben')).toBe('AH 3H ? ?');
});

test.each([
  ['6S', []],
  ['7S', ['peek']],
  ['8S', ['peek']],
  ['9S', ['spy']],
  ['10S', ['spy']],
  ['JS', ['swap']],
  ['QS', ['swap']],
  ['KH', []],
  ['RJ', []],
])('a drawn %s has the powers %o', (card, powers) => {
  expect(types(drawing(card))).toEqual(['discard', 'replace', 'match', ...powers]);
});

test('a drawn card goes in unseen, and the one that it replaces is discarded', () => {
  const state = after(game, drawing('AS'), [{ type: 'replace', slot: 3 }]);
  expect([row(state, 'ann', 'ann'), row(state, 'ben', 'ann')]).toEqual(['5S 5H AS ?', '? ? ? ?']);
  expect(seen(state).piles.discards).toEqual(['10C', 'KS']);
});

test('a taken discard has no power and must be kept, and everyone remembers where', () => {
  const taken = after(game, deal('5S 5H KS 2S AH 3H 4H 6H 10C'), [take]);
  expect(types(taken)).toEqual(['replace', 'match']);
  expect(game.whyIllegal(taken, { ...discard, player: 'ann' }).message).toContain('must replace');
  expect(row(after(game, taken, [{ type: 'replace', slot: 4 }]), 'ben', 'ann')).toBe('? ? ? 10C');
});

test('a peek and a spy show a card to that player alone', () => {
  const peeked = after(game, drawing('7S'), [{ type: 'peek', slot: 3 }]);
  expect([row(peeked, 'ann', 'ann'), row(peeked, 'ben', 'ann')]).toEqual(['5S 5H KS ?', '? ? ? ?']);
  const spied = after(game, drawing('9S'), [{ type: 'spy', on: 'ben', slot: 4 }]);
  expect([row(spied, 'ann', 'ben'), row(spied, 'ben', 'ben')]).toEqual(['? ? ? 6H', 'AH 3H ? ?']);
  expect(seen(spied).piles.discards).toEqual(['10C', '9S']);
});

test('a swap shows nothing, and each follows the card that they knew', () => {
  const state = after(game, drawing('JS'), [{ type: 'swap', slot: 2, with: 'ben', theirSlot: 1 }]);
  expect([row(state, 'ann', 'ann'), row(state, 'ann', 'ben')]).toEqual(['5S ? ? ?', '5H ? ? ?']);
  expect([row(state, 'ben', 'ann'), row(state, 'ben', 'ben')]).toEqual(['? AH ? ?', '? 3H ? ?']);
});

test('cards of one rank go for one, and their empty slot cannot be chosen', () => {
  const state = after(game, drawing('AS 6S 7S'), [{ type: 'match', slots: '1+2' }]);
  expect(row(state, 'ann', 'ann')).toBe('AS - ? ?');
  const again = after(game, state, [draw, discard, draw]);
  const peeks = game.legalMoves(again).filter(({ type }) => type === 'peek');
  expect(peeks.map(({ slot }) => slot)).toEqual([1, 3, 4]);
});

test('a false match shows its cards to all, and loses the new one', () => {
  const state = after(game, drawing('AS'), [{ type: 'match', slots: '1+3' }]);
  expect(row(state, 'ben', 'ann')).toBe('5S ? KS ?');
  expect(seen(state).piles.discards).toEqual(['10C', 'AS']);
});

const called = (text, rules = {}) => after(game, deal(text, rules), [call, draw, discard]);

test.each([
  ['the lowest caller pays nothing', 'RJ AS 2S 3S AH 2H 3H KH', 0, -19],
  ['so does one who ties', 'RJ AS 2S 3S BJ AH 2H 3H', 0, -6],
  ['a failed call costs 10 more', 'RJ AS 2S 4S BJ AH 2H 3H', -17, -6],
])('%s', (_, hands, ann, ben) => {
  const view = seen(called(hands));
  expect(view).toMatchObject({ totals: { ann, ben }, roundsPlayed: 1, activePlayers: ['ben'] });
});

test('after a call the others get one turn, and cannot call', () => {
  const table = cabo(3);
  const last = after(table, table.setup({ seed: 1 }), [call, draw, discard]);
  expect(table.legalMoves(last)).toEqual([draw, take].map((move) => ({ ...move, player: 'cat' })));
  expect(table.view(after(table, last, [draw, discard]), 'ann').roundsPlayed).toBe(1);
});

test('a total of just the limit is halved, and one over it ends the game', () => {
  const spared = called('AS 2S 3S 4S KS KH QS QH', { limit: 50 });
  expect(seen(spared)).toMatchObject({ totals: { ann: 0, ben: -25 }, outcome: null });
  const lost = { winners: ['ann'], reason: 'limit-reached', scores: { ann: 0, ben: -51 } };
  expect(game.outcome(called('AS 2S 3S 4S KS KH KD QH', { limit: 50 }))).toEqual(lost);
});

test.each([
  ['the 45 cards of the stack', 45, [draw, discard]],
  ['100 turns', 100, [take, { type: 'replace', slot: 1 }]],
])('with no call, a round lasts for %s', (_, turns, turn) => {
  const start = game.setup({ seed: 1, rules: { oneRound: true } });
  const late = after(
    game,
    start,
    Array(turns - 1)
      .fill(turn)
      .flat(),
  );
  expect(game.outcome(late)).toBeNull();
  expect(game.outcome(after(game, late, turn)).reason).toBe('round-over');
});

test('the rules of thumb replace the king that they peeked at', () => {
  const start = after(game, deal('5S 4D 2S KS AH 3H 4H 6H 10C 7S 6S AS'), [draw]);
  const state = after(game, start, [{ type: 'peek', slot: 4 }, draw, discard, draw]);
  const move = heuristicBot(game)(game.view(state, 'ann'), createRandom(1));
  expect(move).toEqual({ type: 'replace', player: 'ann', slot: 4 });
});
