import { likelihoodOf } from '../../bots/likely-world';
import { type Random, randomIndex } from '../../cards/random';
import { hasCode } from '../../core/details';
import { deepFreeze } from '../../core/freeze';
import type { Internals } from '../../core/internals';
import type { BaseTable } from '../../core/rulebook';
import type { GameTypes } from '../../core/types';
import { compile } from '../../define/compile';
import { type Plan, planOf } from '../../define/definition/plan';
import { open } from '../../define/open';
import type { DefinedPosition, Stored } from '../../define/position';
import { isNested } from '../../input/untrusted';
import { audited } from '../audit';
import { attempt, wordsOf } from '../breach';
import { asTable } from '../subject';
import { difference, pick, viaJson } from '../values';
import { finding, type Law, lawOfPiles } from './law';

export const rulesArePure: Law = {
  id: 'rules-are-pure',
  effort: 60,
  check(moment) {
    const { game, played, index, state, action, next, viewers, random } = moment;
    const viewer = pick(viewers, random);
    moment.tried = action;
    const ask = (): object => ({
      setup: index === 0 ? game.setup(played.setup) : state,
      reducer: action && game.reducer(state, action),
      activePlayers: game.activePlayers(state),
      legalMoves: game.legalMoves(state),
      view: game.view(state, viewer),
      events: action && game.events(state, action, viewer),
    });
    const claim =
      'the same call gives two results, as with Math.random, Date or an outside variable';
    // These calls succeeded in play, so one that fails now has changed its mind.
    if (action && !attempt(() => game.reducer(state, action))) {
      return { fault: `${claim}: reducer took this action once, and now throws`, action };
    }
    const first = ask();
    const change =
      difference('game', first, { ...first, setup: state, reducer: next }) ??
      difference('game', first, atAnotherTime(ask, random));
    return finding(claim, change, { action });
  },
};

/** Runs `work` with the clock set years ahead, since two calls in a row would read the same time. */
function atAnotherTime<Result>(work: () => Result, random: Random): Result {
  const clock = Date;
  const time = clock.now() + randomIndex(2 ** 32, random) * 97;
  const shifted = new Proxy(clock, {
    get: (target, name): unknown => (name === 'now' ? () => time : Reflect.get(target, name)),
    construct: (target, parts, made) =>
      Reflect.construct(target, parts.length > 0 ? parts : [time], made) as object,
  });
  Reflect.set(globalThis, 'Date', shifted);
  try {
    return work();
  } finally {
    Reflect.set(globalThis, 'Date', clock);
  }
}

export const askingChangesNothing = lawOfPiles('asking-changes-nothing', (moment, internals) => {
  const { book } = internals;
  const state = asTable(moment.state);
  if (state.outcome) return undefined;
  moment.meter.spent += 4 * moment.meter.price;
  const claim = 'moves, activePlayers, rateMove or likelihood changes the table';
  const table = book.storage.open(state);
  askAll(internals, table);
  const change = difference('table', book.storage.close(table), state);
  if (change) return finding(claim, change);
  // A change that play has made already, such as sorting a hand, shows only on a frozen table.
  const frozen = book.storage.open(state);
  deepFreeze(book.storage.close(frozen));
  try {
    askAll(internals, frozen);
    return undefined;
  } catch (cause) {
    return cause instanceof TypeError ? finding(claim, wordsOf(cause), { cause }) : undefined;
  }
});

function askAll({ book }: Internals, table: BaseTable<GameTypes>): void {
  for (const player of book.play.activePlayers(table)) {
    book.play.moves(table, player);
    book.strategy?.rateMoves(table, player);
  }
  askLikelihoods(planOf({ book }), table as DefinedPosition);
}

function askLikelihoods(plan: Plan | undefined, position: DefinedPosition): void {
  if (!plan?.author.likelihood) return;
  for (const player of plan.players) likelihoodOf(plan, position, player);
}

const auditedBooks = /* @__PURE__ */ new WeakMap<Plan, ReturnType<typeof compile>>();

/** A slip may lie in one rare branch, so this looks at every position. */
export const tableIsNotMisused: Law = {
  id: 'table-is-not-misused',
  effort: Infinity,
  check(moment) {
    const { internals, played, index, state, action } = moment;
    const plan = planOf(internals);
    if (!plan) return undefined;
    const book = auditedBooks.get(plan) ?? compile(audited(plan));
    auditedBooks.set(plan, book);
    if (index === 0) attemptAudited(() => book.dealing.deal(played.setup));
    if (!action) return undefined;
    moment.tried = action;
    const table = open(plan, state as Stored);
    attemptAudited(() => {
      if (book.play.refusal(table, action)) return;
      if (index % 4 === 0) book.strategy?.rateMoves(table, action.player);
      askLikelihoods(planOf({ book }), table);
      book.play.apply(table, action);
    });
    return undefined;
  },
};

/** A spread copy may deal what its original refuses, so only the author's misuse counts. */
function attemptAudited(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    if (hasCode(error, 'invalid-definition')) throw error;
  }
}

export const argumentsAreUntouched: Law = {
  id: 'arguments-are-untouched',
  check(moment) {
    const { game, action: taken, random } = moment;
    if (!taken) return undefined;
    moment.tried = taken;
    const { player } = taken;
    const originals = { state: moment.state, action: taken, view: game.view(moment.state, player) };
    const given = viaJson(originals);
    const { state, action, view } = given;
    game.reducer(state, action);
    game.legalMoves(state);
    game.view(state, player);
    game.events(state, action, player);
    game.parseState(state);
    game.parseAction(action, player);
    game.preview(view, action);
    game.sample(view, random);
    // Reading plain JSON costs several calls' worth.
    moment.meter.spent += 20 * moment.meter.price;
    const change = holdsFrozen(given) ? 'it is frozen' : difference('given', given, originals);
    return finding('a member changes its argument', change, { action: taken });
  },
};

function holdsFrozen(value: unknown): boolean {
  return isNested(value) && (Object.isFrozen(value) || Object.values(value).some(holdsFrozen));
}
