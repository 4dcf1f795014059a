import { describe, expect, it } from 'vitest';
import { getGame } from '../../src';
import { pilesOf } from '../../src/define';
import { cards, cardsNamedIn, codeOf, viaJson } from '../support/helpers';
import { after, deck, knowledge, placesOf, shorthand, stepGame, viewers } from './worked';

const bobTakesUpcard = (t) => {
  t.draw(t.open);
  t.move('AH', t.bob);
};

describe('pilesOf', () => {
  it('lists every pile, with what is seen and what is left', () => {
    const game = stepGame([]);
    const others = deck.slice(2);
    const place = (pile, player = null) => ({ pile, player });
    const seen = (where, list) => ({
      place: where,
      isSeen: true,
      cards: list,
      certain: list,
      possible: list,
    });
    const unseen = (where, size) => ({
      place: where,
      isSeen: false,
      cards: Array(size).fill(null),
      certain: [],
      possible: size > 0 ? others : [],
    });
    expect(pilesOf(game, game.view(game.setup({ deck }), 'ann'))).toEqual([
      unseen(place('stack'), 6),
      seen(place('open'), []),
      unseen(place('closed'), 0),
      seen(place('hand', 'ann'), ['AS', '2S']),
      seen(place('kept', 'ann'), []),
      unseen(place('hand', 'bob'), 2),
      unseen(place('kept', 'bob'), 0),
      unseen(place('hand', 'cyd'), 2),
      unseen(place('kept', 'cyd'), 0),
    ]);
  });

  it('reads a view that has been through JSON, and a spread copy of the game', () => {
    const { game, state } = after([bobTakesUpcard]);
    const view = game.view(state, 'ann');
    expect(pilesOf({ ...game }, viaJson(view))).toEqual(pilesOf(game, view));
  });

  it('refuses a built-in game, and a state in place of a view', () => {
    const builtIn = getGame('crisis-in-4d');
    const view = builtIn.view(builtIn.setup({ seed: 1 }), 'spectator');
    expect(codeOf(() => pilesOf(builtIn, view))).toBe('invalid-options');
    const { game, state } = after([bobTakesUpcard]);
    expect(codeOf(() => pilesOf(game, state))).toBe('invalid-state');
  });

  it.each(viewers)(
    "leaves %s's view null where they do not see, with a memory that spells no card",
    (viewer) => {
      const { game, state } = after([bobTakesUpcard, (t) => t.reveal(deck)]);
      const view = game.view(state, viewer);
      expect(knowledge(game, state, viewer).stack.cards).toEqual(cards('6H 5H 4H 3H 2H'));
      expect(view.stack).toEqual(Array(5).fill(null));
      expect(cardsNamedIn(view.memory)).toEqual([]);
      expect(new Set(cardsNamedIn(view))).toEqual(new Set(view.hand));
    },
  );
});

describe('a card that was seen', () => {
  it.each(['ann', 'spectator'])('is certain, for %s, in the pile that it went into', (viewer) => {
    const known = after([bobTakesUpcard]).knows(viewer);
    expect(known.bob.certain).toEqual(['AH']);
    expect(placesOf('AH', known)).toEqual(['bob']);
  });

  it('stays certain while cards arrive, and while seen cards leave', () => {
    const steps = [bobTakesUpcard, (t) => t.draw(t.bob), (t) => t.move('3S', t.open)];
    expect(after(steps).knows('ann').bob.certain).toEqual(['AH']);
  });

  it.each(['AH', '3S'])('is possible in just two piles once %s leaves unseen', (card) => {
    const { knows } = after([bobTakesUpcard, (t) => t.move(card, t.closed)]);
    expect(placesOf('AH', knows('ann'))).toEqual(['closed', 'bob']);
    expect([knows('ann').bob.certain, knows('ann').closed.certain]).toEqual([[], []]);
    expect(knows('bob').closed.cards).toEqual([card]);
  });

  it('is certain again once the other pile is turned up', () => {
    const steps = [
      bobTakesUpcard,
      (t) => t.move('3S', t.closed),
      (t) => t.draw(t.open, 1, t.closed),
    ];
    expect(after(steps).knows('ann').bob.certain).toEqual(['AH']);
  });

  it('is remembered from the deal', () => {
    const game = stepGame([], { deal: (table) => bobTakesUpcard(shorthand(table)) });
    expect(
      knowledge(game, game.setup({ deck: deck.slice(6).concat(deck.slice(0, 6)) }), 'cyd').bob
        .cards,
    ).toEqual(['AH']);
  });
});

