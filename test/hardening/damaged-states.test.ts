// States that keep their shape and their 52 cards, but whose fields disagree.
import { describe, expect, it } from 'vitest';
import { crisisIn4D, spaceStationEscape } from '../../src';
import * as crisis from '../games/crisis-in-4d/scenario';
import * as escape from '../games/space-station-escape/scenario';
import { errorOf, viaJson } from '../support/helpers';

function expectRefused(game, { state }, change, field) {
  const damaged = viaJson(state);
  game.parseState(damaged);
  change(damaged, damaged.players);
  expect(errorOf(() => game.parseState(damaged))).toMatchObject({
    code: 'invalid-state',
    message: expect.stringContaining(field),
  });
}

const move = (from, to, count = 1) => to.push(...from.splice(-count));

describe('Crisis in 4D', () => {
  const start = crisis.stacked({ jack: '5H', queen: 'AH AD KS', king: 'AS', stack: '2D' });
  const quick = start.play('jack plays 5H', 'queen plays AH');
  const jackOut = quick.idle(3);
  const second = jackOut.idle().play('queen plays AD');
  const over = jackOut.play('king plays AS').idle(2);
  const late = start.idle(50);

  it.each([
    [
      'an outcome too early',
      start,
      (s) => (s.outcome = { winners: [], reason: 'time-crash' }),
      'outcome',
    ],
    ['no outcome after the end', over, (s) => (s.outcome = null), 'outcome'],
    ['the wrong winner', over, (s) => s.outcome.winners.push('king'), 'outcome'],
    ['a duty to jump after the end', over, (s) => (s.mustJump = true), 'mustJump'],
    ['a duty to jump on day 1', start, (s) => (s.mustJump = true), 'mustJump'],
    ['no duty to jump on day 10', start, (_, p) => (p.jack.day = 10), 'mustJump'],
    ['day 11', start, (_, p) => (p.king.day = 11), 'day'],
    ['day 0', start, (_, p) => (p.king.day = 0), 'day'],
    ['a turn for someone who is out', jackOut, (s) => (s.turn = 'jack'), 'turn'],
    ['a collapse by someone who is out', second, (s) => (s.turn = 'jack'), 'turn'],
    ['a turn with no cards', late, (_, p) => move(p.king.hand, p.king.faceDown), 'turn'],
    ['a quick action for someone who is out', second, (s) => (s.responder = 'jack'), 'responder'],
    ['a quick action with no collapse', start, (s) => (s.responder = 'jack'), 'responder'],
    [
      'a collapse with one player left',
      second,
      (_, p) => (p.king.knockedOutBy = 'day-10'),
      'responder',
    ],
    ['a forgotten collapse', quick, (s) => (s.responder = null), 'jack.knockedOutBy'],
    [
      'someone alive in the ruins',
      jackOut,
      (_, p) => (p.king.dimension = 'hearts'),
      'king.knockedOutBy',
    ],
    [
      'a collapse victim elsewhere',
      jackOut,
      (_, p) => (p.jack.dimension = 'clubs'),
      'jack.knockedOutBy',
    ],
    [
      'a day-10 victim on day 5',
      jackOut,
      (_, p) => (p.jack.knockedOutBy = 'day-10'),
      'jack.knockedOutBy',
    ],
    ['an ace on a pile', start, (_, p) => p.king.faceUp.push(p.king.hand.shift()), 'king.faceUp'],
    ['cards for someone who is out', jackOut, (s, p) => move(s.stack, p.jack.hand), 'jack.hand'],
    ['five cards in a hand', start, (s, p) => move(s.stack, p.king.hand), 'king.hand'],
    ['a short hand', start, (s, p) => move(p.jack.hand, s.stack), 'jack.hand'],
    [
      'a hand two short after one collapse',
      jackOut,
      (s, p) => move(p.king.hand, s.stack, 2),
      'king.hand',
    ],
    [
      'a short hand before its quick action',
      quick,
      (s, p) => move(p.king.hand, s.stack),
      'king.hand',
    ],
    [
      'a short hand at its quick action',
      quick,
      (s, p) => move(p.queen.hand, s.stack),
      'queen.hand',
    ],
    ['an ace replaced too soon', quick, (s, p) => move(s.stack, p.queen.hand), 'queen.hand'],
    ['an action too many', quick, (s) => s.actionCount++, 'actionCount'],
    ['an action too few', quick, (s) => s.actionCount--, 'actionCount'],
    ['a fourth pass in a collapse', jackOut, (s) => (s.actionCount = 10), 'actionCount'],
    ['fewer actions than cards played', jackOut, (s) => (s.actionCount = 1), 'actionCount'],
    [
      'a dimension that collapsed twice',
      jackOut,
      (s) => s.collapsed.push('hearts'),
      '[hidden card] is there twice',
    ],
  ])('refuses %s', (_, ...damage) => expectRefused(crisisIn4D, ...damage));
});

describe('Space Station Escape', () => {
  const sides = { agent: '5H 6H | 7H 2S QS KH', scientist: '4S 9S | 6S' };
  const start = escape.stacked(sides);
  const second = start.play('7H 2S / QS', '6S');
  const pending = start.commit('agent', '7H 2S / QS');
  const over = start.play().play();
  const refilled = escape.stacked({ ...sides, rules: { refillHands: true } }).play('7H', '6S');

  it.each([
    ['a pawn too far on', second, (_, p) => p.agent.position++, 'players'],
    ['a wound from nowhere', second, (s) => (s.wounded = true), 'wounded'],
    ['a skipped round', second, (s) => s.round++, 'round'],
    ['an action too many', second, (s) => s.actionCount++, 'actionCount'],
    ['a changed score', second, (s) => s.results[0].players.agent.value++, 'results'],
    ['cards out of order', second, (s) => s.results[0].players.agent.own.reverse(), 'results'],
    ['a round after the end', over, (s) => s.results.push(s.results[0]), 'results'],
    ['no outcome after the end', over, (s) => (s.outcome = null), 'outcome'],
    [
      'a commitment after the end',
      over,
      (_, p) => (p.agent.commitment = { own: [], against: [] }),
      'agent.commitment',
    ],
    [
      "another's card in a commitment",
      pending,
      (_, p) => (p.agent.commitment.own = ['6S']),
      'agent.commitment',
    ],
    [
      'two pending commitments',
      pending,
      (_, p) => (p.scientist.commitment = { own: [], against: [] }),
      'does not agree',
    ],
    [
      'a face card as an obstacle',
      start,
      (s, p) => ([s.stack[0], p.agent.obstacles[4]] = [p.agent.obstacles[4], s.stack[0]]),
      'agent.obstacles',
    ],
    ['a short lane', start, (s, p) => move(p.agent.obstacles, s.stack), 'agent.obstacles'],
    ['a short hand', second, (s, p) => move(p.agent.hand, s.stack), 'agent.hand'],
    ['a draw without the house rule', second, (s, p) => move(s.stack, p.agent.hand), 'stack'],
    ['a missed refill', refilled, (s, p) => move(p.agent.hand, s.stack), 'stack'],
    [
      'a card too many',
      start,
      (s, p) => s.stack.push(p.agent.hand[0]),
      '[hidden card] is there twice',
    ],
  ])('refuses %s', (_, ...damage) => expectRefused(spaceStationEscape, ...damage));
});
