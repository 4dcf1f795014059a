import { createRandom, stackDeck } from 'standard-deck-rules';
import { between, defineGame, someOf } from 'standard-deck-rules/define';
import { describe, expect, test } from 'vitest';
import { bridge } from '../../../src/classics/bridge';
import { cabo } from '../../../src/classics/cabo';
import { freecell } from '../../../src/classics/freecell';
import { ginRummy } from '../../../src/classics/gin-rummy';
import { goFish } from '../../../src/classics/go-fish';
import { golf } from '../../../src/classics/golf';
import { hearts } from '../../../src/classics/hearts';
import { holdem } from '../../../src/classics/holdem';
import { klondike } from '../../../src/classics/klondike';
import { readAmount } from '../../../src/workbench/table/page/moves/amounts';
import { choiceFor, nothing, targetsOf } from '../../../src/workbench/table/page/moves/choice';
import { dragFrom, drop } from '../../../src/workbench/table/page/moves/drag';
import { fieldsOf } from '../../../src/workbench/table/page/moves/fields';
import { winningLine } from '../../../src/workbench/table/page/moves/finish';
import { givesUp, labelsOf, previewOf } from '../../../src/workbench/table/page/moves/labels';
import { movesOnOffer, offersOf } from '../../../src/workbench/table/page/moves/offers';
import { promptOf } from '../../../src/workbench/table/page/moves/prompt';
import { auction } from './odd-games';
import { nearlyWon, openingOfKlondike } from './patiences';
import { sitAt, spotOf, tryToMake, turnIn } from './presser';

const stacked = (game, options) => game.setup({ deck: stackDeck(game, options, createRandom(1)) });
const made = ({ moves }) =>
  moves.map((move) => [move.type, ...fieldsOf(move).flatMap((field) => move[field])].join(' '));
const offered = (seat) => movesOnOffer(seat.turn(), seat.choice).map(({ type }) => type);

describe('a patience', () => {
  const start = openingOfKlondike(klondike).state;

  test.each([
    ['a card with one use', ['5H'], ['build 5H 2']],
    ['a card and its destination', ['5H', '6S'], ['build 5H 2']],
    ['a further press on the destination', ['5H', '6S', '6S'], ['build 5H 2', 'build 6S 3']],
    ['a card with two uses', ['AS'], []],
    ['an ace and any empty foundation', ['AS', 'foundation||3'], ['found AS']],
    ['a card and a wrong place that could move', ['AS', '6S'], []],
    ['the stock, with a card in hand', ['AS', 'stack||'], ['draw']],
  ])('%s', (_, presses, moves) => {
    const seat = sitAt(klondike, start);
    for (const what of presses) seat.press(what);
    expect(made(seat)).toEqual(moves);
  });

  test('says why in the author’s words', () => {
    const seat = sitAt(klondike, start);
    seat.press('AS');
    seat.press('QC');
    expect(seat.refusal).toBe('A♠ does not go on Q♣: build down in alternate colours');
    seat.press('QC');
    expect(seat.refusal).toBe('Q♣ is not next on its foundation, and has nowhere else to go');
  });

  test('quick presses go through the stock, and turn the waste over', () => {
    const seat = sitAt(klondike, start);
    for (let presses = 0; presses < 26; presses++) seat.press('stack||', 80);
    expect(made(seat)).toEqual([...Array(24).fill('draw'), 'redeal', 'draw']);
  });

  test('in Golf, quick presses on two columns both count, and a double click once', () => {
    const piles = { waste: ['4C'], column: [['7S', '5H'], ['6D']] };
    const seat = sitAt(golf, stacked(golf, { piles }));
    seat.press('5H');
    seat.press('6D', 150);
    seat.press('7S', 150);
    seat.press('stack||', 150);
    expect(made(seat)).toEqual(['play 5H', 'play 6D', 'play 7S', 'draw']);

    const hasty = sitAt(golf, stacked(golf, { piles: { ...piles, column: [['6D', '5H']] } }));
    hasty.press('5H');
    hasty.press('6D', 150);
    expect(made(hasty)).toEqual(['play 5H']);
  });

  test('a free cell is no home', () => {
    const column = ['5H', '6S', '9C', '9S', 'JC', 'JS', 'KC', 'KS'].map((card) => [card]);
    const seat = sitAt(freecell, stacked(freecell, { piles: { column } }));
    seat.press('5H');
    seat.press('5H', 150);
    expect(made(seat)).toEqual([]);
    seat.press('cell||2');
    expect(made(seat)).toEqual(['park 5H']);
  });

  test('finishes itself only once it is won for certain', () => {
    const seat = sitAt(freecell, nearlyWon(freecell).state);
    expect(winningLine(seat.turn())).toBeNull();
    expect(winningLine(turnIn(klondike, start))).toBeNull();
    seat.press('3C');
    const line = winningLine(seat.turn());
    expect(line.map(({ type }) => type)).toEqual(Array(52).fill('found'));
    const end = line.reduce((state, move) => freecell.reducer(state, move), seat.state);
    expect(freecell.outcome(end).winners).toEqual(['player']);
  });

  test('a hint shows its card and one destination, and an illegal one nothing', () => {
    const turn = turnIn(klondike, start);
    const choice = choiceFor(turn, { type: 'build', player: 'player', card: 'AS', to: 5 });
    expect(choice.cards.map(({ card }) => card)).toEqual(['AS']);
    expect([...targetsOf(turn, choice)]).toEqual(['column||4']);
    expect(choiceFor(turn, { type: 'found', player: 'player', card: 'QC' })).toEqual(nothing);
  });
});

