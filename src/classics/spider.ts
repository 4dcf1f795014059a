/**
 * Spider, a patience for one, with 104 cards in ten columns. A run down in one suit moves as one, and
 * a run from king to ace leaves the table. Eight runs win. Each scores 13, and each card that is left
 * on the next of its suit scores 1.
 *
 * The game is stuck when no move is left. You may give up after 100 moves in which no card is turned
 * up or dealt, and no run leaves.
 *
 * @module standard-deck-rules/games/spider
 */
import { type Card, colorOf, formatCard, fullDeck, rankOf, suitOf } from 'standard-deck-rules';
import {
  defineGame,
  type Definition,
  giveUpAfter,
  type Move,
  nth,
  type Pile,
  type ReadonlyTable,
  type Table,
  topOf,
} from 'standard-deck-rules/define';

const [idleMovesToGiveUp, longestGame] = [100, 10_000];
const givingUp = giveUpAfter(idleMovesToGiveUp);
const columns = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
const data = { idleMoves: 0 };

const layout = {
  id: 'spider',
  players: ['player'],
  cards: [...fullDeck, ...fullDeck],
  rules: { suits: 4 },
  ruleChoices: { suits: [1, 2, 4] },
  version: 2,
  pastRules: { 1: { stuckAfter: 100 } }, // Version 1 ended the game after so many idle moves.
  piles: {
    runs: 'everyone',
    faceDown: { seenBy: 'nobody', count: 10 },
    column: { seenBy: 'everyone', count: 10 },
  },
  // A card has a twin, so a move names its column too.
  actions: { move: { card: 'card', from: columns, to: columns }, deal: {}, 'give-up': {} },
  endings: ['cleared', 'stuck', 'gave-up'],
  longestGame,
  data,
} as const;
type Tableau = ReadonlyTable<typeof layout>;

const goesOn = (card: Card, under: Card): boolean => rankOf(card) + 1 === rankOf(under);

/** Whether a card carries on a run from the one under it, if there is one. */
function joins({ rules }: Tableau, card: Card | undefined, under: Card | undefined): boolean {
  if (!card || !under || !goesOn(card, under)) return false;
  const kindOf = rules.suits === 2 ? colorOf : suitOf;
  return rules.suits === 1 || kindOf(card) === kindOf(under);
}

/** Where the run starts that ends under `end`, or else at the top of the column. */
function startOf(table: Tableau, column: Pile, end = column.length): number {
  let start = end - 1;
  while (start > 0 && joins(table, column[start], column[start - 1])) start--;
  return start;
}

/** The cards at the top of a column that can move as one. */
const runOf = (table: Tableau, column: Pile): Pile => column.slice(startOf(table, column));

function canDeal({ piles, stack }: Tableau): boolean {
  const inColumns = layout.cards.length - stack.length - piles.runs.length;
  return stack.length > 0 && (inColumns < 10 || piles.column.every(({ length }) => length > 0));
}

function movesOf(table: Tableau): Move<typeof layout>[] {
  const moves: Move<typeof layout>[] = [];
  const tops = table.piles.column.map((column) => topOf(column)).map((top) => top && rankOf(top));
  for (const from of columns) {
    for (const card of runOf(table, nth(table.piles.column, from))) {
      const wanted = rankOf(card) + 1;
      for (const to of columns) {
        if ((tops[to - 1] ?? wanted) === wanted) moves.push({ type: 'move', card, from, to });
      }
    }
  }
  if (canDeal(table)) moves.push({ type: 'deal' });
  return moves;
}

/** Takes a whole run off a column, and turns up a card that is left bare. */
function tidy(table: Table<typeof layout>, number: number): void {
  const { data, piles } = table;
  const [column, faceDown] = [nth(piles.column, number), nth(piles.faceDown, number)];
  if (column.length >= 13 && runOf(table, column).length === 13) {
    table.draw(piles.runs, 13, column);
    data.idleMoves = 0;
  }
  if (column.length === 0 && faceDown.length > 0) {
    table.draw(column, 1, faceDown);
    data.idleMoves = 0;
  }
}

