/**
 * Durak with throw-ins, for two to six, with the 36 cards from six to ace. The defender beats each
 * attacking card or takes them all, and the others throw in cards of the ranks on the table. Once the
 * stock is empty, the last player who holds cards is the durak, the fool.
 *
 * @module standard-deck-rules/games/durak
 */
import { type Card, formatCard, fullDeck, type Game, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  dealRound,
  type DefinedAction,
  type DefinedTypes,
  defineGame,
  fillHand,
  groupsByRank,
  highRankOf,
  movesFor,
  nextPlayer,
  type Pile,
  type ReadonlyTable,
  seatsFrom,
  subsetsOf,
  suits,
  type Table,
  wouldWin,
} from 'standard-deck-rules/define';

const names = ['ann', 'ben', 'cat', 'dan', 'eve', 'fay'] as const;
type Player = (typeof names)[number];
const [handSize, longestGame] = [6, 10_000];

const data = {
  trumps: anyOf(...suits),
  attacker: anyOf(...names),
  defender: anyOf(...names),
  isTaking: false,
  /** Who may still throw in, the first of them next. */
  throwers: [] as Player[],
};

const layout = {
  players: names as readonly Player[],
  cards: fullDeck.filter((card) => highRankOf(card) >= 6),
  rules: { transfers: false, neighboursOnly: false, fiveAtFirst: false },
  // `attack` holds the cards still to be beaten, and `beaten` the others, each under its answer.
  piles: { trumpCard: 'everyone', attack: 'everyone', beaten: 'everyone', discards: 'everyone' },
  actions: {
    attack: { cards: 'cards' },
    defend: { card: 'card' },
    transfer: { card: 'card' },
    take: {},
    'throw-in': { card: 'card' },
    pass: {},
  },
  announcements: { 'beaten-off': {} },
  endings: ['durak', 'draw'],
  data,
} as const;
type Layout = typeof layout & { readonly id: `durak-${number}` };
type Seen = ReadonlyTable<Layout>;

const nameOf = (player: Player): string => player.charAt(0).toUpperCase() + player.slice(1);
const seatsOf = (table: Seen): Player[] => names.filter((name) => name in table.players);
const holds = ({ players }: Seen, seat: Player): boolean => players[seat].hand.length > 0;
const holderAfter = (table: Seen, player: Player): Player =>
  nextPlayer(seatsOf(table), player, (seat) => holds(table, seat));
const stockOf = ({ piles, stack }: Seen): number => stack.length + piles.trumpCard.length;
const worthOf = ({ data }: Seen, card: Card): number =>
  highRankOf(card) + (suitOf(card) === data.trumps ? 9 : 0);
const isOnTable = ({ piles }: Seen, card: Card): boolean =>
  [...piles.attack, ...piles.beaten].some((other) => highRankOf(other) === highRankOf(card));
const isDefending = ({ data, piles }: Seen): boolean => piles.attack.length > 0 && !data.isTaking;
const isNewBout = ({ piles }: Seen): boolean => piles.attack.length + piles.beaten.length === 0;

/** How many more cards a defender can be attacked with. */
function roomAgainst({ piles, players, rules }: Seen, defender: Player): number {
  const most = rules.fiveAtFirst && piles.discards.length === 0 ? 5 : handSize;
  const unanswered = Math.min(most - piles.beaten.length / 2, players[defender].hand.length);
  return unanswered - piles.attack.length;
}

function mayTransfer(table: Seen): boolean {
  const { data, piles, rules } = table;
  if (!rules.transfers || piles.beaten.length > 0) return false;
  const next = holderAfter(table, data.defender);
  return next !== data.defender && roomAgainst(table, next) > 0;
}

function throwersOf(table: Seen): Player[] {
  const { attacker, defender } = table.data;
  const seats = seatsOf(table);
  const isIn = (seat: Player): boolean => stockOf(table) > 0 || holds(table, seat);
  const left = seatsFrom(seats, defender).slice(1).find(isIn);
  return seatsFrom(seats, attacker)
    .filter((seat) => !table.rules.neighboursOnly || seat === attacker || seat === left)
    .filter((seat) => seat !== defender && holds(table, seat));
}

function deal(table: Table<Layout>): void {
  const { data, piles, players, stack } = table;
  const seats = seatsOf(table);
  // Six players take the whole deck, so the dealer's last card is only shown.
  const lastCard = stack.slice(0, 1);
  dealRound(table, seats, handSize);
  if (stack.length > 0) table.draw(piles.trumpCard);
  else table.reveal(lastCard);
  for (const card of [...lastCard, ...piles.trumpCard]) data.trumps = suitOf(card);

  // The lowest trump is shown, and attacks first. So nobody has a lower one.
  const trumps = layout.cards.filter((card) => suitOf(card) === data.trumps);
  for (const trump of trumps.sort((a, b) => highRankOf(a) - highRankOf(b))) {
    const holder = seats.find((seat) => players[seat].hand.includes(trump));
    if (holder) {
      table.reveal(trump);
      data.attacker = holder;
      break;
    }
    for (const seat of seats) table.lacks(players[seat].hand, [trump]);
  }
  data.defender = holderAfter(table, data.attacker);
}

