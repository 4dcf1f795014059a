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
const scoreOf = ({ piles }: Tableau): number =>
  piles.foundation.reduce((sum, pile) => sum + pile.length, 0);
/** The column or cell that a card is in. */
const pileOf = ({ piles }: Tableau, card: Card): Pile =>
  piles.column.find((pile) => pile.includes(card)) ??
  piles.cell.find((pile) => pile[0] === card) ??
  [];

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

const isJammed = (table: Tableau): boolean =>
  !table.piles.cell.some(isEmpty) && movesOf(table).length === 0;

/** Whether a card can go to its foundation with no loss, since no card will need to be built on it. */
function isSafeToFound(table: Tableau, card: Card | undefined): boolean {
  if (!card || !canFound(table, card)) return false;
  if (table.rules.inSuit || rankOf(card) <= 2) return true;
  const areHome = (pile: Pile): boolean =>
    pile.length >= rankOf(card) - 1 && colorOf(pile[0] as Card) !== colorOf(card);
  return table.piles.foundation.filter(areHome).length === 2;
}

/**
 * How much work a column still needs. A card is worst when it buries a lower one, and best in
 * sequence. Each card on one that a foundation wants adds a little, and an empty column is a prize.
 */
function clutterOf(table: Tableau, column: Pile): number {
  let [clutter, lowest] = [isEmpty(column) ? 0 : 6, 13];
  column.forEach((card, index) => {
    const isSeated = index === 0 || goesOn(table, card, column[index - 1]);
    if (rankOf(card) > lowest) clutter += isSeated ? 5 : 6;
    else clutter += isSeated ? 2 : 4;
    if (canFound(table, card)) clutter += column.length - 1 - index;
    lowest = Math.min(lowest, rankOf(card));
  });
  return clutter;
}

/** Likewise for the cells, of which each is dearer than the last. */
const clutterOfCells = (filled: number): number => filled * (filled + 4);
const filledCells = ({ piles }: Tableau): number => piles.cell.filter((cell) => cell[0]).length;

/**
 * The most that could come of digging on through some cards, with a cell for each that has nowhere to go:
 * cards sent home or put in sequence, a seat for a parked card, or best of all an empty column.
 */
function worthOfDigging(table: Tableau, cards: Pile, filled: number): number {
  const { cell, column } = table.piles;
  let [worth, best] = [0, 0];
  for (let at = cards.length - 1; at >= 0; at--) {
    const card = cards[at] as Card;
    if (cell.some((pile) => goesOn(table, pile[0], card))) best = Math.max(best, worth + 8);
    if (canFound(table, card)) worth += 5;
    else if (column.some((pile) => goesOn(table, card, topOf(pile))))
      worth += goesOn(table, card, cards[at - 1]) ? 0 : 4;
    else if (filled++ < cell.length) worth -= 3;
    else return best;
    best = Math.max(best, worth);
  }
  return Math.max(best, worth + 16);
}

/** How much clutter is cleared, and how much comes in reach, when a card leaves its column or cell. */
function gainOfLifting(table: Tableau, card: Card, isParking: boolean): number {
  const from = pileOf(table, card);
  const filled = filledCells(table);
  // Who sees only one move ahead must prize a cell above its clutter.
  const priceOfCell = (nthCell: number): number =>
    12 + clutterOfCells(nthCell) - clutterOfCells(nthCell - 1);
  if (table.piles.cell.includes(from)) return priceOfCell(filled);
  const left = from.slice(0, from.indexOf(card));
  const cleared = clutterOf(table, from) - clutterOf(table, left);
  return isParking
    ? cleared + worthOfDigging(table, left, filled + 1) - priceOfCell(filled + 1)
    : cleared + worthOfDigging(table, left, filled);
}

/** What it costs to put a card, with those on it, on a column. An empty one is for high cards. */
function costOfBuilding(table: Tableau, card: Card, to: Pile): number {
  const from = pileOf(table, card);
  if (isEmpty(to)) {
    // One empty column is as good as another, and a whole column gains nothing by moving to one.
    const isWhole = from[0] === card && table.piles.column.includes(from);
    if (isWhole || to !== table.piles.column.find(isEmpty)) return Infinity;
  }
  const built = [...to, ...from.slice(from.indexOf(card))];
  return clutterOf(table, built) - clutterOf(table, to) + (isEmpty(to) ? 4 - rankOf(card) / 2 : 0);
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
    else if (table.actionCount === longestGame || isJammed(table)) {
      table.end({ reason: 'stuck', winners: [], scores });
    }
  },

  // Send home what is safe, then make the move that gains most. Be slow to move a card again.
  rateMove(table, action) {
    if (action.type === 'give-up') return 50;
    const { card } = action;
    const { cell, column } = table.piles;
    if (action.type === 'found' && isSafeToFound(table, card)) return 100 - rankOf(card);
    const hasSafeCard = (pile: Pile): boolean => isSafeToFound(table, topOf(pile));
    if (column.some(hasSafeCard) || cell.some(hasSafeCard)) return -Infinity;
    const cost = 'to' in action ? costOfBuilding(table, card, nth(column, action.to)) : 0;
    const repeats = table.data.lastMoved.filter((moved) => moved === card).length;
    return gainOfLifting(table, card, action.type === 'park') - cost - 4 * repeats;
  },
  // The order of the columns and of the cells makes no difference, and the rest is on the foundations.
  rateTable(table) {
    const { cell, column } = table.piles;
    const clutter = column.reduce((sum, pile) => sum + clutterOf(table, pile), 0);
    const inAnyOrder = (piles: readonly Pile[]): string =>
      piles
        .map((pile) => pile.join(''))
        .sort()
        .join();
    return {
      rating: -clutter - clutterOfCells(filledCells(table)),
      key: `${inAnyOrder(column)};${inAnyOrder(cell)}`,
    };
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
