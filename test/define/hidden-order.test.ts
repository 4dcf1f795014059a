// What moving, naming or laying unseen cards gives away.
import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  createRandom,
  matchLog,
  reshuffleMatch,
  revealedSince,
  rewindMatch,
  startMatch,
} from '../../src';
import { inOrder, sandbox } from '../support/definitions';
import { chiSquare, fairLimit, tally } from '../support/helpers';

const run = { type: 'run', player: 'ann' };
const dealtBy = (game, deck = inOrder) => startMatch(game, { deck });

describe('one move of a list', () => {
  const redeal = sandbox((table) => table.move(inOrder, table.stack));
  const eventsOf = (deck, viewer) => redeal.events(redeal.setup({ deck }), run, viewer);

  it('tells a viewer the same wherever the cards that they do not see lay', () => {
    const random = createRandom(1);
    for (let deal = 0; deal < 30; deal++) {
      const deck = redeal.shuffle(random);
      const annsFirst = ['AS', '2S', ...deck.filter((card) => !['AS', '2S'].includes(card))];
      expect(eventsOf(deck, 'spectator')).toEqual(eventsOf(inOrder, 'spectator'));
      expect(eventsOf(annsFirst, 'ann')).toEqual(eventsOf(inOrder, 'ann'));
    }
  });

  it("still lands in the list's order", () => {
    expect(redeal.reducer(redeal.setup({ seed: 3 }), run).stack).toEqual(inOrder);
  });

  it('keeps that order for a viewer who sees every card', () => {
    const game = sandbox(({ move, players }) => move(['3S', '8S', 'AS'], players.bob.kept));
    const told = game.events(game.setup({ deck: inOrder }), run, 'bob');
    expect(told.slice(1).map(({ card }) => card)).toEqual(['3S', '8S', 'AS']);
  });
});

describe('a card that is only named', () => {
  const draws = (table) => table.draw(table.players.ann.hand);
  const bonus = { type: 'bonus', card: '5S' };

  it.each([
    ['in data', sandbox(draws, { data: { turn: 0, bonusCard: '5S' } })],
    [
      'in data, later',
      sandbox((table) => (table.data.turn > 1 ? draws(table) : (table.data.bonus = '5S'))),
    ],
    [
      'in an announcement',
      sandbox((table) => (table.data.turn > 1 ? draws(table) : table.announce(bonus))),
    ],
  ])('%s is still news when it is drawn, and is dealt again', (_, game) => {
    const named = [run, { type: 'pass', player: 'bob' }].reduce(
      (match, action) => advanceMatch(game, match, action),
      dealtBy(game),
    );
    const isDrawnAtOnce = named.state.players.ann.hand.includes('5S');
    const before = isDrawnAtOnce ? dealtBy(game) : named;
    const count = before.actions.length;
    const drawn = advanceMatch(game, before, run);
    expect(revealedSince(game, before, 0)).toEqual({ ann: [], bob: [] });
    expect(revealedSince(game, drawn, count)).toEqual({ ann: ['5S'], bob: [] });

    const random = createRandom(1);
    const undone = rewindMatch(game, drawn, count);
    const tops = tally(
      Array.from({ length: 200 }, () => reshuffleMatch(game, undone, random).state.stack.at(-1)),
    );
    expect(tops.size).toBe(4);
    expect(chiSquare([...tops.values()])).toBeLessThan(fairLimit(4));
  });

  it.each([
    ['data', (table) => (table.data.top = table.stack.at(-1))],
    ['an announcement', (table) => table.announce({ type: 'top', card: table.stack.at(-1) })],
  ])('differs from one that %s shows, which stays where it is', (_, script) => {
    const game = sandbox(script, { cards: undefined });
    const match = advanceMatch(game, startMatch(game, { seed: 1 }), run);
    const top = match.state.stack.at(-1);
    expect(revealedSince(game, match, 0)).toEqual({ ann: [top], bob: [top] });
    const twin = reshuffleMatch(game, match, createRandom(1));
    expect(twin.state.stack.at(-1)).toBe(top);
    expect(twin.state.stack).not.toEqual(match.state.stack);
    expect(matchLog(game, twin, 'bob')).toEqual(matchLog(game, match, 'bob'));
  });
});