function scoreOf(table: Tableau): number {
  const joined = table.piles.column.flatMap((column) =>
    column.filter((card, index) => joins(table, card, column[index - 1])),
  );
  return table.piles.runs.length + joined.length;
}

// The rules of thumb move a run to a better seat than it has, and deal when none is on offer.

/** Seats, worst first: in the way of a card, alone in a space, on the next rank up, and on it in suit. */
const [inTheWay, inSpace, inOrder, inSuit] = [0, 1, 2, 3];

const columnAt = ({ piles }: Tableau, number: number): Pile => nth(piles.column, number);
const buriedIn = ({ piles }: Tableau, number: number): number => nth(piles.faceDown, number).length;
const seatOn = (table: Tableau, card: Card, under: Card): number =>
  !goesOn(card, under) ? inTheWay : joins(table, card, under) ? inSuit : inOrder;

/** A card that heads a run or a part of one, and what is known of its place. */
interface Run {
  readonly card: Card;
  readonly from: number;
  readonly depth: number;
  readonly seat: number;
}

function runFrom(table: Tableau, from: number, depth: number): Run {
  const column = columnAt(table, from);
  const card = column[depth] as Card;
  const bareSeat = buriedIn(table, from) > 0 ? inTheWay : inSpace;
  const seat = depth > 0 ? seatOn(table, card, column[depth - 1] as Card) : bareSeat;
  return { card, from, depth, seat };
}

/** The run that lies under a depth of a column, or else on its top. */
function runUnder(table: Tableau, from: number, depth?: number): Run | undefined {
  const column = columnAt(table, from);
  const end = depth ?? column.length;
  return end > 0 ? runFrom(table, from, startOf(table, column, end)) : undefined;
}

/** The best seat that the other columns offer a run, but for one that is taken. */
function bestSeat(table: Tableau, { card, from }: Run, taken?: number): number {
  let best = inTheWay;
  for (const number of columns) {
    const column = columnAt(table, number);
    if (column.length === 0 || number === from || number === taken) continue;
    best = Math.max(best, seatOn(table, card, column[column.length - 1] as Card));
  }
  return best;
}

/** Whether a run, once free, would join its suit or get out of the way. */
function canGetOn(table: Tableau, run: Run | undefined, taken?: number): boolean {
  if (!run) return false;
  const seat = bestSeat(table, run, taken);
  return run.seat === inTheWay ? seat > inTheWay : seat === inSuit;
}

const someTopRun = (table: Tableau, test: (run: Run) => boolean): boolean =>
  columns.some((number) => {
    const run = runUnder(table, number);
    return run !== undefined && test(run);
  });

const isSpaceWanted = (table: Tableau, except?: number): boolean =>
  someTopRun(table, ({ from, seat }) => from !== except && seat === inTheWay);

/** How far it is from under a run to a space. A face-down card counts little: it is good to turn up. */
function diggingUnder(table: Tableau, run: Run | undefined): number {
  if (!run) return 0;
  const next = runUnder(table, run.from, run.depth);
  return next ? 1 + diggingUnder(table, next) : buriedIn(table, run.from) / 4;
}

/** How many runs under this one have a seat waiting, one after another. */
function freedUnder(table: Tableau, run: Run, taken: number): number {
  const next = runUnder(table, run.from, run.depth);
  return next && bestSeat(table, next, taken) > inTheWay ? 1 + freedUnder(table, next, taken) : 0;
}

/** Spend a space where it is soonest won back: on a shallow column, or to start a chain of moves. */
function rateFilling(table: Tableau, run: Run, to: number): number {
  if (bestSeat(table, run) === inSuit) return -Infinity;
  const under = run.depth > 0 && columnAt(table, run.from)[run.depth - 1];
  const seatsAnother =
    under &&
    someTopRun(
      table,
      ({ card, from, seat }) => from !== run.from && seatOn(table, card, under) > seat,
    );
  const follows = freedUnder(table, run, to) + Number(seatsAnother);
  const isLasting = !under || rankOf(run.card) === 13;
  return 5 * follows + (isLasting ? 3 : 0) - diggingUnder(table, run);
}

