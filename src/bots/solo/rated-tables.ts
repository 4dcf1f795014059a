import type { Steps } from '../../core/steps';
import type { AnyAction, Plan } from '../../define/definition/plan';
import { asking, type DefinedPosition } from '../../define/position';
import { isRecord, reject } from '../../input/untrusted';
import { after, isDeadEnd, keyOfPosition, sensibleMoves } from './foresight';
import { createQueue } from './queue';

// A best-first search by the author's `rateTable`, whose line a bot can follow with no memory.
//
// To take the first move of just any winning line could go round for ever, since the next search may
// find a line that starts by undoing it. But tables are opened in one strict order, so the worst that
// the search opens is a pass: every winning line has a table at least as bad. The line given here is
// the shortest way to that pass through better tables, and so on from there. One move along it, a search
// opens no table that this one did not, so it keeps to the budget, and it gives the rest of the same line.

/** How many moves one search may try. */
const mostTries = 50_000;
/** How many steps of found lines are kept for a game, which saves time and changes no move. */
const mostKept = 5000;

interface Judgement {
  readonly rating: number;
  readonly key: string;
  /** Whether the key is the author's, who vouches that nothing else matters. */
  readonly isVouched: boolean;
}

interface Spot extends Judgement {
  /** How it was first reached. Most are never opened, so its own position is not kept. */
  readonly source?: {
    readonly spot: Spot;
    readonly position: DefinedPosition;
    readonly action: AnyAction;
  };
  /** Where its moves lead, once it has been opened. */
  next: Spot[];
}

/** All wins are one table, which no key of an author's can name. */
const win: Judgement = { rating: Infinity, key: '', isVouched: true };

const keptLines = /* @__PURE__ */ new WeakMap<Plan, Map<string, string>>();

function bestFirst(a: Judgement, b: Judgement): number {
  return b.rating - a.rating || (a.key < b.key ? -1 : Number(a.key > b.key));
}

/** The offered move that starts a winning line, if one is found. */
export function* moveByRatedTables(
  plan: Plan,
  start: DefinedPosition,
  offered: readonly AnyAction[],
): Steps<AnyAction | undefined> {
  const here = judge(plan, start);
  const rules = JSON.stringify(start.rules);
  const kept = keptLines.get(plan) ?? new Map<string, string>();
  keptLines.set(plan, kept);
  // Near `longestGame`, a kept line may be too long.
  const mayKeep = here.isVouched && start.actionCount < plan.longestGame / 10;
  let next = mayKeep ? kept.get(rules + here.key) : undefined;
  if (next === undefined) {
    const line = yield* findLine(plan, start, here);
    if (!line) return undefined;
    next = line[1];
    if (kept.size > mostKept) kept.clear();
    if (mayKeep && line.length < plan.longestGame / 10)
      line.slice(1).forEach((key, at) => kept.set(`${rules}${line[at] as string}`, key));
  }
  return sensibleMoves(plan, start, undefined, offered).find(
    (action) => judgeMove(plan, start, action)?.key === next,
  );
}

/** The keys of the tables from the start to a win. */
function* findLine(
  plan: Plan,
  start: DefinedPosition,
  judgement: Judgement,
): Steps<string[] | undefined> {
  const first: Spot = { ...judgement, next: [] };
  const seen = new Map([[first.key, first]]);
  const queue = createQueue<Spot>(bestFirst);
  let tries = 0;
  for (let spot: Spot | undefined = first; spot && tries <= mostTries; spot = queue.take()) {
    if (spot.key === win.key) return lineThrough(first, passesTo(spot));
    const position = spot.source ? after(plan, spot.source.position, spot.source.action) : start;
    for (const action of sensibleMoves(plan, position)) {
      tries++;
      const judged = judgeMove(plan, position, action);
      if (!judged) continue;
      let next = seen.get(judged.key);
      if (!next) {
        const { rating, key, isVouched } = judged;
        next = { rating, key, isVouched, source: { spot, position, action }, next: [] };
        seen.set(key, next);
        queue.add(next);
      }
      spot.next.push(next);
    }
    yield;
  }
  return undefined;
}

/** The worst table on the way to the last, then the worst after that, and so on. */
function passesTo(last: Spot): Spot[] {
  const passes = [last];
  for (let spot = last; spot.source; spot = spot.source.spot) {
    if (bestFirst(spot, passes[0] as Spot) > 0) passes.unshift(spot);
  }
  return passes;
}

function lineThrough(first: Spot, passes: readonly Spot[]): string[] {
  const legs = passes.flatMap((pass, at) => shortestWay(passes[at - 1] ?? first, pass));
  return [first, ...legs].map(({ key }) => key);
}

/** The tables after `from`, up to a pass and none worse. Of equal ways, the one with the best start. */
function shortestWay(from: Spot, pass: Spot): Spot[] {
  const earlier = new Map<Spot, Spot>([[from, from]]);
  for (const spot of earlier.keys()) {
    if (spot === pass) break;
    for (const next of spot.next.sort(bestFirst)) {
      if (!earlier.has(next) && bestFirst(next, pass) <= 0) earlier.set(next, spot);
    }
  }
  const way: Spot[] = [];
  for (let spot = pass; spot !== from; spot = earlier.get(spot) as Spot) way.unshift(spot);
  return way;
}

/** The table that a move leads to, unless no sure win can lie that way. */
function judgeMove(plan: Plan, from: DefinedPosition, action: AnyAction): Judgement | undefined {
  const position = after(plan, from, action);
  if (isDeadEnd(plan, from, position)) return undefined;
  return position.outcome ? win : judge(plan, position);
}

function judge(plan: Plan, position: DefinedPosition): Judgement {
  const player = plan.players[0] as string;
  const given = asking(position, player, plan.author, (table, author) => author.rateTable?.(table));
  const { rating, key } = isRecord(given) ? given : { rating: given, key: null };
  if (typeof rating !== 'number' || Number.isNaN(rating) || (isRecord(given) && !isText(key))) {
    reject(
      'invalid-definition',
      'the result of rateTable',
      'a number, or a rating and a key',
      given,
    );
  }
  return isText(key)
    ? { rating, key: `=${key}`, isVouched: true }
    : { rating, key: `${rating}${keyOfPosition(plan, position)}`, isVouched: false };
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}
