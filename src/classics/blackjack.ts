/**
 * Blackjack from a shoe of six decks, with each player against the dealer, whose play is fixed. Bets
 * are from 2 to 50. With an ace up, the dealer offers insurance, and with an ace or a ten up, peeks
 * for a blackjack before anyone plays. Any two cards may be doubled, and two of one value split, up
 * to four hands. Split aces get one card each, and a split hand's 21 is no blackjack. Surrender comes
 * after the peek. Winnings are paid to the half chip. The round in which the cut card comes out is
 * the shoe's last, and whoever is ahead after the last shoe has won.
 *
 * @module standard-deck-rules/games/blackjack
 */
import {
  type Card,
  formatCard,
  fullDeck,
  type Game,
  rankOf,
  RulesError,
} from 'standard-deck-rules';
import { byPlayer, defineGame, movesFor } from 'standard-deck-rules/define';
import type { DefinedTypes, Pile, ReadonlyTable, Table } from 'standard-deck-rules/define';

const leastBet = 2;
const mostBet = 50;
const betSizes = Array.from({ length: mostBet - leastBet + 1 }, (_, step) => leastBet + step);
const mostHands = 4;
const cardsBehindCut = 78;

const pointsOf = (card: Card): number => Math.min(rankOf(card), 10);
const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

/** A hand is soft while an ace in it can count 11. */
const isSoft = (cards: Pile): boolean =>
  cards.some((card) => pointsOf(card) === 1) && sumOf(cards.map(pointsOf)) < 12;
const totalOf = (cards: Pile): number => sumOf(cards.map(pointsOf)) + (isSoft(cards) ? 10 : 0);
const isTwoCard21 = (cards: Pile): boolean => cards.length === 2 && totalOf(cards) === 21;

/** The value of both cards of a pair, or else 0. */
function pairIn(cards: Pile): number {
  const [one = 0, other] = cards.map(pointsOf);
  return cards.length === 2 && one === other ? one : 0;
}

function nameTotal(cards: Pile): string {
  const total = totalOf(cards);
  return total > 21 ? `${total}, bust` : `${isSoft(cards) && total < 21 ? 'soft ' : ''}${total}`;
}

/** The plays that basic strategy wants, the best first. `up` is the dealer's card, from 2 to 11. */
function basicStrategy(cards: Pile, up: number, hitsSoft17: boolean, canDouble: boolean): string[] {
  const [total, pair] = [totalOf(cards), pairIn(cards)];
  const against = (least: number, most: number): boolean => up >= least && up <= most;
  const splits =
    pair === 1 ||
    pair === 8 ||
    (pair === 9 && up < 10 && up !== 7) ||
    (pair === 7 && up < 8) ||
    (pair === 6 && against(canDouble ? 2 : 3, 6)) ||
    (pair === 4 && canDouble && against(5, 6)) ||
    ((pair === 2 || pair === 3) && against(canDouble ? 2 : 4, 7));
  const surrenders =
    !isSoft(cards) &&
    ((total === 16 && up > 8) ||
      (total === 15 && up === 10) ||
      (hitsSoft17 && up === 11 && total >= 15 && total <= 17));
  const doubles = isSoft(cards)
    ? (total > 12 && total < 19 && against(total < 15 ? 5 : total < 17 ? 4 : 3, 6)) ||
      (hitsSoft17 && ((total === 18 && up === 2) || (total === 19 && up === 6)))
    : (total === 9 && against(3, 6)) ||
      ((total === 10 || total === 11) && up < total) ||
      (total === 11 && hitsSoft17);
  const stands = isSoft(cards)
    ? total > (up < 9 ? 17 : 18)
    : total > (up > 6 ? 16 : up > 3 ? 11 : 12);
  const wanted = [splits && 'split', surrenders && 'surrender', doubles && 'double'];
  // Only against an ace that hits soft 17 is it better to give up two eights than to split them.
  if (pair === 8 && up === 11 && hitsSoft17) wanted.reverse();
  return [...wanted, stands && 'stand', 'hit', 'stand'].filter((play) => play !== false);
}

