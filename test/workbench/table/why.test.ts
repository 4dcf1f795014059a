// What the panel at a round's end lists. A list of cards that it draws is written in brackets.
import {
  advanceMatch,
  createRandom,
  forfeitMatch,
  matchLog,
  stackDeck,
  startMatch,
} from 'standard-deck-rules';
import { defineGame, presentationOf } from 'standard-deck-rules/define';
import { expect, test } from 'vitest';
import { blackjack } from '../../../src/classics/blackjack';
import { bridge } from '../../../src/classics/bridge';
import { cabo } from '../../../src/classics/cabo';
import { cribbage } from '../../../src/classics/cribbage';
import { ginRummy } from '../../../src/classics/gin-rummy';
import { hearts } from '../../../src/classics/hearts';
import { holdem } from '../../../src/classics/holdem';
import { ohHell } from '../../../src/classics/oh-hell';
import { spades } from '../../../src/classics/spades';
import { feltKit } from '../../../src/workbench/table/page/felt/kit';
import { chaptersOf } from '../../../src/workbench/table/page/story/chapters';
import { closingOf } from '../../../src/workbench/table/page/story/closing';
import { pauseIn } from '../../../src/workbench/table/page/story/pause';
import { scoreText, sidesIn } from '../../../src/workbench/table/page/story/scores';
import { tellerFor } from '../../../src/workbench/table/page/story/telling';
import { whyOf } from '../../../src/workbench/table/page/story/why';
import { cards, plays, stacked } from '../../examples/table';

const after = (game, start, moves) =>
  moves.reduce(
    (match, move) =>
      advanceMatch(game, match, { ...move, player: game.activePlayers(match.state)[0] }),
    start,
  );
const firstMoves = (game, start, count) =>
  Array.from({ length: count }).reduce(
    (match) => advanceMatch(game, match, game.legalMoves(match.state)[0]),
    start,
  );
const dealt = (game, options) =>
  startMatch(game, { deck: stackDeck(game, options, createRandom(1)), rules: options.rules });

function why(game, match, names = {}, viewer = game.players[0]) {
  const kit = feltKit(game);
  const chapters = chaptersOf(kit, matchLog(game, match, viewer).flat());
  const isOver = game.outcome(match.state) !== null;
  const { earlier, events } = closingOf(isOver ? chapters : pauseIn(chapters, 0).chapters);
  return whyOf(tellerFor(kit, viewer, names).tell, earlier, events).map((line) =>
    line.map((part) => (typeof part === 'string' ? part : `[${part.join(' ')}]`)).join(''),
  );
}

test.for([false, true])("hold'em gives each pot's hand, with oneRound %s", (oneRound) => {
  const game = holdem(3, { stacks: [20, 50, 50] });
  const deck = stacked('AS AH KS KH QS QH 5S 2C 7D 9H 5H JS 5D 3C');
  const bets = [{ type: 'raise', to: 20 }, { type: 'raise', to: 50 }, { type: 'call' }];
  const match = after(game, startMatch(game, { deck, rules: { oneRound } }), bets);
  expect(why(game, match, { ben: 'Bo' })).toEqual([
    expect.stringMatching(/^You win the main pot of 60 with a pair of aces\[A. A. JS 9H 7D\]$/),
    expect.stringMatching(/^Bo wins side pot 1 of 60 with a pair of kings\[K. K. JS 9H 7D\]$/),
  ]);
});

test('Gin gives the melds, the lay-offs and the deadwood', () => {
  const deck = stacked('4S 5S 6S 9H 9D 9C JC QC KC KD 2S 3S 7S 9S AH 2H 3H 2D 10D KH 8H');
  const moves = [{ type: 'take' }, { type: 'knock', card: 'KD' }];
  expect(why(ginRummy, after(ginRummy, startMatch(ginRummy, { deck }), moves))).toEqual([
    'You meld [9C 9D 9H]',
    'You meld [4S 5S 6S]',
    'You meld [JC QC KC]',
    'You have 8 deadwood: [8H]',
    'Ben melds [AH 2H 3H]',
    'Ben lays off [2S 3S 7S 9S]',
    'Ben has 22 deadwood: [KH 2D 10D]',
    'You win the deal, for 14',
  ]);
});

test('Cribbage counts each hand and the crib with the starter', () => {
  const hands = { ann: cards('5S 5H 5D JC AS 2S'), ben: cards('2H 4H 6H 8H 3S KD') };
  const match = after(cribbage, dealt(cribbage, { hands, draws: ['5C'] }), [
    { type: 'discard', cards: cards('AS 2S') },
    { type: 'discard', cards: cards('3S KD') },
    ...plays('5S 2H 5H 4H 5D 8H'),
    { type: 'go' },
    { type: 'go' },
    ...plays('JC 6H'),
  ]);
  expect(why(cribbage, match).slice(-3)).toEqual([
    expect.stringMatching(/^You count \[5S 5H 5D JC\] with \[5C\]: .* 28, his nob is 29$/),
    'Ben counts [2H 4H 6H 8H] with [5C]: fifteen 2, fifteen 4, a run is 7, a flush is 11',
    'Ben counts the crib, [AS 2S 3S KD] with [5C]: fifteen 2, fifteen 4, a run is 7',
  ]);
});