test('a pass in Hearts is counted out, and never made by a press on a card', () => {
  const seat = sitAt(hearts, hearts.setup({ seed: 1 }));
  const { hand } = seat.turn().view;
  expect(promptOf(seat.turn(), seat.choice, false)).toMatch(/^Your turn: pick 3 cards to/);
  seat.press(hand[0]);
  expect(promptOf(seat.turn(), seat.choice, false)).toBe('Your turn: pick 2 more cards.');
  for (const card of hand.slice(1, 4)) seat.press(card);
  expect([made(seat), offered(seat)]).toEqual([[], ['give']]);
  expect(seat.refusal).toMatch(/put one back/);
});

test('in Gin the discards are pressed to take, and a knock is a choice', () => {
  const [first] = ginRummy.activePlayers(ginRummy.setup({ seed: 1 }));
  const hands = { [first]: 'AS 2S 3S 4H 5H 6H 9C 9D 2D KC'.split(' ') };
  const seat = sitAt(ginRummy, stacked(ginRummy, { hands, piles: { discards: ['9H'] } }));
  for (const what of ['discards||', 'KC', 'discards||']) seat.press(what);
  expect([made(seat), offered(seat)]).toEqual([['take'], ['discard', 'knock']]);
});

test('in Go Fish a card and a seat ask, in either order', () => {
  const game = goFish(3);
  const start = stacked(game, { hands: { [game.players[0]]: ['7H'] } });
  const presses = ['7H', `seat:${game.players[2]}`];
  for (const order of [presses, presses.toReversed()]) {
    const seat = sitAt(game, start);
    for (const what of order) seat.press(what);
    expect(seat.moves).toMatchObject([{ type: 'ask', of: game.players[2], rank: '7' }]);
  }
});

test('in Cabo the drawn card can be dragged into a slot', () => {
  const game = cabo(2);
  const seat = sitAt(game, stacked(game, { draws: ['2H'] }));
  seat.press('stack||');
  const turn = seat.turn();
  const slot = `slot|${turn.view.viewer}|2`;
  expect(dragFrom(turn, nothing, spotOf(turn, '2H')).targets).toContain(slot);
  const { move } = drop(turn, nothing, spotOf(turn, '2H'), { pile: slot });
  expect(move).toMatchObject({ type: 'replace', slot: 3 });
});

