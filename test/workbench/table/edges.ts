// Positions at which advice is easily wrong.
import {
  advanceMatch,
  createRandom,
  crisisIn4D,
  spaceStationEscape,
  stackDeck,
  startMatch,
} from 'standard-deck-rules';

function matchAfter(game, cards, actions, rules = {}) {
  const deck = stackDeck(game, cards, createRandom(1));
  const start = startMatch(game, { deck, rules });
  return actions.reduce((match, action) => advanceMatch(game, match, action), start);
}

/** A move of Crisis, written as `jack 7H`, `jack -7H` for a discard, or `jack` for a pass. */
export function crisisMove(text) {
  const [player, card] = text.split(' ');
  if (!card) return { type: 'pass', player };
  return { type: card.startsWith('-') ? 'discard' : 'play', player, card: card.replace('-', '') };
}

/** Crisis, from the three hands with `/` between them, and moves with commas between them. */
export function crisis(hands, moves = '', rules = {}) {
  const [jack, queen, king] = hands.split('/').map((hand) => hand.trim().split(' '));
  const actions = moves.split(', ').filter(Boolean).map(crisisMove);
  return matchAfter(crisisIn4D, { hands: { jack, queen, king } }, actions, rules);
}

/** Hearts and diamonds are gone. The jack begins on day 10 in clubs, with the other two aces. */
export const thirdAce = (more = '') =>
  crisis(
    '10C AS AC 3S / AH 2C 3C 4C / AD 5C 6C 7C',
    `jack 10C, queen AH, queen, king, jack, king AD, king, jack, queen, ${more}`,
  );

/** Escape, from each round's own cards: the agent's, and then the scientist's. */
function escape(cards, rounds) {
  const actions = rounds.flatMap((both, index) =>
    both.map((own, side) => ({
      type: 'commit',
      player: spaceStationEscape.players[side],
      round: index + 1,
      own,
      against: [],
    })),
  );
  return matchAfter(spaceStationEscape, cards, actions);
}

/** Round 5. The agent leads 2–1, and holds K♦ 10♦ 7♥ at 2♥. */
export const lastRound = () =>
  escape(
    {
      hands: { agent: ['8C', '9C', 'KD', '10D', '7H'], scientist: ['8S', '9S', '4D', '5H', '6D'] },
      obstacles: {
        agent: ['3C', '4C', '5C', '6C', '2H'],
        scientist: ['3S', '4S', '5S', '6S', '3D'],
      },
    },
    [
      [['8C'], []],
      [[], ['8S']],
      [['9C'], []],
      [[], []],
    ],
  );
