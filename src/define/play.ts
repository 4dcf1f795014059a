import type { AnyCard } from '../cards/card';
import { shuffled } from '../cards/deck';
import type { Random } from '../cards/random';
import type { Witness } from '../core/rulebook';
import type { GameTypes, Setup } from '../core/types';
import { isStillCopy } from '../input/json';
import { fail } from '../input/rules-error';
import type { Fields } from '../input/untrusted';
import { asSeenBy, cardsNamedBy } from './actions';
import { type AnyAction, misuse, type Plan, seatOf } from './definition/plan';
import { tell } from './events';
import { Ledger } from './ledger/ledger';
import { copyData, createPosition } from './open';
import type { DefinedPosition } from './position';
import { keyOfDeck } from './secret-random';
import { checkPlayable, playersInTurn } from './turns';

/** How often a shuffle or a sample is tried before `isPossible` is taken to be out of reach. */
const mostTries = 10_000;

export function isPossible({ author }: Plan, { table }: DefinedPosition): boolean {
  return !author.isPossible || Boolean(author.isPossible(table));
}

/** The first attempt whose table is possible, or `undefined` if none of many is. */
export function firstPossible<Attempt>(
  plan: Plan,
  attempt: () => Attempt,
  positionOf: (attempt: Attempt) => DefinedPosition,
): Attempt | undefined {
  for (let tries = 0; tries < mostTries; tries++) {
    const made = attempt();
    if (!plan.author.isPossible || isPossible(plan, positionOf(made))) return made;
  }
  return undefined;
}

export function impossible(): never {
  return misuse(`isPossible held for none of ${mostTries} random placings of the hidden cards`);
}

/** A fair deck, among those whose deal is possible. */
export function possibleDeck(
  plan: Plan,
  random: Random,
  rules: Fields,
  shuffleKey?: string,
): AnyCard[] {
  const deck = firstPossible(
    plan,
    () => shuffled(plan.pack.cards, random),
    (tried) => dealAnyway(plan, { deck: tried, rules, shuffleKey }),
  );
  return deck ?? impossible();
}

export function deal(
  plan: Plan,
  setup: Setup<GameTypes>,
  witness?: Witness<GameTypes>,
): DefinedPosition {
  const position = dealAnyway(plan, setup, witness);
  if (!isPossible(plan, position))
    fail('invalid-deck', 'the deck leads to a deal that isPossible refuses', {
      problem: 'impossible-deck',
    });
  checkPlayable(plan, position);
  return position;
}

export function dealAnyway(
  plan: Plan,
  { deck, rules, shuffleKey, pastShuffles }: Setup<GameTypes>,
  witness?: Witness<GameTypes>,
): DefinedPosition {
  const progress = {
    game: plan.id,
    version: plan.version,
    rules: Object.freeze(rules),
    actionCount: 0,
    outcome: null,
    waiting: [],
    shuffleKey: shuffleKey ?? keyOfDeck(deck),
    pastShuffles,
    shuffleCount: 0,
  };
  const piles = plan.allPiles.map((_, index) => (index === 0 ? [...deck].reverse() : []));
  const position = createPosition(plan, progress, Ledger.open(plan, piles), plan.data);
  if (witness) position.witness = witness;
  position.isChanging = true;
  finishChange(position, 'deal', plan.author.deal(position.table));
  return position;
}

export function apply(plan: Plan, position: DefinedPosition, action: AnyAction): void {
  position.table.actionCount = ++position.actionCount;
  if (playersInTurn(plan, position).length === 1)
    applyAlone(plan, position, enact(plan, position, action));
  else applyTogether(plan, position, commit(plan, position, action));
  checkPlayable(plan, position);
}

/** Gives the rules a lone action, which is theirs to keep. */
export function applyAlone(
  plan: Plan,
  position: DefinedPosition,
  action: AnyAction,
  seat = seatOf(plan, action.player),
): void {
  // A playout counts its own actions.
  position.table.actionCount = position.actionCount;
  position.ledger.likely = plan.hands[seat] as number;
  position.isChanging = true;
  finishChange(position, 'apply', plan.author.apply(position.table, action));
}

function applyTogether(plan: Plan, position: DefinedPosition, actions: AnyAction[]): void {
  if (actions.length === 0) return;
  const given = actions.map((action) => enact(plan, position, action));
  position.ledger.beginChoices(
    new Map(actions.map((each) => [each.player, cardsNamedBy(plan, each)])),
  );
  position.isChanging = true;
  const result = plan.author.apply(position.table, ...given);
  position.ledger.endChoices();
  finishChange(position, 'apply', result);
}

/** Tells of an action, and gives the author's copy: a match's record of it is not theirs to change. */
function enact(plan: Plan, position: DefinedPosition, action: AnyAction): AnyAction {
  const { player } = action;
  const viewer = position.witness?.viewer;
  if (viewer !== undefined) {
    tell(position, { type: 'acted', player, action: asSeenBy(plan, action, viewer) });
  }
  return asSeenBy(plan, action, player);
}

/** Takes one of a turn's simultaneous actions. With the last, it gives them all. */
function commit(plan: Plan, position: DefinedPosition, action: AnyAction): AnyAction[] {
  const { player } = action;
  const players = playersInTurn(plan, position);
  tell(position, {
    type: 'committed',
    player,
    action: position.witness?.viewer === player ? action : null,
  });
  const actions = [...position.waiting, action].sort(
    (a, b) => players.indexOf(a.player) - players.indexOf(b.player),
  );
  const areAllIn = actions.length === players.length;
  position.waiting = areAllIn ? [] : actions;
  return areAllIn ? actions : [];
}

function finishChange(position: DefinedPosition, name: string, result: unknown): void {
  position.isChanging = false;
  position.turn = undefined;
  if (result && result instanceof Promise)
    misuse(`${name} returned a promise; the rules cannot be async`);
  const { playout, table } = position;
  if (!playout) position.ledger.audit();
  else if (isStillCopy(table.data, playout.partsOfData)) return;
  else playout.partsOfData = [];
  // A copy parts `data` from any pile or object that it was made to share, as storing it would.
  table.data = copyData(table.data, playout?.partsOfData);
}
