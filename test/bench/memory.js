// What memory costs in Spades, beside 0.2.0, which has none.
import assert from 'node:assert/strict';
import { builtRelease, importLibrary, runs, timesAsFast } from './beside-release.js';
import { spades as declaring } from './defined-examples.js';
import { importTypeScript } from './examples.js';
import { spread } from './figures.js';

const commit = 'b8314f7';
const definition = 'test/fixtures/release-0.2.0/games/spades.ts';
const deals = 10;
/** From the eighth trick to the eleventh, after four bids. */
const isLate = ({ actionCount }) => actionCount >= 4 + 7 * 4 && actionCount < 4 + 11 * 4;

/** Plays the matches again. States are new each time, so that nothing worked out from one is kept. */
function stepsOf(game, matches) {
  return matches.flatMap((actions, seed) => {
    let state = game.setup({ seed });
    return actions.map((action) => {
      const step = { state, action };
      state = game.reducer(state, action);
      return step;
    });
  });
}

/** For each call, a batch of them. Samples are drawn in the game `sampled`. */
function callsOf(library, game, sampled, matches) {
  const random = library.createRandom('memory');
  const starts = matches.map((_, seed) => game.setup({ seed }));
  const lateViews = () =>
    stepsOf(sampled, matches)
      .filter(({ state }) => isLate(state))
      .map(({ state, action }) => sampled.view(state, action.player));
  const views = lateViews();
  const sampleEach = (list) => list.forEach((view) => sampled.sample(view, random));
  return {
    playout: () => starts.forEach((start) => library.playout(game, start, random)),
    reducer: () =>
      starts.forEach((start, seed) =>
        matches[seed].reduce((state, action) => game.reducer(state, action), start),
      ),
    view: {
      prepare: () => stepsOf(game, matches),
      run: (steps) => steps.forEach(({ state, action }) => game.view(state, action.player)),
    },
    'sample, a fresh view': { prepare: lateViews, run: sampleEach },
    'sample, the same view again': () => sampleEach(views),
  };
}

const targets = {
  playout: 'at most 0.4',
  reducer: 'at most 1.5',
  view: 'at most 1.5',
  'sample, a fresh view': 'at most 3',
  'sample, the same view again': 'at most 3',
};

export async function memory() {
  const dist = builtRelease(commit);
  const [old, library] = [await importLibrary(dist), await importLibrary()];
  const { spades: released } = await importTypeScript(definition, dist);
  const { spades } = await importTypeScript(definition);
  const played = Array.from({ length: deals }, (_, seed) =>
    old.playMatch(released, { bots: old.heuristicBot(released), seed }),
  );
  const matches = played.map(({ actions }) => actions);
  const states = (game) =>
    stepsOf(game, matches).map(({ state, action }) => game.reducer(state, action));
  const outcomes = (game) => states(game).map((state) => game.outcome(state));
  for (const game of [spades, declaring]) assert.deepEqual(outcomes(game), outcomes(released));

  const before = callsOf(old, released, released, matches);
  const now = callsOf(library, spades, declaring, matches);
  console.log(
    `\nSpades: time over ${commit}'s; median (and middle half) of ${runs} interleaved runs`,
  );
  console.table(
    Object.entries(targets).map(([call, target]) => ({
      call,
      time: spread(timesAsFast(before[call], now[call]), 2),
      target,
    })),
  );

  const largest = (game) => Math.max(...states(game).map((state) => JSON.stringify(state).length));
  console.log('The largest state as JSON, in bytes; the target is at most 4,000');
  console.table({
    [commit]: largest(released),
    'its definition, today': largest(spades),
    'with voids declared': largest(declaring),
  });
}
