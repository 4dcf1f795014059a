/**
 * FreeCell, a patience for one. The whole deck lies face up in eight columns. Build the foundations
 * up by suit and the columns down in alternate colours, with four cells that hold a card each.
 *
 * @module standard-deck-rules/games/freecell
 */
import {
  type Card,
  colorOf,
  formatCard,
  fullDeck,
  rankOf,
  RulesError,
  suitOf,
} from 'standard-deck-rules';
import {
  defineGame,
  giveUpAfter,
  groupsByRank,
  type Move,
  nth,
  type Pile,
  type ReadonlyTable,
  suits,
  topOf,
} from 'standard-deck-rules/define';

const [idleMovesToGiveUp, longestGame] = [60, 10_000];
const givingUp = giveUpAfter(idleMovesToGiveUp);
const columns = [1, 2, 3, 4, 5, 6, 7, 8] as const;
/** Since a card last went to a foundation: how many moves were made, and the last few cards moved. */
const data = { idleMoves: 0, lastMoved: [] as Card[] };

const layout = {
  id: 'freecell',
  players: ['player'],
  rules: { inSuit: false },
  piles: {
    cell: { seenBy: 'everyone', count: 4 },
    foundation: { seenBy: 'everyone', count: 4 },
    column: { seenBy: 'everyone', count: 8 },
  },
  actions: {
    found: { card: 'card' },
    build: { card: 'card', to: columns },
    park: { card: 'card' },
    'give-up': {},
  },
  announcements: {},
  endings: ['cleared', 'stuck', 'gave-up'],
  data,
} as const;
type Tableau = ReadonlyTable<typeof layout>;

const isEmpty = (pile: Pile): boolean => pile.length === 0;
const foundationOf = ({ piles }: Tableau, card: Card): Pile =>
  nth(piles.foundation, suits.indexOf(suitOf(card)) + 1);
const canFound = (table: Tableau, card: Card): boolean =>
  foundationOf(table, card).length === rankOf(card) - 1;
const scoreOf = ({ piles }: Tableau): number => piles.foundation.flat().length;
/** The column or cell that a card is in. */
const pileOf = ({ piles }: Tableau, card: Card): Pile =>
  [...piles.column, ...piles.cell].find((pile) => pile.includes(card)) ?? [];

function goesOn({ rules }: Tableau, card: Card | undefined, under: Card | undefined): boolean {
  if (!card || !under || rankOf(card) + 1 !== rankOf(under)) return false;
  return rules.inSuit ? suitOf(card) === suitOf(under) : colorOf(card) !== colorOf(under);
}

/** The cards at the top of a pile that are in sequence. */
function runOf(table: Tableau, pile: Pile): Pile {
  let start = pile.length - 1;
  while (goesOn(table, pile[start], pile[start - 1])) start--;
  return pile.slice(start);
}

/** How many cards could go to a column one at a time, through the free cells and other empty columns. */
function mostMovable({ piles }: Tableau, to?: Pile): number {
  const spaces = piles.column.filter((column) => isEmpty(column) && column !== to);
  return (piles.cell.filter(isEmpty).length + 1) * 2 ** spaces.length;
}

function movesOf(table: Tableau): Move<typeof layout>[] {
  const { cell, column } = table.piles;
  const moves: Move<typeof layout>[] = [];
  for (const pile of [...column, ...cell]) {
    runOf(table, pile).forEach((card, index, run) => {
      const size = run.length - index;
      if (size === 1 && canFound(table, card)) moves.push({ type: 'found', card });
      for (const to of columns) {
        const target = nth(column, to);
        const fits = isEmpty(target) || goesOn(table, card, topOf(target));
        if (fits && size <= mostMovable(table, target)) moves.push({ type: 'build', card, to });
      }
      const mayPark = size === 1 && column.includes(pile) && cell.some(isEmpty);
      if (mayPark) moves.push({ type: 'park', card });
    });
  }
  return moves;
}

/** The worth of baring some cards: the more, the nearer their top is a card that a foundation wants. */
function worthOfBaring(table: Tableau, cards: Pile): number {
  const worths = cards.map((card, index) =>
    canFound(table, card) ? 14 - 3 * (cards.length - 1 - index) - rankOf(card) / 4 : 0,
  );
  return Math.max(0, 10 - 3 * cards.length, ...worths);
}

/**
 * FreeCell. Each card on a foundation scores 1, and stays there. With `inSuit` it is Baker's Game.
 *
 * @category Classics
 */
