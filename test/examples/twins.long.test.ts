// The two built-in games, written again as definitions. The twins share no code.
import fc from 'fast-check';
import { createRandom, fullDeck } from 'standard-deck-rules';
import { checkGame } from 'standard-deck-rules/testing';
import { describe, expect, it } from 'vitest';
import { crisis } from '../../docs/examples/games/crisis';
import { escape } from '../../docs/examples/games/escape';
import { cards, errorOf, pick } from '../support/helpers';
import { kits, nameRules, ruleCombinations } from '../support/kits';
import { drivers, seeds, testSeed } from '../support/play';

const [crisisKit, escapeKit] = kits;
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
const asSet = (moves) => moves.map((move) => JSON.stringify(move)).sort();
const suits = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };

/** Each `facts` turns a view into what the twins must agree on. */
const crisisTwins = {
  kit: crisisKit,
  defined: crisis,
  runs: 2,
  numbers: { handSize: 4, days: 10, collapsesToWin: 3 },
  variants: crisis.players.flatMap((first) => {
    const others = crisis.players.filter((player) => player !== first);
    return [others, others.toReversed()].map((rest) => ({ order: [first, ...rest] }));
  }),
  definedRules: (rules) => ({ ...rules, order: rules.order.join() }),
  /** Nobody plays an ace while they have anything else, so the cards run out. */
  stalling(state, random) {
    const view = crisisKit.game.view(state, crisisKit.game.activePlayers(state)[0]);
    const safe = crisisKit.safeMoves(view);
    const calm = safe.filter(({ type, card }) => type !== 'play' || !card.startsWith('A'));
    return pick(calm.length > 0 ? calm : view.legalMoves, random);
  },
  builtInFacts: (view) => ({
    outcome: view.outcome,
    turn: view.turn,
    phase: view.phase,
    mustJump: view.mustJump,
    collapsed: view.collapsed,
    faceDown: view.faceDown,
    players: mapValues(view.players, ({ knockedOutBy, ...seat }) => ({
      ...seat,
      isOut: knockedOutBy !== null,
    })),
  }),
  definedFacts: ({ outcome, data, piles, players, viewer }) => ({
    outcome,
    turn: data.turn,
    phase: outcome ? 'over' : data.responder ? 'quick-action' : 'turn',
    mustJump: data.mustJump && !outcome,
    collapsed: piles.aces.map((ace) => suits[ace[1]]),
    faceDown: players[viewer]?.faceDown ?? [],
    players: mapValues(players, ({ hand, faceUp, faceDown }, player) => ({
      ...data.at[player],
      handSize: hand.length,
      faceUp,
      faceDownCount: faceDown.length,
      isOut: data.out.includes(player),
    })),
  }),
};

const escapeTwins = {
  kit: escapeKit,
  defined: escape,
  runs: 40,
  numbers: { handSize: 5, rounds: 5, cardsLaid: 3, faceWorth: 2 },
  variants: [{}],
  definedRules: (rules) => rules,
  /** Sees both hands, and keeps the race level and the hands empty, which makes for dead heats. */
  stalling(state, random) {
    const { game } = escapeKit;
    const [player, other] = game.activePlayers(state);
    const view = game.view(state, player);
    if (other) return drivers.surviving(escapeKit, state, random);
    const merit = (move) => {
      const { outcome, players, wounded } = game.view(game.reducer(state, move), 'spectator');
      if (outcome) return { 'dead-heat': 9, gear: 8 }[outcome.reason] ?? -9;
      return -Math.abs(players.agent.position - players.scientist.position) - 2 * wounded;
    };
    const merits = view.legalMoves.map(merit);
    const best = Math.max(...merits);
    return pick(
      view.legalMoves.filter((_, index) => merits[index] === best),
      random,
    );
  },
  builtInFacts: ({ outcome, round, wounded, commitment, players, results }) => ({
    outcome: outcome && { winners: outcome.winners, reason: outcome.reason, scores: outcome.gear },
    round,
    wounded,
    commitment,
    players: mapValues(players, ({ position, obstacles, handSize }, player) => ({
      position,
      obstacles,
      handSize,
      discards: results.flatMap(({ players }) => [
        ...players[player].own,
        ...players[player].against,
      ]),
    })),
  }),
  definedFacts: ({ outcome, data, waiting, players }) => ({
    outcome,
    round: data.round,
    wounded: data.wounded,
    commitment: waiting && { own: waiting.own, against: waiting.against },
    players: mapValues(players, ({ hand, obstacles, discards }, player) => ({
      position: data.position[player],
      obstacles,
      handSize: hand.length,
      discards,
    })),
  }),
};

