/**
 * Crazy Eights, for one deal. Two players get seven cards each, and more get five. A card other
 * than an eight starts the discards. Match the top discard's rank or suit, or play any eight and
 * name the suit to follow, unless it is your last card. If you cannot play, draw until you can, or
 * pass if there is nothing to draw. The first out of cards wins. The others lose 50 for an eight, 10
 * for a face card, and the rank of any other card.
 *
 * When the stack runs out, the discards but the top one are shuffled into a new one. So that every
 * game ends, this happens only `reshuffles` times. If everyone then passes, the least loss wins.
 *
 * @module standard-deck-rules/games/crazy-eights
 */
import { type Card, formatCard, rankOf, RulesError, type Suit, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  byPlayer,
  defineGame,
  movesFor,
  nextPlayer,
  type Pile,
  suits,
  winnersOf,
} from 'standard-deck-rules/define';

const names = ['ann', 'ben', 'cat', 'dan', 'eve', 'fay', 'gus'] as const;
const nameOf = (player: string): string => player.charAt(0).toUpperCase() + player.slice(1);

const isEight = (card: Card): boolean => rankOf(card) === 8;
const penalty = (card: Card): number => (isEight(card) ? 50 : Math.min(rankOf(card), 10));
const scoreOf = (hand: Pile): number => hand.reduce((score, card) => score - penalty(card), 0);

/** Whether a card may go on the discards, when this suit is to be followed. */
function goesOn(discards: Pile, suit: Suit): (card: Card) => boolean {
  const [rank] = discards.slice(-1).map(rankOf);
  return (card) => isEight(card) || suitOf(card) === suit || rankOf(card) === rank;
}

const countOf = (cards: Pile, suit: Suit): number =>
  cards.filter((card) => suitOf(card) === suit && !isEight(card)).length;

/** The share of the cards that a rival may hold which would go on this card. */
const chanceToFollow = (possible: Pile, card: Card, suit: Suit): number =>
  possible.filter(goesOn([card], suit)).length / possible.length;

/**
 * Crazy Eights for two to seven players, from Ann to Gus. Its house rule is `reshuffles`.
 *
 * @category Classics
 */
