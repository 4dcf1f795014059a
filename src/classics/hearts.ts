/**
 * Hearts, to 100. Three cards are passed, and 2♣ leads. Follow suit, and take no heart (1) or Q♠
 * (13), unless you take them all. A higher score is better in every game, so a penalty is stored as
 * minus one, and shown as one. Those who tie share the win.
 *
 * @module standard-deck-rules/games/hearts
 */
import { type Card, formatCard, type Suit, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  combinations,
  dealRound,
  defineGame,
  highRankOf,
  movesFor,
  nextPlayer,
  type Pile,
  playableCards,
  playToTrick,
  type ReadonlyTable,
  type Table,
  trickWinner,
  winnersOf,
  wouldWin,
} from 'standard-deck-rules/define';

const players = ['north', 'east', 'south', 'west'] as const;
type Player = (typeof players)[number];
const passes = ['left', 'right', 'across', 'none'] as const;
const seatsAway = { left: 1, right: -1, across: 2, none: 0 };
const data = { pass: anyOf(...passes), turn: anyOf(null, ...players), isBroken: false };
const layout = {
  id: 'hearts',
  players,
  rules: {
    firstPass: 'left',
    oneRound: false,
    target: 100,
    jackOfDiamonds: false,
    pointsOnFirstTrick: false,
    moon: 'add',
  },
  ruleChoices: { firstPass: passes, target: [50, 75, 100, 150, 200], moon: ['add', 'subtract'] },
  piles: { trick: 'everyone' },
  playerPiles: { won: 'everyone' },
  actions: { give: { cards: 'cards' }, play: { card: 'card' } },
  announcements: {
    'trick-won': { by: players },
    'moon-shot': { by: players },
    'penalties-taken': { by: players, cards: 'cards' },
    'jack-taken': { by: players },
  },
  endings: ['fewest-penalties'],
  data,
} as const;
type Seen = ReadonlyTable<typeof layout>;

const cost = (card: Card): number => (card === 'QS' ? 13 : suitOf(card) === 'hearts' ? 1 : 0);
const costOf = (pile: Pile): number => pile.reduce((sum, card) => sum + cost(card), 0);

interface Limit {
  reason: string;
  message: string;
  allows: (card: Card) => boolean;
}
const openingLead: Limit = {
  reason: 'two-of-clubs',
  message: '2♣ leads the first trick',
  allows: (card) => card === '2C',
};
const firstTrick: Limit = {
  reason: 'first-trick',
  message: 'no heart or Q♠ on the first trick',
  allows: (card) => cost(card) === 0,
};
const unbroken: Limit = {
  reason: 'not-broken',
  message: 'hearts are not broken',
  allows: (card) => suitOf(card) !== 'hearts',
};

/** What limits the next card, besides following suit. It binds only a hand that can obey it. */
function limitOn({ data, piles, rules }: Seen, hand: Pile): Limit | null {
  const isFirst = hand.length === 13;
  if (piles.trick.length > 0) return isFirst && !rules.pointsOnFirstTrick ? firstTrick : null;
  return isFirst ? openingLead : data.isBroken ? null : unbroken;
}

function startPlay(table: Table<typeof layout>): void {
  table.reveal('2C');
  table.data.turn = nextPlayer(players, 'west', (each) => table.players[each].hand.includes('2C'));
}

function deal(table: Table<typeof layout>): void {
  dealRound(table, players);
  const pass = nextPlayer(passes, table.rules.firstPass, table.roundsPlayed);
  Object.assign(table.data, { pass, turn: null, isBroken: false });
  if (pass === 'none') startPlay(table);
}

