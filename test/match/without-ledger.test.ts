// Undo and stacked decks where the cards can be followed only by their faces.
import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  createRandom,
  reshuffleMatch,
  revealedSince,
  stackDeck,
  startMatch,
  undoMatch,
} from '../../src';
import { expectFair, spread, toldOf, wrapped } from '../apps/tables';
import { inOrder, sandbox } from '../support/definitions';
import { errorOf } from '../support/helpers';

const afterRun = (game, setup = { deck: inOrder }) =>
  advanceMatch(game, startMatch(game, setup), { type: 'run', player: 'ann' });

const namesVariantOf = { code: 'invalid-options', message: expect.stringContaining('variantOf') };

const drawAndTell = (table) => {
  table.draw(table.players.ann.hand);
  table.announce({ type: 'top', card: table.stack.at(-1) });
};

describe.each([
  ['a spread game', spread(sandbox(drawAndTell))],
  ['a wrapped game', wrapped(sandbox(drawAndTell))],
  [
    'a game that changes a pile by hand',
    sandbox((table) => [drawAndTell(table), table.players.ann.hand.reverse()]),
  ],
])('%s that has not shuffled', (_, game) => {
  const match = afterRun(game);

  it('is dealt again evenly, but for the card that was announced', () => {
    const random = createRandom(1);
    const twins = Array.from({ length: 40 }, () => undoMatch(game, match, 1, { random }));
    expect(toldOf(game, twins[0])).toEqual(toldOf(game, match));
    expectFair(
      twins.map(({ state }) => state.stack.join()),
      2,
    );
  });

  it('reveals what was drawn and announced', () => {
    expect(revealedSince(game, match, 0)).toEqual({ ann: ['5S', '6S'], bob: ['6S'] });
  });
});

describe.each([
  ['shuffled in play', sandbox((table) => table.shuffle(table.stack))],
  ['shuffled in the deal', sandbox(undefined, { deal: (table) => table.shuffle(table.stack) })],
  ['equal cards', sandbox(undefined, { cards: [...inOrder, 'AS'] })],
])('a copy of a defined game that has %s', (_, original) => {
  it.each([spread, wrapped])('is refused, and told of variantOf (%#)', (copyOf) => {
    const game = copyOf(original);
    const match = afterRun(game, { seed: 1 });
    expect(errorOf(() => undoMatch(game, match, 1))).toMatchObject(namesVariantOf);
    expect(errorOf(() => reshuffleMatch(game, match))).toMatchObject(namesVariantOf);
    expect(errorOf(() => revealedSince(game, match, 0))).toMatchObject(namesVariantOf);
  });
});

it("refuses to stack a spread game's draws, and names variantOf", () => {
  const call = () => stackDeck(spread(sandbox()), { draws: ['AS'] }, createRandom(1));
  expect(errorOf(call)).toMatchObject(namesVariantOf);
});

it('claims no new deal after a shuffle in a game that changes a pile by hand', () => {
  const game = sandbox((table) => [table.shuffle(table.stack), table.stack.reverse()]);
  const told = [];
  undoMatch(game, afterRun(game), 1, { onRedeal: (redeal) => told.push(redeal) });
  expect(told).toEqual(['none']);
});
