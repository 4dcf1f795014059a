/**
 * Klondike, a patience for one. Build the foundations up by suit, and the seven columns down in
 * alternate colours. The top card of the waste or of a foundation may move too.
 *
 * The game is stuck when no move is left. You may give up after 60 moves without progress: no card
 * turned up in a column, none played from the waste, and the foundations no fuller than they have been.
 *
 * @module standard-deck-rules/games/klondike
 */
import { type Card, colorOf, formatCard, fullDeck, rankOf, suitOf } from 'standard-deck-rules';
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

// A frozen list is slow to read.
const [suitOrder, deck] = [[...suits], [...fullDeck]];
const suitIndex = (card: Card): number => suitOrder.indexOf(suitOf(card));
const foundationOf = ({ piles }: Tableau, card: Card): Pile =>
  nth(piles.foundation, suitIndex(card) + 1);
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

// The rules of thumb look through the stock once, and then think a few steps ahead over all that they
// have seen. A step takes a card from the stock as if it lay open: the draws that reach it are free.

const [stepsAhead, linesKept] = [6, 6];
/** How much of a gain is left if it comes one step later. */
const patience = 0.9;
/** A place is a column's number, or one of these. */
const [talon, home] = [0, 8];

/** What the player has seen. The `talon` is the waste and the stock, in the order of drawing. */
interface Sketch {
  readonly columns: readonly Pile[];
  readonly buried: readonly number[];
  readonly heights: readonly number[];
  readonly talon: Pile;
  readonly drawn: number;
  readonly draw: number;
}

/** `depth` is how many cards lie under this one, or before it in the talon. */
type Step = readonly [card: Card, from: number, depth: number, to: number];

const goesHome = ({ heights }: Sketch, card: Card): boolean =>
  heights[suitIndex(card)] === rankOf(card) - 1;
const isColumn = (place: number): boolean => place !== talon && place !== home;

const buriedUnder = ({ buried }: Sketch, [, from, depth]: Step): number =>
  isColumn(from) && depth === 0 ? (buried[from - 1] ?? 0) : 0;
const canBeUndone = ([, from, depth, to]: Step): boolean =>
  from !== talon && to !== home && depth > 0;

/** Whether a card is of no more use in the columns, since all that goes on it can go home. */
function isSpare({ heights }: Sketch, card: Card): boolean {
  const [rank, suit] = [rankOf(card), suitIndex(card)];
  // The suits run black, red, red, black.
  const otherColour = Math.min(heights[suit ^ 1] ?? 0, heights[suit ^ 2] ?? 0);
  return rank <= 2 || otherColour >= rank - ((heights[suit ^ 3] ?? 0) >= rank - 3 ? 2 : 1);
}

/** Whether drawing brings a card of the talon to the top, in this pass or the next. */
function comesUp({ talon, drawn, draw }: Sketch, depth: number): boolean {
  const count = depth + 1;
  return (
    count === talon.length || count % draw === 0 || (count >= drawn && (count - drawn) % draw === 0)
  );
}

/** Every step with a point. A run is split only to free a card, and a king never moves for nothing. */
function stepsOf(sketch: Sketch): Step[] {
  const { columns, buried, heights } = sketch;
  const steps: Step[] = [];
  const tops = columns.map((column) => topOf(column));
  const wanted = tops.map((top, at) => (top ? rankOf(top) - 1 : buried[at] ? 0 : 13));
  function build(card: Card, from: number, depth: number): void {
    const rank = rankOf(card);
    for (let at = 0; at < 7; at++) {
      const top = tops[at];
      if (wanted[at] !== rank || (top && colorOf(top) === colorOf(card))) continue;
      steps.push([card, from, depth, at + 1]);
      return;
    }
  }
  columns.forEach((column, at) => {
    let depth = 0;
    let isFreed = false;
    for (const card of column) {
      if (depth > 0 ? isFreed : buried[at] || rankOf(card) < 13) build(card, at + 1, depth);
      isFreed = goesHome(sketch, card);
      if (isFreed && depth === column.length - 1) steps.push([card, at + 1, depth, home]);
      depth++;
    }
  });
  for (let depth = sketch.talon.length - 1; depth >= 0; depth--) {
    const card = sketch.talon[depth];
    if (!card || !comesUp(sketch, depth)) continue;
    const isNext = goesHome(sketch, card);
    if (isNext) steps.push([card, talon, depth, home]);
    if (!isNext || !isSpare(sketch, card)) build(card, talon, depth);
  }
  heights.forEach((height, suit) => {
    const card = height > 2 && deck[13 * suit + height - 1];
    if (card && !isSpare(sketch, card)) build(card, home, height);
  });
  return steps;
}

