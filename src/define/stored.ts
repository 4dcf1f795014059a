import { cardsLeftBy, checkWholeDeck } from '../cards/deck';
import { rulesOfVersion } from '../core/past-rules';
import { checkAgreement } from '../core/schemas';
import { isSameJson, readWholeJson } from '../input/json';
import { fail, recoded } from '../input/rules-error';
import { type Fields, guarded, isRecord, reject } from '../input/untrusted';
import { readDefinedAction } from './actions';
import { type AnyAction, pileAt, type Plan } from './definition/plan';
import { checkMemory } from './ledger/memory-text';
import { open } from './open';
import { isPossible } from './play';
import type { DefinedPosition, Stored } from './position';
import { checkPlayable, isListed, playersInTurn, playersToAct } from './turns';
import { type AnyView, pilesIn, standIn } from './view';

/** A caller's state, brought up to date if it is of an earlier version. */
export function migrate({ author, pastRules, rules, version }: Plan, given: Fields): unknown {
  const stored = guarded('invalid-state', 'state', () => given.version);
  const isOlder =
    Number.isInteger(stored) && (stored as number) >= 1 && (stored as number) < version;
  if (!isOlder) return given;
  const hasPastRules = Object.keys(pastRules).some((last) => Number(last) >= (stored as number));
  if (!author.migrate && !hasPastRules) return given;
  const old = readWholeJson(given, 'state') as Fields;
  const past = rulesOfVersion(rules, stored as number);
  const filled = (unstated: Fields): Fields =>
    isRecord(old.rules) ? { ...old, rules: { ...unstated, ...old.rules } } : old;
  if (!author.migrate) return { ...filled({ ...rules, ...past }), version };
  const migrated = author.migrate(withoutMemory(filled(past)));
  if (!isRecord(migrated))
    reject('invalid-definition', 'the result of migrate', 'the state', migrated);
  // It may have moved cards.
  return { ...withoutMemory(migrated), version };
}

/** A state or a view with no `memory`. It opens with blank memories. */
export function withoutMemory<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([key]) => key !== 'memory')) as Value;
}

/** Runs `check`, for which a table that the rules cannot play on is the caller's fault. */
function asStored<Result>(check: () => Result): Result {
  return recoded('invalid-state', 'play cannot go on from here: ', check, 'invalid-definition');
}

export function checkStored(plan: Plan, state: Stored): void {
  const piles = pilesIn(plan, state);
  checkWholeDeck(piles.flat(), 'invalid-state', 'state', plan.pack.cards);
  checkAgreement('totals', (state.totals === undefined) === (state.roundsPlayed === undefined));
  checkAgreement('roundScores', !state.roundScores || state.totals !== undefined);
  checkAgreement('memory', !state.memory || state.memory.length === plan.viewers.length);
  state.memory?.forEach((text, seat) => {
    if (text !== null) checkMemory(plan, text, plan.viewers[seat] as string, piles);
  });
  const position = open(plan, { ...state, rules: Object.freeze({ ...state.rules }) });
  if (!isPossible(plan, position))
    fail('invalid-state', 'state has its cards where isPossible refuses them');
  asStored(() => {
    checkTurn(plan, position);
  });
}

/** The waiting actions must be legal, clean, in order, and short of the turn's last. */
function checkTurn(plan: Plan, position: DefinedPosition): void {
  checkPlayable(plan, position);
  const { waiting } = position;
  const players = position.outcome ? [] : playersInTurn(plan, position);
  const legal = players.flatMap((player) => {
    const given = waiting.find((action) => action.player === player);
    const action = given && cleanCopy(plan, given);
    return action && isListed(plan, position, action) ? [action] : [];
  });
  const isIncomplete = waiting.length < Math.max(1, players.length);
  checkAgreement(
    'waiting',
    isIncomplete && waiting.length <= position.actionCount && isSameJson(waiting, legal),
  );
}

function cleanCopy(plan: Plan, given: AnyAction): AnyAction {
  return recoded('invalid-state', 'waiting: ', () => readDefinedAction(plan, given, given.player));
}

/** The stand-in for a well-shaped view, if its fields agree. */
export function openView(plan: Plan, view: AnyView): DefinedPosition {
  const { viewer } = view;
  for (const spec of plan.allPiles) {
    const isSeen = spec.seenBy.includes(viewer);
    checkAgreement(
      spec.pile,
      pileAt(view, spec).every((card) => (card !== null) === isSeen),
    );
  }
  const piles = pilesIn(plan, view);
  const all = piles.flat();
  const seen = all.filter((card) => card !== null);
  const hidden = cardsLeftBy(seen, plan.pack.cards).slice(0, all.length - seen.length);
  checkWholeDeck([...seen, ...hidden], 'invalid-state', 'view', plan.pack.cards);
  checkAgreement('stack', all.length === plan.pack.cards.length);
  checkAgreement('hand', isSameJson(view.hand, view.players[viewer]?.hand ?? []));
  if (view.memory !== undefined) checkMemory(plan, view.memory, viewer, piles);
  return asStored(() => {
    const position = standIn(plan, { ...view, rules: Object.freeze(view.rules) });
    checkTurn(plan, position);
    const own = position.waiting.find((action) => action.player === viewer) ?? null;
    checkAgreement('waiting', own === view.waiting);
    const active = position.outcome ? [] : playersToAct(plan, position);
    checkAgreement('activePlayers', isSameJson(active, view.activePlayers));
    return position;
  });
}