function score(table: Table<typeof layout>): void {
  const { jackOfDiamonds, moon, oneRound, target } = table.rules;
  const shooter = players.find((player) => costOf(table.players[player].won) === 26);
  if (shooter) table.announce({ type: 'moon-shot', by: shooter });
  for (const by of players) {
    const { won } = table.players[by];
    const cards = won.filter(cost);
    if (!shooter && cards.length > 0) table.announce({ type: 'penalties-taken', by, cards });
    if (jackOfDiamonds && won.includes('JD')) table.announce({ type: 'jack-taken', by });
  }
  table.endRound((player) => {
    const { won } = table.players[player];
    const bonus = jackOfDiamonds && won.includes('JD') ? 10 : 0;
    if (!shooter) return bonus - costOf(won);
    return bonus + costOf(won) - (moon === 'add' ? 26 : 0);
  });
  // Moons that are subtracted could put the end off for ever.
  const isLast = oneRound || table.roundsPlayed >= 100;
  if (isLast || players.some((player) => table.totals[player] <= -target)) {
    table.end({ reason: 'fewest-penalties', winners: winnersOf(table.totals) });
  } else {
    table.gather();
    deal(table);
  }
}

// Rules of thumb. A play's rating is roughly in penalties saved.

/** How a card stands in its suit: the others' cards above and below it, and the player's length. */
type Standing = Record<'above' | 'below' | 'length', number>;

function standingOf(table: Seen, player: Player, card: Card): Standing {
  const [suit, rank] = [suitOf(card), highRankOf(card)];
  const standing = { above: 14 - rank, below: rank - 2, length: 0 };
  const count = (pile: Pile, own = 0): void => {
    for (const each of pile) {
      if (suitOf(each) !== suit) continue;
      standing.length += own;
      if (highRankOf(each) > rank) standing.above--;
      else if (each !== card) standing.below--;
    }
  };
  count(table.players[player].hand, 1);
  count(table.piles.trick);
  for (const each of players) count(table.players[each].won);
  return standing;
}

const isQueenTaken = (table: Seen): boolean =>
  players.some((each) => table.players[each].won.includes('QS'));
const lengthIn = (pile: Pile, suit: Suit): number =>
  pile.reduce((sum, card) => sum + (suitOf(card) === suit ? 1 : 0), 0);
const isOverQueen = (card: Card): boolean => card === 'AS' || card === 'KS';

/** A card is worth shedding if it is high among those still out, or helps to make a void. */
function danger({ above, below, length }: Standing): number {
  return (4 * below) / (above + below + 1) + 1.5 / length;
}

/** Pass the top spades, unless they are well guarded, and keep the guards. Then make a void. */
function ratePass(table: Seen, player: Player, cards: Pile): number {
  const { hand } = table.players[player];
  let rating = 0;
  for (const card of cards) {
    const suit = suitOf(card);
    const kept = lengthIn(hand, suit) - lengthIn(cards, suit);
    if (card === 'JD' && table.rules.jackOfDiamonds) rating -= 10;
    else if (suit !== 'spades') rating += highRankOf(card) + cost(card) + (kept ? 0 : 2);
    else if (highRankOf(card) >= 12) rating += 30 + cost(card) / 2 - 6 * kept;
  }
  return rating;
}

/** The only player to have taken penalties, once four such cards suggest a moon. */
function shooterOf(table: Seen): Player | undefined {
  let shooter: Player | undefined;
  for (const each of players) {
    if (!table.players[each].won.some(cost)) continue;
    if (shooter) return;
    shooter = each;
  }
  return shooter && table.players[shooter].won.filter(cost).length >= 4 ? shooter : undefined;
}

/** Whether Q♠ would put its taker over the target, and end the game with somebody else ahead. */
const endsInDefeat = ({ rules, totals }: Seen, player: Player, taker: Player): boolean =>
  totals[taker] - 13 <= -rules.target && players.some((each) => totals[each] > totals[player]);

/** Go on for the moon, with few losers left: cash the winners, and throw the losers. */
function rateShot(table: Seen, player: Player, card: Card): number | undefined {
  const above = (each: Card): number => standingOf(table, player, each).above;
  if (table.players[player].hand.filter(above).length > 3) return;
  return wouldWin(card, table.piles.trick) ? 20 - above(card) : above(card) - 20 * cost(card);
}

