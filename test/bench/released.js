// Today's build against release 0.1.0, built from git, interleaved in one process.
import { games } from '../../dist/index.js';
import { builtRelease, importLibrary, runs, timesAsFast } from './beside-release.js';
import { spread } from './figures.js';

const commit = '0b6047b';

/** For each call, a function that makes a batch of them on positions from heuristic play. */
function callsOf(library, id) {
  const game = library.getGame(id);
  const heuristic = library.heuristicBot(game);
  const random = library.createRandom('released');
  const starts = Array.from({ length: 20 }, (_, seed) => game.setup({ seed }));
  const steps = starts.flatMap((start, seed) => {
    let state = start;
    return library.playMatch(game, { bots: heuristic, seed }).actions.map((action) => {
      const step = { state, action, view: game.view(state, action.player) };
      state = game.reducer(state, action);
      return step;
    });
  });
  // The release has no `parseView`: it validates a view from the network on every call.
  const parse = (view) => library.parseView?.(game, view) ?? view;
  const received = steps.map((step) => ({
    ...step,
    view: parse(JSON.parse(JSON.stringify(step.view))),
  }));
  const each = (list, call) => () => list.forEach(call);
  return {
    view: each(steps, ({ state, action }) => game.view(state, action.player)),
    preview: each(steps, ({ view, action }) => game.preview(view, action)),
    whyIllegal: each(steps, ({ view, action }) => game.whyIllegal(view, action)),
    'whyIllegal, parsed view': each(received, ({ view, action }) => game.whyIllegal(view, action)),
    'setup()': each(starts, () => game.setup()),
    simulate: () => library.simulate(game, { bots: heuristic, count: 50, seed: 1 }),
    reducer: each(steps, ({ state, action }) => game.reducer(state, action)),
    playout: each(starts, (start) => library.playout(game, start, random)),
  };
}

export async function released() {
  const libraries = [await importLibrary(builtRelease(commit)), await importLibrary()];
  const table = {};
  for (const { id, name } of games) {
    const [before, now] = libraries.map((library) => callsOf(library, id));
    for (const call of Object.keys(now)) {
      const ratios = timesAsFast(now[call], before[call]);
      table[call] = { ...table[call], [name]: spread(ratios, 2) };
    }
  }
  console.log(`\nTimes as fast as ${commit}; median (and middle half) of ${runs} interleaved runs`);
  console.table(table);
}