/** All that every viewer of a state is shown. */
function shown(game, state, facts) {
  return [...game.players, 'spectator'].map((viewer) => {
    const view = game.view(state, viewer);
    const { activePlayers, actionCount, stackSize, hand, legalMoves } = view;
    const moves = asSet(legalMoves);
    return { viewer, activePlayers, actionCount, stackSize, hand, moves, ...facts(view) };
  });
}

/** Plays one game on both twins, and gives its ending. */
function playBoth(twins, rules, drive, seed) {
  const { kit, defined } = twins;
  const random = createRandom(seed);
  const deck = kit.game.shuffle(random);
  let original = kit.game.setup({ deck, rules });
  let copy = defined.setup({ deck, rules: twins.definedRules(rules) });
  for (;;) {
    expect(shown(defined, copy, twins.definedFacts)).toEqual(
      shown(kit.game, original, twins.builtInFacts),
    );
    const outcome = kit.game.outcome(original);
    if (outcome) return outcome.reason;
    const action = drive(original, random);
    original = kit.game.reducer(original, action);
    copy = defined.reducer(copy, action);
  }
}

describe.each([crisisTwins, escapeTwins])('$defined.id', (twins) => {
  const { kit, defined, variants, runs } = twins;
  const drives = [
    ...Object.values(drivers).map((driver) => (state, random) => driver(kit, state, random)),
    twins.stalling,
  ];

  it('has an id of its own, the players and house rules of its twin, and its numbers as more', () => {
    expect(defined.id).not.toBe(kit.game.id);
    expect(defined.players).toEqual(kit.game.players);
    expect(defined.defaultRules).toEqual({
      ...twins.definedRules(kit.game.defaultRules),
      ...twins.numbers,
    });
  });

  it('obeys the laws, with no house rule and with all', () => {
    const all = twins.definedRules({ ...ruleCombinations(kit).at(-1), ...variants.at(-1) });
    expect(() => checkGame(defined, { strict: true })).not.toThrow();
    expect(() => checkGame(defined, { rules: all, strict: true })).not.toThrow();
  });

  it('plays move for move as its twin does, under all rules and to every ending', () => {
    const endings = new Set();
    let round = 0;
    for (const houseRules of ruleCombinations(kit)) {
      for (const variant of variants) {
        const rules = { ...houseRules, ...variant };
        const property = fc.property(seeds, (seed) => {
          for (const drive of drives) endings.add(playBoth(twins, rules, drive, seed));
        });
        expect(
          () =>
            fc.assert(property, {
              seed: testSeed + round++,
              numRuns: runs,
              includeErrorInReport: true,
            }),
          `${nameRules(houseRules)} ${JSON.stringify(variant)}`,
        ).not.toThrow();
      }
    }
    expect([...endings].sort()).toEqual(kit.endings);
  });
});

/** A deck that deals these lists, a card to each in turn, and then the next group of lists. */
function deckDealing(...groups) {
  const top = groups.flatMap((group) => {
    const lists = group.map(cards);
    return lists[0].flatMap((_, index) => lists.map((list) => list[index]));
  });
  return [...top, ...fullDeck.filter((card) => !top.includes(card))];
}

