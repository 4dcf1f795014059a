// Undo and stacked decks in games with equal cards, jokers, rows and rounds.
import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  createRandom,
  fullDeck,
  loadMatch,
  matchLog,
  reshuffleMatch,
  revealedSince,
  rewindMatch,
  saveMatch,
  stackDeck,
  startMatch,
  variantOf,
} from '../../src';
import { defineGame, movesFor, pilesOf } from '../../src/define';
import { errorOf, pick } from '../support/helpers';
import { example, expectFair, toldOf } from './tables';

const list = (text) => text.split(' ');

/** Ann and bob are dealt `size` cards each from this deck. Ann then takes the steps, which are functions of the table. */
function afterSteps(text, size, steps, changes = {}) {
  const deck = list(text);
  const game = defineGame({
    id: 'steps',
    players: ['ann', 'bob'],
    cards: deck,
    piles: { up: { seenBy: 'everyone', count: 2 }, down: 'nobody' },
    actions: { step: {} },
    endings: ['never'],
    data: { taken: 0, note: null },
    deal(table) {
      for (const { hand } of Object.values(table.players)) table.draw(hand, size);
    },
    activePlayers: () => ['ann'],
    moves: () => [{ type: 'step' }],
    apply(table) {
      const { ann, bob } = table.players;
      steps[table.data.taken++]({ ...table, ...table.piles, ann: ann.hand, bob: bob.hand });
    },
    ...changes,
  });
  const play = (match) => advanceMatch(game, match, game.legalMoves(match.state)[0]);
  return { game, match: steps.reduce(play, startMatch(game, { deck })) };
}

function reshuffles({ game, match }, count, players) {
  const random = createRandom(1);
  return Array.from({ length: count }, () => reshuffleMatch(game, match, random, players).state);
}

/** Rounds of six turns, each scored from the hands, which stay hidden. */
const rounds = defineGame({
  id: 'rounds',
  players: ['ann', 'bob'],
  cards: [1, 2, 3].flatMap(() => list('AS 2S 3H 4H RJ BJ')),
  piles: { column: { seenBy: 'everyone', count: 2 }, pit: 'nobody' },
  actions: { lay: { card: 'card', onto: [0, 1] }, bury: { card: 'card' } },
  endings: ['played'],
  data: { turns: 0 },
  deal(table) {
    for (const { hand } of Object.values(table.players)) table.draw(hand, 3);
  },
  activePlayers: ({ data }) => [data.turns % 2 ? 'bob' : 'ann'],
  moves: ({ players }, player) => [
    ...movesFor('lay', { card: players[player].hand, onto: [0, 1] }),
    ...movesFor('bury', { card: players[player].hand }),
  ],
  apply(table, { type, player, card, onto }) {
    const { data, draw, move, piles, players, stack } = table;
    const { hand } = players[player];
    move(card, type === 'lay' ? piles.column[onto] : piles.pit, hand);
    draw(hand);
    if (++data.turns % 6 === 3) {
      move(piles.column[0], stack);
      table.shuffle(stack);
    }
    if (data.turns % 6 > 0) return;
    table.endRound((each) =>
      players[each].hand.reduce((sum, held) => 60 * sum + fullDeck.indexOf(held), 0),
    );
    if (table.roundsPlayed === 20) return table.end({ reason: 'played', winners: [] });
    table.gather();
    for (const each of Object.values(players)) draw(each.hand, 3);
  },
});

function playOn(game, match, count, random = createRandom(1)) {
  const next = (each) => advanceMatch(game, each, pick(game.legalMoves(each.state), random));
  return Array.from({ length: count }).reduce(next, match);
}

it.each([
  ['hearts', 70],
  ['euchre', 40],
  ['spider', 8],
])('the example %s can be stacked, and dealt again after %i actions', (id, count) => {
  const game = example(id);
  const [player] = game.players;
  const match = playOn(game, startMatch(game, { seed: 1 }), count);
  const twin = reshuffleMatch(game, match, createRandom(1), [player]);
  expect(toldOf(game, twin)[0]).toEqual(toldOf(game, match)[0]);
  expect([twin.state.stack, twin.state.players]).not.toEqual([
    match.state.stack,
    match.state.players,
  ]);

  const { hand } = game.view(game.setup({ seed: 2 }), player);
  const draws = game.setup({ seed: 2 }).stack.slice(-20);
  const deck = stackDeck(game, { hands: { [player]: hand }, draws }, createRandom(1));
  const dealt = game.setup({ deck });
  expect(dealt.stack.slice(-20).reverse()).toEqual(draws);
  expect(game.view(dealt, player).hand.toSorted()).toEqual(hand.toSorted());
});

