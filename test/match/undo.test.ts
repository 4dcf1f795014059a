import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  createRandom,
  crisisIn4D,
  forfeitMatch,
  fullDeck,
  loadMatch,
  matchLog,
  revealedSince,
  rewindMatch,
  saveMatch,
  spaceStationEscape,
  startMatch,
  suitOf,
  undoMatch,
  variantOf,
} from '../../src';
import { defineGame } from '../../src/define';
import { exampleGames } from '../../docs/examples/games';
import { holdem } from '../../src/classics/holdem';
import { klondike } from '../../src/classics/klondike';
import { expectFair } from '../apps/tables';
import { codeOf } from '../support/helpers';

function played(game, count, options = {}, from = startMatch(game, { seed: 1, ...options })) {
  const random = createRandom('moves');
  let match = from;
  while (match.actions.length < count && !game.outcome(match.state)) {
    const moves = game.legalMoves(match.state);
    match = advanceMatch(game, match, moves[Math.floor(random() * moves.length)]);
  }
  return match;
}

const handOf = (game, { state }, player) => [...game.view(state, player).hand].sort().join();

/** Undoes, and checks that the people can tell it from a rewind by nothing. */
function undone(game, match, count, people, seed = 1) {
  const told = [];
  const options = { people, random: createRandom(seed), onRedeal: (each) => told.push(each) };
  const twin = undoMatch(game, match, count, options);
  const rewound = rewindMatch(game, match, count);
  for (const viewer of [...(people ?? game.players), 'spectator']) {
    expect(game.view(twin.state, viewer)).toEqual(game.view(rewound.state, viewer));
    expect(matchLog(game, twin, viewer)).toEqual(matchLog(game, rewound, viewer));
  }
  expect(loadMatch(game, saveMatch(game, twin))).toEqual(twin);
  expect(told).toHaveLength(1);
  return { twin, rewound, redeal: told[0] };
}

/** Ann and Bob take turns with hands of `size`, and play a card to a pile unless told otherwise. */
const duel = (size, changes = {}) =>
  defineGame({
    id: 'duel',
    players: ['ann', 'bob'],
    piles: { up: 'everyone', down: 'nobody' },
    actions: { play: { card: 'card' } },
    endings: ['done'],
    deal(table) {
      for (const { hand } of Object.values(table.players)) table.draw(hand, size);
    },
    activePlayers: ({ piles }) => [(piles.up.length + piles.down.length) % 2 ? 'bob' : 'ann'],
    moves: (table, player) => table.players[player].hand.map((card) => ({ type: 'play', card })),
    apply: (table, { card }) => table.move(card, table.piles.up),
    ...changes,
  });

const forMany = [crisisIn4D, spaceStationEscape, ...exampleGames].filter(
  ({ players }) => players.length > 1,
);

it.each(forMany)('deals $id again, and the person sees no change', (game) => {
  const match = played(game, 24);
  const { twin, rewound, redeal } = undone(game, match, match.actions.length >> 1, [
    game.players[0],
  ]);
  expect(redeal).toBe('all');
  expect(twin.state.stack.length > 1 ? twin.state.stack : twin.deck).not.toEqual(
    rewound.state.stack.length > 1 ? rewound.state.stack : rewound.deck,
  );
});

it('keeps every hand and action by default, and changes the draw', () => {
  const match = played(crisisIn4D, 6);
  const { twin, rewound } = undone(crisisIn4D, match, 4);
  expect(twin.actions).toEqual(rewound.actions);
  expect(twin.state.stack).not.toEqual(rewound.state.stack);
});

it("gives a hold'em bot other hole cards", () => {
  const game = holdem(2);
  const [person, bot] = game.players;
  const match = played(game, 1);
  const hands = [1, 2, 3].map((seed) =>
    handOf(game, undone(game, match, 0, [person], seed).twin, bot),
  );
  expect(new Set([handOf(game, startMatch(game, { seed: 1 }), bot), ...hands]).size).toBe(4);
});

it('keeps the deal of a patience', () => {
  const { twin, rewound, redeal } = undone(klondike, played(klondike, 9), 5);
  expect([twin, redeal]).toEqual([rewound, 'none']);
});

describe('a card that a bot laid face down', () => {
  it('is dealt again evenly in a defined game', () => {
    const game = duel(3, { apply: (table, { card }) => table.move(card, table.piles.down) });
    const match = played(game, 3);
    const random = createRandom(1);
    const laid = Array.from({ length: 600 }, () => {
      const { state, actions } = undoMatch(game, match, 2, { people: ['ann'], random });
      expect(actions[1].card).toBe(state.piles.down[1]);
      return actions[1].card;
    });
    expectFair(laid, 52 - 3);
  });

  it('is dealt again in a built-in game, even as a commitment', () => {
    const game = spaceStationEscape;
    const start = startMatch(game, { seed: 1 });
    const three = game.legalMoves(start.state, 'agent').find(({ own }) => own.length === 3);
    const { twin } = undone(game, advanceMatch(game, start, three), 1, ['scientist']);
    expect(twin.actions[0].own).toHaveLength(3);
    expect(twin.actions[0].own).not.toEqual(three.own);
  });
});

