import { heuristicBot } from 'standard-deck-rules/bots';
import { displayOf, pilesOf } from 'standard-deck-rules/define';
import { describe, expect, test } from 'vitest';
import { hearts } from '../../src/classics/hearts';
import { after, cards, choices, known, plays } from './table';

const suit = (letter) => cards('2 3 4 5 6 7 8 9 10 J Q K A').map((rank) => rank + letter);
const handOf = (state, player) => hearts.view(state, player).hand;
const mayHold = (state, player) => known(hearts, state, 'hand', player).possible;

/** A game in which these hands are dealt, from north's on, by default with no pass. */
function dealt(hands, rules = {}) {
  const deck = hands[0].flatMap((_, place) => hands.map((hand) => hand[place]));
  return hearts.setup({ deck, rules: { firstPass: 'none', ...rules } });
}

/** Each player takes their first legal move until the round is over. */
function finishRound(start) {
  const round = hearts.view(start, 'spectator').roundsPlayed;
  let state = start;
  while (hearts.view(state, 'spectator').roundsPlayed === round) {
    state = hearts.reducer(state, hearts.legalMoves(state, hearts.activePlayers(state)[0])[0]);
  }
  return state;
}

const suited = ['C', 'D', 'S', 'H'].map(suit);
const mixed = [
  '3C 4C 5C 6C 7C 8C AC 2D 3D 2S AS 2H 3H',
  '2C 9C 10C JC QC 4D 5D 6D 3S 4S 4H 5H 6H',
  '7D 8D 9D 10D JD 5S 6S 7S QS 7H 8H 9H 10H',
  'KC QD KD AD 8S 9S 10S JS KS JH QH KH AH',
].map(cards);
const opening = dealt(mixed);
const at = (text) => after(hearts, opening, plays(text));

describe('passing', () => {
  const gifts = suited.map((hand) => ({ type: 'give', cards: hand.slice(0, 3) }));
  const passed = (firstPass) => after(hearts, dealt(suited, { firstPass }), gifts);

  test('all four choose any three cards, and nothing moves until they have', () => {
    const start = dealt(suited, { firstPass: 'left' });
    expect(hearts.activePlayers(start)).toEqual(hearts.players);
    expect(hearts.legalMoves(start, 'south')).toHaveLength((13 * 12 * 11) / 6);
    expect(handOf(after(hearts, start, gifts.slice(0, 3)), 'east')).toEqual(suit('D'));
  });

  test.each([
    ['left', 'east', '2H 3H 4H'],
    ['right', 'west', '2D 3D 4D'],
    ['across', 'south', '2S 3S 4S'],
  ])("%s takes north's 2♣ to %s, who leads it, and brings north %s", (pass, to, received) => {
    const state = passed(pass);
    expect(hearts.legalMoves(state)).toEqual([{ type: 'play', player: to, card: '2C' }]);
    expect(handOf(state, 'north')).toEqual([...suit('C').slice(3), ...cards(received)]);
  });

  test('the giver alone is certain of the cards passed, and everyone of 2♣', () => {
    const state = passed('left');
    const certain = (viewer, holder) =>
      pilesOf(hearts, hearts.view(state, viewer)).find(
        ({ place }) => place.pile === 'hand' && place.player === holder,
      ).certain;
    expect(certain('north', 'east')).toEqual(cards('2C 3C 4C'));
    expect(certain('east', 'south')).toEqual(cards('2D 3D 4D'));
    expect(certain('spectator', 'east')).toEqual(['2C']);
    expect(certain('north', 'south')).toEqual([]);
  });

  test('the direction goes round from the first pass', () => {
    let state = dealt(mixed, { firstPass: 'across' });
    for (const [pass, active] of Object.entries({ across: 4, none: 1, left: 4, right: 4 })) {
      expect(hearts.view(state, 'spectator').data).toMatchObject({ pass, isBroken: false });
      expect(hearts.activePlayers(state)).toHaveLength(active);
      if (pass !== 'right') state = finishRound(state);
    }
  });
});