describe('reshuffleMatch', () => {
  it.each([
    ['a defined game', rounds, 6 * 12 + 4],
    ['a variant', variantOf(rounds, { id: 'same' }), 6 * 2 + 4],
  ])('deals a later round of %s again, and leaves the past ones alone', (_, game, count) => {
    const match = playOn(game, startMatch(game, { seed: 1 }), count);
    const twin = reshuffleMatch(game, match, createRandom(1));
    expect(twin.state.stack).not.toEqual(match.state.stack);
    expect(toldOf(game, twin)).toEqual(toldOf(game, match));
    const [past, twinPast] = [match, twin].map((each) => rewindMatch(game, each, count - 5).state);
    expect([twinPast.stack, twinPast.players]).toEqual([past.stack, past.players]);
    expect(loadMatch(game, saveMatch(game, twin))).toEqual(twin);

    const later = playOn(game, twin, 6);
    const again = reshuffleMatch(game, later, createRandom(2));
    expect(toldOf(game, again)).toEqual(toldOf(game, later));
  });

  it("deals a bot's hand again in a later round, whichever copies its moves took", () => {
    const hands = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const match = playOn(rounds, startMatch(rounds, { seed }), 6 * 3 + 5, createRandom(seed));
      const twin = reshuffleMatch(rounds, match, createRandom(seed), ['ann']);
      expect(toldOf(rounds, twin)[0]).toEqual(toldOf(rounds, match)[0]);
      hands.add(`${twin.state.players.bob.hand}` === `${match.state.players.bob.hand}`);
    }
    expect(hands).toContain(false);
  });

  const stacks = (made, count, players) =>
    reshuffles(made, count, players).map(({ stack }) => stack.join());

  it('moves the unseen copies of a card that is in sight', () => {
    // A♠ A♠ and two red jokers have six orders.
    expectFair(stacks(afterSteps('AS RJ AS AS RJ RJ', 1, []), 120), 6);
  });

  it('is fair after a gather, in play or in the deal', () => {
    const deal = (t) => [t.gather(), t.draw(t.piles.up[1])];
    const inPlay = afterSteps('AS AS RJ RJ', 1, [deal]);
    const inDeal = afterSteps('AS AS RJ RJ', 1, [], { deal });
    for (const made of [inPlay, inDeal]) expectFair(stacks(made, 60), 3);
  });

  it('keeps in place only the copy that the rules have named', () => {
    const made = afterSteps('2S 2S AS AS RJ 3S', 1, [(t) => (t.data.note = t.stack.at(-1))]);
    const all = stacks(made, 120);
    expect(all.every((stack) => stack.endsWith('AS'))).toBe(true);
    expectFair(all, 6);
  });

  it("keeps in a bot's hand only the copy that it moved", () => {
    // Bob takes a face-up A♠ by name, and happens to hold another.
    const { game, match } = afterSteps('AS AS 2S RJ', 0, [], {
      actions: { take: { card: 'card' } },
      deal: (t) => [t.draw(t.piles.up[0]), t.draw(t.players.bob.hand)],
      activePlayers: () => ['bob'],
      moves: ({ piles }) => movesFor('take', { card: piles.up.flat() }),
      apply: ({ move, piles }, { card }) => move(card, piles.up[1], piles.up[0]),
    });
    const states = reshuffles({ game, match: playOn(game, match, 1) }, 60, ['ann']);
    expectFair(
      states.map(({ players }) => players.bob.hand.join()),
      3,
    );
  });

  it('refuses equal cards that it cannot trace', () => {
    const { game, match } = afterSteps('AS AS 2S 2S RJ', 1, [(t) => t.stack.reverse()]);
    expect(errorOf(() => reshuffleMatch(game, match))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining('its deck repeats a card'),
    });
  });
});