/** Whether a play is so far from basic strategy that no count of the shoe would call for it. */
function isFolly(cards: Pile, up: number, play: string): boolean {
  const [total, canBust] = [totalOf(cards), !isSoft(cards) && totalOf(cards) > 11];
  if (play === 'stand') return !canBust && total < 17;
  if (play === 'hit') return total > (canBust ? 16 : 18);
  if (play === 'double') return canBust ? total > 12 : total < 8;
  if (play === 'surrender') return !canBust || total < 14 || total > 17 || up < 8;
  return pairIn(cards) === 5;
}

const names = ['ann', 'ben', 'cat', 'dan', 'eve', 'fay', 'gus'] as const;
type Player = (typeof names)[number];
const capital = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

const layout = {
  rules: {
    chips: 100,
    shoes: 1,
    blackjackPays: '3:2',
    hitsSoft17: false,
    doubleAfterSplit: true,
    resplitAces: false,
    surrender: true,
    oneRound: false,
  },
  ruleChoices: { chips: [100, 500, 1000], shoes: [1, 2, 4], blackjackPays: ['3:2', '6:5'] },
  piles: { dealer: 'everyone', hole: 'nobody', discards: 'everyone' },
  // All of a player's cards lie face up, so the built-in `hand` stays empty.
  playerPiles: { hands: { seenBy: 'everyone', count: mostHands } },
  actions: {
    bet: { chips: 'number' },
    insure: {},
    decline: {},
    stand: {},
    hit: {},
    double: {},
    split: {},
    surrender: {},
  },
  announcements: {
    'cut-card': {},
    'dealer-done': { cards: 'sequence', total: 'number', isBlackjack: 'boolean' },
    'insurance-settled': { for: names, gain: 'number' },
    'hand-settled': {
      for: names,
      cards: 'sequence',
      total: 'number',
      isBlackjack: 'boolean',
      gain: 'number',
    },
  },
  endings: ['last-shoe', 'out-of-chips', 'round-over'],
} as const;

interface Data {
  phase: 'bet' | 'insure' | 'play';
  turn: Player;
  /** Which of that player's hands is being played. */
  playing: number;
  /** The bet on each of a player's hands. */
  bets: Record<Player, number[]>;
  insurance: Record<Player, number>;
  surrendered: Player[];
  isCutOut: boolean;
  shoesPlayed: number;
}

type Whole = typeof layout & { id: string; players: Player[]; cards: Card[]; data: Data };
type Seen = ReadonlyTable<Whole>;
type Live = Table<Whole>;

const handOf = (table: Seen, player: Player, at = table.data.playing): Pile =>
  table.players[player].hands[at] ?? [];
const betOf = ({ data }: Seen, player: Player): number => data.bets[player][data.playing] ?? 0;
const hasSplit = ({ data }: Seen, player: Player): boolean => data.bets[player].length > 1;
const hasBlackjack = (table: Seen, player: Player): boolean =>
  !hasSplit(table, player) && isTwoCard21(handOf(table, player, 0));
const bankOf = (table: Seen, player: Player): number => table.rules.chips + table.totals[player];

/** The chips that a player has not staked. */
const chipsOf = (table: Seen, player: Player): number =>
  bankOf(table, player) - sumOf(table.data.bets[player]) - table.data.insurance[player];
const mostBetOf = (table: Seen, player: Player): number =>
  Math.min(Math.floor(chipsOf(table, player)), mostBet);

const plays = ['stand', 'hit', 'double', 'split', 'surrender'] as const;
type Play = (typeof plays)[number];

/** Why a play is not open to the hand in turn, as a key and in words. */
function objectionTo(table: Seen, player: Player, play: Play): [string, string] | undefined {
  const [{ rules }, cards, isSplit] = [table, handOf(table, player), hasSplit(table, player)];
  const isSplitAce = isSplit && cards.map(pointsOf)[0] === 1;
  if (play === 'stand') return undefined;
  if (isSplitAce && !(play === 'split' && rules.resplitAces))
    return ['split-aces', 'a split ace gets one card'];
  if (play === 'hit') return undefined;
  if (cards.length > 2) return ['first-two-cards', `you may ${play} only on two cards`];
  if (play === 'surrender' && !rules.surrender) return ['no-surrender', 'there is no surrender'];
  if (isSplit && (play === 'surrender' || (play === 'double' && !rules.doubleAfterSplit)))
    return ['after-split', `you may not ${play} after a split`];
  if (play === 'split' && !pairIn(cards)) return ['not-a-pair', 'split two cards of one value'];
  if (play === 'split' && table.data.bets[player].length === mostHands)
    return ['most-hands', `you may have at most ${mostHands} hands`];
  if (play !== 'surrender' && chipsOf(table, player) < betOf(table, player))
    return ['too-few-chips', `you have too few chips to ${play}`];
  return undefined;
}

