import { describe, expect, it } from 'vitest';
import { crisisIn4D, fullDeck, loadMatch, rankOf, suitOf } from '../../src';
import { checkGame } from '../../src/testing';
import { codeOf } from '../support/helpers';
import { failureOf } from './failure-of';
import { bidding, isHeart, laying, layingWith, plays, redealing } from './sample-games';

const over = { reason: 'empty-hands', winners: [] };
const total = (pile) => pile.reduce((sum, card) => sum + rankOf(card), 0);
const typesTold = (game, options) =>
  checkGame(game, { runs: 3, ...options }).tells.map(({ type }) => type);

/** One must play a heart if one can. */
const heartsFirst = ({ players }, player) => {
  const { hand } = players[player];
  return plays(hand.some(isHeart) ? hand.filter(isHeart) : hand);
};
const declare = ({ lacks, players }, { player, card }) => {
  if (!isHeart(card)) lacks(players[player].hand, isHeart);
};
const together = (members) =>
  layingWith({
    activePlayers: () => ['north', 'south'],
    ...members,
    apply(table, ...actions) {
      for (const action of actions) members.before?.(table, action);
      for (const { card } of actions) table.move(card, table.piles.pit);
      if (table.players.north.hand.length === 0) table.end(over);
    },
  });

/** One draws only when one has no heart to play. */
const drawing = (onDraw) =>
  layingWith({
    actions: { ...laying.actions, draw: {} },
    data: { turn: 'north', count: 0 },
    moves({ players }, player) {
      const hearts = players[player].hand.filter(isHeart);
      return hearts.length > 0 ? plays(hearts) : [{ type: 'draw' }];
    },
    apply(table, { player, card }) {
      const { hand } = table.players[player];
      if (card) table.move(card, table.piles.pile);
      else {
        onDraw?.(table, hand);
        table.draw(hand);
      }
      if (++table.data.count === 10) table.end(over);
    },
  });

/** One may ask only for a suit that one holds. */
const asking = (onAsk) =>
  layingWith({
    actions: { ask: { suit: ['spades', 'hearts', 'diamonds', 'clubs'] } },
    data: { turn: 'north', count: 0 },
    moves: ({ players }, player) =>
      players[player].hand.map((card) => ({ type: 'ask', suit: suitOf(card) })),
    apply(table) {
      onAsk?.(table);
      if (++table.data.count === 6) table.end(over);
    },
  });

const gathering = (cardsOf) =>
  layingWith({
    before(table) {
      if (table.piles.pile.length !== 2) return;
      table.draw(table.piles.pit, 10);
      for (const card of cardsOf(table)) table.move(card, table.stack);
      table.shuffle(table.stack);
    },
  });

describe('a tell is found for', () => {
  it.each([
    ['not following suit', layingWith({ moves: heartsFirst }), 'play'],
    ['drawing only when unable to play', drawing(), 'draw'],
    [
      'a claim about the wrong pile',
      drawing(({ lacks, piles }) => lacks(piles.pit, isHeart)),
      'draw',
    ],
  ])('%s', (_, game, type) => {
    const { tells } = checkGame(game, { runs: 8 });
    expect(tells.map((tell) => tell.type)).toEqual([type]);
    const [{ message, save }] = tells;
    for (const part of [type, 'illegal', 'lacks', 'reveal']) expect(message).toContain(part);
    expect(message).toMatch(/about (\d+|[AJQK])[♠♥♦♣] in \w+'s hand/);
    expect(message.length).toBeLessThan(500);
    const { state } = loadMatch(game, save);
    expect(game.legalMoves(state).map((move) => move.type)).toContain(type);
  });
});

describe('there is no tell in', () => {
  it.each([
    ['a void that is declared', layingWith({ moves: heartsFirst, before: declare })],
    ['a forced draw that is declared', drawing(({ lacks }, hand) => lacks(hand, isHeart))],
    [
      'a void that is declared, and then shuffled away',
      drawing(({ lacks, move, shuffle, stack }, hand) => {
        lacks(hand, isHeart);
        move(hand, stack);
        shuffle(stack);
      }),
    ],
    [
      'points of a hand that is revealed',
      layingWith({
        before({ data, players, reveal }) {
          reveal(players.south.hand);
          data.points = total(players.south.hand);
        },
      }),
    ],
    ['simultaneous actions', bidding],
    ['simultaneous actions with cards face down', together({})],
    [
      'simultaneous actions that declare',
      together({
        moves: heartsFirst,
        before: (table, action) => (table.reveal(action.card), declare(table, action)),
      }),
    ],
    ['gathering by position', gathering(({ piles }) => [piles.pit])],
    ['a second deal', redealing(() => {})],
    [
      'a guess that is repeated and not answered',
      layingWith({
        data: { turn: 'north', guesses: [] },
        moves: () => plays(fullDeck),
        apply: ({ data, end }, { card }) => void (data.guesses.push(card) === 6 && end(over)),
      }),
    ],
  ])('%s', (_, game) => {
    expect(checkGame(game, { runs: 8, strict: true }).tells).toEqual([]);
  });
});

describe('strict', () => {
  it('makes a tell break a law, at the first action that has one', () => {
    const game = drawing();
    const { law, save, action, message } = failureOf(game, { strict: true });
    expect([law, action.type, JSON.parse(save).actions]).toEqual(['nothing-is-told', 'draw', []]);
    expect(loadMatch(game, save).state.players.north.hand.some(isHeart)).toBe(false);
    expect(message).toContain('table.lacks');
  });

  it('is skipped for a game that is not a defined one', () => {
    expect(checkGame(crisisIn4D, { runs: 1, strict: true })).toMatchObject({
      tells: [],
      skipped: ['nothing-is-told'],
    });
  });
});

describe('allowTells', () => {
  it('lets a deduction pass', () => {
    expect(typesTold(asking())).toEqual(['ask']);
    expect(typesTold(asking(), { strict: true, allowTells: ['ask'] })).toEqual([]);
  });

  it('does not let a leak pass', () => {
    const game = asking(({ data, stack }) => (data.rank = rankOf(stack.at(-1))));
    expect(failureOf(game, { allowTells: ['ask'] }).message).toContain('data.rank');
  });

  it('takes only types of action', () => {
    expect(codeOf(() => checkGame(asking(), { allowTells: ['aks'] }))).toBe('invalid-options');
  });
});
