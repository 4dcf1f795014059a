import { describe, expect, it } from 'vitest';
import { formatCard, fullDeck } from '../../src';
import { cabo } from '../../src/classics/cabo';
import { describeEvents } from '../../src/text';
import { offering } from './positions';

const row = (seenBy) => ({ seenBy, count: 3 });
const layout = {
  players: ['ann', 'bob', 'cyd'],
  piles: {
    discards: 'everyone',
    trick: 'everyone',
    aside: 'nobody',
    faceDown: row('nobody'),
    column: row('everyone'),
  },
  playerPiles: { won: 'everyone', catch: 'owner', slot: row('nobody') },
};

/** Ann holds A♠ 2♠ 3♠, Bob 4♠ 5♠ 6♠ and Cyd 7♠ 8♠ 9♠. The stack goes on with 10♠, J♠, Q♠. */
function logOf({ fields = {}, move, times = 1, prepare, apply, ...changes }, viewer) {
  const game = offering({ [move.type]: fields }, [move], {
    ...layout,
    deal(table) {
      for (const { hand } of Object.values(table.players)) table.draw(hand, 3);
      prepare?.(table, table.players);
    },
    apply: (table, ...actions) => void apply?.(table, table.players, actions),
    ...changes,
  });
  let state = game.setup({ deck: changes.cards ?? fullDeck });
  const events = [];
  for (let count = 0; count < times; count++) {
    const [action] = game.legalMoves(state);
    events.push(...game.events(state, action, viewer));
    state = game.reducer(state, action);
  }
  return describeEvents(game, events);
}

const card = { card: 'card' };
const toDiscards = ({ move, piles }, _, [{ card }]) => move(card, piles.discards);
const withCard = (type, apply = toDiscards) => ({
  fields: card,
  move: { type, card: '2S' },
  apply,
});
const doing = (type, apply, prepare) => ({ move: { type }, apply, prepare });
const fillSlots = ({ draw }, { ann, bob }) => [ann, bob].forEach(({ slot }) => draw(slot[1]));
const fillColumn = ({ draw, piles }) => draw(piles.column[0], 3);