describe('positions', () => {
  /** Leaves `closed` with A♥, an unseen 2♥, and 3♥ on top. */
  const layThree = (t) => {
    t.draw(t.open);
    t.draw(t.closed, 1, t.open);
    t.draw(t.closed);
    t.draw(t.open);
    t.draw(t.closed, 1, t.open);
  };
  const annAfter = (...steps) => after([layThree, ...steps]).knows('ann');

  it('are followed through a draw, which turns the cards over', () => {
    expect(annAfter().closed.cards).toEqual(['AH', null, '3H']);
    const known = annAfter((t) => t.draw(t.bob, 2, t.closed));
    expect([known.closed.cards, known.bob.cards]).toEqual([['AH'], [null, null, '3H', null]]);
  });

  it('are followed through a move of the pile itself', () => {
    expect(annAfter((t) => t.move(t.closed, t.bob)).bob.cards).toEqual([
      null,
      null,
      'AH',
      null,
      '3H',
    ]);
    expect(annAfter((t) => t.move(t.closed, t.closed)).closed.cards).toEqual(['AH', null, '3H']);
  });

  it('are lost in a move of an equal list, which still lands in its order', () => {
    const { state, knows } = after([layThree, (t) => t.move([...t.closed], t.kept)]);
    expect(state.players.bob.kept).toEqual(cards('AH 2H 3H'));
    expect(knows('ann')['bob-kept']).toMatchObject({
      cards: [null, null, null],
      certain: ['AH', '3H'],
    });
  });

  it('are hidden by any other move out of an unseen pile', () => {
    const seen = ['AH', '2H', '3H'].map((card) => {
      const { game, state, events } = after([layThree, (t) => t.move(card, t.kept)]);
      return [events('ann'), game.view(state, 'ann')];
    });
    expect(seen.slice(1)).toEqual([seen[0], seen[0]]);
    expect(
      placesOf(
        'AH',
        annAfter((t) => t.move('3H', t.kept)),
      ),
    ).toEqual(['closed', 'bob-kept']);
  });

  it('are learned from a list only by those who see all its cards', () => {
    const [own, mixed] = [cards('2S AS'), cards('2S 3S AS')].map((list) =>
      after([(t) => t.move(list, t.closed)]),
    );
    expect(own.knows('ann').closed.cards).toEqual(['2S', 'AS']);
    expect(mixed.state.piles.closed).toEqual(cards('2S 3S AS'));
    expect(mixed.knows('ann').closed).toMatchObject({
      cards: [null, null, null],
      certain: ['AS', '2S'],
    });
  });

  it('are forgotten in a shuffle, but not the content', () => {
    const known = annAfter((t) => t.shuffle(t.closed));
    expect(known.closed).toMatchObject({ cards: [null, null, null], certain: ['AH', '3H'] });
    expect(placesOf('3H', known)).toEqual(['closed']);
  });

  it('are in the events of a draw, for those who do not see its pile', () => {
    const { events } = after([(t) => t.draw(t.closed, 2, t.bob)]);
    const told = (viewer) => events(viewer).map(({ card, position }) => [card, position]);
    expect(told('ann')).toEqual([
      [null, 1],
      [null, 0],
    ]);
    expect(told('bob')).toEqual([
      ['4S', undefined],
      ['3S', undefined],
    ]);
  });
});