test("Blackjack shows the dealer's hand and each player's", () => {
  const game = blackjack(1);
  const start = dealt(game, { draws: cards('KS 9H KS 8D') });
  expect(why(game, after(game, start, [{ type: 'bet', chips: 10 }, { type: 'stand' }]))).toEqual([
    'The dealer has 17[9H 8D]',
    'You win 10 with 20[KS KS]',
  ]);
});

const suit = (letter) => [...'A23456789', '10', ...'JQK'].map((rank) => rank + letter);
const suitEach = { north: suit('S'), east: suit('H'), south: suit('D'), west: suit('C') };

test('Bridge gives the result, and not the last trick', () => {
  const auction = [{ type: 'bid', level: 4, strain: 'spades' }, ...Array(3).fill({ type: 'pass' })];
  const match = firstMoves(bridge, after(bridge, dealt(bridge, { hands: suitEach }), auction), 52);
  expect(why(bridge, match, {}, 'east')).toEqual(['4♠ by North makes with 3 over']);
});

test.for([false, true])('Spades gives bids and bags, with oneRound %s', (oneRound) => {
  const start = dealt(spades, { hands: suitEach, rules: { oneRound } });
  const bids = [2, 3, 0, 1].map((tricks) => ({ type: 'bid', tricks }));
  expect(why(spades, firstMoves(spades, after(spades, start, bids), 52))).toEqual([
    'South makes nil, for 100',
    'You and South make a bid of 2, with 11 bags',
    'You and South lose 100 for too many bags',
    'East and West are set, taking 0 on a bid of 4',
  ]);
});

test('Hearts tells of a moon', () => {
  const start = dealt(hearts, {
    hands: suitEach,
    rules: { firstPass: 'none', jackOfDiamonds: true },
  });
  expect(why(hearts, firstMoves(hearts, start, 52))).toEqual([
    'West shoots the moon, with every heart and Q♠',
    'West sheds 10 for J♦',
  ]);
});

test('Oh Hell says who made their bid, and tells of a trick that was the only one', () => {
  const game = ohHell(3);
  const hands = { north: ['AS'], east: ['2S'], west: ['3S'] };
  const bids = [1, 1, 0].map((tricks) => ({ type: 'bid', tricks }));
  const start = after(game, dealt(game, { hands, rules: { firstHand: 1 } }), bids);
  expect(why(game, firstMoves(game, start, 3))).toEqual([
    'Trick won by you',
    'You make a bid of 1',
    'East takes 0 on a bid of 1',
    'West makes a bid of 0',
  ]);
});

test('Cabo counts each hand, and settles the call', () => {
  const game = cabo(2);
  const deck = [...stacked('KS QS 2S 3S AH 2H 3H 4H 5H 6H'), 'RJ', 'BJ'];
  const moves = [{ type: 'call' }, { type: 'draw' }, { type: 'discard' }];
  expect(why(game, after(game, startMatch(game, { deck }), moves))).toEqual([
    'You have 30[KS QS 2S 3S]',
    'Ben has 10[AH 2H 3H 4H]',
    'You pay 10 more for a wrong call',
  ]);
});

/** Ann's one move ends the game, after whatever `close` does. */
const showdown = (close) =>
  defineGame({
    id: 'showdown',
    players: ['ann', 'ben'],
    piles: { discards: 'everyone' },
    actions: { go: {} },
    endings: ['done'],
    deal: (table) => void table.draw(table.players.ben.hand, 2),
    activePlayers: () => ['ann'],
    moves: () => [{ type: 'go' }],
    apply(table) {
      close(table, table.players.ben.hand);
      table.end({ reason: 'done', winners: ['ben'] });
    },
  });
const whyOfShowdown = (close) => {
  const game = showdown(close);
  return why(game, firstMoves(game, startMatch(game, { deck: stacked('7H 10C') }), 1));
};

test('an announcement stays though its cards are then swept away', () => {
  const lines = whyOfShowdown((table, hand) => {
    table.announce({ type: 'hand-won', by: 'ben', cards: [...hand] });
    table.move(hand, table.piles.discards);
  });
  expect(lines).toEqual([expect.stringMatching(/^Hand won by Ben.*\[7H 10C\]$/)]);
});

test('a game that announces nothing lists what was shown to everyone', () => {
  expect(whyOfShowdown((table, hand) => table.reveal(hand))).toEqual(['Ben shows [7H 10C]']);
  expect(whyOfShowdown((table, hand) => table.reveal(hand, 'ann'))).toEqual([]);
});

test('a resignation does not repeat the round before it', () => {
  const game = holdem(2);
  const match = after(game, startMatch(game, { seed: 1 }), [{ type: 'fold' }]);
  expect(why(game, match)).toContain('Ben wins the pot of 2');
  expect(why(game, forfeitMatch(game, match, 'ann', 'resigned'))).toEqual([]);
});

test('penalties are shown as players say them, and partners share a row', () => {
  expect([-16, 0, 10].map((score) => scoreText(presentationOf(hearts), score))).toEqual([
    '16',
    '0',
    '−10',
  ]);
  expect(scoreText(presentationOf(spades), -16)).toBe('−16');
  expect(sidesIn(presentationOf(spades), [{ north: 1, south: 1, east: 2, west: 3 }])).toEqual([
    ['north', 'south'],
    ['east'],
    ['west'],
  ]);
});
