import { describe, expect, it } from 'vitest';
import { formatCard, fullDeck, rankOf } from '../../src';
import { defineGame } from '../../src/define';
import { checkGame } from '../../src/testing';
import { bidding, counting, laying, layingWith, plays, redealing } from './sample-games';

describe('there is no false alarm for', () => {
  const turnUp = (table) => {
    table.draw(table.piles.pile);
    table.data.turned = table.piles.pile.at(-1);
    table.move(table.data.turned, table.piles.pit);
  };
  const over = { reason: 'empty-hands', winners: [] };

  it.each([
    ['simultaneous actions', bidding],
    ['a card that is shown and hidden within an action', layingWith({ before: turnUp })],
    [
      'a card that is shown and hidden within the deal',
      layingWith({ deal: (table) => (laying.deal(table), turnUp(table)) }),
    ],
    [
      'a guess at any card, which is announced and kept',
      layingWith({
        data: { turn: 'north', guesses: [] },
        moves: () => plays(fullDeck),
        apply(table, { card }) {
          const isRight = table.players.south.hand.includes(card);
          if (isRight) table.reveal(card);
          else table.lacks(table.players.south.hand, [card]);
          table.announce({ type: 'guessed', card, isRight });
          if (table.data.guesses.push(card) === 8 || isRight) table.end(over);
        },
      }),
    ],
    [
      'rules that name a card wherever it lies',
      layingWith({
        data: { turn: 'north', worth: { QS: 13, JD: -10 } },
        before(table, { card }) {
          table.data.bower = `J${card.at(-1)}`;
          table.announce({ type: 'reminder', text: 'the 2♣ is wild' });
        },
        explainRefusal: () => 'only the A♠ may be played at any time',
        describeAction: (_, { card }) => `Play ${formatCard(card)}, and not the K♥`,
        describeOutcome: () => 'Nobody caught the Q♠',
      }),
    ],
    [
      'three cards, reshuffled',
      layingWith({
        cards: ['JS', 'QS', 'KS'],
        data: { turn: 'north', rounds: 0 },
        deal: ({ draw, players }) => (draw(players.north.hand), draw(players.south.hand)),
        apply(table, { card }) {
          table.move(card, table.stack);
          table.shuffle(table.stack);
          table.draw(table.players.north.hand);
          if (++table.data.rounds === 4) table.end(over);
        },
      }),
    ],
    [
      'a guess that is written down only if it is right',
      layingWith({
        data: { turn: 'north', count: 0, found: null },
        moves: () => plays(fullDeck),
        apply({ data, players, end, reveal, lacks }, { card }) {
          if (players.south.hand.includes(card)) reveal((data.found = card));
          else lacks(players.south.hand, [card]);
          if (++data.count === 8) end(over);
        },
      }),
    ],
    [
      'a record of cards that have since been shuffled back',
      redealing(({ data }, laid) => (data.lastDeal = laid)),
    ],
    [
      'a card that is revealed, and then named',
      layingWith({
        before({ reveal, lacks, announce, stack, data, piles }) {
          reveal(stack.at(-1));
          lacks(piles.pit, fullDeck);
          announce({ type: 'next', card: (data.next = stack.at(-1)) });
        },
      }),
    ],
    [
      'advice that names what its player remembers',
      layingWith({
        before: ({ reveal, players }, { player }) => reveal(players[player].hand.slice(-1)),
        describeAction: ({ known, players }) => `Mind ${known(players.north.hand).certain}`,
        explainRefusal: ({ known, players }) => `mind ${known(players.south.hand).certain}`,
        preview: ({ known, stack }) => ({ mayDraw: known(stack).possible.slice(0, 2) }),
      }),
    ],
    ['one player', counting(5, 3, ['me'])],
    ['players named like cards', counting(5, 3, ['AS', 'KC', '7H'])],
    [
      'a game that is over once dealt',
      layingWith({ deal: (table) => (laying.deal(table), table.end(over)) }),
    ],
    [
      'a constraint on hidden cards',
      layingWith({ isPossible: ({ stack }) => stack.includes('AS') }),
    ],
    [
      'rules of thumb that would never finish',
      defineGame({
        ...laying,
        actions: { ...laying.actions, wait: {} },
        moves: (table, player) => [{ type: 'wait' }, ...laying.moves(table, player)],
        apply: (table, action) => void (action.card && laying.apply(table, action)),
        rateMove: (_, { card }) => (card ? -rankOf(card) : 0),
      }),
    ],
  ])('%s', (_, game) => {
    expect(checkGame(game, { runs: 12 })).toMatchObject({ runs: 12, skipped: [] });
  });
});
