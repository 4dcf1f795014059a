// What the table for defined games draws, read from its markup.
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import {
  advanceMatch,
  createRandom,
  forfeitMatch,
  formatCard,
  fullDeck,
  isJoker,
  matchLog,
  rankOf,
  startMatch,
  suitOf,
} from 'standard-deck-rules';
import { describe, expect, test } from 'vitest';
import { exampleGames } from '../../../docs/examples/games';
import { goofspiel } from '../../../src/classics/goofspiel';
import { spades } from '../../../src/classics/spades';
import { jokerDeck, medley, quickRules } from '../../support/medley';
import { openSoloRoom } from '../../../src/workbench/common/solo-room';
import { findMistakes } from '../../../src/workbench/table/page/advice/judging';
import { between, worth } from '../../../src/workbench/table/page/advice/wording';
import { factsOf } from '../../../src/workbench/table/page/felt/facts';
import { feltKit } from '../../../src/workbench/table/page/felt/kit';
import { chaptersOf } from '../../../src/workbench/table/page/story/chapters';
import { pauseIn } from '../../../src/workbench/table/page/story/pause';
import { fishing, oddGames } from './odd-games';
import { after, example } from './positions';

/** Each position of a random game, as the player to move sees it. */
function* positions(game, seed) {
  const random = createRandom(seed);
  let state = game.setup({ seed, rules: quickRules(game) });
  while (!game.outcome(state)) {
    const view = game.view(state, game.activePlayers(state)[0]);
    yield view;
    state = game.reducer(state, view.legalMoves[Math.floor(random() * view.legalMoves.length)]);
  }
}

function markup(game, match, seat, props = {}) {
  const view = game.view(match.state, seat);
  const events = matchLog(game, match, seat).flat();
  return renderToStaticMarkup(
    createElement(feltKit(game).Board, { view, events, over: false, draft: null, ...props }),
  );
}

const stacked = (game, top, rules) => {
  const cards = top.split(' ');
  return startMatch(game, {
    deck: [...cards, ...fullDeck.filter((card) => !cards.includes(card))],
    rules,
  });
};
const textOf = (page) => page.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
const seatOf = (page, name) =>
  new RegExp(`aria-label="Seat of ${name}">(.*?)</section>`).exec(page)[1];

/** Plays the first legal move, or the one that `choose` gives, until a match and its last events pass a test. */
function playUntil(game, start, isDone, choose = (moves) => moves[0]) {
  for (let match = start; ;) {
    const action = choose(game.legalMoves(match.state, game.activePlayers(match.state)[0]));
    const events = game.events(match.state, action, 'spectator');
    match = advanceMatch(game, match, action);
    if (isDone(events, match)) return { match };
  }
}
const has = (type) => (events) => events.some((event) => event.type === type);

/** The board as the table shows it between two rounds. */
function atPause(game, { match }, seat) {
  const { update } = openSoloRoom(game, seat, 'easy', { match });
  const { chapters } = pauseIn(chaptersOf(feltKit(game), update.events), 0);
  const events = chapters.flatMap((chapter) => chapter.events);
  return markup(game, match, seat, { view: update.roundEnd, events, over: true });
}

const nameOf = (card) =>
  isJoker(card)
    ? `"${formatCard(card)}"`
    : `"${{ 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' }[rankOf(card)] ?? rankOf(card)} of ${suitOf(card)}"`;