describe('where few deals allow the past moves', () => {
  // Whoever must play their lowest card shows that the rest are higher.
  const lowest = (_, moves) => [...moves].sort((a, b) => (a.card < b.card ? -1 : 1)).slice(0, 1);

  it("deals a variant's hands again within its narrowed moves", () => {
    const game = variantOf(duel(16), { id: 'lowest-first', moves: lowest });
    const { twin, rewound, redeal } = undone(game, played(game, 21), 20, ['ann']);
    const last = twin.actions[19].card;
    expect(twin.state.players.bob.hand.every((card) => card > last)).toBe(true);
    expect(handOf(game, twin, 'bob')).not.toBe(handOf(game, rewound, 'bob'));
    expect(redeal).toBe('all');
  });

  it('does so for a variant of a built-in game', () => {
    const moves = (view, all) => lowest(view, all.some(isDiscard) ? all.filter(isDiscard) : all);
    const isDiscard = ({ type }) => type === 'discard';
    const game = variantOf(crisisIn4D, { id: 'lowest-discard', moves });
    const { twin, rewound } = undone(game, played(game, 19), 18, ['jack']);
    expect(handOf(game, twin, 'queen')).not.toBe(handOf(game, rewound, 'queen'));
  });
});

describe('where the rules have read the unseen cards', () => {
  const telling = (read) =>
    duel(8, {
      apply(table, { card }) {
        table.move(card, table.piles.up);
        table.announce({ type: 'told', text: read(table).join('') });
      },
    });
  const bobs = (table) => table.players.bob.hand;

  it('says that only some were dealt again', () => {
    const game = telling(bobs);
    const { twin, rewound, redeal } = undone(game, played(game, 3), 2, ['ann']);
    expect([redeal, bobs(twin.state)]).toEqual(['some', bobs(rewound.state)]);
    expect(twin.state.stack).not.toEqual(rewound.state.stack);
  });

  it('keeps what they told, and changes the rest', () => {
    const game = telling((table) => bobs(table).map(suitOf));
    const { twin, rewound } = undone(game, played(game, 3), 2, ['ann']);
    expect(bobs(twin.state).map(suitOf)).toEqual(bobs(rewound.state).map(suitOf));
    expect(handOf(game, twin, 'bob')).not.toBe(handOf(game, rewound, 'bob'));
  });

  it('still undoes if no other deal exists, and renews the shuffles to come', () => {
    const game = telling((table) => [...bobs(table), ...table.stack]);
    const { twin, rewound, redeal } = undone(game, played(game, 3), 2, ['ann']);
    expect([redeal, twin.deck]).toEqual(['none', rewound.deck]);
    expect(twin.shuffleKey).not.toBe(rewound.shuffleKey);
  });
});

it('claims no new deal if the people can tell where every card is', () => {
  const game = duel(26);
  expect(undone(game, played(game, 3), 2).redeal).toBe('none');
});

describe('with forfeits', () => {
  it.each([crisisIn4D, holdem(4)])('keeps an earlier one and drops a later, in $id', (game) => {
    const [person, , leaver] = game.players;
    const left = forfeitMatch(game, played(game, 1), leaver, 'timed-out');
    const match = played(game, 6, {}, left);
    const { twin, redeal } = undone(game, match, 5, [person]);
    expect([twin.forfeits, redeal]).toEqual([left.forfeits, 'all']);
    expect(undone(game, match, 0, [person]).twin.forfeits).toBeUndefined();
  });

  it('keeps the ending of a match that one has ended', () => {
    const game = spaceStationEscape;
    const match = forfeitMatch(game, played(game, 2), 'agent', 'resigned');
    const { state } = undone(game, match, 2, ['agent']).twin;
    expect(game.outcome(state)).toMatchObject({ reason: 'forfeit', winners: ['scientist'] });
  });
});

it.each([
  [2, undefined],
  [0, { people: ['spectator'] }],
  [0, { people: 'jack' }],
  [0, { players: ['jack'] }],
  [0, { random: 1 }],
  [0, { onRedeal: true }],
])('refuses the count %j with %j', (count, options) => {
  const call = () => undoMatch(crisisIn4D, played(crisisIn4D, 1), count, options);
  expect(codeOf(call)).toBe('invalid-options');
});

describe('revealedSince', () => {
  it('lists a card once that was announced and then drawn', () => {
    const game = duel(3, {
      apply(table, { card, player }) {
        table.move(card, table.piles.up);
        if (player === 'ann') table.announce({ type: 'top', card: table.stack.at(-1) });
        else table.draw(table.players.bob.hand);
      },
    });
    const match = played(game, 2);
    expect(revealedSince(game, match, 0).bob).toEqual([match.actions[0].card, match.deck[6]]);
  });

  it.each([
    ['shuffles', 1, (table) => table.shuffle(table.stack)],
    ['names a hidden card', 2, (table) => table.announce({ type: 'bonus', card: 'KC' })],
  ])('replays a game that %s at every action %i times, for all players', (_, replays, script) => {
    let calls = 0;
    const game = duel(3, {
      actions: { wait: {} },
      moves: () => [{ type: 'wait' }],
      apply: (table) => [calls++, script(table)],
    });
    const match = played(game, 50, {}, startMatch(game, { deck: fullDeck }));
    calls = 0;
    expect(revealedSince(game, match, 0)).toEqual({ ann: [], bob: [] });
    expect(calls).toBeLessThanOrEqual(replays * 50);
  });

  it('runs the rules a few times for each action, however many players have seen every card', () => {
    let calls = 0;
    const game = duel(26, {
      longestGame: 2000,
      apply(table, { card }) {
        calls++;
        table.move(card, table.piles.up);
        if (table.piles.up.length < 52) return;
        table.gather();
        this.deal(table);
      },
    });
    const match = played(game, 1040);
    calls = 0;
    expect(revealedSince(game, match, 0).ann).toHaveLength(52);
    expect(calls).toBeLessThan(2 * 1040);
  });
});
