// Random definitions. A script is plain data: some piles, and the calls that each turn makes on the table.
import fc from 'fast-check';
import { fullDeck } from '../../src';
import { defineGame } from '../../src/define';

const index = fc.nat(59);
const named = (count) => fc.array(anyCard, { minLength: 1, maxLength: count });
/** The card at a place in a pile, the one that a player's action names, or the list's first again. */
const anyCard = fc.oneof(
  { weight: 4, arbitrary: fc.record({ pile: index, at: index }) },
  { weight: 3, arbitrary: fc.record({ seat: index }) },
  { weight: 1, arbitrary: fc.constant({ isRepeat: true }) },
);
const call = (name, weight, fields) => ({
  weight,
  arbitrary: fc.record({ name: fc.constant(name), ...fields }),
});
const anyCall = fc.oneof(
  call('move', 3, { cards: named(1), to: index }),
  call('move', 3, { cards: named(4), to: index }),
  call('moveAll', 1, { from: index, to: index }),
  call('draw', 3, { from: index, to: index, count: fc.nat(3) }),
  call('shuffle', 1, { pile: index }),
  call('gather', 1, { isTaken: fc.nat(2).map((roll) => roll === 0) }),
  call('reveal', 2, { cards: named(3), seats: fc.option(fc.nat(7), { freq: 2 }) }),
  call('lacks', 2, { pile: index, mask: fc.noBias(fc.nat(2 ** 12 - 1)), isTest: fc.boolean() }),
);
/** Some piles, each alone or in a row of two. */
const sights = (...choices) =>
  fc.array(
    fc.constantFrom(...choices, ...choices, ...choices.map((seenBy) => ({ seenBy, count: 2 }))),
    { maxLength: 2 },
  );
const singly = (piles) => piles.flatMap((each) => Array(each.count ?? 1).fill(each.seenBy ?? each));
const kinds = ['AS', 'RJ', ...fullDeck.slice(1, 10), 'BJ'];

/** Scripts whose packs hold each card up to `mostCopies` times. */
export const scripts = (mostCopies = 1) =>
  fc.record({
    copies: fc.array(fc.integer({ min: 1, max: mostCopies }), { minLength: 3, maxLength: 12 }),
    seats: fc.integer({ min: 1, max: 3 }),
    piles: sights('everyone', 'nobody'),
    playerPiles: sights('everyone', 'owner', 'nobody'),
    handSize: fc.nat(3),
    turns: fc.array(
      fc.record({
        isSimultaneous: fc.boolean(),
        calls: fc.array(anyCall, { minLength: 1, maxLength: 6 }),
      }),
      { minLength: 1, maxLength: 16, size: 'max' },
    ),
  });

/** The piles of a table or a state, in the order of `pilesOf`. */
export const listsOf = ({ stack, piles, players }) => [
  stack,
  ...[piles, ...Object.values(players)]
    .flatMap(Object.values)
    .flatMap((named) => (Array.isArray(named[0]) ? named : [named])),
];

const itemAt = (list, number) => list[number % list.length];

/**
 * A script's game, with its pack and the `places` of its piles. `report` hears each call that the
 * rules make, with piles as numbers, and before each turn's a `choose`, with its simultaneous actions.
 */
