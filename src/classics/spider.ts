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

/** The cards at the top of a column that can move as one. */
function runOf(table: Tableau, column: Pile): Pile {
  let start = column.length - 1;
  while (start > 0 && joins(table, column[start], column[start - 1])) start--;
  return column.slice(start);
}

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

/** Whether a column's top run would gain by moving to an empty one. */
function wantsSpace(table: Tableau, number: number): boolean {
  const column = nth(table.piles.column, number);
  const start = column.length - runOf(table, column).length;
  const [card, under] = [column[start], column[start - 1]];
  return card && under ? !goesOn(card, under) : nth(table.piles.faceDown, number).length > 0;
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

  // Move a run to a better seat than it has: its own suit, then any, then an empty column. Build on
  // high cards first, and dig where few lie face down. Deal when nothing gains, or else give up.
  rateMove(table, action) {
    if (action.type !== 'move') return action.type === 'deal' ? 0 : -0.01;
    const { card } = action;
    const from = nth(table.piles.column, action.from);
    const buried = nth(table.piles.faceDown, action.from).length;
    const seat = (under: Card): number =>
      joins(table, card, under) ? 4 : goesOn(card, under) ? 2 : 0;
    const under = from[from.lastIndexOf(card) - 1];
    const onto = topOf(nth(table.piles.column, action.to));
    const gain = (onto ? seat(onto) : 1) - (under ? seat(under) : buried > 0 ? 0 : 1);
    // A column that is emptied to no purpose would only have to be filled again for the deal.
    if (onto && !under && buried === 0 && table.stack.length > 0) {
      if (!columns.some((other) => other !== action.to && wantsSpace(table, other))) return -0.5;
    }
    if (gain > 0) return 10 * gain + rankOf(card) - buried + (under ? 0 : 5);
    // An empty column must be filled before a deal, even at a loss.
    if (!onto && under && table.stack.length > 0) return gain / 10;
    return gain - 1;
  },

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
