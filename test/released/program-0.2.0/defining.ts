// A program that defines a game with the types of 0.2.0. It is compiled, and never run or edited.
import { type Card, type Game, rankOf } from 'standard-deck-rules';
import {
  type Announcement,
  type DefinedAction,
  type DefinedEvent,
  type DefinedOutcome,
  type DefinedTypes,
  type DefinedView,
  defineGame,
  type Definition,
  type Field,
  type GameDefinition,
  type Layout,
  type Move,
  type Pile,
  type Place,
  type ReadonlyTable,
  type StoredState,
  type Table,
} from 'standard-deck-rules/define';

const players = ['north', 'south'] as const;
type Player = (typeof players)[number];
const data: { turn: Player; bids: number[] } = { turn: 'north', bids: [] };
const layout = {
  id: 'sample',
  players,
  rules: { handSize: 5, open: false, trumps: 'spades' },
  piles: { trick: 'everyone', kitty: 'nobody' },
  playerPiles: { won: 'everyone', saved: 'owner', blind: 'nobody' },
  actions: { play: { card: 'card' }, save: { cards: 'cards' }, bid: { tricks: [0, 1, 'all'] } },
  announcements: { scored: { by: players, points: 'number', with: 'card' } },
  endings: ['won', 'tie'],
  data,
} as const satisfies Layout;
type Sample = typeof layout;

export const fields: Field[] = ['card', 'cards', [1, 'two']];
const unreachable = (value: never): never => value;
const worth = (pile: Pile): number => pile.reduce((sum, card) => sum + rankOf(card), 0);
export const anyList: Pile = ['AS', '10H'];

function deal({ draw, shuffle, stack, piles, players, rules }: Table<Sample>): void {
  shuffle(stack);
  draw(players.north.hand, rules.handSize);
  draw(piles.kitty);
  draw(players.south.hand, 1, piles.kitty);
}

const moves = (table: ReadonlyTable<Sample>, player: Player): Move<Sample>[] => [
  { type: 'bid', tricks: 'all' },
  { type: 'save', cards: table.players[player].hand },
  ...table.players[player].hand.map((card) => ({ type: 'play' as const, card })),
];

function apply(table: Table<Sample>, action: DefinedAction<Sample>): void {
  switch (action.type) {
    case 'play': {
      const news: Announcement<Sample> = {
        type: 'scored',
        by: action.player,
        points: 1,
        with: action.card,
      };
      table.move(action.card, table.piles.trick);
      return table.announce(news);
    }
    case 'save':
      return table.move(action.cards, table.players[action.player].saved);
    case 'bid':
      table.data.bids.push(action.tricks === 'all' ? 5 : action.tricks);
      if (table.rules.open)
        table.end({ reason: 'tie', winners: [], scores: { north: 0, south: 0 } });
      return table.end({
        reason: 'won',
        winners: [action.player],
        scores: (player) => worth(table.players[player].won),
      });
    default:
      return unreachable(action);
  }
}

const endings: Record<DefinedOutcome<Sample>['reason'], string> = { won: 'Won', tie: 'Tied' };
const labels: Record<Place<Sample>['pile'], number> = {
  stack: 0,
  trick: 1,
  kitty: 2,
  hand: 3,
  won: 4,
  saved: 5,
  blind: 6,
};
export const places: Place<Sample>[] = [
  { pile: 'stack', player: null },
  { pile: 'won', player: 'north' },
];

// More kinds of event may come, so this switch has a default.
function tell(event: DefinedEvent<Sample>): string | undefined {
  switch (event.type) {
    case 'committed':
    case 'acted':
      return `${event.player} ${event.action?.type}`;
    case 'card-moved':
      return `${event.card && rankOf(event.card)} ${labels[event.from.pile]} ${event.to.player}`;
    case 'shuffled':
      return event.place.pile;
    case 'scored':
      return `${event.by} ${event.points.toFixed()} ${rankOf(event.with)}`;
    case 'game-over':
      return endings[event.outcome.reason];
    default:
      return undefined;
  }
}

