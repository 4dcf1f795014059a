import { describe, expect, it } from 'vitest';
import { createRandom, crisisIn4D, fullDeck, parseView, spaceStationEscape } from '../../src';
import { defineGame, displayOf, movesFor, pilesOf } from '../../src/define';
import { formatView } from '../../src/text';
import { roundEndOf } from '../../src/ui';

// Each lays one card, and adds a chip to the pot. The second takes the pot.
const pots = defineGame({
  id: 'pots',
  players: ['ann', 'ben'],
  piles: { laid: 'everyone' },
  actions: { lay: { card: 'card' } },
  endings: ['done'],
  data: { pot: 0 },
  deal({ draw, players }) {
    draw(players.ann.hand, 2);
    draw(players.ben.hand, 2);
  },
  // It has no answer once both cards are laid.
  activePlayers: ({ piles }) => [(['ann', 'ben'] as const)[piles.laid.length]],
  moves: ({ players }, player) => movesFor('lay', { card: players[player].hand }),
  apply(table, { card }) {
    table.move(card, table.piles.laid);
    table.data.pot++;
    if (table.piles.laid.length < 2) return;
    table.endRound({ ann: 0, ben: table.data.pot });
    if (table.roundsPlayed === 2) return table.end({ reason: 'done', winners: ['ben'] });
    table.data.pot = 0;
    table.gather();
    table.draw(table.players.ann.hand, 2);
    table.draw(table.players.ben.hand, 2);
  },
  facts: ({ data }) => ({ Pot: data.pot }),
});

const [a1, a2, b1, b2] = fullDeck;
const start = pots.setup({ deck: fullDeck });
const first = { type: 'lay', player: 'ann', card: a1 };
const last = { type: 'lay', player: 'ben', card: b1 };
const before = pots.reducer(start, first);

describe('roundEndOf', () => {
  it("has the round's last card, data and totals, and nothing of the next deal", () => {
    expect(roundEndOf(pots, before, last, 'ann')).toMatchObject({
      isRoundEnd: true,
      outcome: null,
      activePlayers: [],
      legalMoves: [],
      hand: [a2],
      piles: { laid: [a1, b1] },
      players: { ben: { hand: [null] } },
      data: { pot: 2 },
      totals: { ann: 0, ben: 2 },
      roundsPlayed: 1,
    });
    expect(pots.view(pots.reducer(before, last), 'ann').data).toEqual({ pot: 0 });
  });

  it('is null for an action that ends no round', () => {
    expect(roundEndOf(pots, start, first, 'ann')).toBeNull();
    const state = crisisIn4D.setup({ seed: 1 });
    expect(roundEndOf(crisisIn4D, state, crisisIn4D.legalMoves(state)[0], 'jack')).toBeNull();
  });

  it('gives a view that a client can parse, draw and read, but not play from', () => {
    const sent = JSON.stringify(roundEndOf(pots, before, last, 'ann'));
    const view = parseView(pots, JSON.parse(sent));
    expect(view).toEqual(JSON.parse(sent));
    expect(sent).not.toContain(`"${b2}"`);
    expect(displayOf(pots, view).facts).toMatchObject([{ label: 'Pot' }]);
    expect(formatView(pots, view)).toMatch(/The round is over[^]*Pot: 2/);
    expect(pilesOf(pots, view)).toBeDefined();
    expect(pots.whyIllegal(view, { ...first, card: a2 })?.code).toBe('not-your-turn');
    expect(() => pots.sample(view, createRandom(1))).toThrow(/round's end/);
  });

  it('refuses an illegal action and an unknown viewer', () => {
    expect(() => roundEndOf(pots, start, last, 'ann')).toThrow(/cannot act now/);
    expect(() => roundEndOf(pots, before, last, 'cat')).toThrow(/viewer/);
  });

  it("gives Escape's result once both have committed", () => {
    const game = spaceStationEscape;
    const commit = (player) => ({ type: 'commit', player, round: 1, own: [], against: [] });
    const state = game.setup({ seed: 1 });
    expect(roundEndOf(game, state, commit('agent'), 'agent')).toBeNull();
    const waiting = game.reducer(state, commit('agent'));
    expect(roundEndOf(game, waiting, commit('scientist'), 'agent').results).toHaveLength(1);
  });
});
