/**
 * Cabo, with two jokers. Each player has four cards face down, and looks at the first two. A joker
 * costs 0, and any other card its rank. In a turn, draw a card, take the top discard, or call
 * "Cabo". A card that you pick up replaces one of yours, or several that you claim are of one rank:
 * if they are not, they are shown and stay, and the new card is discarded. A drawn card may instead
 * be discarded, and its power used: a 7 or 8 peeks at a card of yours, a 9 or 10 spies on another
 * player's, and a jack or queen swaps one of yours with one of theirs, unseen.
 *
 * The round ends when the others have had one turn after a call, or the stack is empty. Each pays
 * for their cards; but a caller pays nothing if nobody has less, and otherwise 10 more. A total of
 * just 100 drops to 50. When one is over 100, the lowest wins. Scores are stored as minus these costs. So that
 * every game ends, a round also stops after 100 turns.
 *
 * @module standard-deck-rules/games/cabo
 */
import { type Card, fullDeck, isJoker, type Joker, rankOf } from 'standard-deck-rules';
import {
  anyOf,
  byPlayer,
  type DefinedAction,
  defineGame,
  type Move,
  movesFor,
  nextPlayer,
  type Pile,
  type ReadonlyTable,
  type Table,
  winnersOf,
} from 'standard-deck-rules/define';

const names = ['ann', 'ben', 'cat', 'dan'] as const;
type Player = (typeof names)[number];
const slots = [1, 2, 3, 4] as const;
// prettier-ignore
const groups = [
  '1+2', '1+3', '1+4', '2+3', '2+4', '3+4', '1+2+3', '1+2+4', '1+3+4', '2+3+4', '1+2+3+4',
] as const;
const slotsByGroup = new Map(groups.map((group) => [group, group.split('+').map(Number)]));
const slotsIn = (group: (typeof groups)[number]): number[] => slotsByGroup.get(group) ?? [];

const costOf = (card: Card | Joker): number => (isJoker(card) ? 0 : rankOf(card));
const costOfAll = (cards: Pile<Card | Joker>): number =>
  cards.reduce((sum, card) => sum + costOf(card), 0);
const sumOf = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0);
const nameOf = (player: string): string => player.charAt(0).toUpperCase() + player.slice(1);
const powers = { peek: [7, 8], spy: [9, 10], swap: [11, 12] };
/** What a card that nobody has chosen to keep costs, on average. */
const usualCost = 6.7;
/** A rating, or never if the move loses points. */
const ifGainful = (gain: number): number => (gain < 0 ? -Infinity : gain);

/**
 * Cabo for two to four players: Ann, Ben, Cat and Dan. Its house rules are `limit` (100 or 50) and
 * `oneRound`.
 *
 * @category Classics
 */