describe('the first trick', () => {
  test('is led by 2♣, and followed with clubs', () => {
    expect(hearts.legalMoves(opening)).toEqual([{ type: 'play', player: 'east', card: '2C' }]);
    expect(choices(hearts, at('2C 7D'))).toEqual(['KC']);
  });

  test('takes no heart or Q♠ from a hand with anything else', () => {
    expect(choices(hearts, at('2C'))).toEqual(cards('7D 8D 9D 10D JD 5S 6S 7S'));
    expect(mayHold(at('2C 7D'), 'south').filter((card) => card.endsWith('C'))).toEqual([]);
  });

  test('takes anything from a hand with no club, if the house allows', () => {
    const state = after(hearts, dealt(mixed, { pointsOnFirstTrick: true }), plays('2C'));
    expect(choices(hearts, state)).toEqual(mixed[2]);
    expect(mayHold(after(hearts, state, plays('QS')), 'south')).toContain('7D');
  });

  test('takes either from a hand of nothing else, which everyone then knows', () => {
    const penalties = ['QS', ...suit('H').slice(1)];
    const spades = suit('S').map((card) => (card === 'QS' ? '2H' : card));
    const start = after(hearts, dealt([suit('C'), penalties, spades, suit('D')]), plays('2C'));
    expect(choices(hearts, start)).toEqual(penalties);
    const left = mayHold(after(hearts, start, plays('QS')), 'east');
    expect(new Set(left)).toEqual(new Set(suit('H')));
  });
});

describe('leading', () => {
  test('goes to the highest card of the suit led, aces high', () => {
    expect(hearts.activePlayers(at('2C 7D KC AC'))).toEqual(['north']);
    expect(hearts.activePlayers(at('2C JD KC 3C'))).toEqual(['west']);
  });

  test('hearts must wait, but Q♠ need not', () => {
    expect(choices(hearts, at('2C 7D KC AC'))).toEqual(cards('3C 4C 5C 6C 7C 8C 2D 3D 2S AS'));
    const swapped = mixed.map((hand) => hand.map((card) => ({ AS: 'QS', QS: 'AS' })[card] ?? card));
    expect(choices(hearts, after(hearts, dealt(swapped), plays('2C 7D KC AC')))).toContain('QS');
  });

  test.each([
    ['a heart', '2C 7D KC AC 3C 9C 7H QD'],
    ['Q♠', '2C 7D KC AC 3C 9C QS QD'],
  ])('%s breaks hearts', (_, text) => {
    expect(choices(hearts, at(text))).toContain('4H');
  });

  test('a hand of only hearts leads one unbroken, which everyone then knows', () => {
    const hands = [
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC 2H',
      'AC 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH',
    ].map(cards);
    const state = after(hearts, dealt([...hands, suit('D'), suit('S')]), plays('2C AC 2D 2S'));
    expect(choices(hearts, state)).toEqual(suit('H').slice(1));
    const left = mayHold(after(hearts, state, plays('3H')), 'east');
    expect(left.filter((card) => !card.endsWith('H'))).toEqual([]);
  });
});

test.each([
  ['', '9C', '2♣ leads the first trick'],
  ['2C', 'QS', 'no heart or Q♠ on the first trick'],
  ['2C', '7H', 'no heart or Q♠ on the first trick'],
  ['2C 7D', 'AH', 'follow clubs'],
  ['2C 7D KC AC', '2H', 'hearts are not broken'],
])('after "%s", %s is refused: %s', (first, card, message) => {
  const state = at(first);
  const [player] = hearts.activePlayers(state);
  expect(hearts.whyIllegal(state, { type: 'play', player, card }).message).toContain(message);
});