export function scriptedGame(script, report = () => {}) {
  const players = ['ann', 'bob', 'cyd'].slice(0, script.seats);
  const pack = script.copies.flatMap((count, kind) => Array(count).fill(kinds[kind]));
  const withNames = (list, prefix) =>
    Object.fromEntries(list.map((sight, at) => [`${prefix}${at}`, sight]));
  const placeOf = (sight, owner) => ({
    owner,
    seenBy: { everyone: [...players, 'spectator'], owner: [owner], nobody: [] }[sight],
  });
  const places = [
    ...['nobody', ...singly(script.piles)].map((sight) => placeOf(sight, null)),
    ...players.flatMap((player) =>
      ['owner', ...singly(script.playerPiles)].map((sight) => placeOf(sight, player)),
    ),
  ];
  const unseen = [...places.keys()].filter((pile) => places[pile].seenBy.length === 0);

  function run(table, step, actions) {
    const lists = listsOf(table);
    const filled = [...lists.keys()].filter((pile) => lists[pile].length > 0);
    const [from, to] = [itemAt(filled, step.from), step.to % lists.length];
    const cards = [];
    for (const { pile, at, seat, isRepeat } of step.cards ?? []) {
      if (pile !== undefined) cards.push(itemAt(lists[itemAt(filled, pile)], at));
      else cards.push(isRepeat ? cards.find(Boolean) : itemAt(actions, seat).card);
    }
    let list = cards.filter(Boolean);
    // Where cards repeat, a call must say which pile it means, so its list keeps to that pile.
    const source =
      pack.length > script.copies.length ? lists.find((each) => each.includes(list[0])) : undefined;
    if (source) {
      const left = [...source];
      list = list.filter((card) => left.includes(card) && left.splice(left.indexOf(card), 1));
    }
    const given = list.length === 1 ? list[0] : list;
    const only = source && lists.indexOf(source);

    if (step.name === 'move') {
      table.move(given, lists[to], source);
      report({ name: 'move', cards: list, from: only, to });
    } else if (step.name === 'moveAll') {
      table.move(lists[from], lists[to]);
      report({ name: 'moveAll', from, to });
    } else if (step.name === 'draw') {
      table.draw(lists[to], step.count, lists[from]);
      report({ name: 'draw', from, to, count: step.count });
    } else if (step.name === 'shuffle') {
      const pile = itemAt(unseen, step.pile);
      table.shuffle(lists[pile]);
      report({ name: 'shuffle', pile, order: [...lists[pile]] });
    } else if (step.name === 'gather') {
      // It wipes the slate, so it is kept rarer than the other calls.
      if (!step.isTaken) return;
      table.gather();
      report({ name: 'gather', order: [...table.stack] });
    } else if (step.name === 'reveal') {
      const shownTo =
        step.seats === null ? undefined : players.filter((_, seat) => (step.seats >> seat) & 1);
      table.reveal(given, shownTo, source);
      report({ name: 'reveal', cards: list, from: only, shownTo });
    } else {
      const pile = itemAt(filled, step.pile);
      const lacking = kinds.filter(
        (card, kind) => (step.mask >> kind) & 1 && !lists[pile].includes(card),
      );
      table.lacks(lists[pile], step.isTest ? (card) => lacking.includes(card) : lacking);
      report({ name: 'lacks', pile, cards: lacking });
    }
  }

  const game = defineGame({
    id: 'scripted',
    players,
    cards: pack,
    piles: withNames(script.piles, 'shared'),
    playerPiles: withNames(script.playerPiles, 'own'),
    actions: { name: { card: 'card' }, pass: {} },
    endings: ['done'],
    data: { turn: 0 },
    deal(table) {
      for (const { hand } of Object.values(table.players)) {
        table.draw(hand, script.handSize);
        report({ name: 'draw', from: 0, to: listsOf(table).indexOf(hand), count: script.handSize });
      }
    },
    activePlayers: ({ data }) =>
      script.turns[data.turn]?.isSimultaneous ? players : [itemAt(players, data.turn)],
    moves(table, player) {
      const { hand } = table.players[player];
      return hand.length > 0 ? hand.map((card) => ({ type: 'name', card })) : [{ type: 'pass' }];
    },
    apply(table, ...actions) {
      report({ name: 'choose', actions: actions.length > 1 ? actions : [] });
      for (const step of script.turns[table.data.turn].calls) run(table, step, actions);
      if (++table.data.turn === script.turns.length) table.end({ reason: 'done', winners: [] });
    },
  });
  return { game, pack, places };
}
