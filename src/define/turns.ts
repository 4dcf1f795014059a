import { type Random, randomIndex } from '../cards/random';
import { mostMoves } from '../core/limits';
import { reject, show } from '../input/untrusted';
import { actionFrom, indexOfMove, keyOf } from './actions';
import { type AnyAction, misuse, type Plan } from './definition/plan';
import { checkOneOrder } from './one-order';
import type { Listing } from './open-moves/listing';
import type { DefinedPosition, Turn } from './position';

// Whose turn it is, and what they may do: the author's answers, checked.

function turnOf(plan: Plan, position: DefinedPosition): Turn {
  if (position.turn) return position.turn;
  const players = askWhoActs(plan, position);
  return (position.turn = { players, moves: players.map(() => undefined) });
}

function askWhoActs({ author, players }: Plan, { table }: DefinedPosition): readonly string[] {
  const given = author.activePlayers(table);
  if (!Array.isArray(given))
    reject('invalid-definition', 'the result of activePlayers', 'list', given);
  if (given.length === 0)
    misuse('activePlayers gave nobody to act, and table.end was not called', 'stuck');
  for (const player of given as string[]) {
    if (!players.includes(player)) misuse(`activePlayers gave ${show(player)}, who is no player`);
  }
  return given.length === 1
    ? [given[0] as string]
    : players.filter((player) => given.includes(player));
}

/** Who acts in this turn, whether or not their action is in. */
export function playersInTurn(plan: Plan, position: DefinedPosition): readonly string[] {
  return turnOf(plan, position).players;
}

export function playersToAct(plan: Plan, position: DefinedPosition): string[] {
  const { waiting } = position;
  const players = playersInTurn(plan, position);
  if (waiting.length === 0) return players.slice();
  return players.filter((player) => !waiting.some((action) => action.player === player));
}

/** The moves of a player in this turn, as the author gave them but for open ones: at least one. */
export function movesGiven(plan: Plan, position: DefinedPosition, player: string): Listing {
  const { players, moves } = turnOf(plan, position);
  return (moves[players.indexOf(player)] ??= askForMoves(plan, position, player));
}

export function askForMoves({ author }: Plan, { table }: DefinedPosition, player: string): Listing {
  const given = author.moves(table, player);
  if (!Array.isArray(given)) reject('invalid-definition', 'the result of moves', 'list', given);
  if (given.length === 0) misuse(`${player} is active, but moves gave them no move`, 'stuck');
  if (given.length > mostMoves) {
    misuse(
      `moves gave ${given.length} moves, and the limit is ${mostMoves}; use between or someOf, or split the choice into steps`,
    );
  }
  return given as Listing;
}

/** Refuses a table at which play could not go on. */
export function checkPlayable(plan: Plan, position: DefinedPosition): void {
  if (position.outcome) return;
  if (position.actionCount >= plan.longestGame) {
    misuse(
      `the game has not ended after ${plan.longestGame} actions; end it, or raise longestGame`,
      'endless',
    );
  }
  for (const player of playersInTurn(plan, position)) movesGiven(plan, position, player);
}

/** A player's legal actions, each once. */
export function actionsOf(plan: Plan, position: DefinedPosition, player: string): AnyAction[] {
  return distinctActions(plan, movesGiven(plan, position, player), player, position);
}

/** Up to this many moves, it is quicker to compare them than to give each a key. */
const fewMoves = 20;

export function distinctActions(
  plan: Plan,
  moves: readonly unknown[],
  player: string,
  position?: DefinedPosition,
): AnyAction[] {
  const actions: AnyAction[] = [];
  for (const move of moves) actions.push(actionFrom(plan, move, player));
  const distinct =
    actions.length <= fewMoves
      ? actions.filter(
          (action, index) => index === 0 || indexOfMove(plan, actions, action) === index,
        )
      : [...new Map(actions.map((action) => [keyOf(plan, action), action])).values()];
  if (distinct.length < actions.length) checkOneOrder(plan, moves, player, position);
  return distinct;
}

/** Whether `moves` lists an action, or stands for it. */
export function isListed(plan: Plan, position: DefinedPosition, action: AnyAction): boolean {
  const moves = movesGiven(plan, position, action.player);
  const index = indexOfMove(plan, moves, action);
  if (index < 0) return moves.openings?.some((opening) => opening.allows(action)) ?? false;
  const hasSet = plan.actions.get(action.type)?.some(([, kind]) => kind === 'cards');
  if (hasSet && indexOfMove(plan, moves, action, index + 1) >= 0)
    checkOneOrder(plan, moves, action.player, position);
  return true;
}

export function randomAction(
  plan: Plan,
  position: DefinedPosition,
  player: string,
  random: Random,
): AnyAction {
  return pickAction(plan, movesGiven(plan, position, player), player, random);
}

/** One of the actions that some moves give, uniformly. They are listed only if the pick is a repeat. */
export function pickAction(
  plan: Plan,
  moves: readonly unknown[],
  player: string,
  random: Random,
): AnyAction {
  const index = randomIndex(moves.length, random);
  const action = actionFrom(plan, moves[index], player);
  if (index === 0 || indexOfMove(plan, moves, action) === index) return action;
  const all = distinctActions(plan, moves, player);
  return all[randomIndex(all.length, random)] as AnyAction;
}
