// An interface that knows no rules: it moves what the events tell it to, and nothing else.
import assert from 'node:assert/strict';
import { viaJson } from './helpers';

function moveCard(table, viewer, { player, card, from, to }) {
  const step = to === 'hand' ? 1 : -1;
  if (from === 'stack') table.stackSize--;
  table.players[player].handSize += step;
  if (player !== viewer) return;
  table.hand = to === 'hand' ? [...table.hand, card] : table.hand.filter((held) => held !== card);
}

export function animateCrisis(view, events) {
  const { hand, faceDown, stackSize, collapsed, players, turn, phase, outcome } = viaJson(view);
  const table = { hand, faceDown, stackSize, collapsed, players, turn, phase, outcome };
  table.activePlayers = view.activePlayers;
  for (const event of events) {
    const seat = players[event.player];
    if (event.type === 'card-moved') {
      moveCard(table, view.viewer, event);
      if (event.to === 'face-up') seat.faceUp.push(event.card);
      if (event.to === 'face-down') seat.faceDownCount++;
      if (event.to === 'face-down' && event.card) faceDown.push(event.card);
    } else if (event.type === 'player-moved') {
      assert.deepEqual(event.from, { dimension: seat.dimension, day: seat.day });
      Object.assign(seat, event.to);
    } else if (event.type === 'collapse-begun') {
      collapsed.push(event.dimension);
    } else if (event.type === 'quick-action-begun') {
      Object.assign(table, { phase: 'quick-action', activePlayers: [event.player] });
    } else if (event.type === 'knocked-out') {
      seat.knockedOutBy = event.by;
    } else if (event.type === 'turn-begun') {
      const { player, mustJump } = event;
      Object.assign(table, { phase: 'turn', turn: player, mustJump, activePlayers: [player] });
    } else if (event.type === 'game-over') {
      const { outcome } = event;
      Object.assign(table, { phase: 'over', outcome, mustJump: false, activePlayers: [] });
    }
  }
  return table;
}

export function animateEscape(view, events) {
  const { hand, stackSize, players, round, wounded, commitment, results, outcome } = viaJson(view);
  const table = { hand, stackSize, players, round, wounded, commitment, results, outcome };
  for (const event of events) {
    const seat = players[event.player];
    if (event.type === 'committed') {
      seat.committed = true;
      table.commitment ??= event.commitment;
    } else if (event.type === 'card-moved') {
      moveCard(table, view.viewer, event);
    } else if (event.type === 'round-resolved') {
      results.push(event.result);
      table.commitment = null;
      for (const each of Object.values(players)) each.committed = false;
    } else if (event.type === 'player-moved') {
      assert.equal(event.from, seat.position);
      seat.position = event.to;
    } else if (event.type === 'wounded') {
      assert.equal(event.again, table.wounded);
      table.wounded = true;
    } else if (event.type === 'round-begun') {
      table.round = event.round;
      for (const [name, card] of Object.entries(event.obstacles))
        players[name].obstacles.push(card);
    } else if (event.type === 'game-over') {
      table.outcome = event.outcome;
    }
  }
  return table;
}