describe.each([...exampleGames, ...oddGames, medley].map((game) => [game.id, game]))(
  '%s',
  (_, game) => {
    const all = [...positions(game, 1)];
    // Every turn of an odd game is alike, and a long game is sampled.
    const views = oddGames.includes(game)
      ? all.slice(0, 1)
      : all.filter((_, turn) => turn % Math.ceil(all.length / 15) === 0);

    test('every position is drawn, with no drop-down and no raw value', { timeout: 0 }, () => {
      const { Board } = feltKit(game);
      for (const view of views) {
        const page = renderToStaticMarkup(
          createElement(Board, { view, events: [], over: false, draft: null }),
        );
        expect(page).toMatch(/data-playable|data-move=|data-target/);
        expect(page).not.toMatch(/undefined|NaN|\[object|<select/);
      }
    });

    test('a match that was resigned offers no move', () => {
      const page = markup(game, startMatch(game, { seed: 1 }), game.players[0], { over: true });
      expect(page).not.toMatch(/role="button"|data-move=|to act/);
      expect(page.match(/data-focus-home/g)).toHaveLength(1);
    });
  },
);

test('a game needs no words of its own', () => {
  expect(feltKit(fishing)).toMatchObject({
    blurb: 'A game for 8 players.',
    houseRules: [
      { rule: 'handLimit', label: 'Hand limit' },
      { rule: 'motto', label: 'Motto' },
      { rule: 'loud', label: 'Loud' },
    ],
  });
});

test.for(exampleGames)('$id has a goal and rules of its own', (game) => {
  const { goal, howToPlay } = feltKit(game);
  expect(goal(game.defaultRules)).not.toContain('see who wins');
  expect(howToPlay(game.defaultRules)[0].heading).toBe('The rules');
});

describe('a game with jokers, rows, teams and rounds', () => {
  const start = startMatch(medley, { deck: jokerDeck });
  const lay = (...cards) => ({ type: 'lay', player: 'a', cards, heap: 0, loudly: false });

  test('shows its labels, a partner, each of equal cards, and a card that was peeked at', () => {
    const page = markup(medley, start, 'a');
    expect(textOf(seatOf(page, 'Ada'))).toContain('Ada you');
    expect(page.match(/\w+(?=<\/b><small>partner)/g)).toEqual(['C']);
    expect(page).toContain('aria-label="Heap 3, 0 cards"');
    expect(page.match(/role="img" aria-label="red joker"/g)).toHaveLength(2);
    expect(page).toContain(nameOf('9C'));
    expect(markup(medley, start, 'spectator')).not.toContain(nameOf('9C'));
    expect(feltKit(medley).houseRules).toContainEqual({
      rule: 'jokerWorth',
      label: 'What a joker scores',
      choices: [5, 10],
    });
  });

  test('shows the totals once a round has ended', () => {
    let match = advanceMatch(medley, start, lay('RJ', 'RJ'));
    expect(markup(medley, match, 'a')).not.toContain('Score');
    for (const player of ['b', 'c', 'd'])
      match = advanceMatch(medley, match, medley.legalMoves(match.state, player)[0]);
    const page = markup(medley, match, 'a');
    const scoreOf = (name) => /Score (\d+)/.exec(textOf(seatOf(page, name)))[1];
    expect(['Ada', 'B', 'C', 'D'].map(scoreOf)).toEqual(['10', '0', '10', '0']);
  });

  test('is advised in points', () => {
    expect([worth(medley, 2.46), between(medley, [-1, 0])]).toEqual(['+2.5', '-1.0 to 0.0']);
    const view = medley.view(start.state, 'a');
    const review = findMistakes(medley, [{ view, action: lay('7H') }]);
    let step = review.next();
    while (!step.done) step = review.next();
    const [{ better, value, betterValue }] = step.value;
    expect(better.cards).toEqual(['RJ', 'RJ']);
    expect(betterValue - value).toBeCloseTo(10);
  });
});

test('data is put in words, and a record of players goes to their seats', () => {
  const { table, seats } = factsOf(fishing.view(fishing.setup(), 'two').data, fishing.players);
  expect(table.map(({ label, text }) => `${label}: ${text}`)).toEqual([
    'Last asked: none',
    'Wanted: Q♥, 10♠',
    'Board: (1, 2), (3)',
    '<i>note</i>: <img src=x>',
    'Turns: 0',
  ]);
  expect(seats.get('two')).toEqual([{ label: 'Chips', text: '3' }]);
  expect(seats.get('six')).toEqual([{ label: 'Chips', text: 'red 1, blue none' }]);
  expect(seats.get('five')).toEqual([]);
});

test.for([
  [0, [{ label: 'Data', text: '0' }]],
  [[true, null], [{ label: 'Data', text: 'yes, none' }]],
  [null, []],
  [{}, []],
])('data may be %j', ([data, facts]) => {
  expect(factsOf(data, ['red']).table).toEqual(facts);
});

test('an author’s names and data stay text', () => {
  const page = markup(fishing, startMatch(fishing, { seed: 1 }), 'two');
  expect(page).toContain('&lt;b&gt;one&lt;/b&gt;');
  expect(page).toContain('&lt;img src=x&gt;');
  expect(page).not.toContain('<img');
});

test('a waiting action is shown to its player alone, with nothing to press', () => {
  const bidding = (card) =>
    after(goofspiel, startMatch(goofspiel, { seed: 1 }), [{ type: 'bid', player: 'spades', card }]);
  const match = bidding('9S');
  expect(textOf(markup(goofspiel, match, 'spades'))).toMatch(
    /You chose: Bid 9 ?♠.*Waiting for Clubs/,
  );
  expect(markup(goofspiel, match, 'spades')).not.toMatch(/data-playable|data-move=/);
  expect(markup(goofspiel, match, 'clubs')).toBe(markup(goofspiel, bidding('2S'), 'clubs'));
});

test('a trick that was swept up is still told', () => {
  // Each player is dealt one suit, and north has the spades.
  const match = after(spades, startMatch(spades, { deck: fullDeck }), [
    ...spades.players.map((player) => ({ type: 'bid', player, tricks: 3 })),
    ...['2S', '2H', '2D', '2C'].map((card, seat) => ({
      type: 'play',
      player: spades.players[seat],
      card,
    })),
  ]);
  const page = markup(spades, match, 'south');
  expect(textOf(page)).toContain('Last trick 2♠ 2♥ 2♦ 2♣');
  expect(page).toContain('Last trick, taken by North');
});

test('a reshuffle is told in a few words', () => {
  const game = example('crazy-eights-4');
  const { match } = playUntil(game, startMatch(game, { seed: 2 }), has('shuffled'));
  expect(textOf(markup(game, match, 'ann'))).toContain('The discards are shuffled into the stack');
});

test('the hands that Crazy Eights scores lie face up at its end', () => {
  const game = example('crazy-eights-4');
  const { match } = playUntil(game, startMatch(game, { seed: 1 }), has('game-over'));
  const page = markup(game, match, 'ann', { over: true });
  for (const [player, name] of [
    ['ben', 'Ben'],
    ['cat', 'Cat'],
    ['dan', 'Dan'],
  ]) {
    for (const card of game.view(match.state, player).hand)
      expect(seatOf(page, name)).toContain(nameOf(card));
    expect(seatOf(page, name)).not.toMatch(/face down|felt-known/);
  }
});

test('a showdown stays on the table between two hands, and a folded hand stays hidden', () => {
  const game = example('holdem-4');
  const start = startMatch(game, { seed: 1 });
  const passive = (moves) =>
    moves[0].player === 'dan' || moves[0].type === 'check' ? moves[0] : moves[1];
  const page = atPause(game, playUntil(game, start, has('round-ended'), passive), 'ann');
  for (const card of game.view(start.state, 'ben').hand)
    expect(seatOf(page, 'Ben')).toContain(nameOf(card));
  for (const card of game.view(start.state, 'dan').hand) expect(page).not.toContain(nameOf(card));
  expect(page).toContain('aria-label="Board, 5 cards"');
});

test('the last trick of a round is counted, and stays on the table', () => {
  // North has every spade, and so every trick.
  const start = startMatch(spades, { deck: fullDeck, rules: { oneRound: false } });
  const bidThree = (moves) => moves.find(({ tricks }) => tricks === 3) ?? moves[0];
  const page = atPause(spades, playUntil(spades, start, has('round-ended'), bidThree), 'east');
  expect(textOf(seatOf(page, 'North'))).toContain('North Score 67 Tricks 13 of 3 Bags 7');
  expect(page).toContain('Last trick, taken by North');
});

test('Bridge shows all of dummy, and its card in the trick', () => {
  const game = example('bridge');
  // North declares, so south, with every diamond, is dummy.
  const match = after(
    game,
    startMatch(game, {
      deck: fullDeck
        .slice(0, 13)
        .flatMap((_, at) => [0, 13, 26, 39].map((suit) => fullDeck[suit + at])),
    }),
    [
      { type: 'bid', player: 'north', level: 1, strain: 'spades' },
      ...['east', 'south', 'west'].map((player) => ({ type: 'pass', player })),
      { type: 'play', player: 'east', card: '2H' },
      { type: 'play', player: 'north', card: '2D' },
    ],
  );
  const page = markup(game, match, 'west');
  for (const card of fullDeck.slice(26, 39).filter((each) => each !== '2D'))
    expect(seatOf(page, 'South')).toContain(nameOf(card));
  expect(page).toContain('Trick, 2 cards, from East, South');
  expect(page).toContain(nameOf('2D'));
});

describe('the facts at the end of a round count its last move', () => {
  test('the call of an all-in is in the pot, and the loser has no chips', () => {
    const game = example('holdem-4');
    const start = startMatch(game, { seed: 1 });
    const { chips, staked } = game.view(start.state, 'ann').data;
    const stake = chips.ann + staked.ann;
    // Dan goes all in, Ann and Ben fold, and Cat calls from the big blind and wins.
    const choose = (moves) =>
      moves[0].player === 'dan'
        ? moves.at(-1)
        : moves.find(({ type }) => type === (moves[0].player === 'cat' ? 'call' : 'fold'));
    const page = atPause(game, playUntil(game, start, has('round-ended'), choose), 'ann');
    expect(textOf(page)).toContain(`Pot ${2 * stake + staked.ben} `);
    expect(textOf(seatOf(page, 'Cat'))).toContain(`Chips ${2 * stake + staked.ben} `);
    expect(textOf(seatOf(page, 'Dan'))).toContain('Chips 0 ');
  });

  test('the defender’s deadwood is what is left after laying off', () => {
    const game = example('gin-rummy');
    const ann = 'AS 2S 3S 4H 5H 6H 7C 8C 9C 2D';
    // Of Ben's 75, the 4♠, 3♥ and 6♣ go on Ann's runs.
    const ben = 'KS QH JC 10D 9S 8H 6C 5D 4S 3H';
    const knock = (moves) =>
      moves.find(({ type, card }) => type === 'knock' && card === 'QD') ?? moves[0];
    const ended = playUntil(game, stacked(game, `${ann} ${ben} KD QD`), has('round-ended'), knock);
    const page = textOf(atPause(game, ended, 'ben'));
    expect(page).toContain('Deadwood 62 ');
    expect(page).not.toContain('Deadwood 75');
  });
});

test('the seats say who left and who won', () => {
  const start = startMatch(goofspiel, { seed: 1 });
  for (const loser of goofspiel.players) {
    const match = forfeitMatch(goofspiel, start, loser, 'resigned');
    const page = markup(goofspiel, match, loser, { over: true });
    const badges = ['Spades', 'Clubs'].map((name) =>
      seatOf(page, name).match(/resigned|wins(?=<)/g),
    );
    expect(badges).toEqual(goofspiel.players.map((each) => [each === loser ? 'resigned' : 'wins']));
  }
});
