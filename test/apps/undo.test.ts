import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  createRandom,
  crisisIn4D,
  isFace,
  loadMatch,
  matchLog,
  reshuffleMatch,
  revealedSince,
  rewindMatch,
  saveMatch,
  spaceStationEscape,
  startMatch,
} from '../../src';
import { inOrder, sandbox } from '../support/definitions';
import { cardsNamedIn, codeOf, errorOf, viaJson } from '../support/helpers';
import { example, expectFair, playTable, randomFor, someOf, tables, toldOf } from './tables';

const run = (game, match, fields) =>
  advanceMatch(game, match, { type: 'run', player: 'ann', ...fields });

function reshuffles(game, match, count) {
  const random = createRandom(game.id);
  return Array.from({ length: count }, () => reshuffleMatch(game, match, random).state);
}

describe.each(tables)('$name', (table) => {
  const { game } = table;

  it('reveals what a walk through each log shows', () => {
    // A shuffle makes old cards news again, which has tests of its own.
    const matches = playTable(table).filter(
      ({ state }, _, [first]) => state.shuffleCount === first.state.shuffleCount,
    );
    const end = matches.at(-1);
    const shownIn = (events) => cardsNamedIn(events.filter(({ type }) => type !== 'cards-lacking'));
    const logs = game.players.map((player) => matchLog(game, end, player).map(shownIn));
    for (const { state, actions } of someOf(matches, 4)) {
      const walked = game.players.map((player, seat) => {
        const known = cardsNamedIn(game.view(state, player));
        const told = new Set(logs[seat].slice(actions.length).flat());
        return [player, [...told].filter((card) => !known.includes(card))];
      });
      expect(revealedSince(game, end, actions.length)).toEqual(Object.fromEntries(walked));
    }
  });

  it('is the same to every viewer after a reshuffle, and still saves and loads', () => {
    for (const match of someOf(playTable(table, 0, 24), 3)) {
      const twin = reshuffleMatch(game, viaJson(match), randomFor(table));
      expect(JSON.stringify(toldOf(game, twin))).toBe(JSON.stringify(toldOf(game, match)));
      expect(loadMatch(game, saveMatch(game, twin))).toEqual(twin);
      if (match.shuffleKey) expect(twin.shuffleKey).not.toBe(match.shuffleKey);
      else expect(twin).not.toHaveProperty('shuffleKey');
      if (match.state.stack?.length > 8) expect(twin.state.stack).not.toEqual(match.state.stack);
    }
  });
});

describe('revealedSince', () => {
  it('counts a card that was shown and hidden again', () => {
    const game = sandbox((table) => {
      table.draw(table.players.ann.kept);
      table.move(table.players.ann.kept, table.stack);
    });
    const match = run(game, startMatch(game, { deck: inOrder }));
    expect(revealedSince(game, match, 0)).toEqual({ ann: ['5S'], bob: [] });
  });

  it('counts a card announced under any name, and not one that is only guessed at', () => {
    const game = sandbox((table) => table.announce({ type: 'peek', action: table.stack.at(-1) }), {
      actions: { run: { card: 'card' } },
      moves: () => inOrder.map((card) => ({ type: 'run', card })),
    });
    const match = run(game, startMatch(game, { deck: inOrder }), { card: '8S' });
    expect(revealedSince(game, match, 0)).toEqual({ ann: ['5S'], bob: ['5S'] });
  });

  it('takes no name for a card', () => {
    const game = sandbox(undefined, {
      players: ['ann', '8S'],
      activePlayers: ({ data }) => [data.turn === 0 ? 'ann' : '8S'],
    });
    const match = run(game, startMatch(game, { deck: inOrder }));
    expect(revealedSince(game, match, 0)).toEqual({ ann: [], '8S': [] });
  });

  it.each([-1, 1, 0.5, '0', undefined])('refuses the count %s', (count) => {
    expect(codeOf(() => revealedSince(crisisIn4D, startMatch(crisisIn4D), count))).toBe(
      'invalid-options',
    );
  });
});

describe('reshuffleMatch', () => {
  it('makes the draw after an undo uniform', () => {
    const game = crisisIn4D;
    const start = startMatch(game, { seed: 1 });
    const discard = game.legalMoves(start.state).at(-1);
    const undone = rewindMatch(game, advanceMatch(game, start, discard), 0);
    const drawn = (state) => game.view(game.reducer(state, discard), 'jack').hand.at(-1);
    expectFair(reshuffles(game, undone, 600).map(drawn), 40);
  });

  it.each([
    [spaceStationEscape, (state) => state.players.agent.obstacles[1]],
    [example('escape-variant'), (state) => state.players.agent.lane[0]],
  ])('deals the coming obstacles uniformly (%#)', (game, nextObstacle) => {
    const match = startMatch(game, { seed: 2 });
    const seen = cardsNamedIn(toldOf(game, match));
    const unseen = match.deck.filter((card) => !seen.includes(card) && !isFace(card));
    expectFair(reshuffles(game, match, 300).map(nextObstacle), unseen.length);
  });

  const shuffling = {
    deal(table) {
      table.shuffle(table.stack);
      for (const { hand } of Object.values(table.players)) table.draw(hand, 2);
    },
  };
  it.each([
    ['does not shuffle', sandbox()],
    ['shuffles', sandbox(undefined, shuffling)],
  ])('gives every order of the stack alike if the deal %s', (_, game) => {
    const match = run(game, startMatch(game, { seed: 1 }));
    expectFair(
      reshuffles(game, match, 300).map(({ stack }) => stack.join()),
      24,
    );
  });

  it('takes Crazy Eights that shuffled as it dealt', () => {
    const game = example('crazy-eights-4');
    const dealt = Array.from({ length: 60 }, (_, seed) => startMatch(game, { seed })).filter(
      ({ state }) => state.shuffleCount > 0,
    );
    expect(dealt).not.toEqual([]);
    for (const start of dealt) {
      const match = advanceMatch(game, start, game.legalMoves(start.state)[0]);
      const twin = reshuffleMatch(game, match);
      expect(toldOf(game, twin)).toEqual(toldOf(game, match));
      expect(twin.state.stack).not.toEqual(match.state.stack);
      expect(loadMatch(game, saveMatch(game, twin))).toEqual(twin);
    }
  });

  it('is unguessable without random, and repeats with it', () => {
    const match = startMatch(crisisIn4D, { seed: 1 });
    const deck = (random) => reshuffleMatch(crisisIn4D, match, random).deck;
    expect(deck()).not.toEqual(deck());
    expect(deck(createRandom(1))).toEqual(deck(createRandom(1)));
  });

  it('says so if the rules have read the unseen cards', () => {
    const game = sandbox((table) => table.announce({ type: 'told', order: table.stack.join() }), {
      cards: undefined,
    });
    const match = run(game, startMatch(game, { seed: 1 }));
    expect(errorOf(() => reshuffleMatch(game, match))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining('have read'),
    });
  });

  it('refuses bad arguments', () => {
    const match = startMatch(crisisIn4D);
    for (const random of [null, 7, () => 1]) {
      expect(codeOf(() => reshuffleMatch(crisisIn4D, match, random))).toBe('invalid-options');
    }
    expect(codeOf(() => reshuffleMatch(crisisIn4D, match.state))).toBe('invalid-state');
    expect(codeOf(() => revealedSince(crisisIn4D, null, 0))).toBe('invalid-state');
  });
});
