import { createRandom, fullDeck } from 'standard-deck-rules';
import { botFor, createSimulator } from 'standard-deck-rules/bots';
import { describe, expect, test } from 'vitest';
import { euchre } from '../../src/classics/euchre';
import { hearts } from '../../src/classics/hearts';
import { ohHell } from '../../src/classics/oh-hell';
import { president } from '../../src/classics/president';
import { spades } from '../../src/classics/spades';
import { cards } from './table';

/**
 * The first player's view of a built position. The cards that are not named fill the other hands, to
 * `sizes` or else as in a trick, and then the stack.
 */
function viewOf(game, hand, { won = {}, piles = {}, sizes = {}, data, rules, ...rest } = {}) {
  const state = structuredClone(game.setup({ seed: 1, rules }));
  const deck = game.shuffle(createRandom(1));
  const named = cards([hand, ...Object.values(won), ...Object.values(piles)].join(' '));
  const left = fullDeck.filter((card) => deck.includes(card) && !named.includes(card));
  for (const name in state.piles) state.piles[name] = cards(piles[name] ?? '');
  game.players.forEach((player, seat) => {
    const hasPlayed = seat >= game.players.length - state.piles.trick.length;
    const size = sizes[player] ?? cards(hand).length - Number(hasPlayed);
    const own = state.players[player];
    own.hand = seat === 0 ? cards(hand) : left.splice(0, size);
    if (own.won) own.won = cards(won[player] ?? '');
  });
  const [turn] = game.players;
  const built = { ...state, ...rest, stack: left, data: { ...state.data, turn, ...data } };
  return game.view(game.parseState({ ...built, memory: undefined }), turn);
}

const wordFor = (move) =>
  move.cards?.slice().sort().join(' ') ?? move.card ?? move.tricks ?? move.suit ?? move.type;
const choice = (game, ...position) =>
  wordFor(botFor(game, 'normal')(viewOf(game, ...position), createRandom(1)));

/** Everything that the easy bot does in a position, with all its slips. */
function slips(game, ...position) {
  const [bot, view] = [botFor(game, 'easy'), viewOf(game, ...position)];
  const words = Array.from({ length: 100 }, (_, seed) => wordFor(bot(view, createRandom(seed))));
  return [...new Set(words)];
}

/** The share of imagined worlds in which a player's hand passes a test. */
function shareOfWorlds(game, view, player, isSo) {
  const random = createRandom(1);
  const worlds = Array.from({ length: 100 }, () => createSimulator(game, view, random).state());
  return worlds.filter(({ players }) => isSo(players[player].hand)).length / 100;
}

const sides = (ours, theirs) => ({
  totals: { north: ours, east: theirs, south: ours, west: theirs },
  roundsPlayed: 8,
});

describe('Hearts', () => {
  test.each([
    ['bare top spades', 'AS KS QS 2C 3C 4C 5C 2D 3D 4D 2H 3H AH', 'AS KS QS'],
    ['high cards, to make a void', '2S 3S 4S JS KD QD JD 2C 3C 4C JC 2H 3H', 'JD KD QD'],
    ['no queen that is well guarded', 'QS 2S 3S 4S 5S 6S AD KD AH 2C 3C 2H 3H', 'AD AH KD'],
  ])('passes %s', (_, hand, passed) => {
    expect(choice(hearts, hand, { data: { turn: null } })).toBe(passed);
  });

  const threat = { west: 'AH 2H 3H 4H' };
  test.each([
    ['flushes out the queen', 'JS 5D 9D 6C 9C', '', {}, 'JS'],
    ['leads no spade from a short queen', 'QS 4S 3D', '', {}, '3D'],
    ['drops the queen under a king', 'QS JS 2S 3D', 'KS', {}, 'QS'],
    ['does not play the king before the queen', 'KS 9S 3D 4D', '5S', {}, '9S'],
    ['throws the ace of spades while the queen is out', 'AS 2S 9H 8D', '5C', {}, 'AS'],
    ['ducks a heart', 'KH 6H 2H 3D', '7H 8H 9H', {}, '6H'],
    ['takes hearts to stop a moon', 'KH 6H 3D 4D', '7H 8H 9H', threat, 'KH'],
    ['keeps the heart that stops a moon', 'KH 9D 3D', '2C 3C AC', threat, '9D'],
    ['goes on for its own moon', 'KH 5H AD', '7H 8H 9H', { north: 'AH QS 3H 4H' }, 'KH'],
  ])('%s', (_, hand, trick, won, card) => {
    expect(choice(hearts, hand, { piles: { trick }, won, data: { isBroken: true } })).toBe(card);
  });

  test.each([
    ['dumps the queen to end a game that it leads', -10, 'QS'],
    ['keeps the queen that would end a game that it trails', -70, 'KD'],
  ])('%s', (_, north, card) => {
    const totals = { north, east: -40, south: -40, west: -90 };
    expect(choice(hearts, 'QS KD 2D', { piles: { trick: 'AC' }, totals, roundsPlayed: 8 })).toBe(
      card,
    );
  });
});

