import { fail } from '../input/rules-error';
import { read, readOneOf } from '../input/schema';
import { type Fields, guarded, isRecord, reject } from '../input/untrusted';
import type { Roster } from './forfeit/outcome';
import { checkForfeits, checkOutcome, partForfeits, withForfeits } from './forfeit/stored';
import { deepFreeze } from './freeze';
import { createIssued, isFrozenTwin } from './issued';
import { nextState } from './next-state';
import { activePlayers } from './referee';
import type { FullRulebook, CommonView, Schemas, BaseTable } from './rulebook';
import type { GameTypes, Forfeits, Viewer } from './types';

/**
 * Every state and view enters and leaves the rules through a gate. What leaves is deeply frozen
 * and remembered, so it comes back in at the cost of one look-up. All else is validated.
 */
export interface Gate<
  T extends GameTypes,
  S extends BaseTable<T>,
  Stored extends BaseTable<T> = S,
> {
  readonly roster: Roster<S>;
  issueState(state: Stored): Stored;
  issueView(table: S, viewer: Viewer<T>, forfeits?: Forfeits): T['view'];
  /** A valid, deeply frozen state equal to `value`. */
  admitState(value: unknown): Stored;
  /**
   * A private copy of a valid state, for the rules to read or change. They run about twice as fast
   * if they never meet a frozen object, since the JIT then sees one shape of each thing. It has the
   * state's outcome, but not its forfeits.
   */
  open(value: unknown): S;
  /**
   * The table of an admitted state, for the rules only to read. The latest is kept, since one call
   * after another is about the same state, and then about its successor.
   */
  peek(state: Stored): S;
  /** Lets `change` play on the table of an admitted state with no forfeits, and issues the result. */
  advance(state: Stored, change: (table: S) => void): Stored;
  /** A valid, deeply frozen view equal to `value`. */
  admitView(value: unknown): T['view'];
  /** Lets a deeply frozen `alias` come in as an issued view, and gives the alias back. */
  aliasView(alias: T['view'], view: T['view']): T['view'];
  /** One of the tables that give an admitted view: the rules read it in the view's place, and never change it. */
  standIn(view: T['view']): S;
}

export function isView(value: unknown): boolean {
  return guarded('invalid-state', 'state', () => isRecord(value) && 'viewer' in value);
}

// Only the reading of a caller's value is guarded here, so that an error in the rules stays theirs.
export function createGate<
  T extends GameTypes,
  S extends BaseTable<T>,
  Stored extends BaseTable<T>,
>(book: FullRulebook<T, S, Stored>, schemas: Schemas<T, Stored>): Gate<T, S, Stored> {
  const states = createIssued<Stored>();
  const views = createIssued<T['view']>();
  const standIns = new WeakMap<object, S>();
  let latest: { readonly state: Stored; readonly table: S } | undefined;
  const roster: Roster<S> = {
    players: book.players,
    teams: book.teams,
    isOut: (table, player) => book.play.isOut?.(table, player) ?? false,
    handSize: (table, player) => issueView(table, player).hand.length,
  };

  function checkField(value: unknown, what: string, field: string, wanted: unknown): void {
    guarded('invalid-state', what, () => {
      if (!isRecord(value)) reject('invalid-state', what, 'object', value);
      readOneOf([wanted], value[field], 'invalid-state', `${what}.${field}`);
    });
  }

  function readState(value: unknown): Stored {
    checkField(value, 'state', 'game', book.id);
    if (isView(value)) fail('invalid-state', 'this is a view; pass the state that it came from');
    const parted = partForfeits(book.players, value as Fields, 'state');
    const current = book.storage.migrate(parted.rest);
    checkField(current, 'state', 'version', book.storage.version);
    let state = read(schemas.table, current, 'invalid-state', 'state');
    book.storage.checkTable(state);
    if (parted.forfeits ?? parted.outcome) checkForfeits(roster, parted, state);
    if (parted.forfeits) {
      checkOutcome(roster, book.storage.open(state), parted);
      state = withForfeits(state, parted.forfeits, parted.outcome ?? null);
    }
    const isTwin = guarded('invalid-state', 'state', () => isFrozenTwin(value, state));
    return issueState(isTwin ? (value as Stored) : state);
  }

  // A view is valid if a valid table gives it. What derives from the rest is worked out afresh.
  function readView(value: unknown): T['view'] {
    checkField(value, 'view', 'game', book.id);
    if (!isView(value)) fail('invalid-state', 'this is no view; pass view(state, viewer)');
    const parted = partForfeits(book.players, value as Fields, 'view');
    const { rest, forfeits, outcome } = parted;
    const own = read(schemas.view, rest, 'invalid-state', 'view') as T['view'];
    if (forfeits ?? outcome) checkForfeits(roster, parted, own);
    const view = outcome ? { ...own, outcome } : own;
    const rebuilt = issueView(book.sight.openView(view), view.viewer, forfeits);
    if (rebuilt.stackSize !== view.stackSize || rebuilt.hand.length !== view.hand.length) {
      fail('invalid-state', "the view's counts of cards do not add up");
    }
    return rebuilt;
  }

  function issueState(state: Stored): Stored {
    return states.add(deepFreeze(state));
  }

  function issueView(table: S, viewer: Viewer<T>, forfeits?: Forfeits): T['view'] {
    const active = activePlayers(book, table);
    const moves = active.includes(viewer) ? book.play.moves(table, viewer) : [];
    const view = book.sight.view(table, commonView(table, viewer, active, moves));
    return views.add(deepFreeze(forfeits ? { ...view, forfeits } : view));
  }

  function admitState(value: unknown): Stored {
    return latest && value === latest.state
      ? latest.state
      : (states.find(value) ?? readState(value));
  }

  function peek(state: Stored): S {
    if (latest?.state !== state) latest = { state, table: book.storage.open(state) };
    return latest.table;
  }

  function advance(state: Stored, change: (table: S) => void): Stored {
    const table = peek(state);
    // If the rules throw, the table is half changed.
    latest = undefined;
    change(table);
    const next = states.add(nextState(state, book.storage.close(table, state)));
    latest = { state: next, table };
    return next;
  }

  return {
    roster,
    issueState,
    issueView,
    admitState,
    open: (value) => book.storage.open(admitState(value)),
    peek,
    advance,
    admitView: (value) => views.find(value) ?? readView(value),
    aliasView: views.add,
    standIn(view) {
      if (!standIns.has(view)) standIns.set(view, book.sight.standIn(view));
      return standIns.get(view) as S;
    },
  };
}

export function commonView<T extends GameTypes>(
  { game, rules, outcome, actionCount, stack }: BaseTable<T>,
  viewer: Viewer<T>,
  activePlayers: readonly T['player'][],
  legalMoves: readonly T['action'][],
): CommonView<T> {
  return {
    game,
    viewer,
    rules,
    outcome,
    activePlayers,
    actionCount,
    stackSize: stack.length,
    legalMoves,
  };
}
