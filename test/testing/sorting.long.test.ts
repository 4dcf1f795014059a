import { describe, expect, it } from 'vitest';
import { loadMatch, rankOf } from '../../src';
import { combinations, movesFor } from '../../src/define';
import { checkGame } from '../../src/testing';
import { failureOf } from './failure-of';
import { layingWith } from './sample-games';

const over = { reason: 'empty-hands', winners: [] };
const ordersOf = (cards) =>
  cards.length < 2
    ? [cards]
    : cards.flatMap((first) =>
        ordersOf(cards.filter((card) => card !== first)).map((rest) => [first, ...rest]),
      );

/** North lays three cards, south waits a turn, and then points at a place. */
function pointing({ kind = 'cards', lay, point }) {
  return layingWith({
    piles: { pile: 'everyone', pit: 'nobody', slot: { seenBy: 'nobody', count: 3 } },
    playerPiles: { down: 'owner' },
    actions: { lay: { cards: kind }, wait: {}, point: { at: [0, 1, 2] } },
    data: { step: 0 },
    activePlayers: ({ data }) => [data.step === 0 ? 'north' : 'south'],
    moves({ data, players }) {
      if (data.step > 0)
        return data.step === 1 ? movesFor('wait') : movesFor('point', { at: [0, 1, 2] });
      const sets = combinations(players.north.hand, 3);
      return movesFor('lay', { cards: kind === 'cards' ? sets : sets.flatMap(ordersOf) });
    },
    apply(table, action) {
      if (action.type === 'lay') lay(table, action.cards);
      if (action.type === 'point') point?.(table, action.at);
      if (++table.data.step === 3) table.end(over);
    },
  });
}

const intoPit = ({ move, piles }, cards) => move(cards, piles.pit);
const turnOne = ({ reveal, piles }, at) => reveal(piles.pit[at]);

describe("the sorting of a 'cards' field gives a position away", () => {
  it.each([
    ['when one of them is turned up', { lay: intoPit, point: turnOne }, 'in the pit'],
    [
      'when the top one is drawn',
      {
        lay: ({ move, players }, cards) => move(cards, players.north.down),
        point: ({ draw, players }) => draw(players.south.hand, 1, players.north.down),
      },
      "in north's down",
    ],
    [
      'when all are turned up, and one place counts',
      {
        lay: intoPit,
        point: ({ reveal, piles, data }, at) => (
          reveal(piles.pit),
          (data.won = rankOf(piles.pit[at]))
        ),
      },
      'in the pit',
    ],
    [
      'when they are laid out in a row',
      { lay: ({ move, piles }, cards) => cards.forEach((card, at) => move(card, piles.slot[at])) },
      'in the slot[0]',
    ],
    [
      'when the first goes face up',
      { lay: ({ move, piles }, [up, ...down]) => (move(up, piles.pile), move(down, piles.pit)) },
      'in the pit',
    ],
  ])('%s', (_, rules, place) => {
    const game = pointing(rules);
    const { law, fault, save, action } = failureOf(game);
    expect(law, fault).toBe('sorting-gives-nothing-away');
    for (const part of ['"cards" of "lay"', place, "'sequence'"]) expect(fault).toContain(part);
    expect(game.whyIllegal(loadMatch(game, save).state, action)).toBeNull();
    expect(checkGame(pointing({ ...rules, kind: 'sequence' }), { runs: 4 }).tells).toEqual([]);
  });
});

describe('the sorting does no harm', () => {
  it.each([
    ['if they stay where they lie', { lay: intoPit }],
    ['if they are passed', { lay: ({ move, players }, cards) => move(cards, players.south.hand) }],
    [
      'if they are shuffled',
      {
        lay: (table, cards) => (intoPit(table, cards), table.shuffle(table.piles.pit)),
        point: turnOne,
      },
    ],
    [
      'if they are turned up together',
      {
        lay: intoPit,
        point({ reveal, announce, move, piles }) {
          reveal(piles.pit);
          announce({ type: 'shown', cards: [...piles.pit] });
          move(piles.pit, piles.pile);
        },
      },
    ],
    [
      'if they lie face up',
      {
        lay: ({ move, piles }, cards) => move(cards, piles.pile),
        point: ({ data, piles }, at) => (data.won = rankOf(piles.pile[at])),
      },
    ],
  ])('%s', (_, rules) => {
    expect(checkGame(pointing(rules), { runs: 8, strict: true }).runs).toBe(8);
  });
});