describe('Spades', () => {
  const low = '2S 4S 2H 3H 5H 7H 2D 4D 6D 9D 3C 4C 8C';
  test.each([
    ['its aces and top spades', 'AS KS 2S AH 2H 3H AD 3D 4D AC 3C 4C 5C', 5],
    ['every trick with every spade', 'AS KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S', 13],
    ['nil with low cards', low, 0],
    ['no nil with the ace of spades', low.replace('4S', 'AS'), 1],
  ])('bids %s', (_, hand, bid) => {
    expect(choice(spades, hand)).toBe(bid);
  });

  test('never bids a nil that must fail, or far more than it holds', () => {
    expect(slips(spades, low.replace('4S', 'AS')).filter((bid) => bid < 1 || bid > 3)).toEqual([]);
  });

  test('risks no nil when a plain bid wins the game', () => {
    const data = { bids: { east: 3, south: 4, west: 3 } };
    expect(choice(spades, low, { data, ...sides(100, 100) })).toBe(0);
    expect(choice(spades, low, { data, ...sides(460, 100) })).toBe(1);
  });

  const made = { north: 'AC 2C 3C 4C', south: 'KC 5C 6C 7C' };
  test.each([
    ['takes a trick that the contract needs', [2, 1, 1, 1], '5H 6H 9H', 'KH'],
    ['ducks a bag', [1, 1, 1, 1], '5H 6H 9H', '8H'],
    ['takes a bag to set the others', [1, 3, 1, 3], '5H 6H 9H', 'KH'],
    ["leaves a trick to a rival's nil", [4, 3, 4, 0], '5H 6H 9H', '8H'],
    ["does not trump a partner's ace", [4, 3, 4, 3], 'AD 3D', '2H'],
  ])('%s', (_, [north, east, south, west], trick, card) => {
    const position = { data: { bids: { north, east, south, west } }, piles: { trick }, won: made };
    expect(choice(spades, 'KH 8H 2H 2S 3S 4S 5S', position)).toBe(card);
  });

  test("cashes an ace that the contract needs, before it presses a rival's nil", () => {
    const bidding = (north) => ({
      data: { bids: { north, east: 0, south: 1, west: 3 } },
      won: made,
    });
    expect(choice(spades, 'AH 8H 2H', bidding(3))).toBe('AH');
    expect(choice(spades, 'AH 8H 2H', bidding(1))).toBe('2H');
  });

  test("plays high in front of a partner's nil", () => {
    const data = { bids: { north: 4, east: 3, south: 0, west: 3 } };
    expect(choice(spades, 'KH 8H 2H', { data, piles: { trick: '5H' } })).toBe('KH');
  });

  test('imagines the ace of spades with the high bidder, and not with the nil', () => {
    const view = viewOf(spades, low, { data: { bids: { east: 0, south: 7, west: 3 } } });
    const hasAce = (hand) => hand.includes('AS');
    expect(shareOfWorlds(spades, view, 'east', hasAce)).toBeLessThan(0.05);
    expect(shareOfWorlds(spades, view, 'south', hasAce)).toBeGreaterThan(0.5);
  });
});

describe('Euchre', () => {
  test.each([
    ['orders up with both bowers and an ace', 'JH JD 10H AS 9C', { upcard: '9H' }, 'hearts'],
    ['passes with two low trumps', '10H QH 9S 10S 9C', { upcard: '9H' }, 'pass'],
    ['does not order a bower to the others', '9H 10H QH 9S 9C', { upcard: 'JH' }, 'pass'],
    ['names its best suit', 'JS JC AS 9D 10D', { turnedDown: '9H' }, 'spades'],
  ])('%s', (_, hand, piles, call) => {
    expect(choice(euchre, hand, { piles })).toBe(call);
  });

  test('never orders up without a trump', () => {
    expect(slips(euchre, '9S 10S 9C 10C 9D', { piles: { upcard: 'JH' } })).toEqual(['pass']);
  });

  test('names a suit that it holds when stuck with nothing', () => {
    const position = { piles: { turnedDown: 'AH' }, ...sides(0, 0), roundsPlayed: 1 };
    expect(choice(euchre, '9H 10H QH KH 9C', position)).toBe('clubs');
  });

  test('discards to make a void', () => {
    const data = { step: 'discard', trumps: 'hearts' };
    const position = { data, piles: { upcard: '9H' }, ...sides(0, 0), roundsPlayed: 1 };
    expect(choice(euchre, 'JH AH AS 9S QC', position)).toBe('QC');
  });

  test.each([
    ['one point', sides(9, 0)],
    ['a march', sides(8, 0)],
    ['the one deal', { rules: { oneRound: true } }],
  ])('never goes alone when %s would win', (_, score) => {
    const position = ['JH JD AH KH QH', { data: { step: 'choose', trumps: 'hearts' }, ...score }];
    expect(slips(euchre, ...position)).toEqual(['together']);
    const view = viewOf(euchre, ...position);
    expect(botFor(euchre, 'hard')(view, createRandom(1)).type).toBe('together');
  });

  test.each([
    ['draws trumps as the maker', 'north', 'JH 10H AS 9C 10C', '', 'JH'],
    ["leads a trump to its partner's call", 'south', '10H KS 9S 9C 10C', '', '10H'],
    ['leads an ace, and no trump, in defence', 'east', 'JH 10H AS 9C 10C', '', 'AS'],
    ["does not trump its partner's ace", 'east', 'JH 10H AS 9C KC', 'AD 9D', '9C'],
    ["trumps its partner's nine, cheaply", 'east', 'JH 10H AS 9C KC', '9D 9S', '10H'],
  ])('%s', (_, maker, hand, trick, card) => {
    const data = { step: 'play', trumps: 'hearts', maker, winning: 'south' };
    expect(choice(euchre, hand, { data, piles: { trick } })).toBe(card);
  });

  test('imagines trumps with the maker', () => {
    const data = { step: 'play', trumps: 'hearts', maker: 'east' };
    const view = viewOf(euchre, '9S 10S 9C 10C 9D', { data, piles: { turnedDown: 'AS' } });
    const hasThree = (hand) => hand.filter((card) => /H|JD/.test(card)).length >= 3;
    // By chance, a hand has three of the seven about one time in four.
    expect(shareOfWorlds(euchre, view, 'east', hasThree)).toBeGreaterThan(0.45);
  });
});

