// Paired deals: the same cards and the same random numbers, with another bot in one side's seats.
import { createSample, playMatch } from '../../../dist/bots.js';
import { presentationOf } from '../../../dist/define.js';
import { createRandom } from '../../../dist/index.js';

const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** What an outcome is worth to a side. */
export const units = {
  /** Its score less the mean of its rivals', if it has any. */
  points({ scores }, side) {
    const rivals = Object.keys(scores).filter((player) => !side.includes(player));
    const meanScore = (players) => meanOf(players.map((player) => scores[player]));
    return meanScore(side) - (rivals.length > 0 ? meanScore(rivals) : 0);
  },
  'wins, %': ({ winners }, side) => 100 * Number(winners.includes(side[0])),
};

export const dealSeedOf = ({ game, seed }, number) => `${seed}${game.id}/${number}`;

/**
 * Plays deal `number`, which is one round where the game has rounds. Each decision has a stream of
 * its own, so a bot that draws more numbers than another does not shift the later ones.
 */
export function playDeal(row, number, botOf) {
  const { game, rules, seed, deckOf } = row;
  const dealSeed = dealSeedOf(row, number);
  function bots(view) {
    let random;
    const streamSeed = `${dealSeed}/${view.viewer}/${view.actionCount}`;
    return botOf(view.viewer)(view, () => (random ??= createRandom(streamSeed))());
  }
  return playMatch(game, {
    bots,
    seed: dealSeed,
    deck: deckOf?.(number, seed),
    rules: { ...('oneRound' in game.defaultRules && { oneRound: true }), ...rules },
  });
}

const outcomes = new WeakMap();

/** How a deal ends with one bot in every seat. A row plays that only once, for all its duels. */
function outcomeAmong(row, number, bot) {
  const byBot = outcomes.get(row) ?? outcomes.set(row, new Map()).get(row);
  const known = byBot.get(bot) ?? byBot.set(bot, []).get(bot);
  return (known[number] ??= row.game.outcome(playDeal(row, number, () => bot).state));
}

/**
 * What `bot` gains by taking the place of `others`, at a table of them. It plays each deal as every
 * side in turn, and the deal counts once, so the luck of the cards and of the seats cancels out.
 */
export function duel(row, bot, others, count) {
  const { game, unit } = row;
  const teams = presentationOf(game)?.teams ?? game.players.map((player) => [player]);
  const [gain, worth] = [createSample(), createSample()];
  let widest = 0;
  for (let number = 0; number < count; number++) {
    const outcomeWith = (side) => {
      if (teams.length === 1) return outcomeAmong(row, number, bot);
      const botOf = (player) => (side.includes(player) ? bot : others);
      return game.outcome(playDeal(row, number, botOf).state);
    };
    const without = outcomeAmong(row, number, others);
    const before = meanOf(teams.map((side) => units[unit](without, side)));
    const after = meanOf(teams.map((side) => units[unit](outcomeWith(side), side)));
    gain.add(after - before);
    worth.add(after);
    widest = Math.max(widest, Math.abs(after - before));
  }
  // A deal not yet met may lose as much as any has gained, so a few lucky ones prove nothing.
  const interval = count > 0 ? gain.interval([-widest, widest]) : undefined;
  return { gain: { mean: gain.mean, interval }, worth };
}
