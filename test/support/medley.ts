// Games and rules for the tests of every app.
import { fullDeck } from 'standard-deck-rules';
import { byPlayer, defineGame, nextPlayer, winnersOf } from 'standard-deck-rules/define';

/** House rules that keep a game of rounds to one. */
export const quickRules = (game) => ('oneRound' in game.defaultRules ? { oneRound: true } : {});

const players = ['a', 'b', 'c', 'd'];
const teams = [
  ['a', 'c'],
  ['b', 'd'],
];
const pack = [...fullDeck, 'RJ', 'BJ'];

function deal(table) {
  for (const player of players) {
    const { hand, slot } = table.players[player];
    table.draw(hand, 3);
    for (const pile of slot) table.draw(pile);
    table.reveal(slot[0], [player], slot[0]);
  }
}

/** Two decks with jokers, rows, numbers, teams and rounds. A round is a card from each, and a joker scores. */
export const medley = defineGame({
  id: 'medley',
  name: 'Medley',
  players,
  teams,
  aim: 'score',
  cards: [...pack, ...pack],
  rules: { rounds: 2, jokerWorth: 5 },
  ruleChoices: { jokerWorth: [5, 10] },
  piles: { heap: { seenBy: 'everyone', count: 3 } },
  playerPiles: { slot: { seenBy: 'nobody', count: 2 } },
  actions: { lay: { cards: 'cards', heap: 'number', loudly: 'boolean' } },
  endings: ['played-out'],
  labels: { players: { a: 'Ada' }, rules: { jokerWorth: 'What a joker scores' } },
  data: { turn: 'a', laid: byPlayer(players, () => 0) },
  deal,
  activePlayers: ({ data }) => [data.turn],
  moves(table, player) {
    const { hand } = table.players[player];
    const equals = [...new Set(hand)].map((card) => hand.filter((each) => each === card));
    const sets = equals.flatMap((cards) => cards.map((_, index) => cards.slice(index)));
    return sets.flatMap((cards) =>
      [0, 1, 2].flatMap((heap) =>
        [false, true].map((loudly) => ({ type: 'lay', cards, heap, loudly })),
      ),
    );
  },
  apply(table, { player, cards, heap }) {
    const { data, rules } = table;
    table.move(cards, table.piles.heap[heap], table.players[player].hand);
    data.laid[player] = cards.filter((card) => !fullDeck.includes(card)).length * rules.jokerWorth;
    data.turn = nextPlayer(players, player);
    if (data.turn !== 'a') return;
    const teamOf = (each) => teams.find((team) => team.includes(each));
    table.endRound(
      byPlayer(players, (each) => teamOf(each).reduce((sum, one) => sum + data.laid[one], 0)),
    );
    if (table.roundsPlayed === rules.rounds)
      return table.end({ reason: 'played-out', winners: winnersOf(table.totals) });
    table.gather();
    deal(table);
  },
});

/** A deck of `medley` that deals the first player two red jokers and 7♥, and 9♣ to peek at. */
export const jokerDeck = ['RJ', 'RJ', '7H', '9C'].reduce(
  (deck, card, place) => deck.toSpliced(deck.lastIndexOf(card), 1).toSpliced(place, 0, card),
  [...pack, ...pack],
);

/** The cards of one deck and the jokers that some JSON spells. */
export const cardsIn = (value) => {
  const text = JSON.stringify(value);
  return pack.filter((card) => text.includes(`"${card}"`));
};
