// Hearts, to 100. Three cards are passed, and 2♣ leads. Follow suit, and take no heart (1) or Q♠
// (13), unless you take them all; `shortRules` has the rest. A round's scores are minus its
// penalties. Every round adds at least 26, so the game always ends. Those who tie share the win.
import { type Card, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  combinations,
  defineGame,
  highRankOf,
  movesFor,
  nextPlayer,
  type Pile,
  type ReadonlyTable,
  type Table,
  winnersOf,
} from 'standard-deck-rules/define';

const players = ['north', 'east', 'south', 'west'] as const;
const passes = ['left', 'right', 'across', 'none'] as const;
const seatsAway = { left: 1, right: -1, across: 2, none: 0 };
const data = { pass: anyOf(...passes), turn: anyOf(null, ...players), isBroken: false };
const layout = {
  id: 'hearts',
  players,
  rules: { firstPass: 'left', oneRound: false },
  ruleChoices: { firstPass: passes },
  piles: { trick: 'everyone' },
  playerPiles: { won: 'everyone' },
  actions: { give: { cards: 'cards' }, play: { card: 'card' } },
  announcements: { 'trick-won': { by: players } },
  endings: ['fewest-penalties'],
  data,
} as const;

const cost = (card: Card) => (card === 'QS' ? 13 : suitOf(card) === 'hearts' ? 1 : 0);
const costOf = (pile: Pile) => pile.reduce((sum, card) => sum + cost(card), 0);
const beats = (card: Card, best: Card) =>
  suitOf(card) === suitOf(best) && highRankOf(card) > highRankOf(best);
const bestOf = (trick: Pile) => trick.reduce((best, card) => (beats(card, best) ? card : best));
const danger = (card: Card) => highRankOf(card) + cost(card) + (/[AK]S/.test(card) ? 10 : 0);

/** What the rules ask of the next card, in order. Each holds only if the hand can meet it. */
function demands({ data, piles }: ReadonlyTable<typeof layout>, hand: Pile) {
  const [led] = piles.trick;
  const all: [words: string, isMet: (card: Card) => boolean][] = [];
  if (led) all.push([`follow ${suitOf(led)}`, (card) => suitOf(card) === suitOf(led)]);
  else if (hand.length === 13) all.push(['2♣ leads the first trick', (card) => card === '2C']);
  else if (!data.isBroken) all.push(['hearts are not broken', (card) => suitOf(card) !== 'hearts']);
  if (hand.length === 13) all.push(['no heart or Q♠ on the first trick', (card) => !cost(card)]);
  return all;
}

function startPlay(table: Table<typeof layout>) {
  table.reveal('2C');
  table.data.turn = nextPlayer(players, 'west', (each) => table.players[each].hand.includes('2C'));
}

function deal(table: Table<typeof layout>) {
  for (let n = 0; n < 52; n++) table.draw(table.players[nextPlayer(players, 'north', n)].hand);
  const pass = nextPlayer(passes, table.rules.firstPass, table.roundsPlayed);
  Object.assign(table.data, { pass, turn: null, isBroken: false });
  if (pass === 'none') startPlay(table);
}

function score(table: Table<typeof layout>) {
  const taken = (player: (typeof players)[number]) => costOf(table.players[player].won);
  const isMoon = players.some((player) => taken(player) === 26);
  table.endRound((player) => (isMoon ? taken(player) - 26 : -taken(player)));
  if (table.rules.oneRound || players.some((player) => table.totals[player] <= -100)) {
    table.end({ reason: 'fewest-penalties', winners: winnersOf(table.totals) });
  } else {
    table.gather();
    deal(table);
  }
}

export const hearts = defineGame({
  ...layout,
  name: 'Hearts',
  aim: 'score',
  goal: ({ oneRound }) =>
    `Have the fewest penalties ${oneRound ? 'in one deal' : 'when someone reaches 100'}.`,
  shortRules: ({ firstPass, oneRound }) => [
    firstPass === 'none'
      ? 'No cards are passed in the first deal, and 2♣ leads.'
      : `In the first deal, pass three cards ${firstPass}. Then 2♣ leads.`,
    !oneRound && 'From deal to deal, the pass goes left, right, across and not at all, in turn.',
    'Follow suit if you can. The highest card of that suit takes the trick, and aces are high.',
    'Unless you hold nothing else, play no heart or Q♠ to the first trick, and lead no heart until a heart or Q♠ has been played.',
    'A heart costs 1 and Q♠ 13, but if you take them all, they cost each of the others 26.',
  ],
  labels: { piles: { won: 'tricks' } },
  deal,
  activePlayers: ({ data }) => (data.turn ? [data.turn] : players),
  moves(table, player) {
    const { hand } = table.players[player];
    if (!table.data.turn) return movesFor('give', { cards: combinations(hand, 3) });
    const demand = demands(table, hand).find(([, isMet]) => hand.some(isMet));
    return movesFor('play', { card: demand ? hand.filter(demand[1]) : hand });
  },
  apply(table, ...actions) {
    const { data, piles } = table;
    const [action] = actions;
    if (action.type === 'give') {
      for (const each of actions) {
        const to = nextPlayer(players, each.player, seatsAway[data.pass]);
        if (each.type === 'give') table.move(each.cards, table.players[to].hand);
      }
      startPlay(table);
      return;
    }
    const { hand } = table.players[action.player];
    const unmet = demands(table, hand).filter(([, isMet]) => !isMet(action.card));
    table.move(action.card, piles.trick);
    for (const [, isMet] of unmet) table.lacks(hand, isMet);
    data.isBroken ||= cost(action.card) > 0;
    data.turn = nextPlayer(players, action.player);
    if (piles.trick.length < 4) return;
    // The turn has come round to the leader, and goes on to whoever played the best card.
    data.turn = nextPlayer(players, data.turn, piles.trick.indexOf(bestOf(piles.trick)));
    table.announce({ type: 'trick-won', by: data.turn });
    table.move(piles.trick, table.players[data.turn].won);
    if (hand.length === 0) score(table);
  },
  explainRefusal(table, action) {
    const { hand } = table.players[action.player];
    if (!table.data.turn) return 'give three cards from your hand';
    if (action.type !== 'play' || !hand.includes(action.card)) return;
    return demands(table, hand).find(([, isMet]) => hand.some(isMet))?.[0];
  },
  // Shed the most dangerous cards: in the pass, under a higher card, or last to a harmless trick.
  // Otherwise play the safest.
  rateMove({ piles: { trick } }, action) {
    if (action.type === 'give') return action.cards.reduce((sum, card) => sum + danger(card), 0);
    const { card } = action;
    if (trick.length === 3 && costOf(trick) + cost(card) === 0) return danger(card);
    return trick.length > 0 && !beats(card, bestOf(trick)) ? danger(card) : -danger(card);
  },
  handOrder: (_, card) => 13 * 'CDSH'.indexOf(card.slice(-1)) + highRankOf(card),
  facts: ({ data }) => ({ Pass: !data.turn && data.pass, 'Hearts are broken': data.isBroken }),
  playerFacts: ({ players }, player) => ({ Penalties: costOf(players[player].won) }),
});
