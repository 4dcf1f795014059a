import { type Card, cardSuit, isAce } from '../../cards/card';
import { destinationOf, isFreeDiscard, travellerOf } from './effects';
import { survivalEnding, timeCrash } from './endings';
import { drawIfAble, knockOut, layDown, moveTo, type Watcher } from './pieces';
import {
  collapsing,
  type CrisisTable,
  isAlive,
  lastDay,
  occupants,
  playerAfter,
  survivors,
  scientistOf,
} from './table';
import type { CrisisAction, CrisisOutcome, CrisisPlayer } from './types';

export function apply(table: CrisisTable, action: CrisisAction, witness?: Watcher): void {
  const { player } = action;
  table.actionCount++;
  if (action.type === 'pass') {
    witness?.events.push({ type: 'passed', player });
    endQuickAction(table, player, witness);
  } else if (action.type === 'discard') {
    discard(table, player, action.card, witness);
  } else if (isAce(action.card)) {
    beginCollapse(table, player, action.card, witness);
  } else if (table.responder === null) {
    jump(table, player, action.card, witness);
    endTurn(table, witness);
  } else {
    jump(table, player, action.card, witness);
    if (table.rules.quickActionDraw) drawIfAble(table, player, witness);
    endQuickAction(table, player, witness);
  }
}

function jump(table: CrisisTable, player: CrisisPlayer, card: Card, witness: Watcher): void {
  const traveller = travellerOf(card, player);
  layDown(table, player, card, 'play', 'face-up', witness);
  moveTo(table, traveller, destinationOf(card), witness);
  if (traveller === table.turn) table.mustJump = false;
}

function discard(table: CrisisTable, player: CrisisPlayer, card: Card, witness: Watcher): void {
  const free = isFreeDiscard(table, card);
  layDown(table, player, card, 'discard', free ? 'face-up' : 'face-down', witness);
  if (free) drawIfAble(table, player, witness);
  if (!free || scientistOf(table, player).hand.length === 0) endTurn(table, witness);
}

function beginCollapse(
  table: CrisisTable,
  player: CrisisPlayer,
  ace: Card,
  witness: Watcher,
): void {
  const dimension = cardSuit(ace);
  layDown(table, player, ace, 'play', 'collapsed', witness);
  table.collapsed.push(dimension);
  witness?.events.push({ type: 'collapse-begun', dimension });
  askForQuickAction(table, player, witness);
}

function askForQuickAction(table: CrisisTable, player: CrisisPlayer, witness: Watcher): void {
  table.responder = player;
  witness?.events.push({ type: 'quick-action-begun', player });
}

function endQuickAction(table: CrisisTable, player: CrisisPlayer, witness: Watcher): void {
  const next = playerAfter(table, player);
  if (next === table.turn) endCollapse(table, witness);
  else if (isAlive(table, next)) askForQuickAction(table, next, witness);
  else endQuickAction(table, next, witness);
}

function endCollapse(table: CrisisTable, witness: Watcher): void {
  const dimension = collapsing(table);
  table.responder = null;
  witness?.events.push({ type: 'collapse-ended', dimension });
  for (const player of occupants(table, dimension)) knockOut(table, player, 'collapse', witness);
  if (!endGameIf(table, survivalEnding(table), witness)) endTurn(table, witness);
}

function endTurn(table: CrisisTable, witness: Watcher): void {
  const player = table.turn;
  if (isAlive(table, player)) {
    if (table.mustJump) {
      knockOut(table, player, 'day-10', witness);
      if (endGameIf(table, survivalEnding(table), witness)) return;
    } else {
      drawIfAble(table, player, witness);
    }
  }
  if (!endGameIf(table, timeCrash(table), witness)) beginNextTurn(table, witness);
}

function beginNextTurn(table: CrisisTable, witness: Watcher): void {
  let player = table.turn;
  do {
    player = playerAfter(table, player);
    if (table.rules.daysPass && player === table.rules.order[0]) passDay(table, witness);
  } while (!isAlive(table, player));

  const { day, hand } = scientistOf(table, player);
  table.turn = player;
  table.mustJump = day === lastDay;
  witness?.events.push({ type: 'turn-begun', player, mustJump: table.mustJump });
  if (hand.length === 0) endTurn(table, witness);
}

function passDay(table: CrisisTable, witness: Watcher): void {
  witness?.events.push({ type: 'day-passed' });
  for (const player of survivors(table)) {
    const { dimension, day } = scientistOf(table, player);
    if (day < lastDay) moveTo(table, player, { dimension, day: day + 1 }, witness);
  }
}

/** Ends the game if there is an outcome, and says whether it did. */
function endGameIf(table: CrisisTable, outcome: CrisisOutcome | null, witness: Watcher): boolean {
  if (outcome === null) return false;
  table.outcome = outcome;
  table.mustJump = false;
  witness?.events.push({ type: 'game-over', outcome });
  return true;
}