const playsOf = (table: Seen, player: Player): Play[] =>
  plays.filter((play) => !objectionTo(table, player, play));

function dealTo(table: Live, pile: Pile): void {
  if (table.stack.length <= cardsBehindCut && !table.data.isCutOut) {
    table.data.isCutOut = true;
    table.announce({ type: 'cut-card' });
  }
  // A round of very many splits can outlast the cards behind the cut.
  if (table.stack.length === 0) {
    table.move(table.piles.discards, table.stack);
    table.shuffle(table.stack);
  }
  table.draw(pile);
}

/** What a finished hand wins, or below 0 loses. */
function gainOf(table: Seen, player: Player, total: number, bet: number): number {
  const { dealer } = table.piles;
  if (table.data.surrendered.includes(player)) return -bet / 2;
  if (isTwoCard21(dealer)) return hasBlackjack(table, player) ? 0 : -bet;
  if (hasBlackjack(table, player))
    return table.rules.blackjackPays === '3:2' ? bet * 1.5 : Math.floor((bet * 12) / 5) / 2;
  if (total > 21) return -bet;
  return totalOf(dealer) > 21 ? bet : bet * Math.sign(total - totalOf(dealer));
}

/** Pays a player's insurance and hands, and gives what they have gained in all. */
function settle(table: Live, player: Player): number {
  const insured = table.data.insurance[player] * (isTwoCard21(table.piles.dealer) ? 2 : -1);
  if (insured) table.announce({ type: 'insurance-settled', for: player, gain: insured });
  const isBlackjack = hasBlackjack(table, player);
  const gains = table.data.bets[player].map((bet, at) => {
    const cards = [...handOf(table, player, at)];
    const total = totalOf(cards);
    const gain = gainOf(table, player, total, bet);
    table.announce({ type: 'hand-settled', for: player, cards, total, isBlackjack, gain });
    return gain;
  });
  return insured + sumOf(gains);
}

/**
 * Blackjack for one to seven players.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for another count.
 * @category Classics
 */
