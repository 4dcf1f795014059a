import { describe, expect, it, vi } from 'vitest';
import {
  createRandom,
  crisisIn4D,
  formatCard,
  isOut,
  loadMatch,
  rankOf,
  RulesError,
} from '../../src';
import { playout } from '../../src/bots';
import { pilesOf } from '../../src/define';
import { withoutMemory } from '../../src/define/stored';
import { formatView } from '../../src/text';
import { cardsNamedIn, errorOf, viaJson } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { failureOf } from './failure-of';
import { bidding, isHeart, laying, layingWith, other, plays, redealing } from './sample-games';

const lawful = layingWith();
const top = (pile) => pile.at(-1);
const someOf = (make) => Array.from({ length: 30 }, (_, seed) => make(createRandom(seed)));
const countDistinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

// Each way to see a fault again gets the game, the state that the save loads, and the error.

const actionThrows =
  (words) =>
  (game, state, { action }) =>
    expect(() => game.reducer(state, action)).toThrow(words);

const namesHidden = (read) => (game, state, error) => {
  const hidden = [...state.stack, ...state.piles.pit];
  for (const player of game.players) {
    if (player !== error.viewer) hidden.push(...state.players[player].hand);
  }
  const named = cardsNamedIn(read(game, state, error));
  expect(named.filter((card) => hidden.includes(card))).not.toEqual([]);
};
const inView = namesHidden((game, state, { viewer }) => game.view(state, viewer));
const inEvents = namesHidden((game, state, { action, viewer }) =>
  game.events(state, action, viewer),
);

const variesWithHiddenCards =
  (read) =>
  (game, state, { viewer }) => {
    const worlds = someOf((random) => lawful.sample(lawful.view(state, viewer), random));
    expect(countDistinct(worlds.map((world) => read(game, world, viewer)))).toBeGreaterThan(1);
  };

const actionVaries = (game, state, { action }) =>
  expect(countDistinct(someOf(() => game.reducer(state, action)))).toBeGreaterThan(1);

const peekingRate = (table, { card }) => rankOf(card) * rankOf(top(table.stack));
let outside = 0;
const trueStates = new Map();

class MutatingHighCard extends HighCard {
  reducer(state, action) {
    super.reducer(state, action);
    state.shown.push(action.card);
    return state;
  }
}

/** `lawful`, but for what its reducer adds to the details of a refusal. */
const throwingDetails = (detailsOf) => ({
  ...lawful,
  reducer(state, action) {
    const refusal = lawful.whyIllegal(state, action);
    if (!refusal) return lawful.reducer(state, action);
    throw new RulesError(refusal.code, refusal.message, { details: detailsOf(state) });
  },
});

/** A game in which each play shows the top of the stack to everyone. */
const peeking = layingWith({ before: ({ reveal, stack }) => reveal(top(stack)) });
const topOfStackTo = (game, state, viewer) =>
  top(pilesOf(lawful, game.view(state, viewer))[0].cards);

