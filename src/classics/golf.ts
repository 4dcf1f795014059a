/**
 * Golf, a patience for one. Seven columns of five cards lie face up. Play the top card of any column
 * onto the waste if it is one rank above or below the waste's, in any suit, or turn up a card from
 * the stock. Clear the columns to win.
 *
 * @module standard-deck-rules/games/golf
 */
import { type Card, formatCard, rankOf } from 'standard-deck-rules';
import { defineGame, movesFor, type ReadonlyTable, topOf } from 'standard-deck-rules/define';

const layout = {
  id: 'golf',
  players: ['golfer'],
  rules: { wrapAround: false },
  piles: { waste: 'everyone', column: { seenBy: 'everyone', count: 7 } },
  actions: { play: { card: 'card' }, draw: {} },
  endings: ['cleared', 'stuck'],
} as const;
type Course = ReadonlyTable<typeof layout>;

const exposed = ({ piles }: Course): Card[] => piles.column.flatMap((column) => column.slice(-1));

function goesOn({ rules }: Course, card: Card, top: Card): boolean {
  const gap = Math.abs(rankOf(card) - rankOf(top));
  return rules.wrapAround ? gap === 1 || gap === 12 : gap === 1 && rankOf(top) !== 13;
}

function playable(table: Course): Card[] {
  const top = topOf(table.piles.waste);
  return exposed(table).filter((card) => top && goesOn(table, card, top));
}

/**
 * The worth of the best run that starts with a card, from columns of these heights. Each card counts, with
 * each that it covers. Aces, queens and kings have only one rank to go on, so they count for more.
 */
function worthOfRun(table: Course, heights: readonly number[], start: number): number {
  const { column } = table.piles;
  const height = (heights[start] as number) - 1;
  const card = column[start]?.[height] as Card;
  const left = heights.map((each, at) => (at === start ? height : each));
  let rest = 0;
  column.forEach((cards, at) => {
    const next = cards[(left[at] as number) - 1];
    if (next && goesOn(table, next, card)) rest = Math.max(rest, worthOfRun(table, left, at));
  });
  const isAwkward = !table.rules.wrapAround && (rankOf(card) === 1 || rankOf(card) >= 12);
  return 1 + height + (isAwkward ? 2 : 0) + rest;
}

/**
 * Golf. The score is the number of cards left in the stock after a win, and otherwise minus the
 * number left in the columns.
 *
 * @category Classics
 */
export const golf = defineGame({
  ...layout,
  name: 'Golf',
  aim: 'score',
  roles: { waste: 'heap', column: 'column' },
  version: 2, // Version 1 had the piles `column-1` to `column-7`.
  migrate(old) {
    const column = [1, 2, 3, 4, 5, 6, 7].map((number) => old.piles[`column-${number}`] ?? []);
    return { ...old, piles: { waste: old.piles.waste ?? [], column } };
  },

  deal(table) {
    for (const column of table.piles.column) table.draw(column, 5);
    table.draw(table.piles.waste);
  },
  activePlayers: () => ['golfer'],
  moves(table) {
    const plays = movesFor('play', { card: playable(table) });
    return table.stack.length > 0 ? [...plays, ...movesFor('draw')] : plays;
  },
  apply(table, action) {
    if (action.type === 'play') table.move(action.card, table.piles.waste);
    else table.draw(table.piles.waste);

    const left = table.piles.column.flat().length;
    if (left === 0) {
      table.end({ reason: 'cleared', winners: ['golfer'], scores: { golfer: table.stack.length } });
    } else if (table.stack.length === 0 && playable(table).length === 0) {
      table.end({ reason: 'stuck', winners: [], scores: { golfer: -left } });
    }
  },

  explainRefusal(table, action) {
    if (action.type === 'draw') return { reason: 'stock-empty', message: 'the stock is empty' };
    const name = formatCard(action.card);
    if (!exposed(table).includes(action.card)) {
      return { reason: 'not-free', message: `${name} is not on top of a column` };
    }
    const isOnKing =
      !table.rules.wrapAround && table.piles.waste.slice(-1).map(rankOf).includes(13);
    return isOnKing
      ? { reason: 'on-king', message: 'nothing goes on a king' }
      : { reason: 'does-not-fit', message: `${name} is not one rank from the waste's top card` };
  },
  describeOutcome: ({ reason, scores }) =>
    scores &&
    (reason === 'cleared'
      ? `Cleared, with ${scores.golfer} to spare`
      : `Stuck, with ${-scores.golfer} left`),
  // Play rather than draw, and start the best run that is in sight.
  rateMove(table, action) {
    if (action.type === 'draw') return 0;
    const { column } = table.piles;
    const heights = column.map(({ length }) => length);
    return worthOfRun(
      table,
      heights,
      column.findIndex((cards) => topOf(cards) === action.card),
    );
  },

  goal: 'Clear all seven columns.',
  shortRules: ({ wrapAround }) => [
    'Play the top card of any column onto the waste if it is one rank above or below the waste’s top card, in any suit.',
    wrapAround
      ? 'Ranks wrap round: an ace goes on a king, and a king on an ace.'
      : 'Aces are low, and nothing goes on a king.',
    'At any time, draw a card from the stock onto the waste instead. There is no redeal.',
    'If you clear the columns, you score 1 for each card left in the stock. If the stock is empty and you cannot play, you lose 1 for each card left in the columns.',
  ],
  labels: { piles: { stack: 'stock' }, rules: { wrapAround: 'Ranks wrap round from king to ace' } },
  facts: ({ piles }) => ({ 'Left to clear': piles.column.flat().length }),
});