export function blackjack(count: 1 | 2 | 3 | 4 | 5 | 6 | 7): Game<DefinedTypes<Whole>> {
  const players = names.slice(0, count);
  if (players.length !== count)
    throw new RulesError('invalid-options', 'Blackjack is for 1 to 7 players');
  const noBets = (): Pick<Data, 'bets' | 'insurance' | 'surrendered'> => ({
    bets: byPlayer(players, () => []),
    insurance: byPlayer(players, () => 0),
    surrendered: [],
  });
  const start: Data = {
    phase: 'bet',
    turn: 'ann',
    playing: 0,
    ...noBets(),
    isCutOut: false,
    shoesPlayed: 0,
  };
  const cards = Array.from({ length: 6 }, () => fullDeck).flat();
  const whole: Whole = { ...layout, id: `blackjack-${count}`, players, cards, data: start };

  const bettorsOf = ({ data }: Seen): Player[] =>
    players.filter((player) => data.bets[player].length > 0);

  /** Gives the turn to the first, from a seat on, who has a choice in this phase, or else ends it. */
  function goOn(table: Live, phase: Data['phase'], seat = 0, playing = 0): void {
    const player = players[seat];
    if (!player) {
      if (phase === 'bet') dealCards(table);
      else if (phase === 'insure') peek(table);
      else playDealer(table);
      return;
    }
    Object.assign(table.data, { phase, turn: player, playing });
    const [hand, bet, chips] = [
      handOf(table, player),
      betOf(table, player),
      chipsOf(table, player),
    ];
    if (phase === 'play' && bet > 0) {
      if (hand.length === 1) dealTo(table, hand);
      if (totalOf(hand) >= 21 || playsOf(table, player).length === 1)
        goOn(table, phase, seat, playing + 1);
    } else if (phase === 'bet' ? chips < leastBet : bet === 0 || chips < bet / 2)
      goOn(table, phase, seat + 1);
  }

  function dealCards(table: Live): void {
    for (const pile of [table.piles.dealer, table.piles.hole]) {
      for (const player of bettorsOf(table)) dealTo(table, handOf(table, player, 0));
      dealTo(table, pile);
    }
    if (isSoft(table.piles.dealer)) goOn(table, 'insure');
    else peek(table);
  }

  function peek(table: Live): void {
    const { dealer, hole } = table.piles;
    const makesBlackjack = (card: Card): boolean => isTwoCard21([...dealer, card]);
    if (hole.some(makesBlackjack)) {
      playDealer(table);
      return;
    }
    // That play goes on tells everyone this much of the hole card, and no more.
    if (totalOf(dealer) >= 10) table.lacks(hole, makesBlackjack);
    goOn(table, 'play');
  }

  function playDealer(table: Live): void {
    const { dealer, hole } = table.piles;
    const isWaiting = (player: Player): boolean =>
      !table.data.surrendered.includes(player) &&
      !hasBlackjack(table, player) &&
      table.players[player].hands.some((hand) => hand.length > 0 && totalOf(hand) <= 21);
    const standsOn = (): number => (table.rules.hitsSoft17 && isSoft(dealer) ? 18 : 17);
    table.move(hole, dealer);
    while (players.some(isWaiting) && totalOf(dealer) < standsOn()) dealTo(table, dealer);
    const [total, isBlackjack] = [totalOf(dealer), isTwoCard21(dealer)];
    table.announce({ type: 'dealer-done', cards: [...dealer], total, isBlackjack });
    endRound(table);
  }

  function endRound(table: Live): void {
    const { data, piles, rules } = table;
    const gains = byPlayer(players, (player) => settle(table, player));
    Object.assign(data, noBets());
    table.endRound(gains);
    const winners = players.filter((player) => table.totals[player] > 0);
    if (rules.oneRound) table.end({ reason: 'round-over', winners });
    else if (players.every((player) => bankOf(table, player) < leastBet))
      table.end({ reason: 'out-of-chips', winners });
    else if (data.isCutOut && ++data.shoesPlayed === rules.shoes)
      table.end({ reason: 'last-shoe', winners });
    else {
      const used = [...players.flatMap((player) => table.players[player].hands), piles.dealer];
      if (data.isCutOut) table.gather();
      else for (const pile of used) table.move(pile, piles.discards);
      data.isCutOut = false;
      goOn(table, 'bet');
    }
  }

  return defineGame({
    ...whole,
    name: `Blackjack for ${count}`,
    aim: 'score',
    deal() {
      // Bets come before cards.
    },
    activePlayers: ({ data }) => [data.turn],
    // A player who has forfeited takes the first: the least bet, no insurance, and no card.
    moves(table, player) {
      if (table.data.phase === 'insure') return [...movesFor('decline'), ...movesFor('insure')];
      if (table.data.phase === 'play') return playsOf(table, player).map((type) => ({ type }));
      return movesFor('bet', { chips: betSizes.filter((bet) => bet <= mostBetOf(table, player)) });
    },
    apply(table, action) {
      const { data } = table;
      const { type, player } = action;
      const [hand, bets, bet] = [handOf(table, player), data.bets[player], betOf(table, player)];
      if (type === 'bet') bets.push(action.chips);
      if (type === 'insure') data.insurance[player] = bet / 2;
      if (type === 'surrender') data.surrendered.push(player);
      if (type === 'double') bets[data.playing] = 2 * bet;
      if (type === 'hit' || type === 'double') dealTo(table, hand);
      if (type === 'split') {
        table.draw(handOf(table, player, bets.length), 1, hand);
        bets.push(bet);
      }
      const seat = players.indexOf(player);
      if (data.phase !== 'play') goOn(table, data.phase, seat + 1);
      else goOn(table, 'play', seat, data.playing + (type === 'hit' || type === 'split' ? 0 : 1));
    },
    isOut: (table, player) => bankOf(table, player) < leastBet,
    // Bet a steady twentieth of the first chips, and never more, since the house has the edge.
    // Decline insurance, and play by basic strategy.
    rateMove(table, action) {
      const { piles, rules } = table;
      if (action.type === 'bet') return action.chips > rules.chips / 20 ? -Infinity : action.chips;
      if (table.data.phase === 'insure') return action.type === 'insure' ? -1 : 0;
      const [hand, up] = [handOf(table, action.player), totalOf(piles.dealer)];
      const wanted = basicStrategy(hand, up, rules.hitsSoft17, rules.doubleAfterSplit);
      if (isFolly(hand, up, action.type)) return -Infinity;
      return wanted.includes(action.type) ? -wanted.indexOf(action.type) : -wanted.length;
    },
    explainRefusal(table, { type, player }) {
      const { phase } = table.data;
      const play = plays.find((each) => each === type);
      const [reason, message] =
        phase === 'bet'
          ? ['bet-size', `bet a whole number from ${leastBet} to ${mostBetOf(table, player)}`]
          : phase === 'insure'
            ? ['insurance-first', 'take insurance or decline it']
            : ((play && objectionTo(table, player, play)) ?? ['play-hand', 'play your hand']);
      return { reason, message };
    },
    describeAction(table, { type, player }) {
      if (type === 'insure') return `Insure for ${betOf(table, player) / 2}`;
      return type === 'decline' ? 'No insurance' : undefined;
    },
    describeEvent(event) {
      if (event.type === 'acted') {
        const { action, player } = event;
        const does =
          action.type === 'bet'
            ? `bets ${action.chips}`
            : action.type === 'decline'
              ? 'declines insurance'
              : `${action.type}s`;
        return `${capital(player)} ${does}`;
      }
      if (event.type === 'card-moved') {
        const { card, from, to } = event;
        if (!card) return 'The dealer takes a hole card';
        const shown = formatCard(card);
        if (to.pile === 'dealer')
          return `The dealer ${from.pile === 'hole' ? 'turns over' : 'draws'} ${shown}`;
        if (!to.player || from.player) return '';
        return `${capital(to.player)} gets ${shown}${to.index ? ` on hand ${to.index + 1}` : ''}`;
      }
      if (event.type === 'cut-card') return 'The cut card comes out: this round ends the shoe';
      if (event.type === 'dealer-done') {
        const { isBlackjack, total } = event;
        return `The dealer ${total > 21 ? 'busts with' : 'has'} ${isBlackjack ? 'blackjack' : total}`;
      }
      if (event.type !== 'hand-settled' && event.type !== 'insurance-settled') return undefined;
      const { gain } = event;
      const result = `${capital(event.for)} ${gain > 0 ? `wins ${gain}` : gain < 0 ? `loses ${-gain}` : 'pushes'}`;
      if (event.type === 'insurance-settled') return `${result} on insurance`;
      if (event.total > 21) return `${result}, bust with ${event.total}`;
      return `${result} with ${event.isBlackjack ? 'blackjack' : event.total}`;
    },
    describeOutcome: ({ winners }) => (winners.length > 0 ? undefined : 'Nobody beats the house'),
    goal: 'Finish with more chips than you began with.',
    shortRules: (rules) => [
      'Bet, then come closer to 21 than the dealer without going over. Pictures count 10, and an ace 1 or 11.',
      'Hit for a card, or stand. On two cards you may double your bet for one last card, or split a pair into two hands.',
      rules.surrender && 'Surrender your first two cards to lose only half your bet.',
      `The dealer draws to 17, and ${rules.hitsSoft17 ? 'hits' : 'stands on'} a soft 17. Blackjack, 21 in your first two cards, pays ${rules.blackjackPays}.`,
      'Against an ace, insurance costs half your bet, and pays 2:1 if the dealer has blackjack.',
    ],
    labels: {
      piles: { stack: 'shoe', dealer: "dealer's hand", hole: 'hole card', hands: 'hand' },
      rules: { hitsSoft17: 'Dealer hits soft 17', oneRound: 'One round only' },
    },
    roles: { dealer: 'fan', hands: 'fan', discards: 'heap' },
    facts: ({ data, piles }) => ({
      Dealer: piles.dealer.length > 0 && nameTotal(piles.dealer),
      'Last round of the shoe': data.isCutOut,
    }),
    playerFacts(table, player) {
      const { bets, insurance, playing, surrendered, turn } = table.data;
      const hands = table.players[player].hands.filter((hand) => hand.length > 0);
      return {
        Chips: chipsOf(table, player),
        Bet: bets[player].join(' + ') || null,
        Insurance: insurance[player] || null,
        Total: hands.map(nameTotal).join(' / ') || null,
        'Playing hand': player === turn && hasSplit(table, player) && playing + 1,
        Surrendered: surrendered.includes(player),
      };
    },
  });
}