describe('an action', () => {
  it.each([
    [withCard('play'), 'Ann plays 2♠'],
    [withCard('knock'), 'Ann knocks, discarding 2♠'],
    [
      withCard('discard', ({ move, piles }) => move('2S', piles.aside)),
      'Ann discards 2♠',
      'Ann discards a card',
    ],
    [
      withCard('give', ({ move }, { bob }) => move('2S', bob.hand)),
      'Ann gives 2♠ to Bob',
      'Ann gives a card to Bob',
    ],
    [
      {
        fields: { ...card, suit: ['hearts'] },
        move: { type: 'wild', card: '2S', suit: 'hearts' },
        apply: toDiscards,
      },
      'Ann plays 2♠, suit hearts',
    ],
    ...[true, false].map((faceUp) => [
      {
        fields: { faceUp: 'boolean', ...card },
        move: { type: 'lay', card: '2S', faceUp },
        apply: toDiscards,
      },
      faceUp ? 'Ann lays 2♠, face up' : 'Ann lays 2♠',
    ]),
    [{ fields: { blind: 'boolean' }, move: { type: 'bid', blind: false } }, 'Ann bids (blind: no)'],
    [{ fields: { to: 'number' }, move: { type: 'raise', to: 2.5 } }, 'Ann raises to 2.5'],
    [
      { fields: { tricks: [1], suit: ['clubs'] }, move: { type: 'bid', tricks: 1, suit: 'clubs' } },
      'Ann bids 1 trick, suit clubs',
    ],
    [
      { fields: { of: ['bob'], rank: ['Q'] }, move: { type: 'ask', of: 'bob', rank: 'Q' } },
      'Ann asks Bob for queens',
    ],
    [doing('pass'), 'Ann passes'],
    [doing('go-fish'), 'Ann goes fish'],
    [doing('allIn'), 'Ann goes all in'],
    [doing('nil'), 'Ann chooses nil'],
    [doing('fold', ({ move, piles }, { ann }) => move(ann.hand, piles.aside)), 'Ann folds'],
    [
      {
        ...doing('draw', ({ draw, lacks }, { ann }) => [lacks(ann.hand, ['KD']), draw(ann.hand)]),
        times: 3,
      },
      'Ann draws 10♠, J♠ and Q♠',
      'Ann draws 3 cards',
    ],
    [
      doing(
        'take',
        ({ draw, piles }, { ann }) => draw(ann.hand, 1, piles.discards),
        ({ draw, piles }) => draw(piles.discards),
      ),
      'Ann takes 10♠ from the discards',
    ],
    [
      {
        fields: { ...card, to: 'number' },
        move: { type: 'move', card: 'JS', to: 2 },
        prepare: fillColumn,
        apply: ({ move, piles }) => move(['JS', 'QS'], piles.column[2]),
      },
      'Ann moves J♠ and Q♠ from column 1 to column 3',
    ],
    [
      doing('deal', ({ draw, piles }) => piles.column.forEach((pile) => draw(pile))),
      'Ann deals 10♠, J♠ and Q♠ to the columns',
    ],
    [
      doing('spy', ({ reveal }, { bob }) => reveal(bob.slot[1], 'ann'), fillSlots),
      "Ann looks at J♠ in Bob's slot 2",
      "Ann looks at a card in Bob's slot 2",
    ],
    [
      doing(
        'swap',
        ({ move, piles }, { ann, bob }) => {
          move(ann.slot[1], piles.aside);
          move(bob.slot[1], ann.slot[1]);
          move(piles.aside, bob.slot[1]);
        },
        fillSlots,
      ),
      "Ann swaps a card in their slot 2 with a card in Bob's slot 2",
    ],
    [
      doing(
        'replace',
        ({ move, piles }, { ann }) => [move(ann.slot[1], piles.discards), move('2S', ann.slot[1])],
        fillSlots,
      ),
      'Ann replaces 10♠ in their slot 2 with 2♠',
      'Ann replaces 10♠ in their slot 2 with a card',
    ],
    [
      {
        fields: card,
        move: { type: 'play', card: 'RJ' },
        cards: ['RJ', ...fullDeck],
        apply: toDiscards,
      },
      'Ann plays the red joker',
    ],
  ])('is one line (%#)', (story, own, others = own) => {
    expect(logOf(story, 'ann')).toEqual([own]);
    expect(logOf(story, 'spectator')).toEqual([others]);
  });

  it('is not given a card that it only spoke of, or one of too many', () => {
    const paying =
      (cards) =>
      ({ move, piles }) =>
        move(cards, piles.discards);
    expect(logOf(withCard('guess', paying('AS')), 'bob')).toEqual([
      'Ann guesses a card',
      'Ann discards A♠',
    ]);
    expect(logOf(withCard('play', paying(['AS', '2S'])), 'bob')).toEqual([
      'Ann plays a card',
      'Ann discards A♠ and 2♠',
    ]);
  });

  it('does not guess which of two fields a card was in', () => {
    const story = {
      fields: { own: 'cards', against: 'cards' },
      move: { type: 'commit', own: ['AS'], against: ['2S'] },
      apply: ({ move, piles }) => move(['2S', 'AS'], piles.discards),
    };
    expect(logOf(story, 'ann')).toEqual(['Ann commits A♠ against 2♠']);
    expect(logOf(story, 'bob')).toEqual(['Ann commits a card against a card: 2♠ and A♠']);
  });

  it('waits in secret, and is then told once, with its own card', () => {
    const story = {
      ...withCard('bid'),
      activePlayers: () => ['ann', 'bob'],
      moves: ({ players }, player) => [{ type: 'bid', card: players[player].hand[0] }],
      apply: ({ move, piles }) => move(['4S', 'AS'], piles.trick),
    };
    expect(logOf(story, 'ann')).toEqual(['Ann decides to bid A♠']);
    expect(logOf(story, 'cyd')).toEqual(['Ann chooses in secret']);
    expect(logOf({ ...story, times: 2 }, 'cyd')).toEqual(['Ann bids A♠', 'Bob bids 4♠']);
  });
});