function migrate(state: StoredState): StoredState {
  const top: Card | undefined = state.stack.pop();
  state.piles.kitty = top && rankOf(top) > state.version ? [top] : [];
  state.rules.open = false;
  return { ...state, players: { ...state.players, south: { hand: [] } }, data };
}
export const stored: StoredState = {
  version: 1,
  rules: {},
  stack: [],
  piles: {},
  players: {},
  data,
};

const definition: Definition<Sample, { worth: number }> = {
  name: 'Sample',
  cards: ['AS', '2S', '3S'],
  deal,
  activePlayers: (table) => [table.data.turn],
  moves,
  apply,
  isPossible: (table) => worth(table.stack) > 0,
  longestGame: 100,
  isOut: (table, player) => table.players[player].blind.length > 0,
  absentMove: () => ({ type: 'bid', tricks: 0 }),
  explainRefusal: (table, action) => (action.type === 'bid' ? table.rules.trumps : undefined),
  describeAction: (_, action) => action.player,
  preview: (table) => ({ worth: worth(table.piles.trick) }),
  rateMove: (_, action) => (action.type === 'play' ? rankOf(action.card) : 0),
  describeEvent: tell,
  describeOutcome: ({ reason, scores }) => `${endings[reason]} ${scores?.north}`,
  version: 2,
  migrate,
};

export const sample = defineGame({ ...layout, ...definition });
export const named: Game<DefinedTypes<Sample, { worth: number }>> = sample;
export const plain: Game = sample;

export function seenIn(view: DefinedView<Sample>): number {
  const hidden: readonly (Card | null)[] = view.players.south.saved;
  const stack: readonly null[] = view.stack;
  const waiting: DefinedAction<Sample> | null = view.waiting;
  const shown: readonly Card[] = [...view.hand, ...view.piles.trick, ...view.players.north.won];
  const foreseen = waiting ? sample.preview(view, waiting).worth : 0;
  return worth(shown) + hidden.length + stack.length + view.data.bids.length + foreseen;
}
export const seen = seenIn(sample.view(sample.setup({ rules: { handSize: 3 } }), 'spectator'));

/** Helpers for any layout. */
export const handOf = <L extends Layout>(table: ReadonlyTable<L>, player: L['players'][number]) =>
  table.players[player].hand.length;
export const burn = <L extends Layout>(table: Table<L>, to: Pile): void =>
  table.draw(to, 1, table.stack);

/** All ten type parameters, by position. */
type Spelt = GameDefinition<
  'solo',
  readonly ['me'],
  { readonly stop: Record<never, never> },
  readonly ['done'],
  { readonly waste: 'everyone' },
  { readonly kept: 'owner' },
  { size: number },
  { count: number },
  undefined,
  { left: number }
>;
const spelt: Spelt = {
  id: 'solo',
  players: ['me'],
  actions: { stop: {} },
  endings: ['done'],
  piles: { waste: 'everyone' },
  playerPiles: { kept: 'owner' },
  rules: { size: 1 },
  data: { count: 0 },
  deal: (table) => table.draw(table.players.me.kept, table.rules.size),
  activePlayers: () => ['me'],
  moves: () => [{ type: 'stop' }],
  apply(table) {
    table.announce({ type: 'anything', count: table.data.count++ });
    table.end({ reason: 'done', winners: ['me'] });
  },
  preview: (table) => ({ left: table.piles.waste.length }),
};
export const solo = defineGame<
  'solo',
  readonly ['me'],
  { readonly stop: Record<never, never> },
  readonly ['done'],
  { readonly waste: 'everyone' },
  { readonly kept: 'owner' },
  { size: number },
  { count: number },
  undefined,
  { left: number }
>(spelt);
export const id: 'solo' = solo.id;