/** The mistake, its law, the game, the fewest actions that lead to it, and how to see it again. */
const mistakes = [
  [
    'apply reads past the end of a pile',
    'rules-do-not-throw',
    layingWith({ before: ({ piles }) => piles.pile.length === 3 && piles.pile[3].length }),
    3,
    actionThrows(TypeError),
  ],
  [
    'the wording of the outcome throws',
    'rules-do-not-throw',
    layingWith({ describeOutcome: ({ scores }) => `${scores.north} points` }),
    9,
    (game, state, { action }) => {
      const outcome = game.outcome(game.reducer(state, action));
      expect(() => game.describeOutcome(outcome)).toThrow(TypeError);
    },
  ],
  [
    'only a house rule throws',
    'rules-do-not-throw',
    layingWith({
      rules: { fast: false, wild: false, loud: true },
      before: ({ rules, data }) => rules.wild && data.wild.length,
    }),
    0,
    (game, state, error) => {
      expect(state.rules).toEqual({ fast: false, wild: true, loud: true });
      actionThrows(TypeError)(game, state, error);
    },
  ],
  [
    'a pile in sight is shuffled',
    'table-is-not-misused',
    layingWith({ before: ({ piles, shuffle }) => piles.pile.length > 1 && shuffle(piles.pile) }),
    2,
    actionThrows('needs a pile that nobody sees'),
  ],
  [
    'following suit leaves no move',
    'someone-can-move',
    layingWith({
      moves: ({ players, piles }, player) =>
        plays(players[player].hand.filter((card) => piles.pile.length === 0 || isHeart(card))),
    }),
    0,
    actionThrows('no move'),
  ],
  [
    'nothing ends the game',
    'game-ends',
    layingWith({ apply() {} }),
    0,
    (game, state) => expect(() => playout(game, state, createRandom(1))).toThrow('has not ended'),
  ],
  [
    'a card is popped off a pile by hand',
    'cards-are-conserved',
    layingWith({ before: ({ stack }, { card }) => isHeart(card) && stack.pop() }),
    0,
    actionThrows('changed by hand'),
  ],
  [
    'a wrapped reducer drops a card',
    'cards-are-conserved',
    {
      ...lawful,
      reducer: (state, action) => ({
        ...lawful.reducer(state, action),
        stack: state.stack.slice(1),
      }),
    },
    1,
    // The library will not load a state that is short of a card.
    'is missing',
  ],
  [
    'data holds a Set',
    'results-are-json',
    layingWith({ before: ({ data }) => (data.seen = new Set()) }),
    0,
    actionThrows('plain JSON'),
  ],
  [
    'a wrapped view holds NaN',
    'results-are-json',
    { ...lawful, view: (state, viewer) => ({ ...lawful.view(state, viewer), mean: 0 / 0 }) },
    0,
    (game, state, { viewer }) => expect(game.view(state, viewer).mean).toBeNaN(),
  ],
  [
    'moves sorts the hand in place',
    'asking-changes-nothing',
    layingWith({ moves: ({ players }, player) => plays(players[player].hand.sort()) }),
    0,
    (game, state, { save }) =>
      expect(state.players.north.hand).not.toEqual(JSON.parse(save).deck.slice(0, 5)),
  ],
  [
    'activePlayers counts in data',
    'asking-changes-nothing',
    layingWith({
      data: { turn: 'north', asked: 0 },
      activePlayers: ({ data }) => (data.asked++, [data.turn]),
    }),
    0,
    (game, state) => expect(game.view(state, 'north').data.asked).toBeGreaterThan(0),
  ],
  [
    'apply rolls a die with Math.random',
    'rules-are-pure',
    layingWith({ before: ({ data }) => (data.die = Math.ceil(Math.random() * 600)) }),
    0,
    actionVaries,
  ],
  [
    'apply counts in an outside variable',
    'rules-are-pure',
    layingWith({ before: ({ data }) => (data.count = outside++) }),
    0,
    actionVaries,
  ],
  [
    'apply reads the date',
    'rules-are-pure',
    layingWith({ before: ({ data }) => (data.day = new Date().toDateString()) }),
    0,
    (game, state, { action }) => {
      const today = game.reducer(state, action);
      vi.setSystemTime(0);
      const then = game.reducer(state, action);
      vi.useRealTimers();
      expect(then).not.toEqual(today);
    },
  ],
  [
    'isPossible forgets that hands shrink',
    'real-play-is-possible',
    layingWith({ isPossible: ({ players }) => players.north.hand.length > 3 }),
    3,
    (game, state) => expect(() => game.parseState(viaJson(state))).toThrow('isPossible'),
  ],
  [
    'moves peeks at the stack',
    'hidden-cards-decide-nothing',
    layingWith({
      moves: ({ players, stack }, player) =>
        plays(players[player].hand.slice(0, isHeart(top(stack)) ? 1 : 5)),
    }),
    0,
    variesWithHiddenCards((game, world, viewer) => game.legalMoves(viaJson(world), viewer)),
  ],
  [
    'whoever holds the higher first card begins',
    'hidden-cards-decide-nothing',
    layingWith({
      activePlayers: ({ players: { north, south }, piles, data }) =>
        piles.pile.length > 0 ? [data.turn] : [north.hand[0] > south.hand[0] ? 'north' : 'south'],
      apply(table, { player, card }) {
        table.move(card, table.piles.pile);
        table.data.turn = other(player);
        if (table.piles.pile.length === 10) table.end({ reason: 'empty-hands', winners: [] });
      },
    }),
    0,
    variesWithHiddenCards((game, world) => game.activePlayers(world)),
  ],
  [
    'a wrapped view counts the hearts in a hand',
    'hidden-cards-decide-nothing',
    {
      ...lawful,
      view: (state, viewer) => ({
        ...lawful.view(state, viewer),
        hearts: state.players.south.hand.filter(isHeart).length,
      }),
    },
    0,
    variesWithHiddenCards((game, world, viewer) => game.view(world, viewer)),
  ],
  [
    'isOut reads a hand',
    'hidden-cards-decide-nothing',
    layingWith({ isOut: ({ players }, player) => !players[player].hand.some(isHeart) }),
    0,
    variesWithHiddenCards((game, world) => game.players.map((each) => isOut(game, world, each))),
  ],
  [
    'a wrapped view remembers the bottom of the stack as its top',
    'memory-is-never-wrong',
    {
      ...peeking,
      view(state, viewer) {
        const view = peeking.view(state, viewer);
        const [stack, ...rest] = view.memory.split('/');
        return { ...view, memory: [stack.split(',').reverse().join(), ...rest].join('/') };
      },
    },
    1,
    (game, state, { viewer }) =>
      expect(pilesOf(lawful, game.view(state, viewer))[0].cards[0]).toBe(top(state.stack)),
  ],
  [
    'a wrapped reducer remembers a card that no event shows',
    'memory-holds-only-what-was-shown',
    { ...lawful, reducer: (state, action) => peeking.reducer(state, action) },
    0,
    (game, state, { action, viewer }) => {
      expect(cardsNamedIn(game.events(state, action, viewer))).not.toContain(top(state.stack));
      expect(topOfStackTo(game, game.reducer(state, action), viewer)).toBe(top(state.stack));
    },
  ],
  [
    'a wrapped sample forgets',
    'sample-keeps-to-memory',
    { ...peeking, sample: (view, random) => peeking.sample(withoutMemory(view), random) },
    1,
    (game, state, { viewer }) => {
      const tops = someOf((random) => top(game.sample(game.view(state, viewer), random).stack));
      expect(countDistinct(tops)).toBeGreaterThan(1);
    },
  ],
  [
    "a wrapped sample keeps another deal's memories for the others",
    'sample-keeps-to-memory',
    {
      ...lawful,
      sample(view, random) {
        const world = lawful.sample(view, random);
        const { memory } = lawful.setup({ seed: 1 });
        return { ...world, memory: world.memory.map((own, seat) => own ?? memory[seat]) };
      },
    },
    0,
    (game, state, { viewer }) => {
      const world = game.sample(game.view(state, viewer), createRandom(1));
      expect(() => game.parseState(world)).toThrow('memory');
    },
  ],
  [
    'data keeps the top of a stack of cards that were all seen, and shuffled back',
    'no-unseen-card-is-named',
    redealing(({ data, stack }) => (data.next = top(stack))),
    4,
    inView,
  ],
  [
    'an announcement names the top of such a stack',
    'no-unseen-card-is-named',
    redealing(({ announce, stack }) => announce({ type: 'hint', card: top(stack) })),
    3,
    (game, state, { action, viewer }) => {
      const { card } = game.events(state, action, viewer).find(({ type }) => type === 'hint');
      expect(viewer).not.toBe('north');
      expect(game.reducer(state, action).players.north.hand).toContain(card);
    },
  ],
  [
    'data keeps the top of the stack',
    'no-unseen-card-is-named',
    layingWith({ before: ({ data, stack }) => (data.next = top(stack)) }),
    1,
    inView,
  ],
  [
    'data keeps a card that was laid face down',
    'no-unseen-card-is-named',
    layingWith({
      apply(table, action) {
        laying.apply(table, action);
        if (table.players.south.hand.length < 5) return;
        table.data.buried = { [table.players.north.hand[0]]: true };
        table.move(table.players.north.hand[0], table.piles.pit);
        table.draw(table.players.north.hand);
      },
    }),
    1,
    inView,
  ],
  [
    'an announcement words a hidden card',
    'no-unseen-card-is-named',
    layingWith({
      before: ({ announce, stack, piles }) =>
        piles.pile.length === 4 && announce({ type: 'hint', text: `${formatCard(top(stack))}!` }),
    }),
    4,
    inEvents,
  ],
  [
    'a refusal names the top of the stack',
    'no-unseen-card-is-named',
    layingWith({ explainRefusal: ({ stack }) => `wait for the ${formatCard(top(stack))}` }),
    0,
    namesHidden((game, state, { action }) => game.whyIllegal(state, action)),
  ],
  [
    'the printed table has a label that names the top of the stack',
    'no-unseen-card-is-named',
    layingWith({ before: ({ data, stack }) => (data.notes = { [`then ${top(stack)}`]: 1 }) }),
    1,
    namesHidden((game, state, { viewer }) => formatView(game, game.view(state, viewer))),
  ],
  [
    "a refusal's details name the top of the stack",
    'no-unseen-card-is-named',
    {
      ...lawful,
      whyIllegal(state, action) {
        const refusal = lawful.whyIllegal(state, action);
        return refusal && { ...refusal, details: { next: top(state.stack) } };
      },
    },
    0,
    namesHidden((game, state, { action }) => game.whyIllegal(state, action).details),
  ],
  [
    "a thrown refusal's details name the top of the stack",
    'no-unseen-card-is-named',
    throwingDetails(({ stack }) => ({ next: top(stack) })),
    0,
    namesHidden((game, state, { action }) => errorOf(() => game.reducer(state, action)).details),
  ],
  [
    "a thrown refusal's details give the rank of the top of the stack",
    'hidden-cards-decide-nothing',
    throwingDetails(({ stack }) => ({ rank: rankOf(top(stack)) })),
    0,
    variesWithHiddenCards((game, world) => errorOf(() => game.reducer(world, {})).details),
  ],
  [
    'a preview names the next draw',
    'no-unseen-card-is-named',
    layingWith({ preview: ({ stack }) => ({ draws: top(stack) }) }),
    0,
    namesHidden((game, state, { action, viewer }) =>
      game.preview(game.view(state, viewer), action),
    ),
  ],
  [
    'wrapped events are those of the actor',
    'no-unseen-card-is-named',
    { ...crisisIn4D, events: (state, action) => crisisIn4D.events(state, action, action.player) },
    0,
    (game, state, { action, viewer }) => {
      const held = game.view(game.reducer(state, action), action.player);
      const named = cardsNamedIn(game.events(state, action, viewer));
      expect(viewer).not.toBe(action.player);
      expect([...held.hand, ...held.faceDown].some((card) => named.includes(card))).toBe(true);
    },
  ],
  [
    'a wrapped view shows the state',
    'no-unseen-card-is-named',
    { ...lawful, view: (state, viewer) => ({ ...lawful.view(state, viewer), debug: state }) },
    0,
    inView,
  ],
  [
    'wrapped events show the suit of a waiting bid',
    'waiting-actions-are-secret',
    {
      ...bidding,
      events: (state, action, viewer) => [
        ...bidding.events(state, action, viewer),
        { type: 'suit', isHeart: isHeart(action.card) },
      ],
    },
    0,
    (game, state, { action, viewer }) => {
      const moves = game.legalMoves(state, action.player);
      expect(countDistinct(moves.map((move) => game.events(state, move, viewer)))).toBe(2);
    },
  ],
  [
    'rateMove peeks at the stack',
    'advice-ignores-hidden-cards',
    layingWith({ rateMove: peekingRate }),
    0,
    (game, state, error) =>
      variesWithHiddenCards((_, world) => peekingRate(world, error.action))(game, state, error),
  ],
  [
    'a wrapped reducer ignores what it should refuse',
    'legal-means-listed',
    {
      ...lawful,
      reducer: (state, action) =>
        lawful.whyIllegal(state, action) ? state : lawful.reducer(state, action),
    },
    0,
    (game, state, { action }) => {
      expect(game.legalMoves(state)).not.toContainEqual(action);
      expect(() => game.reducer(state, action)).not.toThrow();
    },
  ],
  [
    'a wrapped view counts actions from one',
    'views-agree-with-the-game',
    {
      ...lawful,
      view: (state, viewer) => ({
        ...lawful.view(state, viewer),
        actionCount: state.actionCount + 1,
      }),
    },
    0,
    (game, state, { viewer }) => expect(game.view(state, viewer).actionCount).toBe(1),
  ],
  [
    'sample deals a new game',
    'sample-gives-the-view-back',
    { ...lawful, sample: (_, random) => lawful.setup({ deck: lawful.shuffle(random) }) },
    0,
    (game, state, { viewer }) => {
      const view = game.view(state, viewer);
      expect(game.view(game.sample(view, createRandom(1)), viewer)).not.toEqual(view);
    },
  ],
  [
    'sample hands back the true state',
    'sample-varies',
    {
      ...lawful,
      view(state, viewer) {
        const view = lawful.view(state, viewer);
        trueStates.set(JSON.stringify(view), state);
        return view;
      },
      sample: (view) => trueStates.get(JSON.stringify(view)),
    },
    0,
    (game, state, { viewer }) =>
      expect(game.sample(game.view(state, viewer), createRandom(1))).toEqual(state),
  ],
  [
    'parseState forgets a field',
    'states-survive-json',
    { ...lawful, parseState: (value) => lawful.parseState({ ...value, shuffleKey: '' }) },
    0,
    (game, state) => expect(game.parseState(viaJson(state))).not.toEqual(state),
  ],
  [
    'parseAction reads every card as another',
    'saves-replay',
    Object.assign(new HighCard(), {
      parseAction: ({ player }) => ({ type: 'show', player, card: '3S' }),
    }),
    1,
    'action 1',
  ],
  [
    'a reducer changes its state',
    'arguments-are-untouched',
    new MutatingHighCard(),
    0,
    (game, state, { action }) => {
      const copy = viaJson(state);
      game.reducer(copy, action);
      expect(copy).not.toEqual(state);
    },
  ],
  [
    'the deal draws into a misspelt pile',
    'table-is-not-misused',
    layingWith({ deal: ({ draw, piles }) => draw(piles.pyle) }),
    0,
    "one of the table's own piles",
  ],
];

