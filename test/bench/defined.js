import assert from 'node:assert/strict';
import { createRandom } from '../../dist/index.js';
import { checkGame } from '../../dist/testing.js';
import { exampleGames, spades } from './defined-examples.js';
import { spadesOnPeer } from './defined-peer.js';
import { cpuMilliseconds, spread } from './figures.js';

export { definedLength } from './defined-length.js';

const deals = 40;
const runs = 21;
const names = {
  idiomatic: 'peer, idiomatic',
  fastest: 'peer, fastest',
  reducer: 'legalMoves and reducer',
  views: 'those, and four views',
};

function throughReducer(start, random, viewers = []) {
  let state = start;
  for (;;) {
    const [player] = spades.activePlayers(state);
    if (!player) return spades.outcome(state).scores;
    for (const viewer of viewers) spades.view(state, viewer);
    const moves = spades.legalMoves(state, player);
    state = spades.reducer(state, moves[Math.floor(random() * moves.length)]);
  }
}

/** Whole random games from states dealt beforehand, so that nobody's setup is timed. */
export function definedSpeed() {
  const starts = Array.from({ length: deals }, (_, seed) =>
    spades.setup({ seed, rules: { oneRound: true } }),
  );
  const hands = starts.map((state) =>
    spades.players.map((player) => spades.view(state, player).players[player].hand),
  );
  const onPeer = (form) => {
    const { start, play } = spadesOnPeer(form);
    return { starts: hands.map(start), play };
  };
  const paths = {
    idiomatic: onPeer('idiomatic'),
    fastest: onPeer('fastest'),
    reducer: { starts, play: throughReducer },
    views: { starts, play: (start, random) => throughReducer(start, random, spades.players) },
  };
  const playAll = ({ starts, play }) => {
    const random = createRandom('speed');
    return starts.map((start) => play(start, random));
  };

  // All must reach the same scores from the same choices. This warms them up, too.
  const [expected, ...others] = Object.values(paths).map(playAll);
  for (const scores of others) assert.deepEqual(scores, expected);

  const rates = Array.from({ length: runs }, () =>
    Object.fromEntries(
      Object.entries(paths).map(([name, path]) => [
        name,
        (1000 * deals) / cpuMilliseconds(() => playAll(path)),
      ]),
    ),
  );
  const over = (figure, digits) => spread(rates.map(figure), digits);
  console.log(
    `\nSpades: random games in CPU time; median (and middle half) of ${runs} interleaved runs`,
  );
  console.table(
    Object.keys(paths).map((path) => ({
      path: names[path],
      'games a second': over((rate) => rate[path], 0),
      'times the idiomatic': over((rate) => rate[path] / rate.idiomatic, 1),
      'times the fastest': over((rate) => rate[path] / rate.fastest, 1),
    })),
  );
}

export function definedCheck() {
  console.log('\ncheckGame at its defaults, in CPU time');
  console.table(
    exampleGames.map((game) => ({
      game: game.name,
      seconds: (cpuMilliseconds(() => checkGame(game)) / 1000).toFixed(1),
    })),
  );
}
