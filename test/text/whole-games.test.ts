import { describe, expect, it } from 'vitest';
import { exampleGames } from '../../docs/examples/games';
import { createRandom, crisisIn4D, fullDeck, spaceStationEscape } from '../../src';
import { describeEvents, formatMove, formatView, parseMove } from '../../src/text';
import { errorOf, pick } from '../support/helpers';
import { testSeed } from '../support/play';
import { offering, opening } from './positions';

const unfit = /undefined|null|NaN|\[object|\p{Ll}\p{Lu}\p{Ll}(?<!FreeCe)|s's|a card a card/u;

it.each(exampleGames.map((game) => [game.name, game]))(
  '%s reads well, and its moves read back',
  (_, game) => {
    const random = createRandom(testSeed);
    const viewers = [game.players[0], 'spectator'];
    const logs = viewers.map(() => []);
    let state = game.setup({ seed: testSeed });
    for (let count = 0; count < 90 && !game.outcome(state); count++) {
      const view = game.view(state, game.activePlayers(state)[0]);
      // Each type is as likely as any other, so that the rare ones come up.
      const type = pick([...new Set(view.legalMoves.map((move) => move.type))], random);
      const action = pick(
        view.legalMoves.filter((move) => move.type === type),
        random,
      );
      for (const move of count % 10 === 0 ? view.legalMoves : [action]) {
        expect(parseMove(game, view, formatMove(game, move))).toEqual(move);
        expect(parseMove(game, view, game.actionKey(move))).toEqual(move);
      }
      expect(game.describeAction(view, action)).not.toMatch(unfit);
      if (count % 10 === 0) expect(formatView(game, view)).not.toMatch(unfit);
      viewers.forEach((viewer, at) => logs[at].push(...game.events(state, action, viewer)));
      state = game.reducer(state, action);
    }
    for (const events of logs) {
      // An author's empty sentence leaves its event out of the log.
      const alone = events.map(game.describeEvent).filter((line) => line !== '');
      const lines = [...describeEvents(game, events), ...alone];
      expect(lines.filter((line) => unfit.test(line) || !/^[\p{Lu}\d].*\S$/u.test(line))).toEqual(
        [],
      );
    }
  },
);

describe('notation', () => {
  const actions = {
    raise: { to: 'number' },
    split: { left: 'number', right: 'number' },
    stake: { size: [5, 1000] },
    agree: { gladly: 'boolean' },
    play: { card: 'card' },
    lay: { cards: 'cards' },
    wait: {},
  };
  const both = [...fullDeck, 'RJ', 'BJ'];
  const gameOf = (cards, moves = [{ type: 'wait' }], changes = {}) =>
    offering(actions, moves, { cards, ...changes });
  const typed = (game, text) => parseMove(game, opening(game), text);
  const problemOf = (game, text) => errorOf(() => typed(game, text)).details.problem;
  const game = gameOf(both);

  it.each([
    ['raise 40', { to: 40 }],
    ['Raise to 40.', { to: 40 }],
    ['raise −2.50', { to: -2.5 }],
    ['raise .5', { to: 0.5 }],
    ['raise -0', { to: 0 }],
    ['raise 1,000', { to: 1000 }],
    ['raise 12,345,678.5', { to: 12345678.5 }],
    ['split 1,000 2,000', { left: 1000, right: 2000 }],
    ['split 1, 200', { left: 1, right: 200 }],
    ['stake 1,000', { size: 1000 }],
    ['agree YES', { gladly: true }],
    ['agree gladly false', { gladly: false }],
    ['play rj', { card: 'RJ' }],
    ['play the black joker', { card: 'BJ' }],
    ['lay joker, joker and 2s', { cards: ['2S', 'RJ', 'BJ'] }],
    ['lay red joker, joker', { cards: ['RJ', 'BJ'] }],
  ])('reads %j', (text, fields) => {
    expect(typed(game, text)).toMatchObject(fields);
  });

  it.each([
    ['split 1,200,300', 'ambiguous'],
    ['play joker', 'ambiguous'],
    ...[
      'split 1,000',
      'raise 1,5',
      'raise 1, 000',
      'raise 1e999',
      'raise 0x10',
      'raise Infinity',
      'raise',
      'agree maybe',
      'ann:raise:',
      'ann:raise:NaN',
    ].map((text) => [text, 'not-a-move']),
  ])('refuses %j as %s', (text, problem) => {
    expect(problemOf(game, text)).toBe(problem);
  });

  it('reads back numbers, booleans, jokers and eight whole decks', () => {
    const cards = fullDeck.flatMap((card) => Array(8).fill(card));
    const moves = [
      ...[0, -7, 0.1 + 0.2, 1e21, 1e-7, -Number.MAX_VALUE].map((to) => ({ type: 'raise', to })),
      ...[true, false].map((gladly) => ({ type: 'agree', gladly })),
    ];
    for (const each of [
      gameOf(both, [...moves, { type: 'play', card: 'BJ' }, { type: 'lay', cards: ['RJ', 'BJ'] }]),
      gameOf(cards, [{ type: 'lay', cards }]),
    ]) {
      for (const move of opening(each).legalMoves) {
        expect(typed(each, formatMove(each, move))).toEqual(move);
        expect(typed(each, each.actionKey(move))).toEqual(move);
      }
    }
    expect(formatMove(game, { type: 'agree', player: 'ann', gladly: false })).toBe('agree no');
  });

  it('takes a bare joker for the only one that can be meant', () => {
    const holding = { deal: ({ move, players }) => move('BJ', players.ann.hand) };
    for (const each of [
      gameOf([...fullDeck, 'BJ']),
      gameOf(both, [{ type: 'play', card: 'BJ' }]),
      gameOf(both, undefined, holding),
    ]) {
      expect(typed(each, 'play joker').card).toBe('BJ');
    }
  });

  it('knows no joker in a game without one', () => {
    for (const each of [gameOf(fullDeck), crisisIn4D, spaceStationEscape]) {
      for (const text of ['play RJ', 'play red joker', 'play joker', 'ann:play:RJ']) {
        expect(problemOf(each, text)).toBe('not-a-move');
      }
    }
  });
});

describe('a board', () => {
  it("has the author's facts, labels and order, with teams, totals and rows", () => {
    const game = offering(
      { play: { card: 'card' } },
      ['AS', '2S'].map((card) => ({ type: 'play', card })),
      {
        name: 'Sample',
        players: ['ann', 'bob', 'cyd'],
        teams: [['ann', 'cyd'], ['bob']],
        cards: [...fullDeck.slice(0, 9), 'RJ'],
        rules: { playTo: 50 },
        data: { rawCount: 1 },
        piles: { down: { seenBy: 'nobody', count: 3 }, up: { seenBy: 'everyone', count: 3 } },
        playerPiles: { slot: { seenBy: 'nobody', count: 3 } },
        labels: {
          piles: { stack: 'stock', up: 'column' },
          players: { bob: 'Dr Bob' },
          rules: { playTo: 'Target' },
        },
        deal({ move, reveal, endRound, piles, players: { ann } }) {
          move(['AS', '2S', 'RJ'], ann.hand);
          move(['3S', '4S'], piles.down[1]);
          move(['5S', '6S'], piles.up[1]);
          move('7S', ann.slot[0]);
          move('8S', ann.slot[1]);
          endRound({ ann: 3, bob: 0, cyd: 3 });
          reveal('9S');
        },
        handOrder: (_, card) => ['RJ', '2S', 'AS'].indexOf(card),
        facts: () => ({ Trumps: 'hearts', Doubled: true, Redoubled: false }),
        playerFacts: (_, player) => ({ Dealer: player === 'bob' }),
      },
    );
    expect(formatView(game, opening(game)).split('\n')).toEqual([
      'Sample: you are Ann',
      'To act: Ann (you)',
      '',
      'Table (top cards last)',
      '  stock: 1 card',
      '    top last: 9♠',
      '  column 1: none',
      '  column 2: 2 hidden, 5♠ 6♠',
      '  column 3: none',
      'Ann (you), with Cyd',
      '  hand: red joker 2♠ A♠',
      '  slot 1: ?, slot 2: ?, slot 3: -',
      'Dr Bob',
      '  Dealer',
      '  hand: none',
      'Cyd, with Ann',
      '  hand: none',
      '',
      'Trumps: hearts',
      'Doubled',
      'After 1 round: Ann and Cyd 3, Dr Bob 0',
      'House rules',
      '  Target: 50',
      '',
      'Your moves: play 2S, play AS',
    ]);
  });

  const from = (first, count, step = 1) =>
    Array.from({ length: count }, (_, at) => first + at * step);
  it.each([
    [from(4, 197), 'raise 4 to 200'],
    [[...from(10, 9, 5), 63], 'raise 10 to 50 in steps of 5, raise 63'],
    [[0.1, 0.2, 0.3, 0.4, 0.5], 'raise 0.1 to 0.5 in steps of 0.1'],
    [[1, ...from(3, 5)], 'raise 1, raise 3 to 7'],
    [from(1, 4), 'raise 1, raise 2, raise 3, raise 4'],
  ])('sums up a run of numbers (%#)', (numbers, words) => {
    const game = offering(
      { raise: { to: 'number' } },
      numbers.map((to) => ({ type: 'raise', to })),
    );
    expect(formatView(game, opening(game)).split('\n').at(-1)).toBe(`Your moves: ${words}`);
  });
});