test('in hold’em no press on a pile folds or checks', () => {
  const seat = sitAt(holdem(2), holdem(2).setup({ seed: 1 }));
  for (const pile of seat.turn().piles.keys()) seat.press(pile);
  expect(made(seat)).toEqual([]);
});

test('Bridge’s bids keep their places in a grid', () => {
  const start = bridge.setup({ seed: 1 });
  const [player] = bridge.activePlayers(start);
  const bid = { type: 'bid', player, level: 1, strain: 'hearts' };
  const turn = turnIn(bridge, bridge.reducer(start, bid));
  const { rows, moves } = offersOf(turn, nothing).find(({ type }) => type === 'bid');
  const { of } = labelsOf(turn, moves);
  const words = rows.map((row) => row.map((move) => of.get(move)?.short ?? '-').join(' '));
  expect(words).toEqual([
    '- 2♣ 3♣ 4♣ 5♣ 6♣ 7♣',
    '- 2♦ 3♦ 4♦ 5♦ 6♦ 7♦',
    '- 2♥ 3♥ 4♥ 5♥ 6♥ 7♥',
    '1♠ 2♠ 3♠ 4♠ 5♠ 6♠ 7♠',
    '1NT 2NT 3NT 4NT 5NT 6NT 7NT',
  ]);
});

describe('open moves', () => {
  const game = defineGame({
    id: 'open',
    players: ['solo'],
    actions: { bet: { chips: 'number' }, lay: { cards: 'sequence' }, stop: {} },
    endings: ['done'],
    deal: (table) => table.draw(table.players.solo.hand, 12),
    activePlayers: () => ['solo'],
    moves: ({ players }) => [
      ...[50, 25, between(10, 1_000_000)].map((chips) => ({ type: 'bet', chips })),
      { type: 'lay', cards: someOf(players.solo.hand, 2, 5) },
      { type: 'stop' },
    ],
    apply: (table) => table.end({ reason: 'done', winners: [] }),
  });
  const turn = turnIn(game, game.setup({ seed: 1 }));

  test('a range has the author’s values, and any amount can be typed', () => {
    const [{ amounts }] = offersOf(turn, nothing);
    expect(amounts).toMatchObject([{ least: 10, most: 1_000_000, usual: [25, 50] }]);
    const bet = { type: 'bet', player: 'solo', chips: 123_457 };
    expect(tryToMake(turn, bet)).toEqual(bet);
  });

  test('a sequence keeps the order of picking', () => {
    const cards = [7, 2, 9, 4].map((at) => turn.view.hand[at]);
    expect(tryToMake(turn, { type: 'lay', player: 'solo', cards }).cards).toEqual(cards);
  });

  test('a move that only loses a patience is asked for twice', () => {
    expect(givesUp(turn, { type: 'stop', player: 'solo' })).toBe(true);
    const draw = { type: 'draw', player: 'player' };
    expect(givesUp(turnIn(klondike, klondike.setup({ seed: 1 })), draw)).toBe(false);
  });
});

test('a hint sets the fields before an amount, and has its preview', () => {
  const turn = turnIn(auction, auction.setup({ seed: 1 }));
  const hint = { type: 'bid', player: 'red', amount: 7, lot: 'd' };
  const [{ settings }] = offersOf(turn, choiceFor(turn, hint));
  expect(settings).toMatchObject([{ field: 'lot', value: 'd' }]);
  expect(previewOf(turn, hint)).toBe('cost in chips 14');
});

test.each([
  [' 40 ', 40],
  ['1,000', 1000],
  ['1 000', 1000],
  ['$40.00', 40],
  ['４０', 40],
  ['9', 'the least is 10'],
  ['-40', 'the least is 10'],
  ['2001', 'the most is 2,000'],
  ...['', '1.000', '40.5', '4,0', '1e3', '0x20', 'forty'].map((typed) => [
    typed,
    'type a whole number from 10 to 2,000',
  ]),
])('the amount "%s" reads as %s', (typed, read) => {
  expect(readAmount(typed, { least: 10, most: 2000 })).toBe(read);
});
