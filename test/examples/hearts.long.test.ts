import { loadMatch, saveMatch } from 'standard-deck-rules';
import { heuristicBot, playMatch, randomBot } from 'standard-deck-rules/bots';
import { expect, test } from 'vitest';
import { hearts } from '../../src/classics/hearts';

test.each([randomBot, heuristicBot])(
  '%o plays until someone has 100 penalties, and the save loads',
  (bot) => {
    const match = playMatch(hearts, { bots: bot(hearts), seed: 1, rules: { oneRound: false } });
    const { winners, scores } = hearts.outcome(match.state);
    expect(Math.min(...Object.values(scores))).toBeLessThanOrEqual(-100);
    const best = Math.max(...Object.values(scores));
    expect(winners).toEqual(hearts.players.filter((player) => scores[player] === best));
    expect(loadMatch(hearts, saveMatch(hearts, match)).state).toEqual(match.state);
  },
);