describe('scoring', () => {
  // North leads clubs to the end, which nobody else holds.
  const moon = { north: 0, east: -26, south: -26, west: -26 };

  test('shooting the moon costs each of the others 26', () => {
    const outcome = hearts.outcome(finishRound(dealt(suited, { oneRound: true })));
    expect(outcome).toEqual({ reason: 'fewest-penalties', winners: ['north'], scores: moon });
  });

  test.each([
    [{ moon: 'subtract' }, 26, 0],
    [{ moon: 'subtract', jackOfDiamonds: true }, 36, 0],
    [{ jackOfDiamonds: true }, 10, -26],
  ])('under %j a moon scores %i, and the others %i', (rules, north, east) => {
    const { scores } = hearts.outcome(finishRound(dealt(suited, { oneRound: true, ...rules })));
    expect(scores).toEqual({ north, east, south: east, west: east });
  });

  test('a moon does not need J♦, which pays whoever takes it', () => {
    const north = [...suit('C').slice(0, 12), 'AD'];
    const east = ['AC', ...suit('D').slice(0, 12)];
    const south = ['2H', ...suit('S').slice(1)];
    const west = ['2S', ...suit('H').slice(1)];
    const swap = (hand) => hand.map((card) => ({ JD: '3S', '3S': 'JD' })[card] ?? card);
    const rules = { oneRound: true, jackOfDiamonds: true };
    const start = dealt([north, east, south, west].map(swap), rules);
    const state = finishRound(after(hearts, start, plays('2C AC JD 2S 2D 4S 3H AD')));
    expect(hearts.outcome(state).scores).toEqual({ north: 0, east: -16, south: -26, west: -26 });
  });

  test('a lower target ends the game sooner', () => {
    const totals = { north: 0, east: -24, south: 0, west: -2 };
    const start = hearts.parseState({ ...dealt(suited, { target: 50 }), totals, roundsPlayed: 1 });
    expect(hearts.outcome(finishRound(start)).winners).toEqual(['north']);
  });

  test('one heart short of the moon costs 25, and those who tie share the win', () => {
    const north = [...suit('C').slice(0, 12), 'AD'];
    const east = ['AC', ...suit('D').slice(0, 12)];
    const start = dealt([north, east, suit('S'), suit('H')], { oneRound: true });
    // East takes the first trick, with a heart in it, and north all the rest.
    const state = finishRound(after(hearts, start, plays('2C AC 2S 2H 2D 3S 3H AD')));
    expect(hearts.outcome(state)).toMatchObject({
      winners: ['south', 'west'],
      scores: { north: -25, east: -1, south: 0, west: 0 },
    });
  });

  test.each([
    [-73, null],
    [-74, { winners: ['north'], scores: { north: -90, east: -100 } }],
  ])('from %i, 26 more gives the outcome %j', (east, outcome) => {
    const totals = { north: -90, east, south: -70, west: -70 };
    const state = finishRound(hearts.parseState({ ...dealt(suited), totals, roundsPlayed: 12 }));
    expect({ outcome: hearts.outcome(state) }).toMatchObject({ outcome });
    expect(handOf(state, 'north')).toHaveLength(outcome ? 0 : 13);
  });
});

test.each([
  ['dumps Q♠ when it cannot follow', '2C 7D KC AC 3C 9C', 'QS'],
  ['ducks as high as it can', '2C 7D KC AC AS', '4S'],
  ['sheds its ace, last to a harmless trick', '2C 7D KC', 'AC'],
])('the heuristic %s', (_, first, card) => {
  const state = at(first);
  const view = hearts.view(state, hearts.activePlayers(state)[0]);
  expect(heuristicBot(hearts)(view, () => 0).card).toBe(card);
});

test('a hand is shown by suit, aces high, with the penalties taken', () => {
  const shown = displayOf(hearts, hearts.view(at('2C 7D KC AC 3C 9C QS QD'), 'north'));
  expect(shown.hand).toEqual(cards('4C 5C 6C 7C 8C 2D 3D 2S AS 2H 3H'));
  expect(shown.playerFacts.east).toEqual([{ label: 'Took Q♠', value: true }]);
});
