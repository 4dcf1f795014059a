// A short whole game of each kind, on a stacked deck, with every move and the result by the rules.
import { advanceMatch, createRandom, fullDeck, stackDeck, startMatch } from 'standard-deck-rules';
import { cheat } from 'standard-deck-rules/games/cheat';
import { ginRummy } from 'standard-deck-rules/games/gin-rummy';
import { hearts } from 'standard-deck-rules/games/hearts';
import { holdem } from 'standard-deck-rules/games/holdem';
import { klondike } from 'standard-deck-rules/games/klondike';

const cards = (text) => text.split(' ');
const onTop = (top) => [...cards(top), ...fullDeck.filter((card) => !cards(top).includes(card))];
const move = (player, type, fields) => ({ type, player, ...fields });

/** A new match on a deck that `stackDeck` makes of these options. */
export const dealt = (game, options) =>
  startMatch(game, { deck: stackDeck(game, options, createRandom(1)), rules: options.rules });

/** After the pass South has the top cards of every suit, and so shoots the moon whatever is played. */
function tricks() {
  const start = dealt(hearts, {
    rules: { oneRound: true },
    hands: {
      south: cards('AH KH QH AD KD QD AC KC QC JC 2D 3D 4D'),
      east: cards('AS KS QS'),
      north: cards('5D 6D 7D'),
      west: cards('8D 9D 10D'),
    },
  });
  const actions = [
    move('south', 'give', { cards: cards('2D 3D 4D') }),
    move('north', 'give', { cards: cards('5D 6D 7D') }),
    move('east', 'give', { cards: cards('AS KS QS') }),
    move('west', 'give', { cards: cards('8D 9D 10D') }),
  ];
  let match = actions.reduce((now, action) => advanceMatch(hearts, now, action), start);
  for (let played = 0; played < 52; played++)
    match = advanceMatch(hearts, match, hearts.legalMoves(match.state)[0]);
  const scores = { north: -26, east: -26, south: 0, west: -26 };
  const outcome = { winners: ['south'], scores };
  return { game: hearts, seat: 'south', start, actions: match.actions, outcome };
}

/** Ann knocks with 2. Of Ben's 75, the 4♠, 3♥ and 6♣ go on her runs. */
const melds = () => ({
  game: ginRummy,
  seat: 'ann',
  start: startMatch(ginRummy, {
    rules: { oneRound: true },
    deck: onTop('AS 2S 3S 4H 5H 6H 7C 8C KD QS KS QH JC 10D 9S 8H 6C 5D 4S 3H JD 9C 2D'),
  }),
  actions: [
    move('ann', 'pass'),
    move('ben', 'pass'),
    move('ann', 'draw'),
    move('ann', 'discard', { card: 'KD' }),
    move('ben', 'draw'),
    move('ben', 'discard', { card: '2D' }),
    move('ann', 'take'),
    move('ann', 'knock', { card: 'QS' }),
  ],
  outcome: { winners: ['ann'], scores: { ann: 60, ben: 0 } },
});

/** Ann's aces beat Ben's kings, on a board that helps neither. */
const bets = () => ({
  game: holdem(3),
  seat: 'ann',
  start: dealt(holdem(3), {
    rules: { oneRound: true },
    hands: { ann: cards('AS AH'), ben: cards('KS KH') },
    draws: cards('2C 3D 7H 8S JC 9D 4C QD'),
  }),
  actions: [
    move('ann', 'call'),
    move('ben', 'call'),
    move('cat', 'check'),
    move('ben', 'check'),
    move('cat', 'check'),
    move('ann', 'raise', { to: 13 }),
    move('ben', 'call'),
    move('cat', 'fold'),
    move('ben', 'check'),
    move('ann', 'check'),
    move('ben', 'raise', { to: 10 }),
    move('ann', 'raise', { to: 85 }),
    move('ben', 'call'),
  ],
  outcome: { winners: ['ann'], scores: { ann: 102, ben: -100, cat: -2 } },
});

/** The columns hold the aces to the sevens. Once every card has been seen, the game finishes itself. */
function patience() {
  const columns = [
    '7H',
    '7D 6D',
    '7C 6C 5C',
    '4C 3C 2C AC',
    '5D 4D 3D 2D AD',
    '6H 5H 4H 3H 2H AH',
    '7S 6S 5S 4S 3S 2S AS',
  ].map(cards);
  const piles = {
    column: columns.map((column) => column.slice(-1)),
    faceDown: columns.map((column) => column.slice(0, -1)),
  };
  const draws = [...'KQJ', 10, 9, 8].flatMap((rank) => [...'SHDC'].map((suit) => rank + suit));
  const found = (text) => cards(text).map((card) => move('player', 'found', { card }));
  const build = (card, to) => move('player', 'build', { card, to });
  return {
    game: klondike,
    seat: 'player',
    start: dealt(klondike, { piles, draws, rules: { draw: 3 } }),
    actions: [
      ...found('AS 2S AH'),
      build('2H', 7),
      ...found('AD 2D 3D'),
      // A run of two, and then of three.
      build('3S', 5),
      build('4D', 3),
      ...found('2H 3S 4D 3H 4H 5H 4S 5S 6S AC 2C 3C 4C 5C 6C 5D 6D'),
      ...Array(8).fill(move('player', 'draw')),
    ],
    outcome: { winners: ['player'], scores: { player: 52 } },
  };
}

/** Ann holds each rank that falls to her. Ben's challenge is wrong, and hers is right. */
function challenge() {
  const game = cheat(3);
  const all = (rank) => [...'SHDC'].map((suit) => rank + suit);
  const lay = (player, rank, laid, challenger) => [
    move(player, 'lay', { cards: laid, rank }),
    ...game.players
      .filter((other) => other !== player)
      .map((other) => move(other, other === challenger ? 'challenge' : 'accept')),
  ];
  const hands = {
    ann: [...['A', '4', '7', '10'].flatMap(all), 'KS', 'KH'],
    ben: cards('2S QS 8S JS'),
    cat: cards('3S 6S 9S QH'),
  };
  return {
    game,
    seat: 'ann',
    start: dealt(game, { hands }),
    actions: [
      lay('ann', 'A', all('A'), 'ben'),
      lay('ben', '2', ['2S']),
      lay('cat', '3', ['3S']),
      lay('ann', '4', all('4')),
      lay('ben', '5', ['QS'], 'ann'),
      lay('cat', '6', ['6S']),
      lay('ann', '7', all('7')),
      lay('ben', '8', ['8S']),
      lay('cat', '9', ['9S']),
      lay('ann', '10', all('10')),
      lay('ben', 'J', ['JS']),
      lay('cat', 'Q', ['QH']),
      lay('ann', 'K', ['KS', 'KH']),
    ].flat(),
    outcome: { winners: ['ann'] },
  };
}

export const shortGames = {
  tricks: tricks(),
  melds: melds(),
  bets: bets(),
  patience: patience(),
  challenge: challenge(),
};
