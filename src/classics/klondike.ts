/**
 * Klondike, a patience for one. Build the foundations up by suit, and the seven columns down in
 * alternate colours. The top card of the waste or of a foundation may move too.
 *
 * The game is stuck when no move is left. You may give up after 60 moves without progress: no card
 * turned up in a column, none played from the waste, and the foundations no fuller than they have been.
 *
 * @module standard-deck-rules/games/klondike
 */
import { type Card, colorOf, formatCard, rankOf, suitOf } from 'standard-deck-rules';
import {
  defineGame,
  giveUpAfter,
  type Move,
  movesFor,
  nth,
  type Pile,
  type ReadonlyTable,
  suits,
  topOf,
} from 'standard-deck-rules/define';

const [idleMovesToGiveUp, longestGame] = [60, 10_000];
const givingUp = giveUpAfter(idleMovesToGiveUp);
const columns = [1, 2, 3, 4, 5, 6, 7] as const;
const data = { idleMoves: 0, bestScore: 0 };

const layout = {
  id: 'klondike',
  players: ['player'],
  rules: { draw: 1 },
  ruleChoices: { draw: [1, 3] },
  pastRules: { 1: { stuckAfter: 60 } }, // Version 1 ended the game after so many idle moves.
  piles: {
    waste: 'everyone',
    foundation: { seenBy: 'everyone', count: 4 },
    faceDown: { seenBy: 'nobody', count: 7 },
    column: { seenBy: 'everyone', count: 7 },
  },
  actions: {
    found: { card: 'card' },
    build: { card: 'card', to: columns },
    draw: {},
    redeal: {},
    'give-up': {},
  },
  announcements: {},
  endings: ['cleared', 'stuck', 'gave-up'],
  data,
} as const;
type Tableau = ReadonlyTable<typeof layout>;

const foundationOf = ({ piles }: Tableau, card: Card): Pile =>
  nth(piles.foundation, suits.indexOf(suitOf(card)) + 1);
const columnOf = ({ piles }: Tableau, card: Card): number | undefined =>
  columns.find((number) => nth(piles.column, number).includes(card));
const scoreOf = ({ piles }: Tableau): number =>
  piles.foundation.reduce((sum, pile) => sum + pile.length, 0);
const canFound = (table: Tableau, card: Card): boolean =>
  foundationOf(table, card).length === rankOf(card) - 1;

/** The cards that may move, if they have somewhere to go. */
function freeCards({ piles }: Tableau): Card[] {
  const cards = piles.waste.slice(-1);
  for (const column of piles.column) cards.push(...column);
  for (const foundation of piles.foundation) cards.push(...foundation.slice(-1));
  return cards;
}

function movesOf(table: Tableau): Move<typeof layout>[] {
  const { column, waste } = table.piles;
  const moves: Move<typeof layout>[] = [];
  for (const pile of [waste, ...column]) {
    const card = topOf(pile);
    if (card && canFound(table, card)) moves.push({ type: 'found', card });
  }
  const cards = freeCards(table);
  const ranks = cards.map(rankOf);
  for (const to of columns) {
    const top = topOf(nth(column, to));
    const wanted = top ? rankOf(top) - 1 : 13;
    cards.forEach((card, index) => {
      if (ranks[index] !== wanted || (top && colorOf(top) === colorOf(card))) return;
      moves.push({ type: 'build', card, to });
    });
  }
  if (table.stack.length > 0) return [...moves, ...movesFor('draw')];
  return waste.length > 0 ? [...moves, ...movesFor('redeal')] : moves;
}

/**
 * Klondike, drawing one card or three at a time. Each card on a foundation scores 1.
 *
 * @category Classics
 */
