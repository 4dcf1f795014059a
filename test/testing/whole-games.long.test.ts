import { describe, expect, it } from 'vitest';
import { formatCard, fullDeck, isJoker, loadMatch, rankOf } from '../../src';
import { byPlayer, combinations, defineGame, movesFor, winnersOf } from '../../src/define';
import { checkGame } from '../../src/testing';
import { failureOf } from './failure-of';
import { layingWith, other } from './sample-games';

const players = ['north', 'south'];
const worth = (card) => (isJoker(card) ? 20 : rankOf(card));
const total = (pile) => pile.reduce((sum, card) => sum + worth(card), 0);
const few = ['AS', '2S', '3H', 'RJ', 'BJ'];

/**
 * Three rounds with four copies of five cards. A turn buries two cards, lays one, or bets, and a
 * round's score is what is left in the hand. The hooks spoil it.
 */
function rounds({ onDeal, beforeEnd, afterEnd, onTurn, ...members } = {}) {
  function deal(table) {
    table.gather();
    for (const player of players) table.draw(table.players[player].hand, 6);
    table.data.turns = 0;
    onDeal?.(table);
  }
  return defineGame({
    id: 'rounds',
    players,
    cards: [...few, ...few, ...few, ...few],
    piles: { column: { seenBy: 'everyone', count: 2 } },
    playerPiles: { pit: { seenBy: 'owner', count: 2 } },
    actions: {
      bury: { cards: 'cards' },
      lay: { card: 'card', onto: [0, 1] },
      dig: { card: 'card' },
      bet: { amount: 'number', isBlind: 'boolean' },
    },
    endings: ['played'],
    data: { turn: 'north', turns: 0, note: null },
    deal,
    activePlayers: ({ data }) => [data.turn],
    moves(table, player) {
      const { hand, pit } = table.players[player];
      return [
        ...movesFor('bury', { cards: combinations(hand, 2) }),
        ...movesFor('lay', { card: hand, onto: [0, 1] }),
        ...movesFor('dig', { card: pit[1] }),
        ...movesFor('bet', { amount: [5, 10], isBlind: [false] }),
      ];
    },
    apply(table, action) {
      const { data, move, piles, stack } = table;
      const { hand, pit } = table.players[action.player];
      onTurn?.(table, action);
      if (action.type === 'bury') move(action.cards, pit[1], hand);
      if (action.type === 'lay') move(action.card, piles.column[action.onto], hand);
      if (action.type === 'dig') {
        move(action.card, stack, pit[1]);
        table.shuffle(stack);
        table.draw(hand);
      }
      data.turn = other(action.player);
      if (++data.turns < 6) return;
      beforeEnd?.(table);
      for (const player of players) table.reveal(table.players[player].hand);
      table.endRound(byPlayer(players, (player) => total(table.players[player].hand)));
      afterEnd?.(table);
      if (table.roundsPlayed < 3) deal(table);
      else table.end({ reason: 'played', winners: winnersOf(table.totals) });
    },
    ...members,
  });
}

function leakOf(hooks) {
  const error = failureOf(rounds(hooks), { runs: 3 });
  expect(error.law, error.message).toBe('no-unseen-card-leaks');
  return error;
}