/**
 * Best is to turn up a card, in the deepest column. Next is to thin the talon, of high cards first, and
 * to send spare cards home. Any other step must pay its way by those that follow.
 */
function gainOf(sketch: Sketch, step: Step): number {
  const [card, from, , to] = step;
  const buried = buriedUnder(sketch, step);
  const homing = to === home && isSpare(sketch, card) ? 2 : 0;
  if (buried > 0) return homing + 4 + 2 * buried;
  if (from === talon) return homing + 2 + rankOf(card) / 6;
  return to === home ? homing : from === home ? -1 : -0.1;
}

function after(sketch: Sketch, [card, from, depth, to]: Step): Sketch {
  const [columns, heights] = [sketch.columns.slice(), sketch.heights.slice()];
  let { talon: rest, drawn } = sketch;
  const source = isColumn(from) ? columns[from - 1] : undefined;
  if (source) columns[from - 1] = source.slice(0, depth);
  else if (from === home) heights[suitIndex(card)] = depth - 1;
  else [rest, drawn] = [rest.filter((each) => each !== card), depth];
  const target = isColumn(to) && columns[to - 1];
  if (target) columns[to - 1] = target.concat(source?.slice(depth) ?? card);
  else heights[suitIndex(card)] = rankOf(card);
  return { columns, buried: sketch.buried, heights, talon: rest, drawn, draw: sketch.draw };
}

/** Some steps. Their `mark` is the same in whatever order they are taken, and 0 if they cancel out. */
interface Line {
  readonly first: Step;
  readonly last: Step;
  readonly before: Sketch;
  readonly gain: number;
  readonly mark: number;
  readonly drawn: number;
}

function markOf([card, from, , to]: Step): number {
  const code = 9 * (4 * rankOf(card) + suitIndex(card));
  const cubed = (place: number): number => (code + place) * (code + place) * (code + place);
  return cubed(to) - cubed(from);
}

/** Puts a line among the best few, in order, unless it is a worse way to where another leads. */
function keep(lines: Line[], line: Line): void {
  const twin = lines.findIndex(({ mark, drawn }) => mark === line.mark && drawn === line.drawn);
  let at = twin < 0 ? Math.min(lines.length, linesKept - 1) : twin;
  if (line.mark === 0 || line.gain <= (lines[at]?.gain ?? -Infinity)) return;
  for (let ahead; at > 0 && (ahead = lines[at - 1]) && ahead.gain < line.gain;) lines[at--] = ahead;
  lines[at] = line;
}

/** The first step of the line that gains most, and soonest, or none if no line gets anywhere. */
function bestStep(start: Sketch, idleMoves: number): Step | undefined {
  let best: Line | undefined;
  let lines: (Line | undefined)[] = [undefined];
  for (let taken = 0, weight = 1; taken < stepsAhead; taken++, weight *= patience) {
    const longer: Line[] = [];
    for (const line of lines) {
      const before = line ? after(line.before, line.last) : start;
      for (const last of stepsOf(before)) {
        // A line that was begun and has not paid by now is not begun again.
        if (!line && idleMoves >= stepsAhead && canBeUndone(last)) continue;
        const worth = gainOf(before, last);
        const next = {
          first: line?.first ?? last,
          last,
          before,
          gain: (line?.gain ?? 0) + worth * weight,
          mark: (line?.mark ?? 0) + markOf(last),
          drawn: last[1] === talon ? last[2] : before.drawn,
        };
        keep(longer, next);
        const getsOn = next.first[1] === home ? next.gain > 0 : worth > 0 || last[3] === home;
        if (getsOn && next.mark !== 0 && next.gain > (best?.gain ?? -Infinity)) best = next;
      }
    }
    lines = longer;
  }
  return best?.first;
}