/** Dig where a space is nearest, and cover the column that is furthest from being one. */
function rateBuilding(table: Tableau, run: Run, to: number): number {
  const digging = diggingUnder(table, run) - freedUnder(table, run, to);
  const covered = diggingUnder(table, runUnder(table, to));
  // Runs of mixed suits cannot move again, so they are built from the high cards down.
  const height = table.rules.suits > 1 ? rankOf(run.card) : 0;
  const bonus = run.seat === inOrder ? 10 : run.seat === inSpace ? 5 : run.depth === 0 ? 2 : 0;
  return bonus + height - 2 * digging - covered / 2;
}

/** A move to a seat that is no better needs a reason. */
function rateShift(table: Tableau, run: Run, to: number, seat: number): number {
  const rest = runUnder(table, run.from, run.depth);
  if (!rest) return -Infinity;
  if (seat === inSuit) {
    // Of two runs, the one that starts higher is nearer to leaving the table.
    return rankOf((runUnder(table, to) as Run).card) > rankOf(rest.card) ? 35 : -Infinity;
  }
  const isFresh = table.data.idleMoves < idleMovesToGiveUp / 2;
  if (run.seat === inOrder && isFresh && canGetOn(table, rest, to)) return 14 + seat;
  // Every space must be filled before a deal, even at a loss.
  const isLeastLoss = run.seat === inOrder || run.depth === columnAt(table, run.from).length - 1;
  const mustFill = seat === inSpace && table.stack.length > 0;
  return mustFill && isLeastLoss && !isSpaceWanted(table) ? seat - run.seat : -Infinity;
}

function rateMove(table: Tableau, action: Move<typeof layout>): number {
  const hasStock = table.stack.length > 0;
  if (action.type === 'give-up') return hasStock ? -Infinity : 0;
  if (action.type === 'deal') {
    const canJoin = (run: Run): boolean => run.seat === inTheWay && bestSeat(table, run) === inSuit;
    return someTopRun(table, canJoin) ? -Infinity : 0;
  }
  const { card, from, to } = action;
  const [source, target] = [columnAt(table, from), columnAt(table, to)];
  // One space is as good as another.
  if (target.length === 0 && table.piles.column.find(({ length }) => length === 0) !== target) {
    return -Infinity;
  }
  const run = runFrom(table, from, source.lastIndexOf(card));
  const seat = target.length > 0 ? seatOn(table, card, topOf(target) as Card) : inSpace;
  const joined = source.length - run.depth + target.length - startOf(table, target);
  if (seat === inSuit && joined === 13) return 60;
  if (seat <= run.seat) return rateShift(table, run, to, seat);
  if (seat === inSpace) return 10 + rateFilling(table, run, to) / 10;
  if (run.seat === inSpace) {
    // A space that nothing wants would only be filled again for the deal.
    if (hasStock && !isSpaceWanted(table, to)) return -Infinity;
    // The run may have just left that seat, to free it.
    if (seat === inOrder && canGetOn(table, runUnder(table, to))) return -Infinity;
  }
  return 10 * seat + rateBuilding(table, run, to) / 10;
}

const runsBy = { 1: 'in any suits', 2: 'in one colour', 4: 'in one suit' };

