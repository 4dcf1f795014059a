// What an author may write, and the exact types that come of it. It is compiled, and never run.
import {
  advanceMatch,
  type Card,
  createRandom,
  type Game,
  loadMatch,
  matchLog,
  rewindMatch,
  saveMatch,
  startMatch,
} from 'standard-deck-rules';
import { playMatch, playout, randomBot, searchBot, simulate } from 'standard-deck-rules/bots';
import {
  defineGame,
  type ReadonlyTable,
  type StoredState,
  type Table,
} from 'standard-deck-rules/define';
import { tricks } from './typed-game.js';

type IsAny<Type> = 0 extends 1 & Type ? true : false;
type Same<A, B> = IsAny<A> extends true ? false : [A, B] extends [B, A] ? true : false;
/** `typeOf(value).is<Type>(true)` compiles only if each of the two types fits the other. */
declare function typeOf<Actual>(value: Actual): { is<Wanted>(same: Same<Actual, Wanted>): void };

type Seat = 'north' | 'south';
type Play = { type: 'play'; card: Card; player: Seat };

const random = createRandom(1);
const state = tricks.setup({ seed: 1, shuffleKey: 'key', rules: { handSize: 5 } });
const view = tricks.view(state, 'north');

typeOf(tricks.id).is<'seven-tricks'>(true);
typeOf(tricks.players).is<readonly Seat[]>(true);
typeOf(tricks.defaultRules).is<{ handSize: number }>(true);
typeOf(tricks.legalMoves(state)[0]).is<Play | undefined>(true);
typeOf(view.viewer).is<'north'>(true);
typeOf(view.data).is<{ turn: number }>(true);
typeOf(view.waiting).is<Play | null>(true);
typeOf(view.stack).is<readonly null[]>(true);
typeOf(view.piles).is<{ trick: readonly Card[] }>(true);
typeOf(view.players.south).is<{ hand: readonly (Card | null)[]; won: readonly Card[] }>(true);

const outcome = playout(tricks, state, random);
typeOf(outcome.reason).is<'most-tricks' | 'forfeit'>(true);
typeOf(outcome.winners).is<readonly Seat[]>(true);
typeOf(outcome.scores).is<Record<Seat, number> | undefined>(true);

for (const action of view.legalMoves) {
  const match = advanceMatch(tricks, startMatch(tricks), action);
  const loaded = loadMatch(tricks, saveMatch(tricks, rewindMatch(tricks, match, 0)));
  typeOf(loaded.state).is<typeof state>(true);
  matchLog(tricks, match, 'south');
  for (const event of tricks.events(state, action, 'south')) {
    typeOf(event.type).is<
      | 'committed'
      | 'acted'
      | 'card-moved'
      | 'shuffled'
      | 'game-over'
      | 'card-revealed'
      | 'cards-lacking'
      | 'totals-changed'
      | 'round-ended'
      | 'cards-gathered'
      | 'forfeited'
    >(true);
    if (event.type === 'acted') typeOf(event.action.card).is<Card | null>(true);
    if (event.type === 'card-moved')
      typeOf(event.to.pile).is<'stack' | 'trick' | 'hand' | 'won'>(true);
  }
}

const bots = { north: randomBot(tricks), south: searchBot(tricks) };
typeOf(bots.south(view, random)).is<Play>(true);
playMatch(tricks, { bots, seed: 1 });
simulate(tricks, { bots, count: 1, seed: 1 });
export const plain: Game = tricks;

/** No optional member at all. */
export const patience = defineGame({
  id: 'patience',
  players: ['you'],
  actions: { pass: {} },
  endings: ['done'],
  deal() {},
  activePlayers: () => ['you'],
  moves: () => [{ type: 'pass' }],
  apply: (table) => table.end({ reason: 'done', winners: [] }),
});

// @ts-expect-error -- one game's state is not another's
patience.legalMoves(state);