export const klondike = defineGame({
  ...layout,
  name: 'Klondike',
  aim: 'score',
  version: 2,
  longestGame,
  roles: { waste: 'heap', foundation: 'heap', faceDown: 'column', column: 'column' },

  deal({ draw, piles }) {
    for (const row of columns) {
      draw(nth(piles.column, row));
      for (const later of piles.faceDown.slice(row)) draw(later);
    }
  },
  activePlayers: () => ['player'],
  moves: (table) => givingUp.offer(movesOf(table), table.data.idleMoves),
  apply(table, action) {
    const { data, piles, stack } = table;
    if (action.type === 'give-up') {
      table.end({ reason: 'gave-up', winners: [], scores: () => scoreOf(table) });
      return;
    }
    data.idleMoves++;
    if (action.type === 'draw') table.draw(piles.waste, table.rules.draw);
    // Drawn back one by one, the cards come round in the same order, which the player remembers.
    else if (action.type === 'redeal') table.draw(stack, piles.waste.length, piles.waste);
    else {
      const { card } = action;
      const from = columnOf(table, card);
      const to = 'to' in action ? nth(piles.column, action.to) : foundationOf(table, card);
      if (topOf(piles.waste) === card) data.idleMoves = 0;
      if (from) {
        const [column, faceDown] = [nth(piles.column, from), nth(piles.faceDown, from)];
        table.move(column.slice(column.indexOf(card)), to);
        if (column.length === 0 && faceDown.length > 0) {
          table.draw(column, 1, faceDown);
          data.idleMoves = 0;
        }
      } else table.move(card, to);
    }

    const scores = { player: scoreOf(table) };
    if (scores.player > data.bestScore) [data.bestScore, data.idleMoves] = [scores.player, 0];
    const hasNoMove = stack.length + piles.waste.length === 0 && movesOf(table).length === 0;
    const isTooLong =
      table.actionCount === longestGame || data.idleMoves === table.rules.stuckAfter;
    if (scores.player === 52) table.end({ reason: 'cleared', winners: ['player'], scores });
    else if (hasNoMove || isTooLong) table.end({ reason: 'stuck', winners: [], scores });
  },

  // Turn cards up, in the deepest column first. Draw rather than shift cards to no purpose,
  // and give up rather than draw.
  rateMove(table, action) {
    if (!('card' in action)) return action.type === 'give-up' ? 1 : 0;
    const { card, type } = action;
    const from = columnOf(table, card);
    const column = from ? nth(table.piles.column, from) : [];
    const buried = from && column[0] === card ? nth(table.piles.faceDown, from).length : 0;
    if (buried > 0) return 10 + buried + (type === 'found' ? 0.5 : 0);
    if (type === 'found') return rankOf(card) <= 2 ? 20 : 5;
    if (!from) return topOf(table.piles.waste) === card ? 4 : -2;
    const beneath = column[column.indexOf(card) - 1];
    if (beneath) return canFound(table, beneath) ? 3 : -1;
    return rankOf(card) < 13 ? 2 : -1;
  },

  explainRefusal(table, action) {
    if (action.type === 'give-up') return givingUp.refusal;
    if (action.type === 'draw') return { reason: 'stock-empty', message: 'the stock is empty' };
    if (action.type === 'redeal') {
      return table.stack.length > 0
        ? { reason: 'draw-first', message: 'the stock must be drawn first' }
        : { reason: 'waste-empty', message: 'the waste is empty' };
    }
    const name = formatCard(action.card);
    if (!freeCards(table).includes(action.card)) {
      return { reason: 'not-free', message: `${name} is not free to move` };
    }
    if (action.type === 'found') {
      return canFound(table, action.card)
        ? { reason: 'not-free', message: `${name} has cards on it` }
        : { reason: 'not-next', message: `${name} is not next on its foundation` };
    }
    const top = topOf(nth(table.piles.column, action.to));
    if (!top) return { reason: 'kings-only', message: 'only a king fills an empty column' };
    const message = `${name} does not go on ${formatCard(top)}: build down in alternate colours`;
    return { reason: 'does-not-fit', message };
  },
  describeAction(_, action) {
    if (!('card' in action)) return action.type === 'redeal' ? 'Turn the waste over' : undefined;
    const to = action.type === 'found' ? 'its foundation' : `column ${action.to}`;
    return `Move ${formatCard(action.card)} to ${to}`;
  },
  goal: 'Build all four foundations, by suit, from ace to king.',
  shortRules: ({ draw, stuckAfter }) => [
    'Build the columns down in alternate colours. A face-up card moves with all that lies on it, and only a king fills an empty column.',
    `Draw ${draw} at a time from the stock, and play the top card of the waste. Turn the waste over as often as you like.`,
    `You ${stuckAfter ? 'are stuck' : 'may give up'} after ${stuckAfter ?? idleMovesToGiveUp} moves without turning up a card in a column, playing from the waste or beating your best score.`,
  ],
  labels: { piles: { stack: 'stock' }, rules: { draw: 'Cards drawn at a time' } },
  // The cards' own moves say it all.
  describeEvent: (event) => (event.type === 'acted' && 'card' in event.action ? '' : undefined),
  describeOutcome: ({ reason, scores }) =>
    reason === 'gave-up' ? `Given up, at ${scores?.player} of 52` : undefined,
  facts: (table) => ({
    Score: `${scoreOf(table)} of 52`,
    'Moves left to make progress':
      table.rules.stuckAfter && table.rules.stuckAfter - table.data.idleMoves,
  }),
});
