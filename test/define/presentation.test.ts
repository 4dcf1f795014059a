import { expect, it } from 'vitest';
import { crisisIn4D, rankOf } from '../../src';
import { displayOf, presentationOf } from '../../src/define';
import { inOrder, sandbox } from '../support/definitions';
import { codeOf, viaJson } from '../support/helpers';

const displayFor = (changes, deck = inOrder) => {
  const game = sandbox(undefined, changes);
  return displayOf(game, viaJson(game.view(game.setup({ deck }), 'ann')));
};

it("gives the author's words, and makes labels of the other names", () => {
  const game = sandbox(undefined, {
    goal: 'Stop first.',
    shortRules: ['Take turns.'],
    rules: { handSize: 2, 'free-draws': false },
    ruleChoices: { handSize: [2, 3] },
    piles: { faceDown: 'nobody' },
    playerPiles: {},
    endings: ['stopped'],
    actions: { go: {}, lay: { card: 'card', side: ['up', 'down'] } },
    labels: { piles: { stack: 'stock' }, players: { bob: 'Robert' } },
  });
  expect(presentationOf({ ...game })).toEqual({
    goal: 'Stop first.',
    shortRules: ['Take turns.'],
    aim: 'win',
    teams: [['ann'], ['bob']],
    actions: { go: {}, lay: { card: 'card', side: ['up', 'down'] } },
    endings: ['stopped'],
    ruleChoices: { handSize: [2, 3] },
    roles: {},
    scoresShownAs: 'points',
    labels: {
      piles: { stack: 'stock', faceDown: 'face down', hand: 'hand' },
      players: { ann: 'Ann', bob: 'Robert' },
      rules: { handSize: 'Hand size', 'free-draws': 'Free draws' },
    },
  });
  expect(presentationOf(crisisIn4D)).toBeUndefined();
});

it('words the goal and the short rules for the house rules in force', () => {
  const game = sandbox(undefined, {
    rules: { target: 50, jokers: false },
    goal: ({ target }) => `Reach ${target}.`,
    shortRules: ({ jokers }) => ['Take turns.', jokers && 'Jokers are wild.'],
  });
  expect(presentationOf(game)).toMatchObject({ goal: 'Reach 50.', shortRules: ['Take turns.'] });
  expect(presentationOf(game, { jokers: true })).toMatchObject({
    goal: 'Reach 50.',
    shortRules: ['Take turns.', 'Jokers are wild.'],
  });
  expect(presentationOf(game, { target: 9 }).goal).toBe('Reach 9.');
  expect(codeOf(() => presentationOf(game, { targte: 9 }))).toBe('invalid-options');
});

it.each([{ goal: () => 7 }, { shortRules: () => 'Play.' }, { shortRules: () => [null] }])(
  'blames the definition for a wording that is not text: %o',
  (changes) => {
    const ask = () => presentationOf(sandbox(undefined, changes));
    expect(codeOf(ask)).toBe('invalid-definition');
    expect(ask).toThrow(`the result of ${Object.keys(changes)[0]}`);
  },
);

it('shows a hand in the order of the deck, and no facts, unless the author says', () => {
  expect(displayFor({}, inOrder.toReversed())).toEqual({
    facts: null,
    playerFacts: { ann: [], bob: [] },
    out: [],
    order: inOrder,
    hand: ['7S', '8S'],
  });
});

it("gives the author's facts and order, less the facts that have no value", () => {
  const display = displayFor({
    handOrder: (_, card) => -rankOf(card),
    facts: ({ data }, viewer) => ({ Turn: data.turn, For: viewer, Trumps: null, Last: false }),
    playerFacts: ({ known, players }, player) => ({
      Dealer: player === 'bob',
      Known: known(players[player].hand).certain.length,
    }),
  });
  expect(display).toEqual({
    facts: [
      { label: 'Turn', value: 0 },
      { label: 'For', value: 'ann' },
    ],
    playerFacts: {
      ann: [{ label: 'Known', value: 2 }],
      bob: [
        { label: 'Dealer', value: true },
        { label: 'Known', value: 0 },
      ],
    },
    out: [],
    order: inOrder.toReversed(),
    hand: ['2S', 'AS'],
  });
});

it('tells from a view who has been knocked out', () => {
  expect(displayFor({ isOut: (_, player) => player === 'bob' }).out).toEqual(['bob']);
});

it('words penalties with their sign turned', () => {
  const game = sandbox(undefined, { scoresShownAs: 'penalties' });
  const [scores, totals] = [
    { ann: -16, bob: 0 },
    { ann: -20, bob: 10 },
  ];
  expect(presentationOf(game).scoresShownAs).toBe('penalties');
  expect(game.describeEvent({ type: 'round-ended', scores, totals })).toBe(
    'The round ends: Ann 16, Bob 0 (in all: Ann 20, Bob -10)',
  );
  expect(game.describeEvent({ type: 'totals-changed', scores: totals, totals })).toBe(
    'Ann takes 20, Bob sheds 10',
  );
  expect(codeOf(() => sandbox(undefined, { scoresShownAs: 'costs' }))).toBe('invalid-options');
});

it('works facts out on a stand-in, even if the author peeks', () => {
  const peeking = { playerFacts: ({ players }, player) => ({ Hand: players[player].hand.join() }) };
  const other = ['AS', '2S', ...inOrder.slice(2).reverse()];
  expect(displayFor(peeking, other)).toEqual(displayFor(peeking));
});

it.each([
  { facts: () => ['Trumps'] },
  { facts: () => ({ Bids: [1] }) },
  { handOrder: () => 'high' },
])('blames the author for a bad answer (%#)', (changes) =>
  expect(codeOf(() => displayFor(changes))).toBe('invalid-definition'),
);

it('has no display for a built-in game', () => {
  expect(codeOf(() => displayOf(crisisIn4D, crisisIn4D.view(crisisIn4D.setup(), 'jack')))).toBe(
    'invalid-options',
  );
});
