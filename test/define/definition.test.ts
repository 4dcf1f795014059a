import { expect, it } from 'vitest';
import { crisisIn4D, games, getGame } from '../../src';
import { heuristicBot } from '../../src/bots';
import { defineGame } from '../../src/define';
import { auction, sandbox } from '../support/definitions';
import { errorOf, objectsIn } from '../support/helpers';

it('gives every member of a built-in game, and joins no registry', () => {
  const game = sandbox();
  expect(Object.keys(game).sort()).toEqual(Object.keys(crisisIn4D).sort());
  expect(game).toMatchObject({ id: 'sandbox', name: 'sandbox', defaultRules: {} });
  expect([getGame('sandbox'), games.length]).toEqual([undefined, 2]);
});

it('neither keeps nor freezes what a definition lists', () => {
  const given = { players: ['ann', 'bob'], data: { turn: 0, log: [] }, rules: { fast: true } };
  const game = sandbox(undefined, given);
  const before = game.setup({ seed: 1 });
  expect(objectsIn(given).filter(Object.isFrozen)).toEqual([]);
  given.players.pop();
  given.data.turn = 1;
  given.rules.fast = false;
  expect(game.setup({ seed: 1 })).toEqual(before);
});

it("does not lend a built-in game's heuristic to a game of the same id", () => {
  const { message } = errorOf(() => heuristicBot(sandbox(undefined, { id: 'crisis-in-4d' })));
  expect(message).toMatch(/no heuristic; add rateMove/);
});

it.each([
  [{ id: '' }, /^id/],
  [{ name: 7 }, /^name/],
  [{ players: [] }, /^players/],
  [{ players: ['ann', 'ann'] }, /^players lists "ann" twice/],
  [{ players: ['ann', 7] }, /^players.1/],
  [{ players: Array(2 ** 31) }, /^players/],
  ...['spectator', '__proto__', 'constructor'].map((name) => [
    { players: [name] },
    /^players.0.*reserved/,
  ]),
  [{ cards: ['AS', 'joker'] }, /^cards.1/],
  [{ rules: { order: ['ann'] } }, /^rules.order/],
  [{ rules: { limit: NaN } }, /^rules.limit/],
  [{ rules: new Map() }, /^rules.*Map/],
  [{ piles: { stack: 'everyone' } }, /^piles.*"stack"/],
  [{ piles: { pot: 'owner' } }, /^piles.pot must be everyone or nobody/],
  [{ piles: JSON.parse('{"__proto__":"nobody"}') }, /^piles.*reserved/],
  [{ playerPiles: { hand: 'everyone' } }, /^playerPiles.*"hand"/],
  [{ playerPiles: { won: 'all' } }, /^playerPiles.won/],
  [{ actions: {} }, /^actions/],
  [{ actions: undefined }, /^actions/],
  [{ actions: { toString: {} } }, /^actions.*reserved/],
  [{ actions: { play: { player: 'card' } } }, /^actions.play.*"player"/],
  [{ actions: { play: { card: 'Card' } } }, /^actions.play.card/],
  [{ actions: { bid: { amount: 'whole' } } }, /^actions.bid.amount/],
  [{ actions: { bid: { amount: [] } } }, /^actions.bid.amount/],
  [{ actions: { bid: { amount: [1, '1'] } } }, /^actions.bid.amount lists "1" twice/],
  [{ actions: { bid: { amount: [true] } } }, /^actions.bid.amount.0/],
  [{ announcements: { acted: {} } }, /^announcements.*reserved/],
  [{ endings: [] }, /^endings/],
  [{ data: { seen: new Set() } }, /^data.seen must be plain JSON; found a Set/],
  [{ data: { list: [undefined] } }, /^data.list.0/],
  [{ longestGame: 100_001 }, /^longestGame/],
  [{ version: 0 }, /^version/],
  [{ moves: undefined }, /^moves must be a function/],
  [{ isPossible: true }, /^isPossible must be a function/],
  [{ isPosible: () => true }, /"isPosible"/],
])('refuses bad definition %#, naming the member', (changes, pattern) => {
  expect(errorOf(() => sandbox(undefined, changes))).toMatchObject({
    code: 'invalid-options',
    message: expect.stringMatching(pattern),
  });
});

it.each([undefined, null, 'whist'])('refuses %j as a definition', (value) => {
  expect(errorOf(() => defineGame(value)).code).toBe('invalid-options');
});

it('takes house rules of the kinds of their defaults', () => {
  const rules = { rounds: 1, lowWins: true, motto: 'go' };
  expect(auction().view(auction().setup({ rules }), 'ann').rules).toEqual(rules);
  for (const bad of [
    { rounds: '1' },
    { rounds: Infinity },
    { lowWins: 1 },
    { motto: 1 },
    { x: 1 },
  ]) {
    expect(errorOf(() => auction().setup({ rules: bad })).code).toBe('invalid-options');
  }
});