function finishBout(table: Table<Layout>): void {
  const { data, piles, players } = table;
  const { attacker, defender, isTaking } = data;
  const seats = seatsOf(table);
  if (!isTaking) table.announce({ type: 'beaten-off' });
  table.move(
    [...piles.beaten, ...piles.attack],
    isTaking ? players[defender].hand : piles.discards,
  );
  const attackers = seatsFrom(seats, attacker).filter((seat) => seat !== defender);
  for (const seat of [...attackers, defender]) {
    const { hand } = players[seat];
    fillHand(table, seat, handSize);
    if (hand.length < handSize) table.draw(hand, 1, piles.trumpCard);
  }
  [data.isTaking, data.throwers] = [false, []];

  const winners = seats.filter((seat) => !holds(table, seat));
  if (winners.length === seats.length - 1) table.end({ reason: 'durak', winners });
  else if (winners.length === seats.length) table.end({ reason: 'draw', winners: [] });
  else {
    data.attacker = isTaking || !holds(table, defender) ? holderAfter(table, defender) : defender;
    data.defender = holderAfter(table, data.attacker);
  }
}

/** Whether a hand has an answer to every attacking card, each being beaten as cheaply as it can be. */
function canBeatAll(table: Seen, hand: Pile): boolean {
  const left = [...hand].sort((a, b) => worthOf(table, a) - worthOf(table, b));
  return table.piles.attack.every((attack) => {
    const at = left.findIndex((card) => wouldWin(card, [attack], table.data));
    return at >= 0 && left.splice(at, 1).length > 0;
  });
}

/** A card costs its `worthOf`: up to 14 for a plain ace, and from 15 to 23 for the trumps. */
function rateMove(table: Seen, action: DefinedAction<Layout>): number {
  const { data, piles, players } = table;
  const { hand } = players[action.player];
  const stock = stockOf(table);
  switch (action.type) {
    case 'attack':
      // Lead cheap cards, and a pair before a single card that is a little cheaper.
      return (
        2 * (action.cards.length - 1) -
        Math.max(...action.cards.map((card) => worthOf(table, card)))
      );
    case 'throw-in':
      return -worthOf(table, action.card);
    case 'pass':
      // While the stock lasts, throw in no trump, and make no gift of a king or an ace.
      return stock === 0 ? -30 : data.isTaking ? -12.5 : -14.5;
    case 'take':
      // Early on, one card is not worth the king or ace of trumps.
      return stock > 12 && piles.attack.length + piles.beaten.length === 1 ? -21.5 : -30;
    case 'transfer':
      return 5 - worthOf(table, action.card);
    case 'defend':
      // A defence that must fail only shows more ranks to throw in. A rank on the table shows none.
      if (piles.attack.length > 1 && !canBeatAll(table, hand)) return -Infinity;
      return (isOnTable(table, action.card) ? 2 : 0) - worthOf(table, action.card);
  }
}

/**
 * Durak for this many players. Everyone but the durak wins. If the last cards go together, it is a draw.
 *
 * @category Classics
 */
