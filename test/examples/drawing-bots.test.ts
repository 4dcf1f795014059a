import { createRandom } from 'standard-deck-rules';
import { botFor, createSimulator, playMatch } from 'standard-deck-rules/bots';
import { describe, expect, test } from 'vitest';
import { cabo } from '../../src/classics/cabo';
import { crazyEights } from '../../src/classics/crazy-eights';
import { cribbage } from '../../src/classics/cribbage';
import { durak } from '../../src/classics/durak';
import { deadwood, ginRummy } from '../../src/classics/gin-rummy';
import { goFish } from '../../src/classics/go-fish';
import { holding, movesIn } from './hands';
import { after, cards, plays, stacked } from './table';

const wordsOf = (move) =>
  Object.entries(move)
    .flatMap(([field, value]) => (field === 'player' ? [] : value))
    .join(' ');

/** Every move that a level makes in some tries, for whoever is first to act. */
function movesOf(game, state, level = 'normal', tries = level === 'easy' ? 60 : 4) {
  const view = game.view(state, game.activePlayers(state)[0]);
  const bot = botFor(game, level);
  const moves = Array.from({ length: tries }, (_, seed) => wordsOf(bot(view, createRandom(seed))));
  return [...new Set(moves)].sort();
}

describe('Gin Rummy', () => {
  const game = ginRummy;
  /** Ann is to draw with ten cards, or to discard with eleven. Ben's cards come from the rest. */
  function position(hand, discards, turns, more) {
    const state = holding(game, `${hand} | `, { discards });
    const rest = state.piles.discards.filter((card) => !cards(discards).includes(card));
    const step = cards(hand).length === 10 ? 'draw' : 'discard';
    return game.parseState({
      ...state,
      stack: rest.slice(10),
      piles: { discards: cards(discards) },
      players: { ann: { hand: cards(hand) }, ben: { hand: rest.slice(0, 10) } },
      data: { ...state.data, turn: 'ann', step, turns },
      memory: undefined,
      ...more,
    });
  }
  const threeMelds = '4S 5S 6S 9H 9D 9C JC QC KC';

  test('takes a discard that melds, and no level takes a high one that does not', () => {
    const hand = '4S 5S 9H 9D KC QD 2H 7C AD 3C';
    expect(movesOf(game, position(hand, '9S', 2))).toEqual(['take']);
    expect(movesOf(game, position(hand, 'JH', 2), 'easy')).toEqual(['draw']);
  });

  test('keeps a live pair, and breaks a dead one', () => {
    const hand = '4S 5S 6S 9H 9D 9C KH KD QS QC 2D';
    expect(movesOf(game, position(hand, 'QH QD 2C', 8))[0]).toMatch(/^discard Q/);
    expect(movesOf(game, position(hand, 'KS KC 2C', 8))[0]).toMatch(/^discard K/);
  });

  test('of two useless cards, sheds the one that the rival cannot meld', () => {
    const hand = '4S 5S 6S 7H 7D 7C KH AC 10C QS 2D';
    expect(movesOf(game, position(hand, 'KS KC QH', 8))).toEqual(['discard KH']);
    expect(movesOf(game, position(hand, 'QH QC JS', 8))).toEqual(['discard QS']);
  });

  test('knocks early, and later plays on for gin, unless the game is nearly won', () => {
    const hand = `${threeMelds} 7D KH`;
    expect(movesOf(game, position(hand, '2C', 2))).toEqual(['knock KH']);
    expect(movesOf(game, position(hand, '2C', 14))).toEqual(['discard KH']);
    const nearlyWon = { totals: { ann: 98, ben: 0 }, roundsPlayed: 4 };
    expect(movesOf(game, position(hand, '2C', 14, nearlyWon))).toEqual(['knock KH']);
  });

  test('no level knocks with more deadwood than it need', () => {
    for (const turns of [0, 6])
      expect(movesOf(game, position(`${threeMelds} 2D 10H`, '2C', turns), 'easy')).not.toContain(
        'knock 2D',
      );
  });

  test.each(['easy', 'normal', 'hard'])('%s never misses a gin', (level) => {
    expect(movesOf(game, position(`${threeMelds} KH`, '7S', 14), level)).toEqual(['take']);
    expect(movesOf(game, position(`${threeMelds} 7S KH`, '2C', 14), level)).toEqual(['knock KH']);
  });

  test('imagines a rival whose hand has improved with the turns', () => {
    function imaginedDeadwood(turns) {
      const view = game.view(position(`${threeMelds} KH`, '2C', turns), 'ann');
      const worlds = Array.from({ length: 20 }, (_, seed) =>
        createSimulator(game, view, createRandom(seed)),
      );
      return worlds.reduce((sum, world) => sum + deadwood(world.view('ben').hand), 0) / 20;
    }
    expect(imaginedDeadwood(14)).toBeLessThan(imaginedDeadwood(0) - 20);
  });

  test.each([undefined, null, 7, '1S'])('deadwood refuses %s for a card', (card) => {
    expect(() => deadwood(['AS', card])).toThrow(expect.objectContaining({ code: 'invalid-card' }));
  });
});