describe('a game of rounds, rows, jokers and equal cards', () => {
  it('breaks no law, and has no tell', () => {
    const game = rounds({
      facts: ({ known, stack }) => ({ Jokers: known(stack).possible.filter(isJoker).length }),
      playerFacts: (table, player) => ({ Cards: table.players[player].hand.length }),
      handOrder: (_, card) => worth(card),
    });
    expect(checkGame(game, { runs: 20, strict: true })).toMatchObject({
      actions: 20 * 18,
      unreached: { endings: [], actions: [] },
    });
  });

  it('leaks in what comes before endRound', () => {
    const beforeEnd = ({ data, stack }) => (data.note = total(stack.slice(-2)));
    expect(leakOf({ beforeEnd }).message).toMatch(/data\.note/);
  });

  it('may act on the totals', () => {
    const afterEnd = ({ data, totals }) => (data.turn = winnersOf(totals)[0]);
    expect(checkGame(rounds({ afterEnd }), { runs: 3 }).tells).toEqual([]);
  });

  it('leaks in what follows endRound', () => {
    const afterEnd = ({ data, stack }) => (data.note = worth(stack.at(-1)));
    expect(leakOf({ afterEnd }).message).toMatch(/data\.note/);
  });

  it('leaks in a later deal alone', () => {
    const onDeal = ({ data, players: { north }, roundsPlayed }) => {
      if (roundsPlayed > 0) data.turn = total(north.hand) % 2 ? 'north' : 'south';
    };
    const { message, save } = leakOf({ onDeal });
    expect(message).toMatch(/data\.turn/);
    expect(loadMatch(rounds({ onDeal }), save).actions.length % 6).toBe(5);
  });

  it('leaks nothing if a later deal declares what it reads', () => {
    const onDeal = ({ data, lacks, players: { north }, reveal }) => {
      const hasJoker = north.hand.includes('RJ');
      if (hasJoker) reveal('RJ', undefined, north.hand);
      else lacks(north.hand, ['RJ']);
      data.turn = hasJoker ? 'north' : 'south';
    };
    expect(checkGame(rounds({ onDeal }), { runs: 10 }).tells).toEqual([]);
  });

  it('names the pile of a row in a leak', () => {
    const onTurn = ({ data, players: { north } }) => {
      if (data.turns < 5) data.note = total(north.pit[1]);
    };
    expect(leakOf({ onTurn }).message).toContain("in north's pit[1]");
  });

  it.each([
    ['facts', ({ stack }) => ({ Next: worth(stack.at(-1)) })],
    ['playerFacts', (table, player) => ({ Worth: total(table.players[player].hand) })],
    ['handOrder', ({ stack }, card) => stack.indexOf(card)],
  ])('may read no hidden card in %s, nor throw', (name, read) => {
    expect(failureOf(rounds({ [name]: read }))).toMatchObject({
      law: 'advice-ignores-hidden-cards',
      message: expect.stringContaining(`definition.${name}`),
    });
    const fragile = ({ roundsPlayed }) =>
      roundsPlayed > 0 ? rankOf('RJ') : name === 'handOrder' ? 0 : {};
    expect(failureOf(rounds({ [name]: fragile })).law).toBe('rules-do-not-throw');
  });

  it.each([
    ['number', ({ amount }) => amount !== undefined && amount % 5 !== 0],
    ['boolean', ({ isBlind }) => isBlind],
  ])('is tried with a %s that is never listed', (_, isUnlisted) => {
    const describeAction = (_, action) => (isUnlisted(action) ? rankOf('RJ') : undefined);
    expect(failureOf(rounds({ describeAction })).law).toBe('rules-do-not-throw');
  });
});

it.each([
  ['as a value', (card) => card],
  ['in words', (card) => `next is the ${formatCard(card)}.`],
])('a hidden joker may not be named %s', (_, word) => {
  const before = ({ announce, stack }) => {
    const joker = stack.find(isJoker);
    if (joker) announce({ type: 'hint', hint: word(joker) });
  };
  const game = layingWith({
    cards: [...fullDeck.slice(0, 12), 'RJ', 'BJ'],
    apply(table, action) {
      before(table);
      table.move(action.card, table.piles.pile);
      if (table.players.north.hand.length === 0) table.end({ reason: 'empty-hands', winners: [] });
    },
  });
  expect(failureOf(game)).toMatchObject({
    law: 'no-unseen-card-is-named',
    message: expect.stringMatching(/names (red|black) joker/),
  });
});

describe('ruleChoices', () => {
  const rules = { pass: 'left', size: 3, isFast: false, target: 100 };
  const ruleChoices = { pass: ['left', 'right', 'across', 'none'], size: [2, 3] };

  it('are all tried in as many games as the longest list has values', () => {
    const tried = byPlayer(Object.keys(rules), () => new Set());
    const before = (table) => {
      for (const name of Object.keys(rules)) tried[name].add(table.rules[name]);
    };
    expect(checkGame(layingWith({ rules, ruleChoices, before }), { runs: 4 }).ruleSets).toBe(4);
    expect(tried).toEqual({
      pass: new Set(ruleChoices.pass),
      size: new Set([2, 3]),
      isFast: new Set([false, true]),
      target: new Set([100]),
    });
  });

  it('are left at their defaults in the save, unless the fault needs them', () => {
    const before = (table) => table.rules.pass === 'right' && rankOf('RJ');
    const { save } = failureOf(layingWith({ rules, ruleChoices, before }));
    expect(JSON.parse(save).rules).toEqual({ ...rules, pass: 'right' });
  });
});