/** What it is worth to be rid of a card, less what the trick may cost if the card takes it. */
function ratePlay(table: Seen, player: Player, card: Card): number {
  const shooter = shooterOf(table);
  const shot = shooter === player ? rateShot(table, player, card) : undefined;
  if (shot !== undefined) return shot;
  const { trick } = table.piles;
  const { hand } = table.players[player];
  const standing = standingOf(table, player, card);
  const { above, below } = standing;
  const isThreat = shooter && shooter !== player;
  const isQueenLive = !isQueenTaken(table) && !trick.includes('QS');
  const isQueenOut = isQueenLive && !hand.includes('QS');
  const isSpade = isQueenLive && suitOf(card) === 'spades';
  const isPrize = (each: Card): boolean => table.rules.jackOfDiamonds && each === 'JD';

  // Dump Q♠ first, and then the spades that could catch her. Keep a top heart to stop a moon.
  let relief = danger(standing);
  if (isPrize(card)) relief = -8;
  else if (card === 'QS') relief = 10;
  else if (cost(card)) relief = isThreat && above === 0 ? -2 : relief + 0.5;
  else if (isSpade) relief = isQueenOut && isOverQueen(card) ? 5 : relief / 3;
  if (!wouldWin(card, trick)) {
    if (card !== 'QS') return relief + highRankOf(card) / 1000;
    const taker = trickWinner(players, trick, nextPlayer(players, player, -1));
    return endsInDefeat(table, player, taker) ? -1 : relief;
  }

  // Each of those still to play may be void, and throw a penalty, or have nothing to duck with.
  const toPlay = 3 - trick.length;
  const isVoid = (2 / 3) ** (above + below);
  const holds = (1 - (2 / 3) ** below + isVoid) ** toPlay;
  let penalties = costOf(trick) + cost(card);
  // A few hearts are a fair price for stopping a moon.
  if (isThreat && penalties > 0 && penalties < 13) return 5 * holds + relief / 10;
  if (hand.length < 13) penalties += toPlay * (0.7 * cost(card) + isVoid * (isQueenOut ? 8 : 1.5));
  if (isQueenOut && isOverQueen(card)) penalties += 5 * toPlay;
  if (isPrize(card) || trick.some(isPrize)) penalties -= 10;
  // Flush out the queen with low spades, unless it could fall on your own high ones.
  if (toPlay === 3 && isSpade && highRankOf(card) < 12)
    relief += isQueenOut ? (hand.some(isOverQueen) ? 0 : 3) : -1;
  // Even a clean trick costs a little, since its winner must lead.
  return relief - holds * (penalties + 0.7) - (card === 'QS' ? 5 : 0);
}

/**
 * Hearts, for `north`, `east`, `south` and `west`.
 *
 * | House rule | Default | Meaning |
 * | --- | --- | --- |
 * | `target` | 100 | The penalties that end the game: also 50, 75, 150 or 200 |
 * | `jackOfDiamonds` | `false` | J♦ takes 10 penalties off. A moon does not need it |
 * | `pointsOnFirstTrick` | `false` | A heart or Q♠ may be thrown on the first trick |
 * | `moon` | `'add'` | A moon adds 26 penalties to the others, or with `'subtract'` takes 26 off the shooter |
 * | `firstPass` | `'left'` | Or `'right'`, `'across'` or `'none'`; later deals go on in that order |
 * | `oneRound` | `false` | The game is one deal |
 *
 * @category Classics
 */