/** Several types of action, in one list and in branches. */
const auction = defineGame({
  id: 'auction',
  players: ['north', 'south'],
  rules: { open: false, limit: 3, trumps: 'spades' },
  actions: { bid: { amount: [1, 2, 3] }, lay: { cards: 'cards', side: ['up', 'down'] }, pass: {} },
  announcements: { sold: { price: 'number' } },
  endings: ['sold', 'unsold'],
  data: { bids: [0], isOpen: true },
  deal: ({ shuffle, stack }) => shuffle(stack),
  activePlayers: () => ['north', 'south'],
  moves({ data, players }, player) {
    if (!data.isOpen) return [{ type: 'pass' }];
    if (data.bids.length > 1) return [{ type: 'bid', amount: 1 }, { type: 'pass' }];
    return [{ type: 'lay', cards: players[player].hand, side: 'up' }, { type: 'pass' }];
  },
  apply(table, ...actions) {
    for (const action of actions) if (action.type === 'bid') table.data.bids.push(action.amount);
    table.data.isOpen = false;
    table.announce({ type: 'sold', price: 3 });
    table.end({ reason: 'sold', winners: [actions[0].player], scores: { north: 1, south: 0 } });
  },
  absentMove: () => ({ type: 'pass' }),
  preview: (table, action) => ({ isRaise: action.type === 'bid', bids: table.data.bids.length }),
  describeEvent: (event) => (event.type === 'sold' ? `Sold for ${event.price}.` : undefined),
});

const lot = auction.view(auction.setup(), 'north');
typeOf(lot.rules).is<{ open: boolean; limit: number; trumps: string }>(true);
typeOf(lot.data).is<{ bids: readonly number[]; isOpen: boolean }>(true);
for (const action of lot.legalMoves) {
  typeOf(auction.preview(lot, action)).is<{ isRaise: boolean; bids: number }>(true);
  if (action.type === 'bid') typeOf(action.amount).is<1 | 2 | 3>(true);
  if (action.type === 'lay') typeOf(action.cards).is<readonly Card[]>(true);
}

/** Moves of no parameter, or spread from several lists. */
export const listed = defineGame({
  id: 'listed',
  players: ['you'],
  actions: { bid: { amount: [1, 2] }, pass: {} },
  endings: ['done'],
  deal() {},
  activePlayers() {
    return ['you'];
  },
  moves: () => [{ type: 'bid', amount: 2 }, { type: 'pass' }],
  apply() {},
});

/** A choice of counts, and an action taken apart where every type has the same fields. */
export function shedding(count: number) {
  const players = Array.from({ length: count }, (_, seat) => `player ${seat + 1}`);
  return defineGame({
    id: `shedding-${count}`,
    players,
    piles: { discards: 'everyone' },
    actions: { play: { card: 'card' }, bury: { card: 'card' } },
    endings: ['out'],
    deal(table) {
      for (const { hand } of Object.values(table.players)) table.draw(hand, 5);
    },
    activePlayers: () => players,
    moves: (table, player) =>
      (table.players[player]?.hand ?? []).flatMap((card) => [
        { type: 'play', card },
        { type: 'bury', card },
      ]),
    apply(table, { type, card, player }) {
      table.move(card, type === 'play' ? table.piles.discards : table.stack);
      table.end({ reason: 'out', winners: [player] });
    },
  });
}
typeOf(shedding(3).players).is<readonly string[]>(true);

/** A layout declared first, for functions of their own. */
const layout = {
  id: 'apart',
  players: ['you'],
  actions: { pass: {} },
  endings: ['done'],
} as const;
const isEmpty = (table: ReadonlyTable<typeof layout>) => table.stack.length === 0;
function turnOver(table: Table<typeof layout>) {
  table.draw(table.players.you.hand);
  if (isEmpty(table)) table.end({ reason: 'done', winners: ['you'] });
}
export const apart = defineGame({
  ...layout,
  deal: turnOver,
  activePlayers: () => layout.players,
  moves: (table) => (isEmpty(table) ? [] : [{ type: 'pass' }]),
  apply: turnOver,
});

const unchanged = (state: StoredState): StoredState => state;
const stopping = {
  players: ['solo'],
  actions: { stop: {} },
  endings: ['stopped'],
  version: 2,
  deal: () => undefined,
  activePlayers: () => ['solo'] as const,
  moves: () => [{ type: 'stop' }] as const,
  apply: () => undefined,
} as const;
typeOf(defineGame({ ...stopping, id: 'plain', migrate: unchanged }).id).is<'plain'>(true);
defineGame({
  ...stopping,
  id: 'rows',
  cards: ['AS', 'RJ'],
  piles: { column: { seenBy: 'everyone', count: 2 } },
  migrate(old) {
    typeOf(old.stack).is<(Card | 'RJ' | 'BJ')[]>(true);
    // @ts-expect-error -- it may be a row
    const cards: string[] | undefined = old.piles.column;
    return { ...old, piles: { column: [old.stack, []] }, data: cards };
  },
});
defineGame({
  ...stopping,
  id: 'rows-with-a-plain-migration',
  cards: ['AS', 'RJ'],
  piles: { column: { seenBy: 'everyone', count: 2 } },
  migrate: unchanged,
});
