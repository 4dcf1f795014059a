import { expect, it } from 'vitest';
import {
  crisisIn4D as crisis,
  formatCard,
  spaceStationEscape as escape,
  stackDeck,
  createRandom,
} from '../../src';
import { formatView, parseMove } from '../../src/text';
import { auction } from '../support/definitions';
import { codeOf, viaJson } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { offering, opening, tables, unprintable, viewsOf } from './positions';

/** Deals as asked, takes each `player: move` as typed, and prints the table. */
function printed(game, deal, moves, viewer) {
  let state = game.setup({ deck: stackDeck(game, deal, createRandom(1)), rules: deal.rules });
  for (const [player, text] of moves.map((move) => move.split(': '))) {
    state = game.reducer(state, parseMove(game, game.view(state, player), text));
  }
  return formatView(game, game.view(state, viewer));
}

it.each(tables)('prints %s in 60 columns, with the hand', (_, game, states) => {
  const views = viewsOf(game, states());
  for (const view of views) {
    const text = formatView(game, view);
    expect(text.split('\n').filter((line) => line.length > 60)).toEqual([]);
    expect(view.hand.filter((card) => !text.includes(formatCard(card)))).toEqual([]);
    expect(text).not.toMatch(/undefined|NaN|\[object/);
  }
  expect(formatView(game, viaJson(views[0]))).toBe(formatView(game, views[0]));
});

it('shows a quick action of Crisis, on day 10', () => {
  const deal = {
    hands: { jack: ['10H', 'AS', 'JD'], queen: ['2C', 'QS'], king: ['3D'] },
    rules: { quickActionDraw: true },
  };
  const text = printed(
    crisis,
    deal,
    ['jack: 10h', 'queen: discard qs', 'king: 3d', 'jack: as'],
    'jack',
  );
  for (const fact of [
    /To act: jack \(you\)/,
    /Quick actions, in the jack's turn/,
    /The jack began on day 10/,
    /jack \(you\) +hearts, day 10 +3 +0/,
    /queen +spades, day 1 +4 +1/,
    /Collapsed: spades/,
    /Stack: 37 cards/,
    /Face up, king: 3♦/,
    /House rules: quickActionDraw\n/,
    /play JD +Jump to day 1 in diamonds/,
    /pass$/,
  ]) {
    expect(text).toMatch(fact);
  }
});

it('shows a round of Escape, and a commitment to its owner alone', () => {
  const deal = {
    hands: { agent: ['7H', '3D', 'QS', '9D', 'KH'], scientist: ['8S', '2C'] },
    obstacles: { agent: ['5H', '6H'], scientist: ['4S', 'AD'] },
  };
  const moves = ['agent: 7h 3d vs qs', 'scientist: 8s', 'scientist: 2c'];
  const text = printed(escape, deal, moves, 'agent');
  for (const fact of [
    /Round 2 of 5/,
    /agent \(you\) +1 +6♥ +6 +2\n/,
    /scientist +0 +A♦ +1 +4 +committed/,
    /Round 1: the agent was faster/,
    /agent +at 5♥ +passed with 9 +7♥ 3♦ vs Q♠/,
    /for you +(8 +2|2 +8)\n +vs the scientist +-2\n/,
    /You pass with 7 or more/,
  ]) {
    expect(text).toMatch(fact);
  }
  expect(text).not.toContain('2♣');
  expect(printed(escape, deal, moves, 'scientist')).toContain('You committed: 2♣');
  expect(printed(escape, deal, ['agent: none', 'scientist: none'], 'spectator')).toContain(
    'Both are wounded',
  );
});

it("shows a defined game's piles, data, rules and waiting action", () => {
  const game = auction();
  const start = game.setup({ deck: game.shuffle(createRandom(1)) });
  const [move] = game.legalMoves(start);
  const text = formatView(game, game.view(game.reducer(start, move), 'ann'));
  expect(text).toContain('To act: Bob and Cyd');
  expect(text).toContain('Bob\n  hand: 4 hidden');
  expect(text).toContain(
    'totals: ann 0, bob 0, cyd 0\nHouse rules\n  Rounds: 2\n  Low wins: no\n  Motto: none',
  );
  expect(text).toContain(`You chose: bid cards ${move.cards[0]} call high`);
});

it('sums up a long list of moves', () => {
  const numbers = [...Array(100).keys()].map((root) => root * root);
  const moves = [{ type: 'pass' }, ...numbers.map((number) => ({ type: 'say', number }))];
  const game = offering({ pass: {}, say: { number: numbers } }, moves);
  expect(formatView(game, opening(game))).toMatch(
    /Your moves: pass\n +say, in 100 ways, such as: say 9801\n +number from: 0, 1,[^]* 48 more$/,
  );
});

it('keeps hostile and wide text as text, within the page', () => {
  const hostile = '\u001b[2J\u009b\u202e\r\nTo act: me';
  const game = offering({ [hostile]: {} }, [{ type: hostile }], {
    name: hostile,
    players: [hostile, 'w'.repeat(100)],
    rules: { motto: hostile },
    data: { [hostile]: [{ wide: '漢'.repeat(70) }] },
  });
  const text = formatView(game, opening(game));
  expect(text.match(/漢/g)).toHaveLength(70);
  expect(text.match(/^To act/gm)).toHaveLength(1);
  for (const line of text.split('\n')) {
    expect(line).not.toMatch(unprintable);
    expect(line.replaceAll('漢', '..').length).toBeLessThanOrEqual(60);
  }
});

it('shows what a game written by hand has in its views', () => {
  const game = new HighCard();
  const state = game.reducer(game.setup(), { type: 'show', player: 'high', card: '5H' });
  expect(formatView(game, game.view(state, 'constructor'))).toMatch(
    /shown: 5♥[^]*Your hand: 9♣ K♦\nYour moves: constructor:9C, constructor:KD/,
  );
});

it.each([crisis, new HighCard()])('refuses a bad view (%#)', (game) => {
  for (const view of [null, game.setup({}), { ...opening(game), hand: ['1X'] }]) {
    expect(codeOf(() => formatView(game, view))).toBe('invalid-state');
    expect(codeOf(() => parseMove(game, view, 'pass'))).toBe('invalid-state');
  }
});
