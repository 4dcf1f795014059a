// Each check compares a preview with what the action does to `state`.
import assert from 'node:assert/strict';
import { crisisIn4D, rankOf, spaceStationEscape } from '../../src';
import { viaJson } from './helpers';

export function checkCrisisPreview(preview, state, action) {
  const { player } = action;
  const events = crisisIn4D.events(state, action, player);
  const after = crisisIn4D.view(crisisIn4D.reducer(state, action), player);
  const has = (type) => events.some((event) => event.type === type);

  // A card's own move comes straight after the card.
  const { type, ...move } = events[1] ?? {};
  assert.deepEqual(preview.move, type === 'player-moved' ? move : null);
  assert.equal(preview.freeDiscard, events[0].cause === 'discard' && events[0].to === 'face-up');

  const caught = (by) => events.filter((e) => e.by === by).map((event) => event.player);
  if (after.phase === 'quick-action' || has('collapse-ended')) {
    const dimension = after.collapsed.at(-1);
    const standing = crisisIn4D.players.filter(
      (name) => !after.players[name].knockedOutBy && after.players[name].dimension === dimension,
    );
    assert.deepEqual(preview.collapse, {
      dimension,
      occupants: [...standing, ...caught('collapse')],
    });
  } else {
    assert.equal(preview.collapse, null);
  }

  const turnGoesOn = !has('turn-begun') && !has('game-over');
  const thisTurn = events.slice(
    0,
    has('turn-begun') ? events.findIndex((e) => e.type === 'turn-begun') : undefined,
  );
  const caughtOnDay10 = thisTurn.some((event) => event.by === 'day-10' && event.player === player);
  if (turnGoesOn) assert.equal(preview.mustJump, after.mustJump && after.turn === player);
  else if (!preview.collapse) assert.equal(preview.mustJump, caughtOnDay10);
}

export function checkEscapePreview(preview, state, action) {
  const { player, round } = action;
  const opponent = spaceStationEscape.players.find((name) => name !== player);
  const rating = rankOf(state.players[player].obstacles[round - 1]);

  // Against an opponent who lays nothing, the preview is the whole story.
  const opening = viaJson(state);
  opening.players[opponent].commitment = null;
  opening.actionCount = 2 * (round - 1);
  const idle = { type: 'commit', player: opponent, round, own: [], against: [] };
  const { players } = [action, idle].reduce(spaceStationEscape.reducer, opening).results.at(-1);
  assert.deepEqual(preview, {
    value: players[player].value,
    rating,
    margin: players[player].value - rating,
    passes: players[player].passed,
    sabotage: 0 - players[opponent].value,
  });
}