describe('simultaneous actions', () => {
  const players = ['ann', 'bob', 'cyd'];
  const passing = (order, changes = {}) =>
    stepGame([], {
      actions: { pass: { card: 'card' } },
      activePlayers: () => players,
      moves: (table, player) => table.players[player].hand.map((card) => ({ type: 'pass', card })),
      apply(table, ...passes) {
        for (const seat of order)
          table.move(passes[seat].card, table.players[players[(seat + 1) % 3]].hand);
      },
      ...changes,
    });
  const round = (game, state, passed) =>
    cards(passed).reduce(
      (each, card, seat) => game.reducer(each, { type: 'pass', player: players[seat], card }),
      state,
    );

  it.each([[[0, 1, 2]], [[2, 1, 0]], [[1, 0, 2]]])(
    'keep a passed card certain, in the order %j',
    (order) => {
      const game = passing(order);
      const state = round(game, game.setup({ deck }), 'AS 3S 5S');
      expect(knowledge(game, state, 'ann').bob.certain).toEqual(['AS']);
      expect(knowledge(game, state, 'bob').cyd.certain).toEqual(['3S']);
      expect(knowledge(game, state, 'cyd').ann.certain).toEqual(['5S']);
    },
  );

  it.each([
    ['another card is turned up', (t) => [t.draw(t.bob), t.move('4S', t.open)]],
    ['an unseen card goes to the top', (t) => t.move('4S', t.bob)],
  ])('keep it certain though, before its new owner passes, %s', (_, disturb) => {
    const game = passing([], {
      apply(table, first, second) {
        const t = shorthand(table);
        t.move(first.card, t.bob);
        disturb(t);
        t.move(second.card, t.closed);
      },
    });
    const known = knowledge(game, round(game, game.setup({ deck }), 'AS 3S 5S'), 'ann');
    expect(placesOf('AS', known)).toEqual(['bob']);
  });

  it('may pass on a card that arrived in an earlier turn', () => {
    const game = passing([0, 1, 2]);
    const known = knowledge(
      game,
      round(game, round(game, game.setup({ deck }), 'AS 3S 5S'), '2S 4S 6S'),
      'ann',
    );
    expect(known.bob.certain).toEqual(['2S']);
    expect(placesOf('AS', known)).toEqual(['bob', 'cyd']);
  });
});

describe('reveal', () => {
  const inStack = { type: 'card-revealed', place: { pile: 'stack', player: null } };

  it.each(viewers)(
    'shows %s where a card lies in a pile that nobody sees, and moves nothing',
    (viewer) => {
      const { state, knows, events } = after([(t) => t.reveal('2H')]);
      expect(state.stack).toEqual(cards('6H 5H 4H 3H 2H AH'));
      expect(knows(viewer).stack.cards).toEqual([null, null, null, null, '2H', null]);
      expect(events(viewer)).toEqual([{ ...inStack, card: '2H', to: null, position: 4 }]);
    },
  );

  it("shows only that a card is in an owner's pile", () => {
    const { knows, events } = after([(t) => t.reveal('4S')]);
    expect(knows('ann').bob).toMatchObject({ cards: [null, null], certain: ['4S'] });
    const place = { pile: 'hand', player: 'bob' };
    expect(events('ann')).toEqual([{ type: 'card-revealed', card: '4S', place, to: null }]);
  });

  it('shows a list to some players, and names a card only to them and to those who see its pile', () => {
    const { knows, events } = after([(t) => t.reveal(['AH', '3S'], ['ann'])]);
    const told = viewers.map((viewer) => events(viewer).map(({ card }) => card));
    expect(told).toEqual([
      ['AH', '3S'],
      [null, '3S'],
      [null, null],
      [null, null],
    ]);
    expect(events('cyd')[0]).toEqual({ ...inStack, card: null, to: ['ann'] });
    expect(viewers.map((viewer) => knows(viewer).stack.certain)).toEqual([['AH'], [], [], []]);
  });

  it('tells the others nothing by the order of its list', () => {
    const [one, other] = [
      ['AH', '3S'],
      ['4S', '5H'],
    ].map((list) => after([(t) => t.reveal(list, ['ann'])]));
    expect(one.events('cyd')).toEqual(other.events('cyd'));
  });

  it.each([
    ['a card of no pile', (t) => t.reveal('KD')],
    ['what is no card', (t) => t.reveal([undefined])],
    ['someone who is no player', (t) => t.reveal('AH', ['dee'])],
  ])('refuses %s', (_, call) => {
    expect(codeOf(() => after([call]))).toBe('invalid-definition');
  });
});

