import assert from 'node:assert/strict';
import { playout } from '../../dist/bots.js';
import { createRandom, games } from '../../dist/index.js';
import { cpuMilliseconds, spread } from './figures.js';
import { hostOnPeer } from './peer.js';

const deals = 200;
const runs = 21;
const millisecondsPerRun = 150;

function throughReducer(game, start, random) {
  let state = start;
  for (;;) {
    const [player] = game.activePlayers(state);
    if (!player) return game.outcome(state);
    const moves = game.legalMoves(state, player);
    state = game.reducer(state, moves[Math.floor(random() * moves.length)]);
  }
}

function gamesPerSecond({ starts, play }) {
  const random = createRandom('speed');
  let played = 0;
  let spent = 0;
  for (; spent < millisecondsPerRun; played += starts.length) {
    spent += cpuMilliseconds(() => {
      for (const start of starts) play(start, random);
    });
  }
  return (1000 * played) / spent;
}

/** Whole random games from states dealt beforehand, so that nobody's setup is timed. */
export function speed() {
  for (const game of games) {
    const starts = Array.from({ length: deals }, (_, seed) => game.setup({ seed }));
    const peer = hostOnPeer(game.id);
    const paths = {
      peer: { starts: starts.map(peer.start), play: peer.play },
      reducer: { starts, play: (start, random) => throughReducer(game, start, random) },
      playout: { starts, play: (start, random) => playout(game, start, random) },
    };

    // The peer and the reducer must play the very same games. This warms all three up, too.
    const [onPeer, onReducer] = Object.values(paths).map(({ starts, play }) => {
      const random = createRandom('check');
      return starts.map((start) => play(start, random));
    });
    assert.deepEqual(onPeer, onReducer);

    const rates = Array.from({ length: runs }, () =>
      Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, gamesPerSecond(path)])),
    );
    console.log(
      `\n${game.name}: random games in CPU time; median (and middle half) of ${runs} interleaved runs`,
    );
    console.table(
      Object.keys(paths).map((path) => ({
        path,
        'games a second': spread(
          rates.map((rate) => rate[path]),
          0,
        ),
        'times the peer': spread(
          rates.map((rate) => rate[path] / rate.peer),
          1,
        ),
      })),
    );
  }
}