describe('Cribbage', () => {
  const game = cribbage;
  function deal(ann, ben, starter = '') {
    const dealt = cards(ann).flatMap((card, at) => [card, cards(ben)[at]]);
    return game.setup({ deck: stacked(`${dealt.join(' ')} ${starter}`) });
  }
  const laidAway = (state, player) =>
    [...botFor(game, 'normal')(game.view(state, player), createRandom(1)).cards].sort();
  /** Each lays the last two cards away. */
  function cut(ann, ben) {
    const discards = [ann, ben].map((hand) => ({ type: 'discard', cards: cards(hand).slice(4) }));
    return after(game, deal(ann, ben, 'KC'), discards);
  }
  const other = 'AD 2D 6D 10D QD KD';

  test('keeps a double run, and a flush', () => {
    expect(laidAway(deal('7S 8H 8C 9S KH 2C', other), 'ann')).toEqual(['2C', 'KH']);
    expect(laidAway(deal('2H 4H 8H QH 6C KS', other), 'ann')).toEqual(['6C', 'KS']);
  });

  test("lays fives away in its own crib, and not in the rival's", () => {
    const hand = '5S 5H 7C 8H 8S 9C';
    expect(laidAway(deal(other, hand), 'ben')).toEqual(['5H', '5S']);
    expect(laidAway(deal('5S 5H 2C 3H 9S KC', other), 'ann').join()).not.toContain('5');
  });

  test('leads below five, or from a pair', () => {
    expect(movesOf(game, cut('4S 5H 9C KH 2C 3C', other))).toEqual(['play 4S']);
    expect(movesOf(game, cut('5H 7S 7C KH 2C 3C', other))).toEqual(['play 7C', 'play 7S']);
  });

  test('pegs a fifteen, and leaves no 21', () => {
    const reply = (ben) => movesOf(game, after(game, cut('QS 5H 9C KH 2C 3C', ben), plays('QS')));
    expect(reply('5D 7D 2D AD 3H 4H')).toEqual(['play 5D']);
    const state = after(game, cut('10S AH 7C 9H 2C 3C', '4D 2D 6D 8D 3H 4H'), plays('10S 2D'));
    expect(movesOf(game, state)).not.toContain('play 9H');
  });
});

describe('Crazy Eights', () => {
  const game = crazyEights(2);
  const position = (hands, more) =>
    holding(game, hands, { discards: '9H', stack: 'KD QD JD', data: { suit: 'hearts' }, ...more });

  test('keeps an eight while another card will do', () => {
    expect(movesOf(game, position('8S 2H 3C 4C | 5S 6S 7S'))).toEqual(['play 2H']);
  });

  test('names its long suit, to which eights do not count', () => {
    const [move] = movesOf(game, position('8S 8D 2D 3C 4C | 5S 6S 7S'));
    expect(move).toMatch(/^wild 8. clubs$/);
  });

  test('leaves its long suit for the one that a rival with one card lacks', () => {
    // Ben draws on hearts, so his other card is no heart.
    const start = position('2H 9C 3C 4C | 5S', {
      discards: '7H',
      stack: 'KS QS JS 10S KC QC KH QH 9H',
      data: { suit: 'hearts', turn: 'ben' },
    });
    const state = after(game, start, [{ type: 'draw' }, ...plays('9H')]);
    expect(movesOf(game, state)).toEqual(['play 2H']);
  });
});