export const freecell = defineGame({
  ...layout,
  name: 'FreeCell',
  aim: 'score',
  longestGame,
  roles: { cell: 'heap', foundation: 'heap', column: 'column' },

  deal({ draw, piles, stack }) {
    while (stack.length > 0) for (const column of piles.column) draw(column);
  },
  activePlayers: () => ['player'],
  moves: (table) => givingUp.offer(movesOf(table), table.data.idleMoves),
  apply(table, action) {
    const { data, piles } = table;
    const scores = (): number => scoreOf(table);
    if (action.type === 'give-up') {
      table.end({ reason: 'gave-up', winners: [], scores });
      return;
    }
    const { card } = action;
    if (action.type === 'found') {
      table.move(card, foundationOf(table, card));
      [data.idleMoves, data.lastMoved] = [0, []];
    } else {
      const from = pileOf(table, card);
      const to = 'to' in action ? nth(piles.column, action.to) : piles.cell.find(isEmpty);
      table.move(from.slice(from.indexOf(card)), to ?? []);
      data.idleMoves++;
      data.lastMoved = [...data.lastMoved.slice(-7), card];
    }

    if (scores() === 52) table.end({ reason: 'cleared', winners: ['player'], scores });
    else if (table.actionCount === longestGame || movesOf(table).length === 0) {
      table.end({ reason: 'stuck', winners: [], scores });
    }
  },

  // Play to the foundations, empty the cells, and dig for the cards that the foundations want.
  // Leave a card that has lately moved where it is.
  rateMove(table, action) {
    if (action.type === 'give-up') return 50;
    if (action.type === 'found') return 100 - rankOf(action.card);
    const { card } = action;
    const { data, piles } = table;
    const from = pileOf(table, card);
    const left = from.slice(0, from.indexOf(card));
    const isOntoCard = 'to' in action && !isEmpty(nth(piles.column, action.to));
    const repeats = data.lastMoved.filter((moved) => moved === card).length;
    if (topOf(data.lastMoved) === card) return -100;
    if (piles.cell.includes(from)) return (isOntoCard ? 25 : rankOf(card) - 12) - 8 * repeats;
    const worth = worthOfBaring(table, left) - 30 * repeats;
    const isSeated = goesOn(table, card, topOf(left));
    if (action.type === 'park')
      return worth - (isSeated ? 18 : 12) + 3 * piles.cell.filter(isEmpty).length;
    if (isSeated) return worth - 8;
    if (isOntoCard) return worth + 15;
    return isEmpty(left) ? -99 : worth + 2 * (from.length - left.length) + rankOf(card) / 4 - 5;
  },

  explainRefusal(table, action) {
    if (action.type === 'give-up') return givingUp.refusal;
    const { card } = action;
    const [name, from] = [formatCard(card), pileOf(table, card)];
    if (!runOf(table, from).includes(card) || (action.type !== 'build' && topOf(from) !== card)) {
      return { reason: 'not-free', message: `${name} is not free to move` };
    }
    if (action.type === 'found') {
      return { reason: 'not-next', message: `${name} is not next on its foundation` };
    }
    if (action.type === 'park') {
      return table.piles.cell.includes(from)
        ? { reason: 'in-cell', message: `${name} is in a cell already` }
        : { reason: 'no-cell', message: 'no cell is free' };
    }
    const to = nth(table.piles.column, action.to);
    const top = topOf(to);
    if (top && !goesOn(table, card, top)) {
      return { reason: 'does-not-fit', message: `${name} does not go on ${formatCard(top)}` };
    }
    const message = `there is room to move only ${mostMovable(table, to)} at once`;
    return { reason: 'too-many', message };
  },
  describeAction(_, action) {
    if (action.type === 'give-up') return undefined;
    const place = action.type === 'found' ? 'its foundation' : 'a free cell';
    return `Move ${formatCard(action.card)} to ${'to' in action ? `column ${action.to}` : place}`;
  },
  // The cards' own moves say it all.
  describeEvent: (event) => (event.type === 'acted' && 'card' in event.action ? '' : undefined),
  describeOutcome: ({ reason, scores }) =>
    reason === 'cleared'
      ? 'Solved'
      : `${reason === 'stuck' ? 'No moves left' : 'Given up'}, at ${scores?.player} of 52`,
  goal: 'Build all four foundations, by suit, from ace to king.',
  shortRules: ({ inSuit }) => [
    `Build the columns down ${inSuit ? 'in suit' : 'in alternate colours'}. Any card fills an empty column, and each of the four cells holds one card.`,
    'A run moves as one if it could move card by card: one card more than there are free cells, doubled for each other empty column.',
    `You may give up after ${idleMovesToGiveUp} moves in which no card goes to a foundation.`,
  ],
  labels: { rules: { inSuit: 'Build in suit (Baker’s Game)' } },
  facts: (table) => ({
    Score: `${scoreOf(table)} of 52`,
    'Cards that can move at once': mostMovable(table),
  }),
});

/**
 * The deck for one of the numbered deals that Microsoft's FreeCell made well known, to give to `setup`
 * or `startMatch`.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` unless `number` is a whole
 * number from 1 to 2,147,483,647.
 * @category Classics
 */
export function numberedDeal(number: number): Card[] {
  if (!Number.isInteger(number) || number < 1 || number >= 2 ** 31) {
    const message = 'a deal’s number must be a whole number from 1 to 2,147,483,647';
    throw new RulesError('invalid-options', message);
  }
  // The deals start from the aces, each rank in the order clubs, diamonds, hearts, spades.
  const deck = groupsByRank(fullDeck).flatMap((group) => group.reverse());
  let seed = number;
  for (let left = deck.length; left > 0; left--) {
    seed = (seed * 214_013 + 2_531_011) % 2 ** 31;
    const picked = (seed >> 16) % left;
    [deck[picked], deck[left - 1]] = [deck[left - 1] as Card, deck[picked] as Card];
  }
  return deck.reverse();
}
