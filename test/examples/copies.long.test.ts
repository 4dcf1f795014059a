// What the copies of our two games add to the originals: numbers to change, and rules of thumb.
import { crisisIn4D, spaceStationEscape } from 'standard-deck-rules';
import { heuristicBot, playMatch, simulate } from 'standard-deck-rules/bots';
import { checkGame } from 'standard-deck-rules/testing';
import { describe, expect, it } from 'vitest';
import { crisis } from '../../docs/examples/games/crisis';
import { escape } from '../../docs/examples/games/escape';
import { errorOf } from '../support/helpers';
import { after, cards, known, plays, stacked } from './table';

const seen = (game, state) => game.view(state, 'spectator');

describe.each([
  {
    copy: crisis,
    original: crisisIn4D,
    ranges: { handSize: [1, 17], days: [2, 20], collapsesToWin: [1, 3] },
  },
  {
    copy: escape,
    original: spaceStationEscape,
    ranges: { handSize: [1, 8], rounds: [1, 8], cardsLaid: [1, 8], faceWorth: [0, 10] },
  },
])('$copy.id', ({ copy, original, ranges }) => {
  it('reaches each ending within 10 points as often as the original, under heuristic bots', () => {
    const [ours, theirs] = [copy, original].map(
      (game) => simulate(game, { bots: heuristicBot(game), count: 500, seed: 'copies' }).endings,
    );
    expect(Object.keys(ours).sort()).toEqual(Object.keys(theirs).sort());
    for (const [ending, { rate }] of Object.entries(theirs)) {
      expect(Math.abs(ours[ending].rate - rate), ending).toBeLessThan(0.1);
    }
  });

  it.each(Object.entries(ranges))('refuses a %s outside %j', (rule, [least, most]) => {
    for (const value of [least - 1, most + 1, least + 0.5]) {
      expect(errorOf(() => copy.setup({ seed: 1, rules: { [rule]: value } }))).toMatchObject({
        code: 'invalid-options',
        message: expect.stringContaining(`rules.${rule}`),
      });
    }
  });

  it.each([
    ['least', 0],
    ['greatest', 1],
  ])('keeps the laws, and its bots finish, with the %s numbers', (_, end) => {
    const numbers = Object.entries(ranges).map(([rule, range]) => [rule, range[end]]);
    const rules = Object.fromEntries(numbers);
    expect(() => checkGame(copy, { rules, runs: 1, seed: 1 })).not.toThrow();
    const { state } = playMatch(copy, { bots: heuristicBot(copy), rules, seed: 1 });
    expect(copy.outcome(state)).not.toBeNull();
  });
});

describe('the numbers of Crisis', () => {
  // The jack holds 9H AD 2C 5C, the queen 2H 3H 4H 5H, and the king 2D 3D 4D 5D.
  const deck = stacked('9H 2H 2D AD 3H 3D 2C 4H 4D 5C 5H 5D');
  const played = (rules, moves) =>
    seen(crisis, after(crisis, crisis.setup({ deck, rules }), moves));
  const discards = (text) => cards(text).map((card) => ({ type: 'discard', card }));

  it('deals handSize cards each', () => {
    const { players, stackSize } = played({ handSize: 6 }, []);
    expect([players.king.hand.length, stackSize]).toEqual([6, 34]);
  });

  it('lands a high card on the last of the days, and catches who stays there', () => {
    const moves = [...plays('9H'), ...discards('2H 2D 2C')];
    expect(played({ days: 7 }, moves).data).toMatchObject({
      at: { jack: { day: 7 } },
      out: ['jack'],
    });
    expect(played({}, moves).data).toMatchObject({ at: { jack: { day: 9 } }, out: [] });
  });

  it('lets days pass beyond the tenth', () => {
    const moves = [...plays('9H'), ...discards('2H 2D 2C 3H 3D 5C')];
    expect(played({ days: 12, daysPass: true }, moves).data).toMatchObject({
      at: { jack: { day: 11 } },
      out: [],
    });
  });

  it('shows, with freeDiscards, that a card laid face down is of no collapsed suit', () => {
    const moves = [...plays('AD'), ...Array(3).fill({ type: 'pass' }), ...discards('2H')];
    const mayBeDiamond = (freeDiscards) => {
      const state = after(crisis, crisis.setup({ deck, rules: { freeDiscards } }), moves);
      return known(crisis, state, 'faceDown', 'queen').possible.includes('KD');
    };
    expect([mayBeDiamond(true), mayBeDiamond(false)]).toEqual([false, true]);
  });

  it('ends after collapsesToWin collapses', () => {
    const moves = [...plays('AD'), ...Array(3).fill({ type: 'pass' })];
    expect(played({ collapsesToWin: 1 }, moves).outcome).toEqual({
      reason: 'dimensions-closed',
      winners: ['jack', 'queen', 'king'],
    });
    expect(played({ collapsesToWin: 2 }, moves).outcome).toBeNull();
  });
});

describe('the numbers of Escape', () => {
  // In a race of one round the agent faces 2H with KH 9S 8S, and the scientist 9C with 2D 3D 4D.
  const deck = stacked('2H 9C KH 2D 9S 3D 8S 4D');
  const start = (rules) => escape.setup({ deck, rules: { rounds: 1, handSize: 3, ...rules } });
  const commit = (own) => ({ type: 'commit', round: 1, own: cards(own), against: [] });

  it('lays out the rounds and deals handSize cards', () => {
    const { players } = seen(escape, escape.setup({ seed: 1, rules: { rounds: 7, handSize: 6 } }));
    expect([players.agent.lane.length, players.agent.hand.length]).toEqual([6, 6]);
  });

  it('lets everyone know that a lane has no face card', () => {
    const { possible } = known(escape, escape.setup({ seed: 1 }), 'lane', 'agent');
    expect(possible.filter((card) => /[JQK]/.test(card))).toEqual([]);
    expect(possible).toHaveLength(40 - 2);
  });

  it('refills a hand to handSize', () => {
    const deck = stacked('2H 9C 3H 8C KH 2D 9S 3D');
    const state = escape.setup({ deck, rules: { rounds: 2, handSize: 2, refillHands: true } });
    const { players } = seen(escape, after(escape, state, [commit('KH 9S'), commit('')]));
    expect([players.agent.hand.length, players.scientist.hand.length]).toEqual([2, 2]);
  });

  it.each([
    [1, 1 + 3],
    [2, 1 + 3 + 3],
  ])('with cardsLaid %i, three number cards can be laid in %i ways', (cardsLaid, ways) => {
    expect(escape.view(start({ cardsLaid }), 'scientist').legalMoves).toHaveLength(ways);
  });

  it.each([
    [3, 'lead'],
    [2, 'gear'],
  ])('with faceWorth %i, a king against a 2 ends the only round in %s', (faceWorth, reason) => {
    const state = after(escape, start({ faceWorth }), [commit('KH'), commit('')]);
    expect(escape.outcome(state).reason).toBe(reason);
  });
});

it.each([
  [crisis, { type: 'discard', player: 'jack', card: 'KC' }, 'you do not hold that card'],
  [
    escape,
    { type: 'commit', player: 'agent', round: 1, own: ['KC'], against: [] },
    'you do not hold K♣',
  ],
])('says that a card is not held, case %#', (game, action, message) => {
  expect(game.whyIllegal(game.setup({ deck: stacked('') }), action).message).toContain(message);
});
