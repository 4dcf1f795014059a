import { expect, it } from 'vitest';
import { createRandom, crisisIn4D, fullDeck, spaceStationEscape, variantOf } from '../../src';
import { between, movesFor, someOf } from '../../src/define';
import { nextChoices } from '../../src/ui';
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

it.each([crisisIn4D, spaceStationEscape, game])('leads only to legal moves of $id', (each) => {
  const random = createRandom(1);
  const pick = (list) => list[Math.floor(random() * list.length)];
  let now = each.setup({ seed: 1 });
  while (!each.outcome(now)) {
    const seen = each.view(now, each.activePlayers(now)[0]);
    const lists = seen.legalMoves.flatMap((move) =>
      Object.keys(move).filter((name) => Array.isArray(move[name])),
    );
    const partial = {};
    let step = nextChoices(each, seen, partial);
    while (!step.action) {
      const [name, choice] = pick(Object.entries(step.choices));
      const value = choice.most ?? pick(choice);
      partial[name] = lists.includes(name) ? [...(partial[name] ?? []), value] : value;
      step = nextChoices(each, seen, partial);
    }
    expect(each.whyIllegal(now, step.action)).toBe(null);
    now = each.reducer(now, step.action);
  }
});