const definition: Definition<typeof layout> = {
  name: 'Spider',
  aim: 'score',
  roles: { runs: 'won', faceDown: 'column', column: 'column' },

  deal({ draw, piles }) {
    for (let dealt = 0; dealt < 44; dealt++) draw(nth(piles.faceDown, (dealt % 10) + 1));
    for (const column of piles.column) draw(column);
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
    if (action.type === 'deal') {
      for (const column of piles.column) table.draw(column);
      data.idleMoves = 0;
    } else {
      const from = nth(piles.column, action.from);
      table.move(from.slice(from.lastIndexOf(action.card)), nth(piles.column, action.to), from);
      data.idleMoves++;
    }
    for (const number of action.type === 'deal' ? columns : [action.from, action.to]) {
      tidy(table, number);
    }

    const isTooLong =
      table.actionCount === longestGame || data.idleMoves === table.rules.stuckAfter;
    if (piles.runs.length === layout.cards.length) {
      table.end({ reason: 'cleared', winners: ['player'], scores });
    } else if (isTooLong || (!canDeal(table) && !movesOf(table)[0])) {
      table.end({ reason: 'stuck', winners: [], scores });
    }
  },

  rateMove,

  explainRefusal(table, action) {
    if (action.type === 'give-up') return givingUp.refusal;
    if (action.type === 'deal') {
      return table.stack.length > 0
        ? { reason: 'empty-column', message: 'fill every column first' }
        : { reason: 'stock-empty', message: 'the stock is empty' };
    }
    const name = formatCard(action.card);
    const from = nth(table.piles.column, action.from);
    if (!from.includes(action.card)) {
      return { reason: 'not-there', message: `${name} is not face up in column ${action.from}` };
    }
    if (!runOf(table, from).includes(action.card)) {
      return { reason: 'not-free', message: `the cards on ${name} are not its run` };
    }
    const message = `${name} goes only on the next rank up, or into an empty column`;
    return { reason: 'does-not-fit', message };
  },
  describeAction(_, action) {
    if (action.type !== 'move')
      return action.type === 'deal' ? 'Deal a card onto each column' : undefined;
    return `Move ${formatCard(action.card)} from column ${action.from} to column ${action.to}`;
  },
  describeOutcome: ({ reason, scores }) =>
    reason === 'gave-up' ? `Given up, at ${scores?.player} of 104` : undefined,
  goal: ({ suits }) => `Build eight runs from king down to ace, ${runsBy[suits]}.`,
  shortRules: ({ stuckAfter, suits }) => [
    `A card goes on the next rank up, in any suit, or into an empty column. A run down ${runsBy[suits]} moves as one, and leaves the table once it goes from king to ace.`,
    'At any time, deal a card from the stock onto each column. Fill the empty columns first.',
    `You ${stuckAfter ? 'are stuck' : 'may give up'} after ${stuckAfter ?? idleMovesToGiveUp} moves in which no card is turned up or dealt, and no run leaves.`,
  ],
  labels: { piles: { stack: 'stock' }, rules: { suits: 'Suits (2: by colour, 1: all alike)' } },
  facts: (table) => ({
    Runs: `${table.piles.runs.length / 13} of 8`,
    'Deals left': table.stack.length / 10,
    'Moves left to make progress':
      table.rules.stuckAfter && table.rules.stuckAfter - table.data.idleMoves,
  }),
};

/**
 * Spider with two full decks. With `suits` at 2, suits of one colour count as the same, and at 1 all
 * do. For cards that look as they count, use {@link twoSuitSpider} or {@link oneSuitSpider}.
 *
 * @category Classics
 */
export const spider = defineGame({ ...definition, ...layout });

/** A deck cannot depend on a house rule, so each of the easier decks is a game of its own. */

function withSuits<const Id extends string>(id: Id, name: string, suits: 1 | 2) {
  const kinds = fullDeck.slice(0, 13 * suits);
  return defineGame({
    ...definition,
    ...layout,
    id,
    name,
    cards: Array.from({ length: 8 / suits }, () => kinds).flat(),
    rules: { suits },
    ruleChoices: { suits: [suits] },
    goal: 'Build eight runs from king down to ace, each in one suit.',
    labels: { piles: { stack: 'stock' } },
  });
}

/**
 * Spider with 104 spades.
 *
 * @category Classics
 */
export const oneSuitSpider = /* @__PURE__ */ withSuits('spider-one-suit', 'One-suit Spider', 1);

/**
 * Spider with 52 spades and 52 hearts.
 *
 * @category Classics
 */
export const twoSuitSpider = /* @__PURE__ */ withSuits('spider-two-suits', 'Two-suit Spider', 2);