describe('revealedSince', () => {
  it('lists every card that Spider turns up or deals', () => {
    const game = example('spider');
    const match = playOn(game, startMatch(game, { seed: 1 }), 20);
    const [player] = game.players;
    const hidden = pilesOf(game, game.view(match.state, player))
      .filter(({ isSeen }) => !isSeen)
      .map(({ place }) => place.pile);
    const turned = matchLog(game, match, player)
      .flat()
      .filter(({ type, from }) => type === 'card-moved' && hidden.includes(from.pile))
      .map(({ card }) => card);
    expect(new Set(turned).size).toBeLessThan(turned.length);
    expect(revealedSince(game, match, 0)[player]).toEqual(turned);
  });

  const toAnn = (text, steps, since = 0) => {
    const { game, match } = afterSteps(text, 1, steps);
    return revealedSince(game, match, since).ann;
  };

  it('lists each copy that is drawn, though another was in sight', () => {
    expect(toAnn('AS 2S AS RJ AS 2S', [(t) => t.draw(t.ann, 3)])).toEqual(list('AS RJ AS'));
  });

  it('lists a copy once, however often it is shown', () => {
    const steps = [(t) => t.reveal('RJ', undefined, t.bob), (t) => t.move('RJ', t.up[1], t.bob)];
    expect(toAnn('AS RJ RJ AS', steps)).toEqual(['RJ']);
  });

  it('lists two copies that are shown together', () => {
    const steps = [(t) => [t.draw(t.bob), t.reveal(['RJ', 'RJ'], undefined, t.bob)]];
    expect(toAnn('AS RJ RJ AS', steps)).toEqual(['RJ', 'RJ']);
  });

  it.each(['AS 2S AS 2S', 'AS 2S 2S AS'])('does not tell which copy came back: %s', (text) => {
    const steps = [
      (t) => [t.move('AS', t.bob, t.ann), t.draw(t.bob)],
      (t) => t.move('AS', t.up[0], t.bob),
    ];
    expect(toAnn(text, steps)).toEqual([]);
  });

  it('follows a copy by its position', () => {
    const steps = [
      (t) => [t.draw(t.down, 1, t.ann), t.draw(t.down)],
      (t) => t.draw(t.ann, 1, t.down),
    ];
    expect(toAnn('AS 2S AS 2S', steps)).toEqual(['AS']);
    expect(toAnn('AS 2S AS 2S', [steps[0], (t) => t.reveal('AS', undefined, t.down)])).toEqual([
      'AS',
    ]);
    const back = [(t) => t.draw(t.down, 1, t.ann), (t) => t.draw(t.ann, 1, t.down)];
    expect(toAnn('AS 2S AS 2S', back)).toEqual([]);
  });

  it('does not list a card in sight because its copy was shuffled', () => {
    expect(toAnn('AS 2S AS 2S', [(t) => t.shuffle(t.stack), () => {}])).toEqual([]);
  });

  it('lists the whole of a new deal, and each copy at most once', () => {
    const redeal = (t) => [t.gather(), t.draw(t.ann, 4)];
    expect(toAnn('AS AS RJ RJ', [redeal, redeal]).toSorted()).toEqual(list('AS AS RJ RJ'));
  });

  it('tells a copy that the rules show from one that they only name', () => {
    const text = 'RJ 2S RJ 2S 3S 3S 4S';
    expect(toAnn(text, [(t) => (t.data.note = t.stack.at(-1))])).toEqual(['RJ']);
    expect(toAnn(text, [(t) => (t.data.note = 'RJ')])).toEqual([]);
    expect(toAnn(text, [(t) => (t.data.note = '4S')])).toEqual([]);
  });
});

describe('stackDeck', () => {
  const options = { hands: { ann: list('RJ RJ'), bob: ['RJ'] }, draws: list('AS AS BJ AS') };

  it.each([
    ['a defined game', rounds],
    ['a variant', variantOf(rounds, { id: 'same' })],
  ])('gives a card as often as the deck of %s has it', (_, game) => {
    const { players, stack } = game.setup({ deck: stackDeck(game, options, createRandom(1)) });
    expect(players.ann.hand.filter((card) => card === 'RJ')).toHaveLength(2);
    expect(players.bob.hand).toContain('RJ');
    expect(stack.slice(-4).reverse()).toEqual(options.draws);
  });

  it('deals the other copies evenly', () => {
    const { game } = afterSteps('AS AS AS RJ 2S', 1, []);
    const random = createRandom(1);
    const decks = Array.from({ length: 240 }, () =>
      stackDeck(game, { hands: { ann: ['AS'] } }, random),
    );
    expectFair(decks.map(String), 12);
  });

  it('takes more than 52 cards', () => {
    const pack = [...fullDeck, ...fullDeck];
    const { game } = afterSteps(pack.join(' '), 0, []);
    expect(stackDeck(game, { draws: pack }, createRandom(1))).toEqual(pack);
  });

  it.each([
    [list('AS AS AS AS'), 'A♠ is asked for too often: the game has 3'],
    [['KS'], 'K♠ is not in this game'],
  ])('refuses %j', (draws, message) => {
    expect(errorOf(() => stackDeck(rounds, { draws }, createRandom(1)))).toMatchObject({
      code: 'invalid-options',
      message,
    });
  });

  it('refuses a deal that gathers, since the deck then decides nothing', () => {
    const { game } = afterSteps('AS AS RJ', 0, [], { deal: (t) => t.gather() });
    expect(errorOf(() => stackDeck(game, { draws: ['RJ'] }, createRandom(1))).message).toContain(
      'its deal shuffles that pile',
    );
  });
});