export function durak(count: 2 | 3 | 4 | 5 | 6): Game<DefinedTypes<Layout>> {
  return defineGame({
    ...layout,
    id: `durak-${count}`,
    name: `Durak for ${count}`,
    players: names.slice(0, count),
    longestGame,
    roles: { trumpCard: 'heap', attack: 'fan', beaten: 'fan', discards: 'heap' },

    deal,
    activePlayers: (table) => [
      isDefending(table) ? table.data.defender : (table.data.throwers[0] ?? table.data.attacker),
    ],
    moves(table, player) {
      const { data, piles } = table;
      const { hand } = table.players[player];
      if (isNewBout(table)) {
        const most = roomAgainst(table, data.defender);
        const cards = groupsByRank(hand).flatMap((group) => subsetsOf(group, 1, most));
        return movesFor('attack', { cards });
      }
      const matching = hand.filter((card) => isOnTable(table, card));
      if (!isDefending(table))
        return [...movesFor('throw-in', { card: matching }), { type: 'pass' }];
      const answers = hand.filter((card) => wouldWin(card, piles.attack.slice(0, 1), data));
      return [
        ...movesFor('defend', { card: answers }),
        ...movesFor('transfer', { card: mayTransfer(table) ? matching : [] }),
        { type: 'take' },
      ];
    },
    apply(table, action) {
      const { data, piles } = table;
      if (action.type === 'take') data.isTaking = true;
      else if (action.type === 'pass') data.throwers.shift();
      else if (action.type === 'attack') table.move(action.cards, piles.attack);
      else if (action.type === 'defend') {
        table.move(piles.attack.slice(0, 1), piles.beaten);
        table.move(action.card, piles.beaten);
      } else table.move(action.card, piles.attack);

      if (action.type === 'transfer') {
        [data.attacker, data.defender] = [action.player, holderAfter(table, action.player)];
      }
      // Each answer of the defender's gives everyone a new chance to throw in.
      const isAnswer = action.type === 'defend' || action.type === 'take';
      data.throwers = isAnswer ? throwersOf(table) : data.throwers.filter((s) => holds(table, s));
      const isSpent = data.throwers.length === 0 || roomAgainst(table, data.defender) === 0;
      if (isSpent && !isDefending(table)) finishBout(table);
      // Players who only ever take could pass the same cards round for ever.
      const isOver =
        seatsOf(table).filter((seat) => holds(table, seat)).length < 2 && isNewBout(table);
      if (!isOver && table.actionCount === longestGame) table.end({ reason: 'draw', winners: [] });
    },

    rateMove,
    explainRefusal(table, action) {
      const { type, player } = action;
      const cards = 'cards' in action ? action.cards : 'card' in action ? [action.card] : [];
      const stray = cards.find((card) => !table.players[player].hand.includes(card));
      if (stray) return { reason: 'not-held', message: `you do not hold ${formatCard(stray)}` };
      if (isNewBout(table)) {
        return type === 'attack' && groupsByRank(cards).length === 1
          ? { reason: 'too-many', message: 'the defender has too few cards for that' }
          : { reason: 'must-attack', message: 'attack with one or more cards of one rank' };
      }
      if (!isDefending(table)) {
        return { reason: 'match-rank', message: 'throw in a rank that is on the table, or pass' };
      }
      if (type === 'transfer') {
        const message = table.rules.transfers
          ? 'transfer with the same rank, before you beat a card, to a player with enough cards'
          : 'this game has no transfers';
        return { reason: 'no-transfer', message };
      }
      const attack = table.piles.attack.slice(0, 1).map(formatCard).join();
      return { reason: 'must-beat', message: `beat ${attack}, or take the cards` };
    },
    describeAction({ piles }, action) {
      if (action.type === 'take') return 'Take the cards';
      const [attack] = piles.attack;
      return action.type === 'defend' && attack
        ? `Beat ${formatCard(attack)} with ${formatCard(action.card)}`
        : undefined;
    },
    describeEvent(event) {
      if (event.type === 'beaten-off') return 'The attack is beaten off';
      if (event.type === 'card-moved') {
        const { card, from, to } = event;
        // An action's cards are hidden from the others, so they are named as they land.
        if (!from.player || !card) return from.pile === 'stack' || to.player ? undefined : '';
        const verb = to.pile === 'beaten' ? 'defends' : 'attacks';
        return `${nameOf(from.player)} ${verb} with ${formatCard(card)}`;
      }
      if (event.type !== 'acted' || event.action.type === 'pass') return undefined;
      if (event.action.type === 'take') return `${nameOf(event.player)} gives up the defence`;
      return event.action.type === 'transfer' ? `${nameOf(event.player)} transfers the attack` : '';
    },
    describeOutcome({ reason, winners }) {
      const loser = names.find((name) => !winners.includes(name));
      return reason === 'durak' && loser
        ? `${nameOf(loser)} is the durak`
        : 'A draw: nobody is the durak';
    },

    goal: 'Do not be the last to hold cards.',
    shortRules: ({ fiveAtFirst, neighboursOnly, transfers }) => [
      'The lowest trump starts. Attack the next player with one or more cards of one rank. They beat each in turn with a higher card of its suit or with a trump, or else take every card of the bout.',
      `${neighboursOnly ? 'The defender’s neighbours' : 'All the others'} may throw in cards of the ranks on the table, even once the defender takes. A bout has at most six attacking cards${fiveAtFirst ? ', or five until one is beaten off' : ''}, and no more than the defender held.`,
      transfers &&
        'Before beating a card, the defender may add one of the same rank, and transfer the attack to the next player, if they hold enough cards.',
      'Then all draw up to six, the attacker first and the defender last. The trump card is drawn last of all. A defender who beat every card attacks next, and one who took loses that turn.',
    ],
    labels: {
      piles: { stack: 'stock', beaten: 'beaten cards' },
      rules: {
        transfers: 'The defender may transfer an attack',
        neighboursOnly: 'Only the defender’s neighbours throw in',
        fiveAtFirst: 'At most five cards until a bout is beaten off',
      },
    },
    handOrder: worthOf,
    facts: ({ data }) => ({ Trumps: data.trumps }),
    playerFacts: ({ data: { attacker, defender, isTaking } }, player) => ({
      Attacking: player === attacker,
      [isTaking ? 'Taking' : 'Defending']: player === defender,
    }),
  });
}
