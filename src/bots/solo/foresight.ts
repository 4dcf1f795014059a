import type { Random } from '../../cards/random';
import type { Engine } from '../../core/engine/engine';
import type { GameTypes } from '../../core/types';
import { asSeenBy } from '../../define/actions';
import type { AnyAction, AnyMove, Plan } from '../../define/definition/plan';
import type { Knowledge } from '../../define/ledger/knowledge';
import { copy } from '../../define/open';
import { apply, applyAlone } from '../../define/play';
import { asking, beginPlayout, type DefinedPosition } from '../../define/position';
import { favouriteOf, ratingsOf } from '../../define/strategy';
import { actionsOf, movesGiven, playersToAct, randomAction } from '../../define/turns';
import type { Decision } from '../bot';

// Looking ahead in a defined game, from a table that stands in for a view.

/** The action that `giveUpAfter` offers. */
export const giveUp = 'give-up';

/** After this many actions of one round, a game is suspected of going on for ever. */
export const overdueRound = 500;

export function standInOf<T extends GameTypes>(
  { internals }: Engine<T>,
  { view }: Decision<T>,
): DefinedPosition {
  return internals?.gate.standIn(view) as unknown as DefinedPosition;
}

/** For each pile, how many cards from the bottom it takes to cover all that a viewer could not name. */
export function unknownDepths(plan: Plan, position: DefinedPosition, viewer: string): number[] {
  return asking(position, viewer, position.ledger.piles, (table, piles) =>
    piles.map((pile, number) =>
      pile.length === 0 || plan.allPiles[number]?.seenBy.includes(viewer)
        ? 0
        : (table.known(pile) as Knowledge).cards.lastIndexOf(null) + 1,
    ),
  );
}

export function moverAt(plan: Plan, position: DefinedPosition): string {
  return playersToAct(plan, position)[0] as string;
}

/** The moves that the rules of thumb do not rule out, best first. */
export function sensibleMoves(
  plan: Plan,
  position: DefinedPosition,
  player = moverAt(plan, position),
  actions: readonly AnyAction[] = actionsOf(plan, position, player),
): readonly AnyAction[] {
  if (!plan.author.rateMove || actions.length === 1) return actions;
  const ratings = ratingsOf(plan, position, actions, player);
  const rated = actions.map((action, at) => ({ action, rating: ratings[at] as number }));
  const kept = rated.filter(({ rating }) => rating > -Infinity);
  if (kept.length === 0) return actions;
  return kept.sort((a, b) => b.rating - a.rating || 0).map(({ action }) => action);
}

/** What the rules of thumb do next, or without them any move. */
export function usualMove(plan: Plan, position: DefinedPosition, random: Random): AnyAction {
  const player = moverAt(plan, position);
  return plan.author.rateMove
    ? favouriteOf(plan, position, movesGiven(plan, position, player), player, random)
    : randomAction(plan, position, player, random);
}

/** Takes an action in place. A game that reaches `longestGame` is left for {@link hasOverrun} to find. */
export function advance(plan: Plan, position: DefinedPosition, action: AnyAction): void {
  if (plan.players.length > 1 && position.actionCount + 1 < plan.longestGame) {
    apply(plan, position, action);
    return;
  }
  position.actionCount++;
  if (plan.players.length === 1) applyAlone(plan, position, asSeenBy(plan, action, action.player));
}

export function hasOverrun({ longestGame }: Plan, position: DefinedPosition): boolean {
  return !position.outcome && position.actionCount >= longestGame;
}

/** A new position, one action on. */
export function after(plan: Plan, position: DefinedPosition, action: AnyAction): DefinedPosition {
  const next = copy(plan, position);
  beginPlayout(next);
  advance(plan, next, action);
  return next;
}

export function isWon({ outcome }: DefinedPosition, player: string): boolean {
  return outcome?.winners.includes(player) ?? false;
}

/**
 * What tells the positions of a game in play apart: the cards, and the moves on offer. `data` counts only
 * through the moves, since a tally of idle moves would make each position new. With `isBySight`, a
 * pile that nobody sees counts by its size. Without it, `data` counts in full once a game is overdue,
 * in case a plan has circled by overlooking it.
 */
export function keyOfPosition(plan: Plan, position: DefinedPosition, isBySight = false): string {
  const player = moverAt(plan, position);
  const moves = (movesGiven(plan, position, player) as readonly AnyMove[]).filter(
    ({ type }) => type !== giveUp,
  );
  const piles = position.ledger.piles.map((pile, number) =>
    isBySight && plan.allPiles[number]?.seenBy.length === 0 ? pile.length : pile,
  );
  const hasData = !isBySight && position.actionCount >= overdueRound;
  return JSON.stringify([player, piles, moves, hasData && position.table.data]);
}

/** Whether no sure win can pass through a position: it is lost, or a shuffle has come since `earlier`. */
export function isDeadEnd(
  plan: Plan,
  earlier: DefinedPosition,
  position: DefinedPosition,
): boolean {
  if (position.shuffleCount !== earlier.shuffleCount) return true;
  return position.outcome ? position.outcome.winners.length === 0 : hasOverrun(plan, position);
}
