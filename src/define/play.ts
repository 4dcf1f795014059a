import type { Card } from '../cards/card';
import { shuffled } from '../cards/deck';
import type { Random } from '../cards/random';
import type { Witness } from '../core/rulebook';
import type { GameTypes, ScoredOutcome, Setup } from '../core/types';
import { isStillCopy } from '../input/json';
import { fail } from '../input/rules-error';
import type { Fields } from '../input/untrusted';
import { asSeenBy } from './actions';
import { tell } from './table';
import { type AnyAction, misuse, type Plan } from './definition/plan';
import { keyOfDeck } from './secret-random';
import { checkPlayable, playersInTurn, playersToAct, randomAction } from './turns';
import { copyData, createPosition, type DefinedPosition } from './position';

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
): Card[] {
  const deck = firstPossible(
    plan,
    () => shuffled(plan.cards, random),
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
  { deck, rules, shuffleKey }: Setup<GameTypes>,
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
    shuffleCount: 0,
  };
  const lists = plan.spots.map((_, index) => (index === 0 ? [...deck].reverse() : []));
  const position = createPosition(plan, progress, lists, plan.data);
  if (witness) position.witness = witness;
  position.isChanging = true;
  finishChange(position, 'deal', plan.author.deal(position.table));
  return position;
}

export function apply(plan: Plan, position: DefinedPosition, action: AnyAction): void {
  position.actionCount++;
  const actions =
    playersInTurn(plan, position).length > 1 ? commit(plan, position, action) : [action];
  if (actions.length > 0) {
    const viewer = position.witness?.viewer;
    if (viewer !== undefined) {
      for (const each of actions) {
        tell(position, {
          type: 'acted',
          player: each.player,
          action: asSeenBy(plan, each, viewer),
        });
      }
    }
    position.isChanging = true;
    // The author gets copies, so that a match's record of an action is not theirs to change. Of a
    // playout's lone action there is no record.
    const isRecorded = !position.dataParts || actions.length > 1;
    const copies = isRecorded ? actions.map((each) => asSeenBy(plan, each, each.player)) : actions;
    finishChange(position, 'apply', plan.author.apply(position.table, ...copies));
  }
  checkPlayable(plan, position);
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
  if (result instanceof Promise) misuse(`${name} returned a promise; the rules cannot be async`);
  if (position.dataParts && isStillCopy(position.table.data, position.dataParts)) return;
  // A copy parts `data` from any pile or object that it was made to share, as storing it would.
  position.table.data = copyData(position.table.data, (position.dataParts &&= []));
}

export function playOut(plan: Plan, position: DefinedPosition, random: Random): ScoredOutcome {
  position.dataParts = [];
  while (!position.outcome) {
    apply(
      plan,
      position,
      randomAction(plan, position, playersToAct(plan, position)[0] as string, random),
    );
  }
  return position.outcome;
}