describe('what the rules do', () => {
  const fill =
    (name) =>
    ({ draw, piles }) =>
      draw(piles[name], 3);
  const sweep = ({ move, piles }, { bob }) => move(piles.trick, bob.won);
  const teams = [['ann', 'cyd'], ['bob']];
  const scores = { ann: 2, bob: -1, cyd: 2 };

  it.each([
    [sweep, { prepare: fill('trick') }, ['Bob takes the trick']],
    [
      (table, seats) => [
        table.announce({ type: 'trick-won', by: 'bob', points: 4 }),
        sweep(table, seats),
      ],
      { prepare: fill('trick') },
      ['Trick won by Bob, 4 points'],
    ],
    [
      ({ move, shuffle, stack, piles }) => [
        move(piles.discards.slice(0, -1), stack),
        shuffle(stack),
      ],
      { prepare: fill('discards') },
      ['The discards are shuffled into the stack'],
    ],
    [({ move, stack }) => move(stack.slice(0, 2), stack), {}, []],
    [({ draw, piles }) => draw(piles.discards), {}, ['10♠ is turned up for the discards']],
    [
      ({ draw, piles }) => draw(piles.column[2], 1, piles.faceDown[2]),
      { prepare: ({ draw, piles }) => draw(piles.faceDown[2]) },
      ['10♠ is turned up in column 3'],
    ],
    [
      ({ gather, draw }, seats) => {
        gather();
        for (let count = 0; count < 51; count++) draw(Object.values(seats)[count % 3].hand);
      },
      {},
      ['The cards are gathered and shuffled', 'Each player is dealt 17 cards'],
    ],
    [({ reveal }) => reveal(['4S', '5S']), {}, ['Bob shows 4♠ and 5♠']],
    [({ reveal }) => reveal('4S', 'ann'), {}, ['Bob shows a card to Ann']],
    [
      ({ reveal, move }, { ann }) => [
        reveal('4S'),
        move('4S', ann.catch),
        reveal(ann.catch),
        move(ann.catch, ann.hand),
      ],
      {},
      ['Bob gives 4♠ to Ann'],
    ],
    [
      ({ reveal, move }, { ann }) => [reveal('4S'), move('5S', ann.hand)],
      {},
      ['Bob shows 4♠', 'Bob gives a card to Ann'],
    ],
    [
      ({ draw, piles }, { bob }) => draw(piles.aside, 1, bob.won),
      {
        prepare: ({ draw }, { bob }) => draw(bob.won),
        labels: { players: { bob: 'The Reds' }, piles: { aside: 'bank', won: 'loot' } },
      },
      ["10♠ goes from The Reds' loot to the bank"],
    ],
    [
      ({ announce }) =>
        announce({ type: 'newTrumps', suit: 'no-trumps', isFinal: false, by: ['ann', 'bob'] }),
      {},
      ['New trumps: suit no trumps by Ann and Bob'],
    ],
    [
      ({ endRound, end }) => [
        endRound(scores),
        endRound(scores),
        end({ reason: 'done', winners: ['ann'] }),
      ],
      { teams },
      [
        'The round ends: Ann and Cyd 2, Bob -1',
        'The round ends: Ann and Cyd 2, Bob -1 (in all: Ann and Cyd 4, Bob -2)',
        'Ann and Cyd win: done (Ann and Cyd 4, Bob -2)',
      ],
    ],
  ])('reads plainly (%#)', (apply, changes, lines) => {
    expect(logOf({ ...doing('pass', apply), ...changes }, 'spectator')).toEqual([
      'Ann passes',
      ...lines,
    ]);
  });
});

