import { describe, expect, it } from 'vitest';
import { createRandom, crisisIn4D } from '../../src';
import { createSimulator, heuristicBot, playout } from '../../src/bots';
import { codeOf, errorOf, objectsIn, pick, viaJson } from '../support/helpers';
import { playGame } from '../support/play';
import { activeView, builtInTables, playAt, tables } from './tables';

/** Ruins whatever can be changed. */
function vandalize(value) {
  for (const part of objectsIn(value).filter((each) => !Object.isFrozen(each))) {
    if (Array.isArray(part)) part.length = 0;
    else for (const key of Object.keys(part)) part[key] = 'ruined';
  }
}

function refusalOf(call) {
  const { code, message, details } = errorOf(call);
  return { code, message, details };
}

describe.each(tables)('$name', (table) => {
  const { game, hasHeuristic } = table;
  const { states, actions, random } = playAt(table, 1);
  const half = Math.floor(actions.length / 2);
  const middle = states[half];

  it('agrees with the reducer move for move', () => {
    const simulator = createSimulator(game, states[0]);
    states.forEach((state, at) => {
      const [player, viewer] = [game.players, [...game.players, 'spectator']].map((names) =>
        pick(names, random),
      );
      expect(simulator.state()).toEqual(state);
      expect(simulator.outcome()).toEqual(game.outcome(state));
      expect(simulator.activePlayers()).toEqual(game.activePlayers(state));
      expect(simulator.legalMoves()).toEqual(game.legalMoves(state));
      expect(simulator.legalMoves(player)).toEqual(game.legalMoves(state, player));
      expect(simulator.view(viewer)).toEqual(game.view(state, viewer));
      if (actions[at]) simulator.apply(actions[at]);
    });
  });

  it('refuses what the reducer refuses, and changes nothing', () => {
    let refusals = 0;
    for (const state of [states[0], middle, states.at(-1)]) {
      const simulator = createSimulator(game, state);
      const tried = table.kit
        ? [
            null,
            { type: 'cheat' },
            ...game.players.flatMap((player) =>
              table.kit.candidates(state, player, random).slice(-8),
            ),
          ]
        : actions.slice(-8);
      for (const action of tried.filter((each) => game.whyIllegal(state, each))) {
        expect(refusalOf(() => simulator.apply(action))).toEqual(
          refusalOf(() => game.reducer(state, action)),
        );
        refusals++;
      }
      expect(simulator.state()).toEqual(state);
    }
    expect(refusals).toBeGreaterThan(2);
  });

  it('shares nothing with its source, its clones, its arguments or its answers', () => {
    const source = viaJson(middle);
    const simulator = createSimulator(game, source);
    const [before, ahead, behind] = [simulator.state(), simulator.clone(), simulator.clone()];
    ahead.playOut(random);
    expect(source).toEqual(middle);
    vandalize(source);
    for (const action of actions.slice(half)) {
      const active = simulator.activePlayers();
      if (hasHeuristic) vandalize(simulator.heuristicMove(active[0]));
      vandalize([simulator.legalMoves(), simulator.legalMoves(active[0]), active]);
      const given = viaJson(action);
      simulator.apply(given);
      vandalize(given);
    }
    vandalize(simulator.outcome());
    expect(simulator.state()).toEqual(states.at(-1));
    expect([before, behind.state()]).toEqual([middle, middle]);
  });

  it('from a view, is a world that gives that view, the same for the same stream', () => {
    for (const viewer of [...game.players, ...(table.kit ? ['spectator'] : [])]) {
      const view = game.view(middle, viewer);
      const world = createSimulator(game, view, createRandom(1));
      expect(world.view(viewer)).toEqual(view);
      expect(game.parseState(viaJson(world.state()))).toEqual(world.state());
      expect(createSimulator(game, viaJson(view), createRandom(1)).state()).toEqual(world.state());
    }
  });

  it('plays out at random as playout does, and by a bot as the reducer does', () => {
    expect(createSimulator(game, middle).playOut(createRandom(1))).toEqual(
      playout(game, middle, createRandom(1)),
    );
    const bot = hasHeuristic ? heuristicBot(game) : (view) => view.legalMoves.at(-1);
    let state = middle;
    const ties = createRandom(2);
    while (!game.outcome(state)) state = game.reducer(state, bot(activeView(game, state), ties));
    for (const policy of [
      (view, stream) => bot(view, stream),
      bot,
      ...(hasHeuristic ? ['heuristic'] : []),
    ]) {
      const simulator = createSimulator(game, middle);
      expect(simulator.playOut(createRandom(2), policy)).toEqual(game.outcome(state));
      expect(simulator.state()).toEqual(state);
    }
  });

  it('refuses bad input', () => {
    const [simulator, over] = [middle, states.at(-1)].map((state) => createSimulator(game, state));
    const [player] = game.players;
    expect(
      [
        () => createSimulator(game, {}),
        () => createSimulator(game, activeView(game, middle)),
        () => createSimulator(game, over.view(player), random),
        () => simulator.view('nobody'),
        () => simulator.legalMoves('nobody'),
        () => simulator.playOut(),
        () => simulator.playOut(random, 'clever'),
        () => simulator.playOut(random, () => ({})),
        () => over.heuristicMove(player),
      ].map(codeOf),
    ).toEqual([
      'invalid-state',
      'invalid-options',
      'game-over',
      'unknown-player',
      'unknown-player',
      'invalid-options',
      'invalid-options',
      'malformed-action',
      hasHeuristic ? 'game-over' : 'invalid-options',
    ]);
  });
});

it.each(builtInTables)(
  'imagines one world whatever the hidden cards are: $name',
  ({ kit, game, rules }) => {
    const { states, random } = playGame(kit, rules, 'surviving', 2);
    for (const state of states.slice(0, -1)) {
      const viewer = pick(game.players, random);
      const other = kit.rearrange(state, viewer, random);
      const [one, two] = [state, other].map((each) =>
        createSimulator(game, game.view(each, viewer), createRandom(3)).state(),
      );
      expect(one).toEqual(two);
    }
  },
);

it('has no heuristic move for a player who is waiting', () => {
  const simulator = createSimulator(crisisIn4D, crisisIn4D.setup({ seed: 1 }));
  expect(codeOf(() => simulator.heuristicMove('king'))).toBe('not-your-turn');
});
