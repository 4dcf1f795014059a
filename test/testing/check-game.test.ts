import { describe, expect, it } from 'vitest';
import { crisisIn4D, formatCard, fullDeck, rankOf } from '../../src';
import { defineGame } from '../../src/define';
import { checkGame } from '../../src/testing';
import { codeOf } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { bidding, counting, laying, layingWith, plays, redealing } from './sample-games';

const lawful = layingWith();

describe('the report', () => {
  it('counts the games, their actions and their endings', () => {
    expect(checkGame(lawful, { runs: 7 })).toEqual({
      runs: 7,
      actions: 70,
      quick: { runs: 210, actions: 2100 },
      ruleSets: 1,
      endings: { 'empty-hands': 7 },
      unreached: { endings: [], actions: [] },
      tells: [],
      skipped: [],
    });
  });

  it('lists the laws that a game written by hand escapes', () => {
    const { endings, skipped } = checkGame(new HighCard());
    expect(Object.keys(endings)).toEqual(['all-black', 'high', 'low']);
    expect(skipped).toEqual([
      'cards-are-conserved',
      'asking-changes-nothing',
      'real-play-is-possible',
      'memory-is-never-wrong',
      'no-unseen-card-is-named',
      'sorting-gives-nothing-away',
      'waiting-actions-are-secret',
      'advice-ignores-hidden-cards',
      'memory-holds-only-what-was-shown',
      'sample-keeps-to-memory',
      'sample-varies',
      'no-unseen-card-leaks',
      'forfeits-tell-one-story',
    ]);
  });

  it('is the same for the same seed, and differs for another', () => {
    const [plain, again, seeded] = [undefined, undefined, 'other'].map((seed) =>
      checkGame(crisisIn4D, { runs: 4, seed }),
    );
    expect(again).toEqual(plain);
    expect(seeded).not.toEqual(plain);
  });
});

describe('the options', () => {
  function rulesTried(options) {
    const tried = new Set();
    const rules = { a: false, b: true, size: 3 };
    const before = ({ rules }) => tried.add(Object.values(rules).join());
    checkGame(layingWith({ rules, before }), { runs: 4, ...options });
    return [...tried].sort();
  }

  it('try each flag on and off, unless rules are given', () => {
    expect(rulesTried()).toEqual(['false,false,3', 'false,true,3', 'true,false,3', 'true,true,3']);
    expect(rulesTried({ rules: { size: 4 } })).toEqual(['false,true,4']);
  });

  it.each([
    [null],
    [5],
    [{ run: 5 }],
    [{ runs: 0 }],
    [{ runs: 1.5 }],
    [{ runs: '5' }],
    [{ seed: 0.5 }],
    [{ strict: 'yes' }],
    [{ allowTells: 'pass' }],
    [{ onBroken: true }],
    [{ rules: { typo: true } }],
    [{ rules: { daysPass: 'yes' } }],
  ])('refuse %j', (options) => {
    expect(codeOf(() => checkGame(crisisIn4D, options))).toBe('invalid-options');
  });

  it.each([[undefined], [{}], [laying]])('refuse what is no game', (game) => {
    expect(codeOf(() => checkGame(game))).toBe('invalid-options');
  });
});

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

it('raises no false alarm for a spread copy', () => {
  const copy = { ...lawful, events: (...parts) => lawful.events(...parts) };
  expect(checkGame(copy, { runs: 6 }).skipped).toEqual(['forfeits-tell-one-story']);
});

it('plays fewer games of a large one, unless told how many', () => {
  const { runs, actions } = checkGame(counting(200, 1000));
  expect(runs).toBeLessThan(10);
  expect(actions).toBe(200 * runs);
});
