import { describe, expect, it } from 'vitest';
import { holdem } from '../../src/classics/holdem';
import { fullDeck, rankOf, variantOf } from '../../src';
import { between, movesFor, someOf } from '../../src/define';
import { listedMoves, nextChoices } from '../../src/ui';
import { codeOf } from '../support/helpers';
import { lay, offering, openGame, raise, startOf } from '../support/open-game';

const { game, state, view } = startOf(openGame());
const next = (partial) => nextChoices(game, JSON.parse(JSON.stringify(view)), partial);
const nothing = { action: null, choices: {} };

it('offers the whole of a range', () => {
  expect(next({}).choices.type).toEqual(['pass', 'raise', 'lay']);
  expect(next({ type: 'raise', to: undefined })).toEqual({
    action: null,
    choices: { to: { least: 200, most: 18_000_000 } },
  });
  expect(next({ type: 'raise', to: 777 })).toEqual({ action: raise(777), choices: {} });
  expect(next({ to: 777 })).toEqual({ action: null, choices: { type: ['raise'] } });
});

it('gives a short range by its ends, unless there is a gap', () => {
  const choicesOf = (...to) => {
    const start = offering(() => movesFor('raise', { to }));
    return nextChoices(start.game, start.view, { type: 'raise' }).choices.to;
  };
  expect(choicesOf(0, between(1, 3))).toEqual({ least: 0, most: 3 });
  expect(choicesOf(between(1, 3), 9)).toEqual([1, 2, 3, 9]);
  expect(choicesOf(1, 2, 3)).toEqual([1, 2, 3]);
});

it('fills a set card by card', () => {
  const some = next({ type: 'lay', cards: ['QH', 'AS'] });
  expect(some.action).toEqual(lay(['AS', 'QH']));
  expect([...some.choices.cards].sort()).toEqual(fullDeck.slice(1, 24).sort());
  expect(next({ type: 'lay', cards: ['AS', '7S', '2H', 'QH'] }).choices).toEqual({});
  expect(next({ type: 'lay' }).action).toBe(null);
});

it('follows the order of a sequence', () => {
  const fixed = offering(() => movesFor('stack', { cards: [['3S', 'AS', '2S']] }));
  const after = (cards) => nextChoices(fixed.game, fixed.view, { type: 'stack', cards });
  expect([after(['3S']).choices, after(['AS'])]).toEqual([{ cards: ['AS'] }, nothing]);
  const free = offering((hand) => movesFor('stack', { cards: someOf(hand, 2, 2) }));
  const { action } = nextChoices(free.game, free.view, { type: 'stack', cards: ['QH', 'AS'] });
  expect(action.cards).toEqual(['QH', 'AS']);
});

it('offers nothing on the way to no move', () => {
  const strays = [raise(7), raise(777, 'bob'), lay(['KC']), lay(['AS', 'AS']), lay('AS')];
  for (const partial of [...strays, { type: 'pass', to: 200 }])
    expect(next(partial)).toEqual(nothing);
  for (const viewer of ['bob', 'spectator'])
    expect(nextChoices(game, game.view(state, viewer), {})).toEqual(nothing);
  expect(codeOf(() => next(null))).toBe('malformed-action');
});

it('keeps to a narrowed view, and finds the ends that a variant leaves', () => {
  const legalMoves = view.legalMoves.filter(({ type, to }) => type === 'lay' || to === 400);
  const narrowed = (partial) => nextChoices(game, { ...view, legalMoves }, partial);
  expect([narrowed({}).choices.to, narrowed(raise(777))]).toEqual([[400], nothing]);
  expect(narrowed({}).choices.cards).toHaveLength(25);

  const moves = (_, all) => all.filter(({ to = 0, cards = [] }) => to <= 1000 && cards.length < 3);
  const capped = startOf(variantOf(game, { id: 'capped', moves }));
  const within = (partial) => nextChoices(capped.game, capped.view, partial);
  expect(within({}).choices.to).toEqual({ least: 200, most: 1000 });
  expect(within(lay(['AS', 'QH']))).toEqual({ action: lay(['AS', 'QH']), choices: {} });
});

describe('in a variant', () => {
  const keeping = (base, passes) => {
    const start = startOf(variantOf(base, { id: 'fewer', moves: (_, all) => all.filter(passes) }));
    return { ...start, next: (partial) => nextChoices(start.game, start.view, partial) };
  };
  const smaller = offering((hand) => [
    { type: 'pass' },
    { type: 'raise', to: between(1, 3000) },
    { type: 'lay', cards: someOf([...hand.slice(0, 13), 'AH', '2H'], 1, 4) },
  ]).game;

  it('offers only the cards that lead to a set that it keeps, listed or not', () => {
    const isPair = (cards) => cards.length === 2 && rankOf(cards[0]) === rankOf(cards[1]);
    const { next } = keeping(smaller, ({ cards }) => !cards || isPair(cards));
    expect([...next({}).choices.cards].sort()).toEqual(['2H', '2S', 'AH', 'AS']);
    expect(next(lay(['2H']))).toEqual({ action: null, choices: { cards: ['2S'] } });
    expect(next(lay(['2H', '2S'])).action).toEqual(lay(['2S', '2H']));
  });

  it('lists numbers with gaps, and gives those without by their ends', () => {
    const thousands = keeping(smaller, ({ to = 0 }) => to % 1000 === 0);
    expect(thousands.next({}).choices.to).toEqual([1000, 2000, 3000]);
    const middle = keeping(smaller, ({ to = 50 }) => to >= 50 && to <= 60);
    expect(middle.next({}).choices.to).toEqual({ least: 50, most: 60 });
  });

  it('keeps to each of two variants', () => {
    const even = keeping(smaller, ({ to = 0 }) => to % 2 === 0);
    expect(keeping(even.game, ({ to = 0 }) => to < 7).next({}).choices.to).toEqual([2, 4, 6]);
  });

  it('spells any number that it keeps of a range too wide to ask about', () => {
    const { next } = keeping(game, ({ to = 777 }) => to === 777);
    expect([next(raise(777)).action, next(raise(778))]).toEqual([raise(777), nothing]);
  });

  it('leaves of the author’s listed moves those that it keeps', () => {
    const fewer = keeping(game, ({ to }) => to !== 200);
    expect(listedMoves(fewer.game, fewer.view).map(({ to }) => to)).toEqual([undefined, 400]);
  });
});

it('tells the author’s listed moves from those of an open one', () => {
  const pass = { type: 'pass', player: 'ann' };
  expect(listedMoves(game, view)).toEqual([pass, raise(200), raise(400)]);
  expect(listedMoves(game, game.view(state, 'bob'))).toEqual([]);
  const plain = offering(() => movesFor('raise', { to: [1, 2] }));
  expect(listedMoves(plain.game, plain.view)).toEqual([raise(1), raise(2)]);
});

it("lists hold'em's usual raises, however few chips there are", () => {
  const game = holdem(2);
  const state = game.setup({ seed: 1 });
  const view = game.view(state, game.activePlayers(state)[0]);
  // The blinds make a pot of 3. A raise is by the big blind at least, and here by up to two pots.
  expect(listedMoves(game, view).flatMap(({ to }) => to ?? [])).toEqual([4, 5, 8]);
});