const deepestTurnUp = (sketch: Sketch, steps: readonly Step[]): Step | undefined =>
  steps
    .filter((step) => buriedUnder(sketch, step) > 0)
    .sort((a, b) => buriedUnder(sketch, b) - buriedUnder(sketch, a))[0];

/** What the player has in mind at a table. It is kept, since every move of a turn is rated by it. */
interface Thought {
  readonly actionCount: number;
  readonly hasSeenStock: boolean;
  readonly sketch: Sketch;
  readonly steps: readonly Step[];
  readonly plan: Step | undefined;
  /** Whether a card that nothing needs can go home, which leaves nothing to weigh. */
  readonly isPlain: boolean;
}
const thoughts = new WeakMap<Tableau, Thought>();

function thoughtAt(table: Tableau): Thought {
  const { actionCount, piles, rules, stack } = table;
  const last = thoughts.get(table);
  if (last?.actionCount === actionCount) return last;
  const hasSeenStock =
    last?.hasSeenStock === true || stack.length === 0 || !table.known(stack).cards.includes(null);
  const sketch = {
    columns: piles.column.map((column) => column.slice()),
    buried: piles.faceDown.map(({ length }) => length),
    heights: piles.foundation.map(({ length }) => length),
    talon: hasSeenStock ? piles.waste.concat(stack.slice().reverse()) : piles.waste.slice(),
    drawn: piles.waste.length,
    draw: rules.draw,
  };
  const steps = stepsOf(sketch).filter(
    ([, from, depth]) => from !== talon || depth === sketch.drawn - 1,
  );
  // Drawing three, a card that leaves the waste changes which others come up.
  const isFree = ([, from]: Step): boolean => from !== talon || rules.draw === 1;
  const plain = steps.find((step) => step[3] === home && isFree(step) && isSpare(sketch, step[0]));
  const isDrawingOn = last?.hasSeenStock && isSameButForDraws(last, sketch);
  let plan = plain;
  if (hasSeenStock) plan ??= isDrawingOn ? last.plan : bestStep(sketch, table.data.idleMoves);
  else plan ??= deepestTurnUp(sketch, steps);
  const thought = { actionCount, hasSeenStock, sketch, steps, plan, isPlain: plain !== undefined };
  thoughts.set(table, thought);
  return thought;
}

/** Whether only draws have been made since a thought, so that its plan still stands. */
function isSameButForDraws({ sketch: old, plan }: Thought, now: Sketch): boolean {
  return (
    old.talon.length === now.talon.length &&
    old.columns.every((column, at) => topOf(column) === topOf(now.columns[at] ?? [])) &&
    (!plan || (plan[1] === talon && comesUp(now, plan[2])))
  );
}

function rateMove(table: Tableau, action: Move<typeof layout>): number {
  const { hasSeenStock, sketch, steps, plan, isPlain } = thoughtAt(table);
  const isDue = plan && (plan[1] !== talon || plan[2] === sketch.drawn - 1);
  if (action.type === 'give-up') return plan || !hasSeenStock ? -Infinity : 1;
  if (!('card' in action)) {
    if (!isDue) return plan ? 15 : 0;
    // A draw may pass over a card of the waste, but only puts off a move in the columns.
    return plan[1] === talon && !isPlain ? 0 : -Infinity;
  }
  const to = 'to' in action ? action.to : home;
  const isLike = (step: Step): boolean => step[0] === action.card && step[3] === to;
  if (isDue && isLike(plan)) return 20;
  const step = steps.find(isLike);
  if (!step || isPlain || !plan || step[1] === home) return -Infinity;
  // What is left in the columns was weighed before the drawing began.
  if (!isDue && step[1] !== talon && table.data.idleMoves > 0) return -Infinity;
  return gainOf(sketch, step) / 2;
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

  rateMove,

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