describe('positions of the defined Crisis', () => {
  const deck = deckDealing(['AS JH 10H 2C', 'QD 3C 4C 5C', 'JD 6C 7C 8C']);
  /** Each move is a type and a card, taken by whoever is active. */
  function after(moves, rules) {
    const state = moves.reduce((state, move) => {
      const [type, card] = cards(move);
      return crisis.reducer(state, { type, player: crisis.activePlayers(state)[0], card });
    }, crisis.setup({ deck, rules }));
    return crisis.view(state, 'jack');
  }

  it('is won in one turn by the ace of spades and an own face card', () => {
    const { outcome } = after(['play AS', 'play JH', 'pass', 'pass']);
    expect(outcome).toEqual({ reason: 'last-survivor', winners: ['jack'] });
  });

  it('has no survivor if nobody leaves spades', () => {
    const { outcome } = after(['play AS', 'pass', 'pass', 'pass']);
    expect(outcome).toEqual({ reason: 'no-survivors', winners: [] });
  });

  it('lets one player save another, and hides the hand of one who is out', () => {
    const { data, players } = after(['play AS', 'pass', 'play QD', 'play JD']);
    expect(data).toMatchObject({ turn: 'queen', out: ['king'] });
    expect(data.at.jack).toEqual({ dimension: 'diamonds', day: 1 });
    expect(players.king).toEqual({ hand: [], faceUp: ['JD'], faceDown: [null, null, null] });
  });

  it('catches a player who stays on day 10', () => {
    const toDay10 = ['play 10H', 'discard 3C', 'discard 6C'];
    expect(after([...toDay10, 'discard 2C']).data.out).toEqual(['jack']);
    expect(after([...toDay10, 'play 2C']).data.out).toEqual([]);
  });

  it('deals and plays in the order given', () => {
    const state = crisis.setup({ deck, rules: { order: 'king, jack, queen' } });
    expect(crisis.activePlayers(state)).toEqual(['king']);
    expect(crisis.view(state, 'king').hand).toEqual(cards('AS JH 10H 2C'));
  });

  it.each(['', 'jack,queen', 'jack,jack,king', 'jack,queen,king,jack', 'jack,queen,ace'])(
    'refuses the order "%s"',
    (order) => {
      expect(errorOf(() => crisis.setup({ seed: 1, rules: { order } }))).toMatchObject({
        code: 'invalid-options',
        message: expect.stringContaining('rules.order must name each player once'),
      });
    },
  );
});

describe('positions of the defined Escape', () => {
  const lanes = ['5H AS AC 10S 10C', '4S AH AD 10H 10D'];
  const hands = ['6H 7D KS 2S 2C', '6S QH JD 2H 2D'];
  /** Each round is the agent's cards and the scientist's, as "own / against". */
  function after(rounds, deck = deckDealing(lanes, hands)) {
    let state = escape.setup({ deck });
    rounds.forEach((laid, index) => {
      escape.players.forEach((player, seat) => {
        const [own, against = []] = laid[seat].split('/').map(cards);
        state = escape.reducer(state, { type: 'commit', player, round: index + 1, own, against });
      });
    });
    return escape.view(state, 'spectator');
  }

  it.each([
    ['the greater margin', '6H', '6S', { agent: 0, scientist: 1 }],
    ['a 7 of the same colour, which counts 6', '7D', '', { agent: 1, scientist: 0 }],
    ['the only one to pass, after sabotage', '6H / KS', '6S', { agent: 1, scientist: 0 }],
  ])('moves up %s', (_, agent, scientist, position) => {
    expect(after([[agent, scientist]]).data).toEqual({ round: 2, wounded: false, position });
  });

  it('ends when both fail for a second time', () => {
    expect(after([['', '']])).toMatchObject({ outcome: null, data: { wounded: true } });
    const { outcome } = after([
      ['6H', '/ QH'],
      ['', ''],
    ]);
    expect(outcome).toEqual({ reason: 'wounded-twice', winners: [] });
  });

  it('settles a level race by the best suit left in hand', () => {
    const deck = deckDealing(
      ['AS AC 2S 2C 10S', 'AH AD 2H 2D 10H'],
      ['3S 3C 4S 4C KH', '3H 3D 4H 4D QS'],
    );
    const level = [
      ['3S', '3H'],
      ['3C', '3D'],
      ['4S', '4H'],
      ['4C', '4D'],
      ['', ''],
    ];
    expect(after(level, deck).outcome).toEqual({
      reason: 'gear',
      winners: ['agent'],
      scores: { agent: 13, scientist: 12 },
    });
  });

  it.each([0, 9])('refuses a deck with a face card at place %i', (place) => {
    const deck = deckDealing(lanes, hands);
    const king = deck.indexOf('KS');
    [deck[place], deck[king]] = [deck[king], deck[place]];
    expect(errorOf(() => escape.setup({ deck })).code).toBe('invalid-deck');
  });
});
