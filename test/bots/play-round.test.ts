import { expect, it } from 'vitest';
import { createRandom, crisisIn4D } from '../../src';
import { createSimulator } from '../../src/bots';
import { inOrder, sandbox } from '../support/definitions';

const toRoundEnd = { until: 'round-end' };

/** Each round lasts two moves. Ann pegs 1 and then gets 10, bob gets 3, and the next deal gives him 2. */
const twoRounds = sandbox(
  (table, player) => {
    if (player === 'ann') {
      table.move(table.players.ann.hand[0], table.piles.open);
      table.move(table.piles.open[0], table.piles.closed);
      table.score({ ann: 1 });
      return;
    }
    table.endRound({ ann: 10, bob: 3 });
    if (table.roundsPlayed === 2) table.end({ reason: 'stopped', winners: ['ann'] });
    else table.score({ bob: 2 });
  },
  { moves: () => [{ type: 'run' }], rateMove: () => 0 },
);
const start = twoRounds.setup({ deck: inOrder });
const run = (state, player) => twoRounds.reducer(state, { type: 'run', player });

it.for([
  ['at random', twoRounds, undefined],
  ['by rules of thumb', twoRounds, 'heuristic'],
  ['by a bot', twoRounds, (view) => view.legalMoves[0]],
  ['in a game written by hand', { ...twoRounds }, 'random'],
])('plays one round at a time %s, and leaves what real play does', ([, game, policy]) => {
  const simulator = createSimulator(game, start);
  expect(simulator.playOut(createRandom(1), policy, toRoundEnd)).toEqual({
    outcome: null,
    scores: { ann: 11, bob: 3 },
    totals: { ann: 11, bob: 5 },
  });
  expect(simulator.state()).toEqual(run(run(start, 'ann'), 'bob'));
  expect(simulator.playOut(createRandom(1), policy, toRoundEnd)).toMatchObject({
    outcome: { winners: ['ann'] },
    scores: { ann: 11, bob: 5 },
    totals: { ann: 22, bob: 8 },
  });
});

it('counts what was scored in the round before an imagined playout began', () => {
  const random = createRandom(1);
  const world = createSimulator(twoRounds, twoRounds.view(run(start, 'ann'), 'bob'), random);
  expect(world.playOut(random, 'heuristic', toRoundEnd).scores).toEqual({ ann: 11, bob: 3 });
});

it('plays a game with no rounds to its end', () => {
  const simulator = createSimulator(crisisIn4D, crisisIn4D.setup({ seed: 1 }));
  const { outcome, scores } = simulator.playOut(createRandom(1), 'random', toRoundEnd);
  expect(outcome).not.toBeNull();
  expect(outcome).toEqual(simulator.outcome());
  expect(scores).toEqual({ jack: 0, queen: 0, king: 0 });
});

it.for([{ until: 'trick' }, { untill: 'round-end' }, 'round-end'])('refuses %j', (options) => {
  const simulator = createSimulator(twoRounds, start);
  expect(() => simulator.playOut(createRandom(1), 'random', options)).toThrow(
    expect.objectContaining({ code: 'invalid-options' }),
  );
  expect(simulator.state()).toEqual(start);
});