describe('a planted mistake', () => {
  it.each(mistakes)('%s: breaks %s', (_, law, game, fewest, reproduce) => {
    const error = failureOf(game);
    expect(error.law, error.message).toBe(law);
    expect(error.message).toContain(`"${law}"`);
    expect(error.message.length).toBeLessThan(500);
    expect(JSON.parse(error.save).actions).toHaveLength(fewest);
    // Where the fault is on the way to the position, loading the save is what shows it.
    if (typeof reproduce === 'string') expect(() => loadMatch(game, error.save)).toThrow(reproduce);
    else reproduce(game, loadMatch(game, error.save).state, error);
  });

  it.each([1, 2, 3, 4, 5, 6])(
    'that upsets other laws is put down to its own, with seed %i',
    (seed) => {
      const [, law, game] = mistakes.find(([name]) => name.startsWith('whoever holds'));
      expect(failureOf(game, { seed }).law).toBe(law);
    },
  );

  it('is cut to the actions that matter', () => {
    const game = layingWith({
      actions: { say: { number: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] } },
      data: { turn: 'north', said: 0, sevens: 0 },
      moves: () => [...Array(10).keys()].map((number) => ({ type: 'say', number })),
      apply({ data, end }, { number }) {
        if (number === 7 && ++data.sevens === 6) throw new Error('six sevens');
        if (++data.said === 80) end({ reason: 'empty-hands', winners: [] });
      },
    });
    const { save, action, cause } = failureOf(game);
    const numbers = [...JSON.parse(save).actions, action].map(({ number }) => number);
    expect(numbers).toEqual([7, 7, 7, 7, 7, 7]);
    expect(cause.message).toBe('six sevens');
  });

  it('shows the author the card that its cause hides', () => {
    const game = layingWith({
      before: ({ move, stack, piles }) => move(top(stack), stack, piles.pit),
    });
    const { fault, cause, save } = failureOf(game);
    const card = top(loadMatch(game, save).state.stack);
    expect(cardsNamedIn(fault)).toEqual([card]);
    expect(cardsNamedIn(cause.message)).toEqual([]);
  });

  it('has no save if no deck can be shuffled', () => {
    const error = failureOf(layingWith({ isPossible: () => false }));
    expect(error).toMatchObject({ law: 'table-is-not-misused', save: null });
  });

  it('is reported alike every time', () => {
    const game = layingWith({ before: ({ data, stack }) => (data.next = top(stack)) });
    expect(failureOf(game).message).toBe(failureOf(game).message);
  });
});