describe('Oh Hell', () => {
  const game = ohHell(4);
  const position = (size, bids = {}, trick = '') => ({
    data: { size, bids, trumps: 'spades', dealer: 'west' },
    piles: { upcard: '2S', trick },
  });

  test.each([
    ['a lone high trump', 'QS', 1],
    ['nothing for a lone low card', '7H', 0],
    ['nothing for low cards', '2H 4H 3D 6D 5C', 0],
    ['every top trump', 'AS KS QS JS 10S 9S 8S 7S', 8],
  ])('bids %s', (_, hand, bid) => {
    expect(choice(game, hand, position(cards(hand).length))).toBe(bid);
  });

  test('never bids under its sure tricks', () => {
    expect(Math.min(...slips(game, 'AS KS 2H 3D 4C', position(5)))).toBe(2);
  });

  test('bids nothing on a poor hand, however wildly the others bid', () => {
    const bids = { east: 8, south: 8, west: 8 };
    expect(choice(game, '2H 3H 4H 2D 3D 4D 2C 3C', position(8, bids))).toBe(0);
  });

  test.each([
    ['takes the trick that it needs', 1, 'KH 8H 2H', '5H 6H 9H', 'KH'],
    ['sheds its highest loser once the bid is made', 0, 'KH 8H 2H', '5H 6H 9H', '8H'],
    ['ducks when the ace of trumps will make the bid', 1, 'AS KH 8H', '5H 6H 9H', '8H'],
    ['trumps for a trick that it needs', 1, '4S 3D 2D', '5H 6H 9H', '4S'],
  ])('%s', (_, north, hand, trick, card) => {
    const bids = { north, east: 1, south: 1, west: 1 };
    expect(choice(game, hand, position(3, bids, trick))).toBe(card);
  });

  test('imagines a trump with the player who bid on one card', () => {
    const view = viewOf(game, '7H', position(1, { east: 1, south: 0, west: 0 }));
    const isTrump = ([card]) => card.endsWith('S');
    expect(shareOfWorlds(game, view, 'east', isTrump)).toBeGreaterThan(0.5);
    expect(shareOfWorlds(game, view, 'south', isTrump)).toBeLessThan(0.15);
  });
});

describe('President', () => {
  const game = president(4);
  test.each([
    ['leads its lowest set whole', '4C 4D 7H 9S KD', '', 8, '4C 4D'],
    ['answers with a single card, and keeps a pair', '6C 6D 8H 10S KD', '5H', 8, '8H'],
    ['saves a two while it holds many losers', '3C 4D 5H 6S 7D 8C 2S', 'KH', 8, 'pass'],
    ['spends the two when a rival is nearly out', '3C 4D 5H 6S 7D 8C 2S', 'KH', 1, '2S'],
    ['plays its winner first, to go out on its loser', '4C 2S', '', 8, '2S'],
    ['leads a pair to a rival with one card', '4C 6D 6H 9S', '', 1, '6D 6H'],
  ])('%s', (_, hand, trick, ben, move) => {
    const data = { setSize: cards(trick).length, leader: 'dan' };
    const sizes = { ben, cat: 8, dan: 8 };
    expect(choice(game, hand, { data, piles: { trick }, sizes })).toBe(move);
  });

  test('gives back low cards that break no set', () => {
    const data = { gifts: [{ from: 'ann', to: 'dan', count: 2 }] };
    expect(choice(game, '3C 3D 4H 6S KD 2S', { data })).toBe('4H 6S');
  });
});
