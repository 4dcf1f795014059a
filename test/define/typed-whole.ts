// The types of jokers, rows, choices and the helpers, with no cast. It is compiled, and never run.
import {
  type GameTypes,
  type Card,
  fullDeck,
  type Game,
  isJoker,
  type Joker,
  rankOf,
  saveMatch,
  startMatch,
  type Suit,
} from 'standard-deck-rules';
import { searchBot } from 'standard-deck-rules/bots';
import {
  anyOf,
  byPlayer,
  combinations,
  defineGame,
  displayOf,
  type Layout,
  movesFor,
  nextPlayer,
  pilesOf,
  type ReadonlyTable,
  winnersOf,
} from 'standard-deck-rules/define';
import { checkGame } from 'standard-deck-rules/testing';
import { formatView } from 'standard-deck-rules/text';
import { tricks } from './typed-game.js';

type IsAny<Type> = 0 extends 1 & Type ? true : false;
type Same<A, B> = IsAny<A> extends true ? false : [A, B] extends [B, A] ? true : false;
declare function typeOf<Actual>(value: Actual): { is<Wanted>(same: Same<Actual, Wanted>): void };

const players = ['ann', 'bob'] as const;
type Player = (typeof players)[number];
const suits = ['spades', 'hearts', 'diamonds', 'clubs'] as const;

const game = defineGame({
  id: 'whole',
  players,
  cards: [...fullDeck, 'RJ', 'BJ'],
  rules: { pass: 'left', target: 100 },
  ruleChoices: { pass: ['left', 'right'] },
  teams: [['ann'], ['bob']],
  aim: 'score',
  piles: { column: { seenBy: 'everyone', count: 3 } },
  playerPiles: { slot: { seenBy: 'nobody', count: 2 } },
  actions: {
    play: { card: 'card', onto: [0, 1, 2] },
    give: { cards: 'cards' },
    raise: { to: 'number', isBlind: 'boolean' },
    pass: {},
  },
  endings: ['done'],
  data: {
    turn: anyOf(...players),
    trumps: anyOf(null, ...suits),
    out: Array<Player>(),
    bids: byPlayer(players, () => 0),
  },
  labels: { piles: { slot: 'place' }, players: { ann: 'Anne' }, rules: { pass: 'Passing' } },
  deal: ({ draw, piles }) => draw(piles.column[2]),
  activePlayers: ({ data }) => [data.turn],
  moves: ({ players }, player) => [
    ...movesFor('play', { card: players[player].hand, onto: [0, 1, 2] }),
    ...movesFor('give', { cards: combinations(players[player].hand, 3) }),
    ...movesFor('raise', { to: [5, 10], isBlind: [false] }),
    { type: 'pass' },
  ],
  apply(table, action) {
    const { data, piles, rules, totals } = table;
    typeOf(rules).is<{ pass: 'left' | 'right'; target: number }>(true);
    data.turn = nextPlayer(players, action.player);
    data.trumps = 'hearts';
    data.out.push(action.player);
    if (action.type === 'play') table.move(action.card, piles.column[action.onto], table.stack);
    if (action.type === 'raise') data.bids[action.player] = action.isBlind ? 0 : action.to;
    table.endRound(data.bids);
    table.end({ reason: 'done', winners: winnersOf(totals) });
  },
  handOrder: (_, card) => (isJoker(card) ? 0 : rankOf(card)),
  playerFacts: ({ known, players }, player) => ({
    Known: known(players[player].slot[1]).certain.length,
  }),
});

const view = game.view(game.setup({ deck: game.shuffle(Math.random) }), 'ann');
typeOf(view.hand).is<readonly (Card | Joker)[]>(true);
typeOf(view.piles.column[0]).is<readonly (Card | Joker)[]>(true);
typeOf(view.players.bob.slot[1]).is<readonly (Card | Joker | null)[]>(true);
typeOf(view.totals).is<Record<Player, number>>(true);
typeOf(view.data.trumps).is<Suit | null>(true);
typeOf(pilesOf(game, view)[0]?.certain).is<readonly (Card | Joker)[] | undefined>(true);
typeOf(displayOf(game, view).hand).is<readonly (Card | Joker)[]>(true);
typeOf(startMatch(game).deck).is<readonly (Card | Joker)[]>(true);
searchBot(game)(view, Math.random);
saveMatch(game, startMatch(game));
formatView(game, view);
checkGame(game, { strict: true, rules: { pass: 'right' } });
export const anyGames: Game<GameTypes>[] = [game, tricks];

// @ts-expect-error -- a joker has no rank
view.hand.map(rankOf);
// @ts-expect-error -- the row has three piles
export const fourth = view.piles.column[3];
// @ts-expect-error -- that is none of the choices
game.setup({ rules: { pass: 'across' } });
export const plain: Game = game;

// Other games' types have none.
typeOf(startMatch(tricks).deck).is<readonly Card[]>(true);
typeOf(tricks.view(tricks.setup(), 'north').hand).is<readonly Card[]>(true);
export const ranksOf = <L extends Layout>(table: ReadonlyTable<L>) =>
  table.stack.map((card) => rankOf(card));

/** Part of the deck, worked out in place. */
export const short = defineGame({
  id: 'short',
  players,
  cards: fullDeck.filter((card) => rankOf(card) > 8),
  actions: { play: { card: 'card' } },
  endings: ['done'],
  deal() {},
  activePlayers: () => players,
  moves: (table, player) => movesFor('play', { card: table.players[player].hand }),
  apply: (_, { card }) => void rankOf(card),
});

// A label adds no pile to a game, even to one that names none of its own.
defineGame({
  id: 'labelled',
  players,
  actions: { pass: {} },
  endings: ['done'],
  labels: { piles: { stack: 'Stock' } },
  deal(table) {
    typeOf(table.players.ann).is<{ readonly hand: readonly Card[] }>(true);
  },
  activePlayers: () => players,
  moves: () => movesFor('pass'),
  apply: ({ end }) => end({ reason: 'done', winners: [] }),
});