export const hearts = defineGame({
  ...layout,
  name: 'Hearts',
  aim: 'score',
  scoresShownAs: 'penalties',
  goal: ({ oneRound, target }) =>
    `Have the fewest penalties ${oneRound ? 'in one deal' : `when someone has ${target}`}.`,
  shortRules: ({ firstPass, jackOfDiamonds, moon, oneRound, pointsOnFirstTrick }) => [
    firstPass === 'none'
      ? 'No cards are passed in the first deal, and 2♣ leads.'
      : `In the first deal, pass three cards ${firstPass}. Then 2♣ leads.`,
    !oneRound && 'From deal to deal, the pass goes left, right, across and not at all, in turn.',
    'Follow suit if you can. The highest card of that suit takes the trick, and aces are high.',
    `Unless you hold nothing else, ${pointsOnFirstTrick ? '' : 'play no heart or Q♠ to the first trick, and '}lead no heart until a heart or Q♠ has been played.`,
    `A heart is 1 penalty and Q♠ 13, but if you take them all, ${moon === 'add' ? 'each of the others gets' : 'you shed'} 26.`,
    jackOfDiamonds && 'Whoever takes J♦ sheds 10.',
  ],
  labels: {
    piles: { won: 'tricks' },
    rules: { jackOfDiamonds: 'Bonus for the jack of diamonds', moon: 'Penalties for a moon' },
  },
  roles: { trick: 'trick', won: 'won' },
  deal,
  activePlayers: ({ data }) => (data.turn ? [data.turn] : players),
  moves(table, player) {
    const { hand } = table.players[player];
    if (!table.data.turn) return movesFor('give', { cards: combinations(hand, 3) });
    const playable = playableCards(hand, table.piles.trick);
    const limit = limitOn(table, hand);
    const allowed = limit ? playable.filter(limit.allows) : playable;
    return movesFor('play', { card: allowed.length > 0 ? allowed : playable });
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
    const limit = limitOn(table, hand);
    playToTrick(table, action.player, action.card);
    if (limit && !limit.allows(action.card)) table.lacks(hand, limit.allows);
    data.isBroken ||= cost(action.card) > 0;
    data.turn = nextPlayer(players, action.player);
    if (piles.trick.length < 4) return;
    data.turn = trickWinner(players, piles.trick, action.player);
    table.announce({ type: 'trick-won', by: data.turn });
    table.move(piles.trick, table.players[data.turn].won);
    if (hand.length === 0) score(table);
  },
  explainRefusal(table, action) {
    const { hand } = table.players[action.player];
    const { trick } = table.piles;
    if (!table.data.turn)
      return { reason: 'give-three', message: 'give three cards from your hand' };
    if (action.type === 'give')
      return { reason: 'passing-over', message: 'it is time to play a card' };
    if (!hand.includes(action.card)) {
      return { reason: 'not-held', message: `you do not hold ${formatCard(action.card)}` };
    }
    if (trick[0] && !playableCards(hand, trick).includes(action.card)) {
      return { reason: 'follow-suit', message: `follow ${suitOf(trick[0])}` };
    }
    const limit = limitOn(table, hand);
    return limit ? { reason: limit.reason, message: limit.message } : undefined;
  },
  rateMove: (table, action) =>
    action.type === 'give'
      ? ratePass(table, action.player, action.cards)
      : ratePlay(table, action.player, action.card),
  describeEvent(event) {
    if (!('by' in event) || event.type === 'trick-won') return;
    const name = event.by.charAt(0).toUpperCase() + event.by.slice(1);
    if (event.type === 'moon-shot') return `${name} shoots the moon, with every heart and Q♠`;
    if (event.type === 'jack-taken') return `${name} sheds 10 for J♦`;
    const count = costOf(event.cards);
    return `${name} takes ${count} ${count > 1 ? 'penalties' : 'penalty'}`;
  },
  handOrder: (_, card) => 13 * 'CDSH'.indexOf(card.slice(-1)) + highRankOf(card),
  facts: ({ data }) => ({ Pass: !data.turn && data.pass, 'Hearts are broken': data.isBroken }),
  playerFacts({ players, rules }, player) {
    const { won } = players[player];
    return {
      'Hearts taken': won.filter((card) => suitOf(card) === 'hearts').length || null,
      'Took Q♠': won.includes('QS'),
      'Took J♦': rules.jackOfDiamonds && won.includes('JD'),
    };
  },
  version: 2,
  pastRules: { 1: { target: 100 } },
});