describe("an author's words", () => {
  const wording = (type, words) => ({
    describeEvent: (event) => (event.type === type ? words : undefined),
  });

  it.each([
    [wording('acted', 'A move'), ['A move', 'Ann discards 2♠']],
    [wording('card-moved', 'Thud'), ['Ann plays a card', 'Thud']],
    [wording('card-moved', ''), ['Ann plays a card']],
  ])('win (%#)', (changes, lines) => {
    expect(logOf({ ...withCard('play'), ...changes }, 'bob')).toEqual(lines);
  });

  it('win even for bookkeeping', () => {
    const story = doing('pass', ({ lacks }, { ann }) => lacks(ann.hand, ['KD']));
    expect(logOf({ ...story, ...wording('cards-lacking', 'Aha') }, 'bob')).toEqual([
      'Ann passes',
      'Aha',
    ]);
  });

  it('win even where they are the same as the plain ones', () => {
    const changes = wording('acted', 'Ann plays a card');
    expect(logOf({ ...withCard('play'), ...changes }, 'bob')).toEqual([
      'Ann plays a card',
      'Ann discards 2♠',
    ]);
  });

  it("win when an app replaces the game's describeEvent", () => {
    const game = offering({ pass: {} }, [{ type: 'pass' }]);
    const events = game.events(game.setup(), { type: 'pass', player: 'ann' }, 'bob');
    const describeEvent = (event) => (event.type === 'acted' ? 'Anne passe' : 'Fin');
    expect(describeEvents({ ...game, describeEvent }, events)).toEqual(['Anne passe', 'Fin']);
  });
});

it('words an action, a refusal and a lone event with labels', () => {
  const game = offering({ play: card, nil: {} }, [{ type: 'play', card: 'AS' }], {
    labels: { players: { ann: 'Dr Ann' } },
  });
  const view = game.view(game.setup(), 'ann');
  const nil = { type: 'nil', player: 'ann' };
  expect(game.describeAction(view, nil)).toBe('Nil');
  expect(game.whyIllegal(view, nil).message).toBe(
    'Dr Ann cannot choose nil now; the legal moves are: play A♠',
  );
  const action = { type: 'play', player: 'ann', card: null };
  expect(game.describeEvent({ type: 'acted', player: 'ann', action })).toBe('Dr Ann plays a card');
  const stack = { pile: 'stack', player: null };
  expect(game.describeEvent({ type: 'card-moved', card: null, from: stack, to: stack })).toBe(
    'A card moves within the stack',
  );
});

it('names a card that was taken face up when it goes into a slot, but not one drawn unseen', () => {
  const game = cabo(2);
  const [ann, ben] = game.players;
  const start = game.setup({ seed: 1 });
  const [upcard] = game.view(start, ben).piles.discards;
  const lineAfter = (type) => {
    const pickUp = { type, player: ann };
    const replace = { type: 'replace', player: ann, slot: 1 };
    const events = [
      ...game.events(start, pickUp, ben),
      ...game.events(game.reducer(start, pickUp), replace, ben),
    ];
    return describeEvents(game, events).at(-1);
  };
  expect(lineAfter('take')).toMatch(new RegExp(`^Ann replaces .* with ${formatCard(upcard)}$`));
  expect(lineAfter('draw')).toMatch(/^Ann replaces .* with a card$/);
});

it('counts the cards of a hand that is laid out for all to see', () => {
  const layDown = {
    ...doing('show', ({ move, piles }, { ann }) => move(ann.hand, piles.dummy)),
    prepare: ({ draw }, { ann }) => draw(ann.hand, 10),
    piles: { dummy: 'everyone' },
    roles: { dummy: 'fan' },
  };
  expect(logOf(layDown, 'bob').at(-1)).toBe('Ann lays 13 cards face up in the dummy');
});
