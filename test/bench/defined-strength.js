import { heuristicBot, playMatch, randomBot, searchBot } from '../../dist/bots.js';
import { spades } from './defined-examples.js';
import { meanWithInterval } from './figures.js';

/** 1 for each game that `bot` wins with a random partner and opponents. The seat rotates. */
function results(bot, count) {
  const others = randomBot(spades);
  return Array.from({ length: count }, (_, number) => {
    const seat = spades.players[number % spades.players.length];
    const bots = Object.fromEntries(
      spades.players.map((name) => [name, name === seat ? bot : others]),
    );
    const { state } = playMatch(spades, {
      bots,
      seed: `bench/${number}`,
      rules: { oneRound: true },
    });
    return Number(spades.outcome(state).winners.includes(seat));
  });
}

export function definedSearch() {
  const count = 120;
  console.log(`\nSpades: win rate in %, with three random bots, on the same ${count} deals`);
  const baseline = results(randomBot(spades), count);
  console.table([
    { bot: 'randomBot', wins: meanWithInterval(baseline), gain: '' },
    ...Object.entries({ heuristicBot, searchBot }).map(([bot, make]) => {
      const won = results(make(spades), count);
      const gains = won.map((each, index) => each - baseline[index]);
      return { bot, wins: meanWithInterval(won), gain: meanWithInterval(gains) };
    }),
  ]);
}