export function cabo(count: 2 | 3 | 4) {
  const players = names.slice(0, count);
  const start = { turn: anyOf(...names), caller: anyOf(null, ...names), hasDrawn: false, turns: 0 };
  const layout = {
    id: `cabo-${count}`,
    players,
    cards: [...fullDeck, 'RJ', 'BJ'],
    rules: { limit: 100, oneRound: false },
    ruleChoices: { limit: [50, 100] },
    piles: { discards: 'everyone', middle: 'nobody' },
    playerPiles: { slot: { seenBy: 'nobody', count: 4 } },
    actions: {
      draw: {},
      take: {},
      call: {},
      discard: {},
      replace: { slot: slots },
      match: { slots: groups },
      peek: { slot: slots },
      spy: { on: players, slot: slots },
      swap: { slot: slots, with: players, theirSlot: slots },
    },
    announcements: {
      'cards-counted': { for: players, cards: 'sequence' },
      'call-settled': { for: players, isLowest: 'boolean' },
      'total-halved': { for: players },
    },
    endings: ['limit-reached', 'round-over'],
    data: start,
  } as const;
  type Seen = ReadonlyTable<typeof layout>;
  type Live = Table<typeof layout>;

  const slotOf = (table: Seen, player: Player, slot: number): Pile<Card | Joker> =>
    table.players[player].slot[slot - 1] ?? [];
  const filled = (table: Seen, player: Player): (typeof slots)[number][] =>
    slots.filter((slot) => slotOf(table, player, slot).length > 0);
  const rivalsOf = (player: Player): Player[] => players.filter((other) => other !== player);
  /** Scores as players speak of them: what each has to pay. */
  const costsIn = (scores: Readonly<Record<Player, number>>): string =>
    players.map((player) => `${nameOf(player)} ${-scores[player]}`).join(', ');

  /** What a card costs, if the player who is being answered remembers it. */
  function recall(table: Seen, owner: Player, slot: number): number | undefined {
    const [card] = table.known(slotOf(table, owner, slot)).cards;
    return card ? costOf(card) : undefined;
  }
  const recallAll = (table: Seen, owner: Player): (number | undefined)[] =>
    filled(table, owner).map((slot) => recall(table, owner, slot));
  /** Rivals keep their low cards, so an unknown one of theirs costs less with each turn. */
  const rivalsCost = ({ data }: Seen): number => 2 + (usualCost - 2) * 0.88 ** (data.turns / count);

  /** Calls with a lead that should outlast everyone's last turn, and a larger one for each unknown card. */
  function rateCall(table: Seen, player: Player): number {
    const totalOf = (owner: Player, unknown: number): number =>
      sumOf(recallAll(table, owner).map((cost) => cost ?? unknown));
    const least = Math.min(...rivalsOf(player).map((rival) => totalOf(rival, rivalsCost(table))));
    const lead = least - totalOf(player, usualCost + 3);
    return lead >= 6 || totalOf(player, 13) === 0 ? 20 : ifGainful(lead) - 6;
  }

  /** A move is worth the points that it seems to save, and a look at an unknown card a few. */
  function rateMove(table: Seen, action: DefinedAction<typeof layout>): number {
    const { player } = action;
    const held = costOfAll(table.players[player].hand);
    // After a call this turn is the last, so nothing is worth learning or saving up.
    const later = (worth: number): number => (table.data.caller ? 0 : worth);
    switch (action.type) {
      case 'draw':
        return 3;
      case 'take': {
        const costs = recallAll(table, player);
        const dearest = Math.max(
          ...costs.map((cost) =>
            cost === undefined ? usualCost : cost * costs.filter((each) => each === cost).length,
          ),
        );
        const top = costOfAll(table.piles.discards.slice(-1));
        // A draw will likely do better than a card above 4.
        return Math.min(ifGainful(dearest - top), top > 4 ? 2 : Infinity);
      }
      case 'call':
        return rateCall(table, player);
      case 'discard':
        return 0;
      case 'replace': {
        const old = recall(table, player, action.slot);
        // A pair can later go for one card.
        const makesPair = filled(table, player).some(
          (slot) => slot !== action.slot && recall(table, player, slot) === held,
        );
        const gain = (old ?? usualCost + later(3)) - held + (makesPair ? later(0.9 * held) : 0);
        return old !== undefined && table.data.hasDrawn ? ifGainful(gain) : gain;
      }
      case 'match': {
        const costs = slotsIn(action.slots).map((slot) => recall(table, player, slot));
        const [first] = costs;
        const isSure = first !== undefined && costs.every((cost) => cost === first);
        return isSure ? first * costs.length - held : -Infinity;
      }
      case 'peek':
        return recall(table, player, action.slot) === undefined ? later(3) : -Infinity;
      case 'spy':
        return recall(table, action.on, action.slot) === undefined ? later(1) : -Infinity;
      case 'swap': {
        const mine = recall(table, player, action.slot) ?? usualCost;
        // What you save, they pay.
        return ifGainful(
          1.5 * (mine - (recall(table, action.with, action.theirSlot) ?? rivalsCost(table))) + 1,
        );
      }
    }
  }

  /** Cards get cheaper with each turn, and a caller's are cheaper still. */
  function likelihood({ data, players: seats }: Seen, player: Player): number {
    const thrift = Math.min(data.turns / count / 25, 0.4) + (data.caller === player ? 0.3 : 0);
    return Math.exp(-thrift * sumOf(seats[player].slot.map(costOfAll)));
  }

  function deal(table: Live): void {
    for (const player of players) {
      for (const pile of table.players[player].slot) table.draw(pile);
    }
    table.draw(table.piles.discards);
    for (const each of players) table.reveal(table.players[each].slot.slice(0, 2).flat(), each);
    table.data.turn = nextPlayer(players, 'ann', table.roundsPlayed);
    table.data.caller = null;
    table.data.turns = 0;
  }

  /** Puts the card in hand in the first of these slots, and discards theirs, if they are of one rank. */
  function replace(table: Live, player: Player, chosen: number[]): void {
    const piles = chosen.map((slot) => slotOf(table, player, slot));
    if (new Set(piles.map(costOfAll)).size > 1) {
      table.reveal(piles.flat());
      return;
    }
    for (const pile of piles) table.move(pile, table.piles.discards);
    table.move(table.players[player].hand, slotOf(table, player, Math.min(...chosen)));
  }

  function endRound(table: Live): void {
    const { data, rules, totals } = table;
    const cards = byPlayer(players, (player) => table.players[player].slot.flat());
    for (const player of players) table.reveal(cards[player]);
    const scores = byPlayer(players, (player) => -costOfAll(cards[player]));
    for (const each of players)
      table.announce({ type: 'cards-counted', for: each, cards: cards[each] });
    if (data.caller) {
      const isLowest = winnersOf(scores).includes(data.caller);
      table.announce({ type: 'call-settled', for: data.caller, isLowest });
      scores[data.caller] = isLowest ? 0 : scores[data.caller] - 10;
    }
    for (const player of players) {
      if (totals[player] + scores[player] !== -rules.limit) continue;
      table.announce({ type: 'total-halved', for: player });
      scores[player] += rules.limit / 2;
    }
    table.endRound(scores);
    const isOver = players.some((player) => totals[player] < -rules.limit);
    if (isOver || rules.oneRound) {
      table.end({ reason: isOver ? 'limit-reached' : 'round-over', winners: winnersOf(totals) });
    } else {
      table.gather();
      deal(table);
    }
  }

  return defineGame({
    ...layout,
    name: `Cabo for ${count}`,
    aim: 'score',
    scoresShownAs: 'penalties',

    deal,
    activePlayers: ({ data }) => [data.turn],
    moves(table, player) {
      const [card] = table.players[player].hand;
      const calls = table.data.caller ? [] : movesFor('call');
      if (!card) return [{ type: 'draw' }, { type: 'take' }, ...calls];
      const slot = filled(table, player);
      const whole = groups.filter((group) =>
        slotsIn(group).every((each) => slotOf(table, player, each).length > 0),
      );
      const keeps = [...movesFor('replace', { slot }), ...movesFor('match', { slots: whole })];
      if (!table.data.hasDrawn) return keeps;
      const has = (power: keyof typeof powers): boolean => powers[power].includes(costOf(card));
      const moves: Move<typeof layout>[] = [{ type: 'discard' }, ...keeps];
      if (has('peek')) moves.push(...movesFor('peek', { slot }));
      for (const rival of rivalsOf(player)) {
        const theirSlot = filled(table, rival);
        if (has('spy')) moves.push(...movesFor('spy', { on: [rival], slot: theirSlot }));
        if (has('swap')) moves.push(...movesFor('swap', { slot, with: [rival], theirSlot }));
      }
      return moves;
    },
    apply(table, action) {
      const { data, piles, stack } = table;
      const { player } = action;
      const { hand } = table.players[player];
      data.hasDrawn = action.type === 'draw';
      if (action.type === 'draw' || action.type === 'take') {
        table.draw(hand, 1, data.hasDrawn ? stack : piles.discards);
        return;
      }
      if (action.type === 'call') data.caller = player;
      if (action.type === 'replace') replace(table, player, [action.slot]);
      if (action.type === 'match') replace(table, player, slotsIn(action.slots));
      table.move(hand, piles.discards);
      if (action.type === 'peek') table.reveal(slotOf(table, player, action.slot), player);
      if (action.type === 'spy') table.reveal(slotOf(table, action.on, action.slot), player);
      if (action.type === 'swap') {
        // Each card has a pile to itself all the way, so whoever knew it can follow it.
        const mine = slotOf(table, player, action.slot);
        const theirs = slotOf(table, action.with, action.theirSlot);
        table.move(mine, piles.middle);
        table.move(theirs, mine);
        table.move(piles.middle, theirs);
      }
      data.turn = nextPlayer(players, player);
      data.turns++;
      if (data.turn === data.caller || stack.length === 0 || data.turns === 100) endRound(table);
    },

    rateMove,
    likelihood,

    explainRefusal({ data, players }, { type, player }) {
      const [card] = players[player].hand;
      if (!card && type === 'call')
        return { reason: 'already-called', message: 'Cabo has been called' };
      if (!card) return { reason: 'draw-first', message: 'pick up a card first' };
      if (type === 'draw' || type === 'take' || type === 'call')
        return { reason: 'already-drawn', message: 'you have picked up a card' };
      if (type === 'replace' || type === 'match')
        return { reason: 'empty-slot', message: 'an empty slot cannot be chosen' };
      if (!data.hasDrawn)
        return {
          reason: 'must-replace',
          message: 'a card taken from the discards must replace one of yours',
        };
      if (type === 'discard' || !powers[type].includes(costOf(card))) {
        return {
          reason: 'no-such-power',
          message: 'a 7 or 8 peeks, a 9 or 10 spies, and a jack or queen swaps',
        };
      }
      return {
        reason: 'wrong-slot',
        message: "choose a slot with a card in it: another player's, to spy on or swap with",
      };
    },
    describeAction: (_, { type }) => (type === 'call' ? 'Call "Cabo"' : undefined),
    describeEvent(event) {
      if (event.type === 'acted' && event.action.type === 'call')
        return `${nameOf(event.player)} calls "Cabo"`;
      if (!('for' in event)) return;
      const name = nameOf(event.for);
      if (event.type === 'cards-counted') return `${name} has ${costOfAll(event.cards)}`;
      if (event.type === 'total-halved')
        return `${name} hits the limit exactly, so that total is halved`;
      return `${name} pays ${event.isLowest ? 'nothing, as nobody has less' : '10 more for a wrong call'}`;
    },
    describeOutcome: ({ winners, scores }) =>
      scores &&
      `${winners.map(nameOf).join(' and ')} ${winners.length > 1 ? 'tie' : 'wins'} with the fewest points (${costsIn(scores)})`,

    goal: 'Have the cards that cost least, and call "Cabo" when you think that you do.',
    shortRules: ({ limit, oneRound }) => [
      'A joker costs 0, and any other card its rank. You have seen only your first two cards.',
      'Draw a card or take the top discard. It replaces one of yours, or several of one rank.',
      "Or discard a drawn card: a 7 or 8 peeks at one of yours, a 9 or 10 spies on another player's, and a jack or queen swaps two, unseen.",
      'Call "Cabo", and the others get one more turn. You pay nothing if nobody has less, and otherwise 10 more.',
      !oneRound && `Play ends once a total is over ${limit}. One of exactly ${limit} is halved.`,
    ],
    labels: { rules: { limit: 'Points that end the game', oneRound: 'One round only' } },
    roles: { discards: 'heap' },
    handOrder: (_, card) => costOf(card),
    playerFacts: ({ data }, player) => ({ 'Called Cabo': player === data.caller }),
  });
}