describe('lacks', () => {
  const isHeart = (card) => card.endsWith('H');
  const noHearts = (t) => t.lacks(t.bob, isHeart);
  const hearts = deck.filter(isHeart);

  it.each([
    ['a test', isHeart],
    ['a list', hearts.toReversed()],
  ])('tells everyone, given %s', (_, given) => {
    const { knows, events } = after([(t) => t.lacks(t.bob, given)]);
    const place = { pile: 'hand', player: 'bob' };
    for (const viewer of viewers)
      expect(events(viewer)).toEqual([{ type: 'cards-lacking', place, cards: hearts }]);
    expect(knows('ann').bob.possible).toEqual(cards('3S 4S 5S 6S'));
  });

  it('holds while cards leave, and while cards that cannot be one of those enter', () => {
    const steps = [noHearts, (t) => t.move('3S', t.closed), (t) => t.move(['3S', 'AS'], t.bob)];
    expect(after(steps).knows('ann').bob.possible).toEqual(cards('AS 3S 4S 5S 6S'));
  });

  it('ends when a card that may be one of those enters', () => {
    expect(after([noHearts, (t) => t.move('5S', t.bob)]).knows('ann').bob.possible).toEqual(
      deck.slice(2),
    );
  });

  it.each([
    ['a false list', (t) => t.lacks(t.bob, ['AH', '4S'])],
    ['a false test', (t) => t.lacks(t.stack, isHeart)],
    ['a copy of a pile', (t) => t.lacks([...t.bob], ['AH'])],
    ['what is no card', (t) => t.lacks(t.bob, ['hearts'])],
  ])('refuses %s', (_, call) => {
    expect(codeOf(() => after([call]))).toBe('invalid-definition');
  });

  it('makes a card with one pile left certain there', () => {
    const known = after([(t) => t.lacks(t.stack, ['3S']), (t) => t.lacks(t.cyd, ['3S'])]).knows(
      'ann',
    );
    expect(known.bob.certain).toEqual(['3S']);
  });

  it('leaves no room in a pile that is full of certain cards', () => {
    const known = after([(t) => t.reveal(['3S', '4S']), (t) => t.lacks(t.stack, ['5S'])]).knows(
      'ann',
    );
    expect(known.bob.possible).toEqual(['3S', '4S']);
    expect(known.cyd.certain).toEqual(['5S']);
  });
});

describe('wording', () => {
  it.each([
    [(t) => t.reveal('AH'), 'A♥ in the stack is shown'],
    [(t) => t.reveal('3S', ['cyd', 'ann']), "3♠ in Bob's hand is shown to Ann and Cyd"],
    [(t) => t.reveal('3S', ['cyd']), "A card in Bob's hand is shown to Cyd"],
    [(t) => t.lacks(t.bob, deck.slice(6)), "Bob's hand has no hearts"],
    [(t) => t.lacks(t.bob, ['AS', 'AH', '5S']), "Bob's hand has no aces or 5♠"],
  ])('words event %#', (call, words) => {
    const { game, events } = after([call]);
    expect(viaJson(events('ann')).map(game.describeEvent)).toEqual([words]);
  });
});

describe('known', () => {
  it("gives a preview and a player's wording that player's entry of pilesOf", () => {
    const ask = (table) => table.known(table.stack);
    const say = (table) => JSON.stringify(ask(table));
    const changes = { preview: ask, describeAction: say, explainRefusal: say };
    const { game, state, knows } = after(
      [(t) => t.reveal('AH', ['ann']), (t) => t.reveal('2H', ['bob'])],
      changes,
    );
    const view = game.view(state, 'ann');
    const { stack } = knows('ann');
    expect(stack.certain).toEqual(['AH']);
    expect(game.preview(view, view.legalMoves[0])).toEqual(stack);
    expect(JSON.parse(game.describeAction(view, view.legalMoves[0]))).toEqual(stack);
    for (const source of [state, view]) {
      expect(JSON.parse(game.whyIllegal(source, { type: 'step', player: 'ann' }).message)).toEqual(
        stack,
      );
    }
  });

  it.each(['deal', 'activePlayers', 'moves', 'apply', 'isPossible'])('is refused in %s', (rule) => {
    const changes = { [rule]: (table) => table.known(table.stack) };
    expect(() => after([() => {}], changes)).toThrow(
      expect.objectContaining({
        code: 'invalid-definition',
        message: expect.stringContaining('table.known'),
      }),
    );
  });

  it.each([
    ['known with a copy of a pile', (table) => table.known([...table.stack])],
    ['reveal', (table) => table.reveal(table.players.ann.hand)],
    ['lacks', (table) => table.lacks(table.stack, ['AS'])],
  ])('a preview may not call %s', (_, preview) => {
    const game = stepGame([], { preview });
    const view = game.view(game.setup({ deck }), 'ann');
    expect(codeOf(() => game.preview(view, view.legalMoves[0]))).toBe('invalid-definition');
  });
});