describe('Go Fish', () => {
  const game = goFish(3);
  const ask = (of, rank) => ({ type: 'ask', of, rank });
  const start = game.setup({
    deck: stacked('AS 2S 3S 4S 5S 6S 7S AH 8S 9S 10S JS QS KS AD 8H 9H 10H JH QH KH 8D 2H'),
  });

  test('no level asks for a rank that the rival has just handed over', () => {
    const state = after(game, start, [ask('ben', 'A')]);
    expect(movesOf(game, state, 'easy')).not.toContain('ask ben A');
  });

  test('asks the player who is known to hold a rank', () => {
    const state = after(game, start, [ask('ben', 'A'), ask('ben', '2'), ask('ann', '9')]);
    expect(movesOf(game, state)).toEqual(['ask ann A']);
  });
});

describe('Cabo', () => {
  const game = cabo(2);
  const [draw, discard] = [{ type: 'draw' }, { type: 'discard' }];
  /** Ann's four cards, Ben's four, the first discard, and the top of the stack. */
  const deal = (text) => game.setup({ deck: [...stacked(text), 'RJ', 'BJ'] });
  const ben = 'AH 3H 4H 6H';

  test('peeks at a card that it does not know', () => {
    const state = after(game, deal(`5S 4D KS 2S ${ben} 10C 8S`), [draw]);
    for (const move of movesOf(game, state)) expect(move).toMatch(/^peek [34]$/);
  });

  test('sheds a pair that it remembers', () => {
    const state = after(game, deal(`9S 9D KS 2S ${ben} 10C 5S`), [draw]);
    expect(movesOf(game, state)).toEqual(['match 1+2']);
  });

  test('no level claims a false pair, or swaps a known card for a dearer one', () => {
    const state = after(game, deal(`AS 2D KS 2S ${ben} 10C 6S`), [draw]);
    for (const move of movesOf(game, state, 'easy'))
      expect(move).toMatch(/^(replace [34]|discard)$/);
  });

  test('no level calls with two kings', () => {
    expect(movesOf(game, deal(`KD KH 2D 2S ${ben} 10C`), 'easy')).not.toContain('call');
  });

  test('calls once it knows that its cards are low', () => {
    const start = deal(`AS 2D AD 2S ${ben} 10C 7S KS 8S KH`);
    expect(movesOf(game, start)).toEqual(['draw']);
    const turns = [3, 4].flatMap((slot) => [draw, { type: 'peek', slot }, draw, discard]);
    expect(movesOf(game, after(game, start, turns))).toEqual(['call']);
  });
});

describe('Durak', () => {
  const game = durak(2);
  const data = { trumps: 'spades', attacker: 'ann', defender: 'ben' };
  const stack = '6C 8C 9C 10C JC QC KC AC 8D 9D 10D JD QD KD';
  function position(hands, moves, more = { stack }) {
    const state = holding(game, hands, { data, ...more });
    return moves ? after(game, state, movesIn(moves, ['attack'])) : state;
  }

  test('attacks with a pair before a single card, and spares trumps', () => {
    expect(movesOf(game, position('6H 7H 7D 6S KH | 8H 9H 10H'))[0]).toMatch(
      /^attack 7[HD] 7[HD]$/,
    );
    expect(movesOf(game, position('7H AH | KH 6S', 'attack 7H'))).toEqual(['defend KH']);
  });

  test('throws in a trump only once the stock is gone', () => {
    const [hands, moves] = ['7H 7S AH | 8H 9H 10H', 'attack 7H, defend 8H'];
    expect(movesOf(game, position(hands, moves))).toEqual(['pass']);
    expect(movesOf(game, position(hands, moves, {}))).toEqual(['throw-in 7S']);
  });

  test('takes one card rather than spend the ace of trumps early', () => {
    expect(movesOf(game, position('7H AH | AS 6D', 'attack 7H'))).toEqual(['take']);
    expect(movesOf(game, position('7H AH | AS 6D', 'attack 7H', {}))).toEqual(['defend AS']);
  });

  test('no level begins a defence that must fail', () => {
    const state = position('7H 7D AH | 8H 9H 6D', 'attack 7H 7D');
    expect(movesOf(game, state, 'easy')).toEqual(['take']);
  });

  test.each([2, 3, 6])('%i bots do not pass the cards round for ever', (count) => {
    const table = durak(count);
    for (const level of ['easy', 'normal']) {
      const { state } = playMatch(table, { bots: botFor(table, level), seed: count });
      expect(state.actionCount).toBeLessThan(1000);
    }
  });
});
