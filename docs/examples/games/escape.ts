// Space Station Escape as a definition: copy it, give it an id, and change a rule.
// The rules are in docs/space-station-escape.md.
import { type Card, colorOf, formatCard, isFace, rankOf, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  byPlayer,
  dealRound,
  type DefinedAction,
  defineGame,
  fillHand,
  nextPlayer,
  type Pile,
  type ReadonlyTable,
  type Table,
} from 'standard-deck-rules/define';

const players = ['agent', 'scientist'] as const;
type Player = (typeof players)[number];

// With more rounds, a deal that `isPossible` accepts would be too rare to find by shuffling.
const upTo8 = [1, 2, 3, 4, 5, 6, 7, 8] as const;
type Round = (typeof upTo8)[number];

const data = { round: anyOf(...upTo8), wounded: false, position: byPlayer(players, () => 0) };

const numbers = { handSize: 5, rounds: 5, cardsLaid: 3, faceWorth: 2 };
const layout = {
  id: 'escape-variant',
  players,
  rules: { refillHands: false, ...numbers },
  // Nine cards could be laid in more ways than a turn may have moves.
  ruleChoices: {
    handSize: upTo8,
    rounds: upTo8,
    cardsLaid: upTo8,
    faceWorth: [0, ...upTo8, 9, 10],
  },
  // An obstacle lies in the lane until its round, and is face up from then on.
  playerPiles: { lane: 'nobody', obstacles: 'everyone', discards: 'everyone' },
  actions: { commit: { round: upTo8, own: 'cards', against: 'cards' } },
  endings: ['lead', 'gear', 'dead-heat', 'wounded-twice'],
  data,
} as const;
type Escape = typeof layout;
type Commitment = DefinedAction<Escape>;

export const escape = defineGame({
  ...layout,
  name: 'Space Station Escape (variant)',
  version: 2, // Version 1 had no house rules for its numbers.
  migrate: (old) => ({ ...old, rules: { ...old.rules, ...numbers } }),

  deal(table) {
    const { rules } = table;
    for (let count = 0; count < rules.rounds; count++) {
      for (const player of players) table.draw(table.players[player].lane);
    }
    dealRound(table, players, rules.handSize);
    beginRound(table, 1);
    // Everyone knows that a deal with a face card in a lane would have been thrown in.
    if (!hasProperLanes(table)) return;
    for (const player of players) table.lacks(table.players[player].lane, isFace);
  },
  isPossible: hasProperLanes,
  activePlayers: () => players,
  moves: ({ data: { round }, players, rules }, player) =>
    waysToLay(players[player].hand, rules.cardsLaid).map((way) => ({
      type: 'commit',
      round,
      ...way,
    })),
  apply(table, ...commitments) {
    const { data } = table;
    for (const { player, own, against } of commitments) {
      table.move([...own, ...against], table.players[player].discards);
    }
    const margins = byPlayer(players, (player) => marginOf(table, player, commitments));
    if (players.some((player) => margins[player] > 0)) advancePawns(table, greater(margins));
    else if (data.wounded) return table.end({ reason: 'wounded-twice', winners: [] });
    else data.wounded = true;

    const next = upTo8.find((round) => round > data.round);
    if (next && next <= table.rules.rounds) beginRound(table, next);
    else endRace(table);
  },

  // Nobody is ever knocked out, so the default `isOut` holds.
  absentMove: ({ data: { round } }) => ({ type: 'commit', round, own: [], against: [] }),
  describeAction: (_, { own, against }) =>
    `Commit ${named(own) || 'no cards'}${against.length > 0 ? `, with ${named(against)} against` : ''}`,
  explainRefusal({ players }, { player, own, against }) {
    const missing = [...own, ...against].find((card) => !players[player].hand.includes(card));
    return missing && { reason: 'not-held', message: `you do not hold ${formatCard(missing)}` };
  },
  // Pass as cheaply as you can, above all once wounded, and spend freely at the end.
  rateMove(table, commitment) {
    const { player, own, against } = commitment;
    const margin = marginOf(table, player, [commitment]);
    const sabotage = worthTo(table, nextPlayer(players, player), against);
    const cost = sum([...own, ...against].map((card) => worthKeeping(table, card)));
    // If I fail, I need the opponent to pass, or we are both wounded.
    if (margin <= 0) return -sabotage - cost;
    const haste = table.rules.refillHands || table.data.round === table.rules.rounds ? 1 : 0.2;
    return (table.data.wounded ? 30 : 10) + haste * (Math.min(margin, 8) + sabotage) - cost;
  },

  goal: 'Be ahead after the last obstacle.',
  shortRules: ({ cardsLaid, faceWorth, handSize, refillHands }) => [
    'Each round, both players lay cards in secret to beat their own obstacle’s rank. A card of its suit counts its rank, one of its colour 1 less, and any other nothing.',
    `You lay at most ${cardsLaid} from a hand of ${handSize}, which is ${refillHands ? 'refilled each round' : 'never refilled'}.`,
    `A face card of an obstacle’s colour is worth ${faceWorth}, for you or against your rival.`,
    'Whoever passes by more moves up. If both fail, both are wounded, and the second time both lose. In a level race, the best sum of one suit left in hand wins.',
  ],
  labels: {
    rules: {
      refillHands: 'Hands are refilled each round',
      cardsLaid: 'Most cards laid in a round',
      faceWorth: 'Worth of a face card',
    },
  },
  roles: { obstacles: 'fan', discards: 'fan' },
  facts: ({ data, rules }) => ({
    Round: `${data.round} of ${rules.rounds}`,
    Wounded: data.wounded,
  }),
  playerFacts: ({ data, players }, player) => ({
    Position: data.position[player],
    Faces: named(players[player].obstacles.slice(-1)),
  }),
});