export function crazyEights(count: 2 | 3 | 4 | 5 | 6 | 7) {
  const players = names.slice(0, count);
  return defineGame({
    id: `crazy-eights-${count}`,
    name: `Crazy Eights for ${count}`,
    players,
    rules: { reshuffles: 3 },
    version: 3,
    // Version 1 did not check `reshuffles`, and until version 3 a last eight named a suit.
    pastRules: { 1: { takesAnyNumber: true }, 2: { lastEightIsWild: true } },
    piles: { discards: 'everyone' },
    actions: { play: { card: 'card' }, wild: { card: 'card', suit: suits }, draw: {}, pass: {} },
    endings: ['went-out', 'blocked'],
    data: { turn: anyOf(...names), suit: anyOf(...suits), passes: 0, reshuffles: 0 },

    deal(table) {
      const { reshuffles, takesAnyNumber } = table.rules;
      if (!takesAnyNumber && (reshuffles < 0 || !Number.isInteger(reshuffles))) {
        const message = `rules.reshuffles must be a whole number, 0 or more; found ${reshuffles}`;
        throw new RulesError('invalid-options', message);
      }
      for (const player of players) table.draw(table.players[player].hand, count === 2 ? 7 : 5);
      while (table.stack.slice(-1).some(isEight)) {
        table.reveal(table.stack.slice(-1));
        table.shuffle(table.stack);
      }
      table.draw(table.piles.discards);
      for (const starter of table.piles.discards) table.data.suit = suitOf(starter);
    },
    activePlayers: ({ data }) => [data.turn],
    moves({ data, piles, players, rules, stack }, player) {
      const { hand } = players[player];
      const playable = hand.filter(goesOn(piles.discards, data.suit));
      if (playable.length === 0) return movesFor(stack.length > 0 ? 'draw' : 'pass');
      if (hand.length === 1 && !rules.lastEightIsWild) return movesFor('play', { card: hand });
      return [
        ...movesFor('play', { card: playable.filter((card) => !isEight(card)) }),
        ...movesFor('wild', { card: playable.filter(isEight), suit: suits }),
      ];
    },
    apply(table, action) {
      const { data, piles, stack } = table;
      const { hand } = table.players[action.player];
      data.passes = action.type === 'pass' ? data.passes + 1 : 0;
      // Drawing or passing tells everyone that the hand has nothing to play.
      if (!('card' in action)) table.lacks(hand, goesOn(piles.discards, data.suit));
      if (action.type === 'draw') table.draw(hand);
      else data.turn = nextPlayer(players, action.player);
      if ('card' in action) {
        table.move(action.card, piles.discards);
        data.suit = action.type === 'wild' ? action.suit : suitOf(action.card);
      }
      if (hand.length === 0 || data.passes === count) {
        for (const player of players) table.reveal(table.players[player].hand);
        const scores = byPlayer(players, (player) => scoreOf(table.players[player].hand));
        const reason = hand.length === 0 ? 'went-out' : 'blocked';
        table.end({ reason, winners: winnersOf(scores), scores });
      } else if (stack.length === 0 && data.reshuffles < table.rules.reshuffles) {
        if (piles.discards.length === 1) return;
        table.move(piles.discards.slice(0, -1), stack);
        table.shuffle(stack);
        data.reshuffles++;
      }
    },

    explainRefusal({ data, piles, players }, action) {
      const { hand } = players[action.player];
      if (!('card' in action)) {
        if (hand.some(goesOn(piles.discards, data.suit)))
          return { reason: 'must-play', message: 'you have a card to play, so play it' };
        if (action.type === 'pass')
          return { reason: 'must-draw', message: 'draw until you can play' };
        return { reason: 'stack-is-empty', message: 'there is nothing to draw, so pass' };
      }
      if (!hand.includes(action.card))
        return { reason: 'not-held', message: `you do not hold ${formatCard(action.card)}` };
      if (action.type === 'wild') {
        if (!isEight(action.card))
          return { reason: 'not-an-eight', message: 'only an eight is wild' };
        return { reason: 'last-card', message: 'your last card names no suit, so just play it' };
      }
      if (isEight(action.card))
        return { reason: 'name-a-suit', message: 'an eight is played wild, with a suit' };
      return {
        reason: 'follow-suit',
        message: `follow ${data.suit}, match the rank, or play an eight`,
      };
    },
    describeOutcome({ reason, winners, scores }) {
      if (!scores) return;
      const who = winners.map(nameOf).join(' and ');
      const left = players
        .filter((player) => scores[player] < 0)
        .map((player) => `${nameOf(player)} ${-scores[player]}`);
      const story =
        reason === 'went-out'
          ? `${who} goes out and wins`
          : `Nobody can play, and ${who} ${winners.length > 1 ? 'tie' : 'wins'}`;
      return `${story} (points left in hand: ${left.join(', ')})`;
    },
    describeAction: (_, action) =>
      action.type === 'wild'
        ? `Play ${formatCard(action.card)}, and name ${action.suit}`
        : undefined,
    // Keep eights for last. Leave your longest suit to follow, or else one that is nearly played out.
    // But if the next player is nearly out, leave what they seem to lack, even at the cost of an eight.
    rateMove({ known, piles, players: seats }, action) {
      if (!('card' in action)) return 0;
      const { card, player } = action;
      const suit = action.type === 'wild' ? action.suit : suitOf(card);
      const kept = seats[player].hand.filter((other) => other !== card);
      const rating =
        countOf(kept, suit) + countOf(piles.discards, suit) / 5 - (isEight(card) ? 13 : 0);
      const next = seats[nextPlayer(players, player)].hand;
      if (next.length > 2) return rating;
      const threat = next.length === 1 ? 50 : 10;
      return rating - threat * chanceToFollow(known(next).possible, card, suit);
    },

    goal: 'Be the first to run out of cards.',
    shortRules: ({ reshuffles }) => [
      'Match the top discard’s rank or suit, or play any eight and name the suit to follow.',
      'If you cannot play, draw until you can. Pass if there is nothing to draw.',
      reshuffles > 0 &&
        `When the stack runs out, all the discards but the top one are shuffled into a new stack. Reshuffles allowed: ${Math.ceil(reshuffles)}.`,
      'If everyone passes in turn, the least loss wins. You lose 50 for each eight left in your hand, 10 for a face card, and the rank of any other card.',
    ],
    labels: { rules: { reshuffles: 'How many times the discards are reshuffled' } },
    scoresShownAs: 'penalties',
    roles: { discards: 'heap' },
    // Eights belong to no suit, so they stand last.
    handOrder: (_, card) => (isEight(card) ? 1 : 0),
    facts: ({ data, players: seats, rules }) => ({
      'Suit to follow': players.every((player) => seats[player].hand.length > 0) && data.suit,
      'Reshuffles left': Math.max(0, Math.ceil(rules.reshuffles - data.reshuffles)),
    }),
  });
}