const named = (cards: Pile) => cards.map(formatCard).join(' ');

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Who has the greater number, unless the two are level. */
function greater({ agent, scientist }: Record<Player, number>): Player | null {
  if (agent === scientist) return null;
  return agent > scientist ? 'agent' : 'scientist';
}

/** Every way to lay up to `most` of these cards. Only a face card can go against the opponent. */
function waysToLay([card, ...rest]: Pile, most: number): { own: Card[]; against: Card[] }[] {
  if (!card || most === 0) return [{ own: [], against: [] }];
  const ways = waysToLay(rest, most);
  for (const { own, against } of waysToLay(rest, most - 1)) {
    ways.push({ own: [card, ...own], against });
    if (isFace(card)) ways.push({ own, against: [card, ...against] });
  }
  return ways;
}

function hasProperLanes(table: ReadonlyTable<Escape>): boolean {
  return Object.values(table.players).every(
    ({ lane, obstacles }) => !lane.some(isFace) && !obstacles.some(isFace),
  );
}

function beginRound(table: Table<Escape>, round: Round): void {
  table.data.round = round;
  for (const player of players) {
    const { lane, obstacles } = table.players[player];
    table.move(lane.slice(0, 1), obstacles);
    if (table.rules.refillHands) fillHand(table, player, table.rules.handSize);
  }
}

function obstacleOf(table: ReadonlyTable<Escape>, player: Player): Card {
  const obstacle = table.players[player].obstacles[table.data.round - 1];
  if (!obstacle) throw new Error(`the ${player} has no obstacle to face`);
  return obstacle;
}

/** What these cards count for at a player's obstacle. */
function worthTo(table: ReadonlyTable<Escape>, player: Player, cards: Pile): number {
  const obstacle = obstacleOf(table, player);
  function worth(card: Card): number {
    if (colorOf(card) !== colorOf(obstacle)) return 0;
    if (isFace(card)) return table.rules.faceWorth;
    return suitOf(card) === suitOf(obstacle) ? rankOf(card) : rankOf(card) - 1;
  }
  return sum(cards.map(worth));
}

/** A player's value less their obstacle's rating. They pass if it is above 0. */
function marginOf(table: ReadonlyTable<Escape>, player: Player, commitments: Commitment[]): number {
  const total = (cards: Pile) => worthTo(table, player, cards);
  const value = sum(
    commitments.map((laid) => (laid.player === player ? total(laid.own) : -total(laid.against))),
  );
  return value - rankOf(obstacleOf(table, player));
}

function advancePawns({ data: { position } }: Table<Escape>, faster: Player | null): void {
  if (!faster) return;
  const wasAhead = greater(position) === faster;
  for (const player of wasAhead ? players : [faster]) position[player]++;
}

/** The best sum of one suit. */
function gearOf(hand: Pile): number {
  const sumOfSuit = (card: Card) =>
    sum(hand.filter((other) => suitOf(other) === suitOf(card)).map(rankOf));
  return Math.max(0, ...hand.map(sumOfSuit));
}

function endRace(table: Table<Escape>): void {
  const leader = greater(table.data.position);
  if (leader) return table.end({ reason: 'lead', winners: [leader] });
  for (const player of players) table.reveal(table.players[player].hand);
  const scores = byPlayer(players, (player) => gearOf(table.players[player].hand));
  const better = greater(scores);
  if (better) table.end({ reason: 'gear', winners: [better], scores });
  else table.end({ reason: 'dead-heat', winners: [], scores });
}

function worthKeeping({ data, rules }: ReadonlyTable<Escape>, card: Card): number {
  // After the last round a card is only gear, for a tie.
  if (data.round === rules.rounds) return rankOf(card) / 20;
  const strength = isFace(card) ? rules.faceWorth + 1 : rankOf(card);
  // A refill replaces a card with one of about rank 5, so weak cards are worth shedding.
  return rules.refillHands ? (strength - 4.5) / 2 : 1 + strength / 2;
}
